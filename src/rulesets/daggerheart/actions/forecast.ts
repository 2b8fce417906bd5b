// Reads a character or an adversary for the forecast. Each roll is built from the same input as its dialog.
import type { Adjustment } from "../../../core/rules/abilities/adjustments.ts";
import { adjustsNow, type Facts } from "../../../core/rules/abilities/applies.ts";
import { Attacks, meanHarm, meanOf } from "../../../core/rules/forecast/attacks.ts";
import { keyOf } from "../../../core/rules/forecast/fighter.ts";
import { Memo } from "../../../core/rules/forecast/memo.ts";
import type { Use } from "../../../core/rules/forecast/repertoire.ts";
import { repertoireOf, type Arrival, type Forecaster } from "../../../core/ruleset/forecast.ts";
import { resistedAt, strikeOf, withoutStrike } from "../models/ability-strike.ts";
import { DaggerheartAdversary } from "../models/adversary.ts";
import { DaggerheartCharacter } from "../models/character.ts";
import { DaggerheartWeapon } from "../models/items.ts";
import { adversaryInput, dualityInput, type RollChoices, type RollInput } from "../models/roll-input.ts";
import { fearPool, settings } from "../models/settings.ts";
import type { Strike } from "../models/strike.ts";
import { WEAPON_ATTACK } from "../rules/abilities.ts";
import { attackOdds } from "../rules/adversary.ts";
import { odds } from "../rules/duality.ts";
import { FIERCE_BONUS } from "../rules/encounter.ts";
import { TRAITS } from "../rules/equipment.ts";
import { CONDITIONS } from "../rules/harm.ts";
import {
  COVERAGE,
  daggerheartFight,
  type DaggerheartAttack,
  type DaggerheartProfile,
  type DaggerheartRoll,
} from "../rules/tactic.ts";
import { attackFacts } from "./attack.ts";
import { dualityFacts, type DualitySetup } from "./duality.ts";
import { damageFacts } from "./roll-dialog.ts";
import { rollOf } from "./use.ts";

type Fighting = DaggerheartCharacter | DaggerheartAdversary;

const PLAIN = { advantages: 0, disadvantages: 0, modifier: 0, experiences: [], targets: [], difficulty: null };
/** The damage that a marked Hit Point and a marked Stress are taken to be worth, to rank attacks. */
const WORTH = { markHitPoints: 6, markStress: 2 };

function rollFrom(actor: Fighting, setup: DualitySetup, own?: Use): DaggerheartRoll & { strike: Strike | null } {
  const known = new Memo<RollInput>();
  const { attack, reaction, spellcast, ownDamage } = setup;
  const choices = (adjustments: readonly Adjustment[]): RollChoices => ({
    ...PLAIN,
    adjustments,
    own: own?.play,
    ownDamage,
    reaction,
  });
  const rolling = (facts: Facts, input: (chosen: RollChoices) => RollInput): ReturnType<typeof rollFrom> => {
    const terms = (adjustments: readonly Adjustment[]): RollInput =>
      known.at(keyOf(adjustments), () => input(choices(adjustments)));
    return { facts, terms, strike: terms([]).strike };
  };
  if (actor instanceof DaggerheartAdversary)
    return rolling(attackFacts(actor, setup), (chosen) => adversaryInput(actor, chosen));
  const trait = setup.trait ?? (attack ? actor.attackTrait(attack.weapon) : "agility");
  return rolling(dualityFacts(actor, setup, { trait, experiences: [] }), (chosen) =>
    dualityInput(actor, { ...chosen, trait, spellcast, attack, unhelped: [] }, []),
  );
}

function attackFrom(actor: Fighting, setup: DualitySetup, own?: Use): DaggerheartAttack {
  const roll = rollFrom(actor, setup, own);
  return { roll, strike: roll.strike, damageFacts: damageFacts(roll.facts) };
}

function plainAttacks(actor: Fighting): DaggerheartAttack[] {
  if (actor instanceof DaggerheartAdversary)
    return [{ ...attackFrom(actor, {}), strike: actor.strikeWhen(false), weakened: actor.strikeWhen(true) }];
  const weapons = actor.inUse.filter((each) => each instanceof DaggerheartWeapon);
  return [...weapons, undefined].map((weapon) => attackFrom(actor, { attack: { weapon } }));
}

function abilityAttack(actor: Fighting, use: Use, harms: boolean): DaggerheartAttack | null {
  const { held, play } = use;
  const { roll, outcomes } = held.ability;
  const armed = !!roll?.what.includes(WEAPON_ATTACK);
  const own = actor instanceof DaggerheartCharacter ? rollOf(actor, held) : null;
  if (!(harms || armed) || roll?.what.includes("reaction") || (own?.spellcast && !own.trait)) return null;
  if (!roll && outcomes.some(adjustsNow)) return null;
  const using = { key: held.key, name: held.name, outcomes };
  const made = roll
    ? attackFrom(actor, { ...own, using, ownDamage: !armed }, use)
    : { roll: null, strike: strikeOf(actor, play), damageFacts: damageFacts() };
  const [rest = play] = withoutStrike([{ ...play, owner: actor.ref }], held.key, armed);
  const { difficulty } = resistedAt(actor, play.resist?.difficulty);
  // The table sets a Difficulty that the ability does not, and a second source of damage has a card of its own.
  if ((play.resist && difficulty === null) || rest.landings.some(({ what }) => what === "damage")) return null;
  const resist = rest.resist && { ...rest.resist, difficulty: difficulty ?? undefined };
  return { ...made, use: { held, play: { ...rest, resist } }, difficulty: roll?.difficulty };
}

/** Estimates an attack's damage on a foe. A reaction is taken to succeed half the time. */
function worthOf(
  actor: Fighting,
  { use, roll, difficulty, strike }: DaggerheartAttack,
  foe: DaggerheartProfile,
): number {
  const dealt = strike
    ? meanOf({ value: strike.bonus, dice: [strike, ...(strike.extra ?? [])] }) + WORTH.markStress * (strike.stress ?? 0)
    : 0;
  const marks =
    WORTH.markHitPoints * meanHarm(use, ["markHitPoints"]) + WORTH.markStress * meanHarm(use, ["markStress"]);
  const terms = roll && { ...roll.terms([]), difficulty: difficulty ?? foe.defence, advantage: 0 };
  const chance = terms ? (actor instanceof DaggerheartAdversary ? attackOdds(terms) : odds(terms)).success : 1;
  return chance * (dealt + marks) * (strike?.save ? (strike.save.half ? 0.75 : 0.5) : 1);
}

function fiercer(attack: DaggerheartAttack): DaggerheartAttack {
  const { strike, weakened } = attack;
  return {
    ...attack,
    strike:
      strike && (strike.count > 0 || strike.bonus !== 0 ? { ...strike, bonus: strike.bonus + FIERCE_BONUS } : strike),
    weakened: weakened && { ...weakened, bonus: weakened.bonus + FIERCE_BONUS },
  };
}

function profileOf(actor: Fighting, arrival: Arrival): DaggerheartProfile {
  const hero = actor instanceof DaggerheartCharacter ? actor : null;
  const rested = arrival.rested && !hero?.gone;
  const abilities = repertoireOf(actor, COVERAGE, arrival);
  const attacks = [...plainAttacks(actor), ...abilities.attacks((use, harms) => abilityAttack(actor, use, harms))];
  const isFierce = !hero && arrival.side === "foes" && arrival.switches.includes("fierce");
  const { hitPoints, stress, armor } = actor.asTarget;
  const cleared = {
    hitPoints: { ...hitPoints, value: 0 },
    stress: { ...stress, value: 0 },
    armor: { ...armor, value: 0 },
  };
  const reactions = new Memo<DaggerheartRoll, string | undefined>();
  return {
    abilities,
    character: hero && {
      level: Math.max(1, hero.level),
      hope: { value: Math.max(0, hero.hope.value), max: Math.max(0, hero.hope.max) },
      gone: hero.gone,
    },
    down: actor.defeated && !rested,
    defence: actor.defence.value,
    target: { ...actor.asTarget, ...(rested && cleared) },
    conditions: rested ? [] : CONDITIONS.filter((each) => actor.conditions[each]),
    minion: actor instanceof DaggerheartAdversary ? actor.minion : null,
    attacks: new Attacks(isFierce ? attacks.map(fiercer) : attacks, (attack, foe: DaggerheartProfile) =>
      worthOf(actor, attack, foe),
    ),
    reaction: (named) =>
      reactions.at(named, () => rollFrom(actor, { reaction: true, trait: TRAITS.find((id) => id === named) })),
  };
}

/** How this game's fights are forecast. */
export const forecaster: Forecaster<Fighting, DaggerheartProfile> = {
  types: ["daggerheartCharacter", "daggerheartAdversary"],
  lethal: true,
  spent: ["hitPoints", "stress", "armor", "hope", "fear", "scars"],
  assumes: ["order", "attack", "harm"],
  switches: ["fierce"],
  profile: profileOf,

  tactic() {
    const table = { settings: settings.get(), fear: fearPool.state.value };
    return { fight: (entrants, die) => daggerheartFight(entrants, die, table) };
  },
};
