// Reads a character for the forecast. Each attack starts from the pool that its dialog would.
import { Attacks } from "../../../core/rules/forecast/attacks.ts";
import { keyOf } from "../../../core/rules/forecast/fighter.ts";
import { Memo } from "../../../core/rules/forecast/memo.ts";
import type { Use } from "../../../core/rules/forecast/repertoire.ts";
import { totalOf } from "../../../core/rules/modifier.ts";
import type { Refusal } from "../../../core/rules/refusal.ts";
import { repertoireOf, type Forecaster } from "../../../core/ruleset/forecast.ts";
import { groupOf, PoolCharacter, type RollKind } from "../models/character.ts";
import type { PoolGear } from "../models/items.ts";
import { settings } from "../models/settings.ts";
import { DEFAULT_LEVEL } from "../rules/settings.ts";
import { COVERAGE, poolFight, worthOf, type PoolAttack, type PoolProfile } from "../rules/tactic.ts";
import type { Built } from "../rules/test.ts";

type Start = Parameters<PoolCharacter["sourcesFrom"]>[0];

/** Gives the traits that an ability names, by group. */
function named({ traits }: PoolCharacter, what: readonly string[]): Start {
  return Object.fromEntries(traits.filter(({ id }) => what.includes(id)).map((trait) => [groupOf(trait), trait.id]));
}

function rollOf(
  actor: PoolCharacter,
  start: Start,
  difficulty: number,
  kinds: [] | [RollKind, string],
): Pick<PoolAttack, "facts"> & { pool: NonNullable<PoolAttack["pool"]> } {
  const choices = { ...actor.sourcesFrom(start), difficulty, modifier: 0, helpers: [] };
  const pools = new Memo<Built | Refusal>();
  return {
    facts: { ...actor.usedIn(choices, start.gear), roll: kinds.length > 0 ? kinds : ["test"] },
    pool: (adjustments) => pools.at(keyOf(adjustments), () => actor.poolInput(choices, kinds[0], adjustments).pool),
  };
}

function attackWith(actor: PoolCharacter, gear?: PoolGear, start: Start = {}, difficulty = DEFAULT_LEVEL): PoolAttack {
  const { damage = 0, against = "physical" } = gear?.weapon ?? {};
  const from = (gear && actor.voieFor(gear)) ?? start.from;
  return {
    ...rollOf(actor, { ...start, from, gear: gear?.id }, difficulty, ["attack", against]),
    blow: { weapon: damage + totalOf(actor.bonusesTo("damage")), against },
  };
}

function abilityAttack(actor: PoolCharacter, use: Use, harms: boolean): PoolAttack | null {
  const { item, ability } = use.held;
  if (!ability.roll) return harms ? { use, facts: {}, pool: null, blow: null } : null;
  const { what, difficulty } = ability.roll;
  const traits = named(actor, what);
  const start = Object.keys(traits).length > 0 ? traits : { from: actor.traits.find((each) => each.item === item)?.id };
  const gear = actor.gear.find(({ id, weapon }) => id === item && weapon);
  if (what.includes("act-attack")) return { ...attackWith(actor, gear, start, difficulty ?? undefined), use };
  const isTest = !what.some((id) => id.startsWith("act-"));
  return harms && isTest ? { ...rollOf(actor, start, difficulty ?? DEFAULT_LEVEL, []), use, blow: null } : null;
}

/** Tells core how this game's fights are forecast. */
export const forecaster: Forecaster<PoolCharacter, PoolProfile> = {
  types: ["poolCharacter", "poolFoe"],
  spent: ["health"],
  assumes: ["order", "attack"],

  profile(actor, arrival) {
    const abilities = repertoireOf(actor, COVERAGE, arrival);
    const attacks = [
      ...actor.gear.filter(({ inPlay, weapon }) => inPlay && weapon).map((gear) => attackWith(actor, gear)),
      attackWith(actor),
      ...abilities.attacks((use, harms) => abilityAttack(actor, use, harms)),
    ];
    const { value, max } = actor.health;
    const [rules, resistances] = [settings.get(), new Memo<Built | Refusal>()];
    return {
      abilities,
      health: { value: arrival.rested ? max : value, max },
      defences: actor.defenceTotal,
      attacks: new Attacks(attacks, (attack, foe: PoolProfile) => worthOf(attack, foe, rules)),
      resists: (what, difficulty = DEFAULT_LEVEL) =>
        resistances.at([difficulty, ...what].join(), () => rollOf(actor, named(actor, what), difficulty, []).pool([])),
    };
  },

  tactic() {
    const rules = settings.get();
    return { fight: (entrants, die) => poolFight(entrants, die, rules) };
  },
};
