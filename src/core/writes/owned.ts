// Adds and edits an actor's items by hand, so that its history can undo it.
import type { ActorModel } from "../models/actor.ts";
import type { ItemModel } from "../models/item.ts";
import type { Patch } from "../rules/changes.ts";
import { withWritten, type ItemRecord } from "../rules/embedded.ts";
import { writeEmbedded } from "./embedded.ts";
import { edit } from "./submit.ts";

/** Sets values on an actor's items and effects, as one edit. An actor in a compendium has no journal. */
export async function editOwned(model: ActorModel, values: Patch, expects?: Patch): Promise<boolean> {
  const [first, ...others] = Object.entries(values);
  if (!first) return false;
  const { actor } = model;
  if (actor.pack) return writeEmbedded(() => actor, withWritten(model.state, [first, ...others]), Object.keys(values));
  return edit(actor.uuid, first[0], { to: first[1], also: Object.fromEntries(others), expects });
}

/** Gives the values that add these items to an actor. */
export function adding(records: readonly ItemRecord[]): Patch {
  return Object.fromEntries(records.map((record) => [`items#${record.id}`, record]));
}

/** Adds an item to an actor, and gives it once it is stored. */
export async function addItem(model: ActorModel, record: ItemRecord): Promise<ItemModel | null> {
  return (await editOwned(model, adding([record]))) ? model.current.itemAt(record.id) : null;
}
