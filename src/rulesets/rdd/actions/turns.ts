import { cardAt, type Card } from "../../../core/cards/card.ts";
import { postCard } from "../../../core/cards/post.ts";
import { modelAt, ownedBy } from "../../../core/models/lookup.ts";
import { hash } from "../../../core/rules/hash.ts";
import { same } from "../../../core/rules/paths.ts";
import { rollDice } from "../../../core/ui/dice.ts";
import { coordinator } from "../../../core/writes/submit.ts";
import type { RddActionArgs } from "../cards/calls.ts";
import { initiativeCard } from "../cards/round.ts";
import { timeCard } from "../cards/time.ts";
import { RddActor } from "../models/actor.ts";
import { placeOf, type Place } from "../models/combatant.ts";
import { settings } from "../models/settings.ts";
import { countRound } from "./clock.ts";
import { announce } from "./dream/play.ts";
import { passTime } from "./time.ts";

type PlaceUpdate = Combatant.UpdateData & { "flags.quinte.rdd": Place };

/** The options of a combat update that must start no turn. */
type QuietUpdate = Parameters<Combat.Implementation["update"]>[1] & { turnEvents: false };

/** Writes a combatant's place. The d6 is whatever the initiative holds over the factor, unless a new `die` is given. */
async function place(combatant: Combatant.Implementation, die?: number): Promise<boolean> {
  const actor = modelAt(combatant.actor?.uuid, RddActor);
  if (!actor) return false;
  const old = placeOf(combatant);
  const round = Math.max(1, combatant.combat?.round ?? 0);
  const stance = actor.initiative;
  const closing =
    round === 1 &&
    settings.get().firstRoundReach &&
    !combatant.combat?.combatants.some((each) => !!modelAt(each.actor?.uuid, RddActor)?.contact);
  const next: Place = { ...stance, reach: closing ? stance.reach : 0, rolledIn: die ? round : old.rolledIn };
  const kept = combatant.initiative === null ? null : combatant.initiative - old.factor;
  const roll = die ?? kept;
  if (!die && same(old, next)) return false;
  const update: PlaceUpdate = { "flags.quinte.rdd": next, initiative: roll === null ? null : next.factor + roll };
  await combatant.update(update);
  return true;
}

async function rollFor(combatant: Combatant.Implementation): Promise<Card | null> {
  const actor = modelAt(combatant.actor?.uuid, RddActor);
  const dice = await rollDice([{ count: 1, sides: 6 }]);
  const die = dice.faces[0]?.[0] ?? 1;
  if (!actor) return null;
  await place(combatant, die);
  const { phase, factor } = actor.current.initiative;
  const shares = actor.current.shares.to("initiative");
  return postCard(initiativeCard, { actor, data: { phase, factor, die, shares }, dice, mode: "public" });
}

function combatantAt(ids: RddActionArgs["rollInitiative"]): Combatant.Implementation | undefined {
  return game.combats.get(ids.combat)?.combatants.get(ids.combatant);
}

/** Rolls a combatant's d6, and puts them in their place. */
export async function rollInitiative(ids: RddActionArgs["rollInitiative"]): Promise<Card | null> {
  const combatant = combatantAt(ids);
  return combatant ? rollFor(combatant) : null;
}

/** Begins a round for one combatant: initiative, the spells that take effect, then bleeding and illness. */
export async function startRound({ round, id, ...ids }: RddActionArgs["startRound"]): Promise<Card | null> {
  const combatant = combatantAt(ids);
  const combat = combatant?.combat;
  const actor = modelAt(combatant?.actor?.uuid, RddActor);
  if (!combat || !actor) return null;
  const rerolls =
    settings.get().initiativeEachRound && round > 1 && placeOf(combatant).rolledIn < round && !actor.vitals.dead;
  if (rerolls) await rollFor(combatant);
  // Foundry keeps the marker on whoever was first in the old order.
  if (rerolls || (await place(combatant))) {
    const quiet: QuietUpdate = { turnEvents: false };
    if (game.user.isGM) await combat.update({ turn: 0 }, quiet);
  }
  await countRound(combatant, round);
  const cast = actor.current.actsIn(`${combat.id ?? ""}${round - 1}`).filter(({ kind }) => kind === "spell");
  if (cast.length > 0) await announce(actor, cast, { once: id, mode: "public" });
  const { vitals, stunned, shaken, ills } = actor.current;
  const ticks =
    vitals.bleeding || stunned + shaken > 0 || ills.some(({ unit }) => unit === "round" || unit === "minute");
  if (round < 2 || !ticks || vitals.dead || cardAt(hash(timeCard.type, id))) return null;
  const passed = await passTime([actor], { span: "rounds", amount: 1 }, { once: id, mode: "public" });
  return passed?.card ?? null;
}

let placing: Promise<unknown> = Promise.resolve();
/** The fights that wait for a pass. One pass serves every change made before it starts. */
const due = new Set<string>();

/** Keeps the places in some fights true to their actors, one write after another, each on its actor's writer. */
export async function updatePlaces({ combats }: RddActionArgs["updatePlaces"]): Promise<null> {
  for (const id of combats) due.add(id);
  const work = async (): Promise<void> => {
    const all = [...due].flatMap((id) => game.combats.get(id)?.combatants.contents ?? []);
    due.clear();
    for (const combatant of all.filter(({ actor }) => actor?.system instanceof RddActor)) {
      const leads = await coordinator()?.leads((user) => ownedBy(combatant.actor, user));
      if (leads && combatant.combat?.combatants.has(combatant.id ?? "")) await place(combatant);
    }
  };
  placing = placing.then(work, work);
  await placing;
  return null;
}
