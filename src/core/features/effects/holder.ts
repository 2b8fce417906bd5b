// Reads and writes the effects of an actor or of an item, by paths that start at that document.
import { ActorModel } from "../../models/actor.ts";
import type { ItemModel } from "../../models/item.ts";
import type { Patch } from "../../rules/changes.ts";
import { withWritten } from "../../rules/embedded.ts";
import { effectsIn, type HeldEffect } from "../../rules/expiry.ts";
import { whileSaving } from "../../ui/saving.ts";
import { writeEmbedded } from "../../writes/embedded.ts";
import { editOwned } from "../../writes/owned.ts";

/** Stands for a document whose sheet lists effects. */
export type EffectsHolder = ActorModel | ItemModel;

/** Lists the effects of an item, or those of an actor and of its items, as they are now. */
export function effectsOf({ current }: EffectsHolder): HeldEffect[] {
  return effectsIn(current instanceof ActorModel ? current.state : { effects: current.effects, items: [] });
}

/** Saves an edit of effects, through the journal of the actor who bears them. An item that nobody holds has none. */
export async function saveEffects({ current }: EffectsHolder, values: Patch): Promise<void> {
  if (current instanceof ActorModel) {
    await whileSaving(current.ref.uuid, editOwned(current, values));
    return;
  }
  const entries = Object.entries(values);
  const bearer: unknown = current.item.parent?.system;
  if (bearer instanceof ActorModel)
    return saveEffects(bearer, Object.fromEntries(entries.map(([path, to]) => [`${current.path()}.${path}`, to])));
  await writeEmbedded(() => current.item, withWritten({ effects: current.effects }, entries), Object.keys(values));
}
