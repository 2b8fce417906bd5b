// Builds all that a roll needs but its faces. A dialog's odds and the roll itself both read the same input.
import type { Ref } from "../../../core/models/lookup.ts";
import { totalOf, type Modifier } from "../../../core/rules/modifier.ts";
import { refuse, type Refusal } from "../../../core/rules/refusal.ts";
import { withExperiences, type Payment } from "../rules/cost.ts";
import type { Trait } from "../rules/equipment.ts";
import { advantageAgainst, easiestOf, judgeHits } from "../rules/hits.ts";
import { paymentFor, type DaggerheartAbility } from "./abilities.ts";
import type { DaggerheartAdversary } from "./adversary.ts";
import type { DaggerheartCharacter } from "./character.ts";
import type { DaggerheartCreature, Defence } from "./creature.ts";
import { namesAndValues } from "./effects.ts";
import type { DaggerheartWeapon } from "./items.ts";
import type { Strike } from "./strike.ts";

/** What a roller chose, for a duality roll or an adversary's d20. */
export interface RollChoices {
  ability?: DaggerheartAbility;
  reaction?: boolean;
  /** What a request or a group action adds. */
  bonus?: Modifier;
  advantages: number;
  disadvantages: number;
  /** The modifier that was typed in the dialog. */
  modifier: number;
  /** The ids of the Experiences used. */
  experiences: readonly string[];
  targets: readonly DaggerheartCreature[];
  /** It counts only if there is no target. */
  difficulty: number | null;
}

/** What both kinds of roll work out from the choices. */
interface RollInput {
  /** The named parts of the modifier, without a character's trait. */
  bonuses: Modifier[];
  /** The whole modifier. */
  modifier: number;
  /** −1, 0 or 1. */
  advantage: number;
  difficulty: number | null;
  targets: readonly DaggerheartCreature[];
  /** Null unless the roll is an attack. */
  strike: Strike | null;
  payment: Payment;
  /** Why the roll cannot be made. */
  refusal: Refusal | null;
}

/** A Help die, and who gave it. */
export interface Help extends Ref {
  id: string;
  face: number;
}

/** What a character chooses beside the rest. */
interface DualityChoices extends RollChoices {
  trait: Trait;
  /** Makes the roll an attack; with no weapon, an unarmed one. */
  attack?: { weapon: DaggerheartWeapon | undefined };
  /** The ids of the Help dice left out. */
  unhelped: readonly string[];
}

/** The input of a duality roll. */
export interface DualityInput extends RollInput {
  trait: { id: Trait; value: number };
  /** The Help dice that could be used, and those that are. */
  offered: Help[];
  help: Help[];
}

/** The input of an adversary's d20. */
export interface AdversaryInput extends RollInput {
  modifierDice: { count: number; sides: number } | null;
}

function sharedInput(
  actor: DaggerheartCreature,
  choices: RollChoices,
  own: Modifier[],
  strike: Strike | null,
  attacks: boolean,
): RollInput {
  const { targets, ability, bonus } = choices;
  const used = actor.experiences.filter(({ id }) => choices.experiences.includes(id));
  const bonuses = [...own, ...(bonus ? [bonus] : []), ...used.map(({ name, value }) => ({ name, value }))];
  const cost = withExperiences(paymentFor(ability), actor.hopeTrack ? "hope" : "fear", used.length);
  const ends = actor.effectsUntil("roll");
  const reveal = attacks && actor.conditions.hidden;
  const payment = { ...cost, ...(reveal && { reveal }), ...(ends.length > 0 && { ends }) };
  const states = targets.map(({ vulnerable, conditions }) => ({ vulnerable, hidden: conditions.hidden }));
  const fallen = attacks ? targets.find(({ unconscious }) => unconscious) : undefined;
  return {
    bonuses,
    modifier: totalOf(bonuses) + choices.modifier,
    advantage: advantageAgainst(choices, states),
    difficulty: easiestOf(targets.map(({ defence }) => defence)) ?? choices.difficulty,
    targets,
    strike,
    payment,
    refusal:
      (ability ? actor.cannotUse(ability.current) : actor.cannotAct()) ??
      actor.cannotAfford(payment) ??
      (fallen ? refuse("unconsciousTarget", { name: fallen.ref.name }) : null),
  };
}

/** Builds a character's roll. `helpDice` are all those that allies have given, used or not. */
export function dualityInput(
  actor: DaggerheartCharacter,
  choices: DualityChoices,
  helpDice: readonly Help[],
): DualityInput {
  const { attack, ability } = choices;
  const weapon = attack?.weapon?.current;
  const strike = attack ? actor.strike(weapon) : ability ? actor.strikeOf(ability.current) : null;
  const path = `traits.${choices.trait}`;
  const spellcast = ability?.current.roll?.trait === "spellcast";
  const kind = { reaction: choices.reaction, spellcast, attack: strike ? { weapon } : undefined };
  const own = [...actor.scoreBonuses(path), ...actor.rollBonuses(kind)];
  const input = sharedInput(actor, choices, own, strike, strike !== null);
  const trait = { id: choices.trait, value: actor.baseOf(path) };
  const offered = choices.reaction ? [] : helpDice.filter(({ id }) => !actor.helpUsed.includes(id));
  return {
    ...input,
    trait,
    refusal: actor.cannotStrike(weapon) ?? input.refusal,
    modifier: trait.value + input.modifier,
    offered,
    help: offered.filter(({ id }) => !choices.unhelped.includes(id)),
    // Help is for the next action roll, so the dice that are left out are used up too.
    payment: offered.length > 0 ? { ...input.payment, helpUsed: helpDice.map(({ id }) => id) } : input.payment,
  };
}

/** Builds an adversary's attack or reaction. A reaction takes no attack modifier. */
export function adversaryInput(actor: DaggerheartAdversary, choices: RollChoices): AdversaryInput {
  const { reaction, ability } = choices;
  if (reaction)
    return {
      ...sharedInput(actor, choices, namesAndValues(actor.bonusesTo("reaction")), null, false),
      modifierDice: null,
    };
  const strike = ability ? actor.strikeOf(ability.current) : actor.strike;
  return { ...sharedInput(actor, choices, actor.attackBonuses, strike, true), modifierDice: actor.attack.modifierDice };
}

/** Lists each target with the number that the roll had to reach, and whether it did. */
export function judgeTargets(
  targets: readonly DaggerheartCreature[],
  result: { total: number; critical: boolean },
): (Ref & Pick<Defence, "kind" | "value"> & { hit: boolean })[] {
  return judgeHits(
    targets.map(({ ref, defence: { kind, value } }) => ({ ...ref, kind, value })),
    result,
  );
}
