// Protects what users do while a migration runs.
import { getAt, isData, type Data } from "../../rules/paths.ts";
import type { Saveable } from "./save.ts";

/** Holds the UUIDs of the documents created since a migration began. They were stored in the current format. */
export type Created = ReadonlySet<string | null>;

/** Runs a migration, and notes for it each actor, item and card that is created meanwhile. */
export async function notingCreated(run: (created: Created) => Promise<void>): Promise<void> {
  const created = new Set<string>();
  const note = ({ uuid }: { uuid: string }): void => void created.add(uuid);
  const hooks = ["createActor", "createItem", "createChatMessage"] as const;
  for (const hook of hooks) Hooks.on(hook, note);
  try {
    await run(created);
  } finally {
    for (const hook of hooks) Hooks.off(hook, note);
  }
}

/**
 * Runs a `save` that replaces a document's whole `system`. An update that reaches the server just before it would be
 * lost, so it is made again.
 */
export async function keepingWrites(document: Saveable & { uuid: string }, save: () => Promise<void>): Promise<void> {
  const overtaking: Data[] = [];
  const note = ({ uuid }: { uuid: string }, changes: object, options: object): void => {
    const system = getAt(changes, "system");
    if (uuid === document.uuid && isData(system) && !getAt(options, "quinteMigration")) {
      overtaking.push(foundry.utils.deepClone(system));
    }
  };
  const hooks = ["updateActor", "updateItem", "updateChatMessage"] as const;
  for (const hook of hooks) Hooks.on(hook, note);
  try {
    await save();
  } finally {
    for (const hook of hooks) Hooks.off(hook, note);
  }
  for (const system of overtaking) await document.update({ system }, {});
}
