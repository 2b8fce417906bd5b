import type { Data } from "../../rules/paths.ts";

/** Holds the options of an update that replaces each key that it names, an embedded collection included. */
export const WHOLE = { diff: false, recursive: false } as const;

/** Stands for any document that can be updated. */
export interface Saveable {
  update(data: Data, options: object): Promise<unknown>;
}

/** Says that Foundry did not store a conversion. Unlike data that cannot be converted, it may pass at another try. */
export class NotStored extends Error {}

/** Updates a document, and throws if Foundry did not store the update. */
export async function written(document: Saveable, data: Data, options: object): Promise<void> {
  if (!(await document.update(data, options).catch(() => null))) throw new NotStored();
}
