// Drawing and stowing weapons.
import { ActorModel } from "../../../core/models/actor.ts";
import type { Patch } from "../../../core/rules/changes.ts";
import { afterDrawing } from "../rules/gear.ts";
import { RddWeapon } from "./items.ts";

function wieldedBy(holder: ActorModel): RddWeapon[] {
  return holder.itemsOf(RddWeapon).filter(({ inPlay }) => inPlay);
}

/** Gives what is in hand once one weapon is drawn, or stowed if it was in hand. */
export function afterToggling(holder: ActorModel, weapon: RddWeapon): RddWeapon[] {
  const inHand = wieldedBy(holder);
  return inHand.includes(weapon) ? inHand.filter((each) => each !== weapon) : afterDrawing(inHand, weapon);
}

/** Gives the grips that leave exactly `held` in hand, by weapon id: 1 to draw it, and −1 to stow it. */
export function gripsFor(holder: ActorModel, held: readonly RddWeapon[]): Record<string, number> {
  const changed = holder.itemsOf(RddWeapon).filter((weapon) => weapon.equipped !== held.includes(weapon));
  return Object.fromEntries(changed.map((weapon) => [weapon.id, held.includes(weapon) ? 1 : -1]));
}

/** Turns grips into values to store. A weapon that the holder no longer has is left out. */
export function gripPatch(holder: ActorModel, grips: Record<string, number>): Patch {
  const changed = holder.itemsOf(RddWeapon).filter(({ id }) => id in grips);
  return Object.fromEntries(changed.map((weapon) => [weapon.path("equipped"), grips[weapon.id] === 1]));
}
