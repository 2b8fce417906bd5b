// Tells how an ability stands: whether it is switched on, and whether it can be used.
import { abilityCosts } from "./costs.ts";
import { cannotPay } from "../cost.ts";
import type { ActorModel } from "../../models/actor.ts";
import type { Held } from "../../rules/abilities/ability.ts";
import { verdictOf } from "../../rules/abilities/applies.ts";
import { isSwitchedBy } from "../../rules/abilities/effects.ts";
import { play } from "../../rules/abilities/play.ts";
import { isRefusal, refuse, type Refusal } from "../../rules/refusal.ts";

/** Lists the paths of the effects that a switch has on now. */
export function switchedOn(actor: ActorModel, { item, id, ability }: Held): string[] {
  const effects = ability.when === "switch" ? (actor.itemAt(item)?.effects ?? []) : [];
  return effects.flatMap((each) =>
    !each.disabled && isSwitchedBy(each, id) ? `items#${item}.effects#${each.id}` : [],
  );
}

/** Tells why an ability cannot be used from the sheet now. A sheet reads `now` once for all its rows. */
export function cannotUse(actor: ActorModel, held: Held, now = actor.abilities.circumstances()): Refusal | null {
  const { abilities, scope, ref } = actor;
  const words = abilities.vocabulary;
  if (!words) return refuse("noActor");
  const made = play(held, held.ability.outcomes, { scores: now.scores, words });
  if (isRefusal(made)) return made;
  // The tests of an ability for an ally's roll are made at that roll.
  if (held.ability.when !== "beforeRoll" && verdictOf(held, now) === false)
    return refuse("notNow", { name: held.name });
  return actor.cannotAct() ?? cannotPay(abilityCosts(scope, ref.uuid, [{ ...made, owner: ref }]));
}
