// Wearing one armour, and holding what two hands can. What has to make room is taken off or stowed.
import { runAction } from "../../../core/ruleset/run-action.ts";
import { editOwned } from "../../../core/writes/owned.ts";
import { call } from "../cards/calls.ts";
import { RddActor } from "../models/actor.ts";
import { afterToggling, gripPatch, gripsFor } from "../models/hands.ts";
import { RddArmour, RddGear, RddWeapon } from "../models/items.ts";

function wearOnly(actor: RddActor, id?: string): Promise<boolean> {
  const changed = actor.itemsOf(RddArmour).filter((armour) => armour.equipped !== (armour.id === id));
  return editOwned(actor, Object.fromEntries(changed.map((armour) => [armour.path("equipped"), armour.id === id])));
}

/** Puts on or takes off a piece of gear. An armour takes the place of any other. */
export async function toggleWorn(actor: RddActor, id?: string): Promise<void> {
  const gear = actor.itemsOf(RddGear).find((each) => each.id === id);
  if (gear instanceof RddArmour) await wearOnly(actor, gear === actor.worn ? undefined : id);
  else if (gear) await editOwned(actor, { [gear.path("equipped")]: !gear.equipped });
}

/** Draws or stows a weapon. In a fight that takes the round, so it goes through the manoeuvre's dialog. */
export async function toggleWeapon(actor: RddActor, id?: string): Promise<void> {
  const weapon = actor.itemsOf(RddWeapon).find((each) => each.id === id);
  if (!weapon) return;
  if (actor.round) {
    await runAction("rdd", call("manoeuvre", { toggled: weapon.id }), { actor });
    return;
  }
  await editOwned(actor, gripPatch(actor, gripsFor(actor, afterToggling(actor, weapon))));
}
