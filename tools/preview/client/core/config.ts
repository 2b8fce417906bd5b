import type { Data } from "../../shared/data.ts";
import type { TypeDataModel } from "../data/model.ts";
import type { Document } from "../documents/document.ts";
import type { Enricher } from "./enrich.ts";
import { unsupported } from "./strict.ts";

export interface DocumentConfig {
  documentClass: typeof Document;
  dataModels: Record<string, typeof TypeDataModel | undefined>;
  typeLabels: Record<string, string | undefined>;
  typeIcons: Record<string, string | undefined>;
}

export interface StatusEffect extends Data {
  id: string;
  name: string;
  img: string;
}

export const documentConfigs = new Map<string, DocumentConfig>();

export function configOf(documentName: string): DocumentConfig {
  return documentConfigs.get(documentName) ?? unsupported(`The document "${documentName}"`);
}

/** The parts of `CONFIG` that the table itself reads. */
export const config = {
  statusEffects: [] as StatusEffect[],
  /** v13 only. The table takes the harsher default, which copies an item's effects to its owner. */
  ActiveEffect: { legacyTransferral: true },
  Combat: { initiative: { formula: null as string | null, decimals: 2 } },
  TextEditor: { enrichers: [] as Enricher[] },
  Dice: { randomUniform: (): number => Math.random() },
};
