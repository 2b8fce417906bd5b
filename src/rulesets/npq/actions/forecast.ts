// Reads a character or a figurant for the forecast. Each poignée starts as its dialog would.
import { Attacks, meanHarm } from "../../../core/rules/forecast/attacks.ts";
import { Memo } from "../../../core/rules/forecast/memo.ts";
import type { Use } from "../../../core/rules/forecast/repertoire.ts";
import { totalOf } from "../../../core/rules/modifier.ts";
import { refuse } from "../../../core/rules/refusal.ts";
import { repertoireOf, type Arrival, type Forecaster } from "../../../core/ruleset/forecast.ts";
import { rollFacts } from "../cards/rolled.ts";
import { NpqCharacter } from "../models/character.ts";
import { NpqFigurant } from "../models/figurant.ts";
import { NpqCoup, type NpqGear } from "../models/items.ts";
import { settings } from "../models/settings.ts";
import { ATTRIBUTS, initiativeDice, isMental, type Attribut } from "../rules/character.ts";
import type { Purpose } from "../rules/roll.ts";
import {
  COVERAGE,
  npqFight,
  NpqTable,
  type CharacterProfile,
  type FigurantProfile,
  type NpqAttack,
  type NpqProfile,
  type NpqRoll,
} from "../rules/tactic.ts";
import { spellOf } from "./resources.ts";
import { usualWeapon } from "./test.ts";

function rollOf(actor: NpqCharacter, purpose: Purpose, attribut: Attribut, gear?: NpqGear, magic = false): NpqRoll {
  const kinds = [...(purpose === "test" ? [] : [purpose]), ...(magic ? ["magic"] : [])];
  return {
    purpose,
    facts: rollFacts({ purpose, magic, attribut }, [gear?.id]),
    score: actor.score(attribut),
    resistance: actor.score(isMental(attribut, false) ? "erudit" : "athlete"),
    aspect: actor.usableAspects.find(({ id }) => id === gear?.id)?.score ?? 0,
    menace: Math.max(0, gear?.weapon?.menace ?? 0),
    dice: totalOf(actor.bonusesTo("test", ...kinds)),
    shifts: actor.bonusesTo("difficulty"),
    damage: purpose === "attack" ? actor.bonusesTo("damage") : [],
  };
}

function attackWith(actor: NpqCharacter, gear: NpqGear | undefined, named?: Attribut): NpqRoll {
  return rollOf(actor, "attack", named ?? gear?.weapon?.attribut ?? actor.circonstance, gear);
}

function abilityAttack(actor: NpqCharacter, use: Use, harms: boolean): NpqAttack | null {
  const { item, ability } = use.held;
  const [what, spell] = [ability.roll?.what ?? [], spellOf(actor, use.held)];
  const attribut = ATTRIBUTS.find((id) => what.includes(id));
  const cast = { use, level: spell && Math.max(0, spell.level) };
  // A coup takes a card, and the tactic plays none.
  if (actor.itemAt(item) instanceof NpqCoup) return null;
  if (what.includes("attack"))
    return ability.resist ? null : { ...cast, roll: attackWith(actor, usualWeapon(actor), attribut) };
  if (!harms) return null;
  const roll = ability.roll && rollOf(actor, "test", attribut ?? actor.circonstance);
  return { ...cast, roll, difficulty: ability.roll?.difficulty ?? 1 };
}

/** Estimates an attack's damage: half the dice are qualités, and a roll passes half the time. */
function worthOf({ use, roll, difficulty }: NpqAttack): number {
  const own = meanHarm(use, COVERAGE.harms);
  if (!roll) return own;
  return (own + (difficulty === undefined ? roll.score + roll.aspect + roll.dice + roll.menace : 0)) / 2;
}

function initiativeOf(actor: NpqCharacter, rested: boolean): CharacterProfile["initiative"] {
  const { initiativeNow, circonstance, effort } = actor;
  if (initiativeNow !== null && !rested) return { initiative: initiativeNow, effort: Math.max(0, effort) };
  return {
    dice: initiativeDice({ score: actor.initiative, circonstance: actor.score(circonstance) }, settings.get()),
    modifier: totalOf(actor.bonusesTo("initiative")),
    facts: { roll: ["initiative"], score: [circonstance] },
  };
}

function characterProfile(actor: NpqCharacter, arrival: Arrival): CharacterProfile {
  const { rested } = arrival;
  const abilities = repertoireOf(actor, COVERAGE, arrival);
  const attacks: NpqAttack[] = [
    ...[...actor.equipped.filter(({ weapon }) => weapon), undefined].map((gear) => ({ roll: attackWith(actor, gear) })),
    ...abilities.attacks((use, harms) => abilityAttack(actor, use, harms)),
  ];
  const [seuils, soaks] = [new Memo<number, number>(), new Memo<number>()];
  return {
    kind: "character",
    abilities,
    ko: actor.ko && !rested,
    fatigue: { value: rested ? 0 : Math.max(0, actor.fatigue), max: actor.fatigueBar.max },
    magic: Math.max(0, actor.magic),
    wounds: rested ? [] : actor.untreatedWounds.map(({ score }) => Math.max(0, score)),
    actions: actor.actionsARound,
    initiative: initiativeOf(actor, rested),
    wardDice: actor.wardDice,
    seuilAt: (fatigue) => seuils.at(fatigue, () => actor.seuilAt(fatigue)),
    encaissement: (wounds, ward) => soaks.at(`${wounds} ${ward}`, () => actor.encaissementWith(wounds, ward)),
    attacks: new Attacks<NpqAttack, NpqProfile>(attacks, worthOf),
    defence: rollOf(actor, "defence", actor.circonstance),
    endurance: rollOf(actor, "endurance", "athlete"),
  };
}

function figurantProfile(actor: NpqFigurant, arrival: Arrival): FigurantProfile {
  const { boxes, valeur, rollsInitiative, menace, rating } = actor;
  const abilities = repertoireOf(actor, COVERAGE, arrival);
  const own = abilities.attacks((use, harms) => (harms && !use.play.resist ? { use, roll: null } : null));
  // A defence fails about half the time, and an ability with no roll allows none.
  const worth = ({ use }: NpqAttack): number =>
    use && !use.held.ability.roll ? meanHarm(use, COVERAGE.harms) : (meanHarm(use, COVERAGE.harms) + menace + 1) / 2;
  return {
    kind: "figurant",
    abilities,
    boxes: { value: arrival.rested ? 0 : boxes.value, max: boxes.max },
    valeur,
    rollsInitiative,
    menace: Math.max(0, menace),
    extra: rating === "extra",
    difficulty: (added) => actor.difficulty(rating, added),
    attacks: new Attacks<NpqAttack, NpqProfile>([{ roll: null }, ...own], worth),
  };
}

/** Tells core how this game's fights are forecast. */
export const forecaster: Forecaster<NpqCharacter | NpqFigurant, NpqProfile> = {
  types: ["npqCharacter", "npqFigurant"],
  // Only characters roll, so two characters, or two figurants, have no exchange.
  cannotJoin: (actor, side) =>
    actor instanceof NpqCharacter === (side === "party") ? null : refuse("wrongSide", { name: actor.ref.name }),
  spent: ["fatigue", "wounds", "effort", "magic", "boxes"],
  assumes: ["order", "attack", "harm"],
  profile: (actor, arrival) =>
    actor instanceof NpqCharacter ? characterProfile(actor, arrival) : figurantProfile(actor, arrival),

  tactic() {
    const table = new NpqTable(settings.get());
    return { fight: (entrants, die) => npqFight(entrants, die, table) };
  },
};
