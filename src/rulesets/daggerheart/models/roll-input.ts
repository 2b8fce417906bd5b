// Builds all that a roll needs but its faces. A dialog's odds and the roll itself both read the same input.
import type { Ref } from "../../../core/models/lookup.ts";
import { adjustmentsOf, modifiersOf, totalFor, type Adjustment } from "../../../core/rules/abilities/adjustments.ts";
import type { Play } from "../../../core/rules/abilities/play.ts";
import { totalOf, type Modifier } from "../../../core/rules/modifier.ts";
import { refuse, type Refusal } from "../../../core/rules/refusal.ts";
import { clamp } from "../../../core/rules/track.ts";
import { advantageWith, against, countFor, guardWith } from "../rules/abilities.ts";
import { withExperiences, type Payment } from "../rules/cost.ts";
import { MOST_HOPE_SIDES } from "../rules/duality.ts";
import type { Trait } from "../rules/equipment.ts";
import { easiestOf, judgeHits } from "../rules/hits.ts";
import { strikeOf, withAdded } from "./ability-strike.ts";
import type { DaggerheartAdversary } from "./adversary.ts";
import type { DaggerheartCharacter } from "./character.ts";
import type { DaggerheartCompanion } from "./companion.ts";
import type { DaggerheartCreature, Defence } from "./creature.ts";
import { namesAndValues } from "./effects.ts";
import type { DaggerheartWeapon } from "./items.ts";
import type { Strike } from "./strike.ts";

/** What a roller chose, for a duality roll or an adversary's d20. */
export interface RollChoices {
  /** What the abilities that take part change. */
  adjustments: readonly Adjustment[];
  /** The use of the ability that is being rolled. */
  own?: Play;
  /** That ability deals only its own damage, and not a weapon's. */
  ownDamage?: boolean;
  reaction?: boolean;
  /** What a request or a group action adds. */
  bonus?: Modifier;
  advantages: number;
  disadvantages: number;
  /** The modifier that was typed in the dialog. */
  modifier: number;
  /** The companion that the roll commands. An attack is then its own, and its Experiences can be used. */
  companion?: DaggerheartCompanion;
  /** The ids of the Experiences used. */
  experiences: readonly string[];
  targets: readonly DaggerheartCreature[];
  /** It counts only if there is no target. */
  difficulty: number | null;
}

/** What both kinds of roll work out from the choices. */
export interface RollInput {
  /** The named parts of the modifier, without a character's trait. */
  bonuses: Modifier[];
  /** The whole modifier. */
  modifier: number;
  /** −1, 0 or 1. */
  advantage: number;
  difficulty: number | null;
  targets: readonly DaggerheartCreature[];
  adjustments: readonly Adjustment[];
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
  spellcast?: boolean;
  /** Makes the roll an attack; with no weapon, an unarmed one. */
  attack?: { weapon: DaggerheartWeapon | undefined };
  /** The ids of the Help dice left out. */
  unhelped: readonly string[];
}

/** The input of a duality roll. */
export interface DualityInput extends RollInput {
  trait: { id: Trait; value: number };
  /** The sides of the Hope Die, where an ability changes them. */
  hopeSides?: number;
  /** The Help dice that could be used, and those that are. */
  offered: Help[];
  help: Help[];
}

/** The input of an adversary's d20. */
export interface AdversaryInput extends RollInput {
  modifierDice: { count: number; sides: number } | null;
}

/** Gives what a roll must reach against a target, once abilities have counted. Dice yet to be thrown are left out. */
export function guardOf({ ref, defence }: DaggerheartCreature, adjustments: readonly Adjustment[]): number {
  return guardWith(defence.value, against(adjustments, ref.uuid));
}

/** Gives a roll's damage: a weapon's, an ability's or both, with what that ability adds to it. */
function strikeFor(actor: DaggerheartCreature, choices: RollChoices, weapon: Strike | null): Strike | null {
  const { own, ownDamage } = choices;
  const strike = own ? strikeOf(actor, own, ownDamage ? null : weapon) : weapon;
  return strike && withAdded(strike, own ? adjustmentsOf(own) : []);
}

/** Lists the Experiences that a roll can use: those of the companion that it commands, then the roller's. */
export function experiencesOf(
  actor: DaggerheartCreature,
  companion?: DaggerheartCompanion,
): DaggerheartCreature["experiences"] {
  const lent = companion?.current.experiences.map((each) => ({ ...each, id: `companion-${each.id}` })) ?? [];
  return [...lent, ...actor.experiences];
}

function sharedInput(
  actor: DaggerheartCreature,
  choices: RollChoices,
  own: Modifier[],
  strike: Strike | null,
  attacks: boolean,
): RollInput {
  const { targets, adjustments, bonus } = choices;
  const used = experiencesOf(actor, choices.companion).filter(({ id }) => choices.experiences.includes(id));
  const best = Math.max(0, ...used.map(({ value }) => value));
  const bonuses = [
    ...own,
    ...(bonus ? [bonus] : []),
    ...used.map(({ name, value }) => ({ name, value })),
    ...adjustments.flatMap(({ what, name }) => (what === "doubleExperience" && best > 0 ? { name, value: best } : [])),
    ...modifiersOf(adjustments, "bonus"),
  ];
  const cost = withExperiences(
    {},
    actor.hopeTrack ? "hope" : "fear",
    Math.max(0, used.length - countFor(adjustments, "freeExperience")),
  );
  const reveal = attacks && actor.conditions.hidden;
  const payment = { ...cost, ...(reveal && { reveal }) };
  const states = targets.map(({ vulnerable, conditions }) => ({ vulnerable, hidden: conditions.hidden }));
  const fallen = attacks ? targets.find(({ unconscious }) => unconscious) : undefined;
  const set = choices.difficulty === null ? null : choices.difficulty + totalFor(adjustments, "difficulty");
  return {
    adjustments,
    bonuses,
    modifier: totalOf(bonuses) + choices.modifier,
    advantage: advantageWith(choices, adjustments, states),
    difficulty: easiestOf(targets.map((each) => ({ value: guardOf(each, adjustments) }))) ?? set,
    targets,
    strike,
    payment,
    refusal:
      actor.cannotAct() ??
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
  const { attack, spellcast, adjustments } = choices;
  const weapon = attack?.weapon?.current;
  const strike = strikeFor(actor, choices, attack ? actor.strike(weapon, choices.companion?.current.natural) : null);
  const path = `traits.${choices.trait}`;
  const attacks = !!(attack ?? strike);
  const sides = adjustments.flatMap(({ what, value }) => (what === "hopeDie" ? value : []));
  const kind = { reaction: choices.reaction, spellcast, attack: attacks ? { weapon } : undefined };
  const own = [...actor.scoreBonuses(path), ...actor.rollBonuses(kind)];
  const input = sharedInput(actor, choices, own, strike, attacks);
  const trait = { id: choices.trait, value: actor.baseOf(path) };
  const offered = choices.reaction ? [] : helpDice.filter(({ id }) => !actor.helpUsed.includes(id));
  return {
    ...input,
    trait,
    ...(sides.length > 0 && { hopeSides: clamp(Math.max(...sides), { min: 1, max: MOST_HOPE_SIDES }) }),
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
  if (choices.reaction)
    return {
      ...sharedInput(
        actor,
        choices,
        namesAndValues(actor.bonusesTo("reaction")),
        strikeFor(actor, choices, null),
        false,
      ),
      modifierDice: null,
    };
  const strike = strikeFor(actor, choices, actor.strike);
  return { ...sharedInput(actor, choices, actor.attackBonuses, strike, true), modifierDice: actor.attack.modifierDice };
}

/** Lists each target with the number that the roll had to reach, and whether it did. */
export function judgeTargets(
  { targets, adjustments }: Pick<RollInput, "targets" | "adjustments">,
  result: { total: number; critical: boolean },
): (Ref & Pick<Defence, "kind" | "value"> & { hit: boolean })[] {
  return judgeHits(
    targets.map((each) => ({ ...each.ref, kind: each.defence.kind, value: guardOf(each, adjustments) })),
    result,
  );
}
