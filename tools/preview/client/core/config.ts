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

/** The statuses that Foundry starts with (the types, `CONFIG.statusEffects`). The table has one picture for all. */
const STATUSES = `dead unconscious sleep stun prone restrain paralysis fly blind deaf silence fear burning frozen shock
  corrode bleeding disease poison curse regen degen hover burrow upgrade downgrade invisible target eye bless fireShield
  coldShield magicShield holyShield`.split(/\s+/);

/** The parts of `CONFIG` that the table itself reads. */
export const config = {
  statusEffects: STATUSES.map((id): StatusEffect => ({ id, name: id, img: "icons/svg/aura.svg" })),
  specialStatusEffects: {
    DEFEATED: "dead",
    INVISIBLE: "invisible",
    BLIND: "blind",
    BURROW: "burrow",
    HOVER: "hover",
    FLY: "fly",
  },
  /** v13 only. The table takes the harsher default, which copies an item's effects to its owner. */
  ActiveEffect: { legacyTransferral: true },
  Combat: { initiative: { formula: null as string | null, decimals: 2 } },
  TextEditor: { enrichers: [] as Enricher[] },
  Dice: { randomUniform: (): number => Math.random() },
};
