// What gear and abilities share as things that a creature holds.
import { t } from "../../../core/foundry/i18n.ts";
import { ActorModel } from "../../../core/models/actor.ts";
import type { ItemModel } from "../../../core/models/item.ts";

interface Holder {
  holds(item: ItemModel): boolean;
}

function isHolder(owner: unknown): owner is Holder {
  return owner instanceof ActorModel && "holds" in owner;
}

/** Tells whether an item's owner has it at hand. One in a container, or with no owner, has nothing to act on. */
export function isHeld(item: ItemModel): boolean {
  const owner: unknown = item.item.parent?.system;
  return !isHolder(owner) || owner.holds(item);
}

/** Tells whether an item's owner is in a beastform. */
export function isOnBeast(item: ItemModel): boolean {
  const owner: unknown = item.item.parent?.system;
  return owner instanceof ActorModel && "beastform" in owner && !!owner.beastform;
}

/** Words a change to an item's place in the vault, or to its being equipped. */
export function movedText(path: "vault" | "equipped", { ref }: ItemModel, before: unknown, after: unknown): string {
  return t(`QUINTE.daggerheart.changes.${path}.${Number(after) > Number(before) ? "up" : "down"}`, { ...ref });
}
