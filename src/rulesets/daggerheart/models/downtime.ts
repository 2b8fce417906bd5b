import type { Plan } from "../../../core/journal/ports.ts";
import { endEffects } from "../../../core/rules/expiry.ts";
import { isRefusal, refuse, type Refusal } from "../../../core/rules/refusal.ts";
import { LOADOUT } from "../rules/cost.ts";
import type { Bonus } from "../rules/modifiers.ts";
import type { Break } from "../rules/rest.ts";
import { DaggerheartDomainCard } from "./abilities.ts";
import type { DaggerheartCharacter } from "./character.ts";

/** Plans what a rest or a new session gives back: the Tag Team, and after a long rest, consciousness. */
export function planRefresh(actor: DaggerheartCharacter, at: Break): Plan {
  const set: Plan["set"] = {};
  if (at === "session") set.tagTeams = 0;
  else set.shortRests = at === "rest" ? actor.shortRests + 1 : 0;
  if (at === "longRest" && actor.unconscious) set.fate = "standing";
  return { set };
}

/** Gives the values that end the effects which were given for one recall or one rest. An item's own effects stay. */
export function spendAllowances(actor: DaggerheartCharacter, ...kinds: Bonus[]): Plan["set"] {
  const keys = kinds.map((kind) => `system.bonuses.${kind}`);
  const given = actor.effects.working.filter(
    ({ item, effect }) => !item && effect.changes.some(({ key }) => keys.includes(key)),
  );
  const paths = given.map(({ effect }) => `effects#${effect.id}`);
  return paths.length > 0 ? endEffects(actor.state, paths) : {};
}

/** Plans to bring a card from the vault for some Stress. `swap` is the id of the card that makes room, or "". */
export function planRecall(
  actor: DaggerheartCharacter,
  { id, stress, swap }: { id: string; stress: number; swap: string },
): Plan | Refusal {
  const card = actor.itemAt(id);
  if (!(card instanceof DaggerheartDomainCard)) return refuse("noItem");
  const refusal = actor.isInactive(card) ? refuse("notInPlay", { name: card.ref.name }) : actor.cannotAct();
  if (refusal) return refusal;
  const held = actor.loadout.map((each) => each.id);
  if (held.includes(id)) return refuse("nothing");
  if (held.filter((each) => each !== swap).length >= LOADOUT) return refuse("loadoutFull");
  const paid = actor.planPayment({ stress });
  if (isRefusal(paid)) return paid;
  const stowed = actor.loadout.find((each) => each.id === swap);
  return {
    set: {
      ...spendAllowances(actor, "recall"),
      ...paid.set,
      [card.path("vault")]: false,
      ...(stowed && { [stowed.path("vault")]: true }),
    },
  };
}
