import type { Card } from "../../../core/cards/card.ts";
import { postCard } from "../../../core/cards/post.ts";
import { signed, t } from "../../../core/foundry/i18n.ts";
import { notifyRefusal } from "../../../core/foundry/notify.ts";
import { HIDDEN_DIFFICULTY, seesNumbers } from "../../../core/models/visibility.ts";
import { totalFor } from "../../../core/rules/abilities/adjustments.ts";
import type { Facts } from "../../../core/rules/abilities/applies.ts";
import { isRefusal, refuse } from "../../../core/rules/refusal.ts";
import type { DiceSpec } from "../../../core/rules/typed-input.ts";
import type { Control } from "../../../core/ui/controls.ts";
import { askRoll, type RollView } from "../../../core/ui/roll-dialog.ts";
import { candidates, party } from "../../../core/ui/targets.ts";
import { paymentChanges } from "../cards/costs.ts";
import { dualityCard, type Duality } from "../cards/duality.ts";
import { advantageLabel, bonusLines } from "../cards/words.ts";
import { withoutStrike } from "../models/ability-strike.ts";
import { DaggerheartCharacter } from "../models/character.ts";
import type { DaggerheartWeapon } from "../models/items.ts";
import { dualityInput, judgeTargets, type DualityInput, type Help } from "../models/roll-input.ts";
import { settings, ticksFor } from "../models/settings.ts";
import { formula, type NaturalAttack } from "../models/strike.ts";
import { SPELLCAST } from "../rules/abilities.ts";
import { ADVANTAGE_SIDES, DUALITY_SIDES, odds, test, type Odds } from "../rules/duality.ts";
import { TRAITS, type Trait } from "../rules/equipment.ts";
import { DIE_KINDS } from "./dice.ts";
import {
  choicesOf,
  conditionNotes,
  costNotes,
  damagePreview,
  difficultyOf,
  firstTargets,
  hitOdds,
  INITIAL_VALUES,
  needsOf,
  pickerFor,
  rollControls,
  usesStrike,
  withAddedDice,
  type RollSetup,
  type RollValues,
} from "./roll-dialog.ts";

const UNARMED_TRAITS = ["strength", "finesse"] as const;
const USUAL_DIFFICULTIES = [10, 15, 20];
const CERTAIN: Odds = { success: 1, critical: 1, successWithHope: 1 };

/** What a duality roll starts from. */
export interface DualitySetup extends RollSetup {
  trait?: Trait;
  /** A request or an ability's reaction roll names the trait, so the dialog offers no other. */
  traitLocked?: boolean;
  spellcast?: boolean;
  /** Makes the roll an attack; with no weapon, an unarmed one. */
  attack?: { weapon: DaggerheartWeapon | undefined };
  /** One of a Tag Team's two rolls. */
  pending?: boolean;
}

interface Values extends RollValues {
  trait: Trait;
  /** The ids of the Help dice left out. */
  unhelped: string[];
  blaze: boolean;
}

/** Lists the Help dice that allies have given a character. */
function helpFor({ actor: { uuid } }: DaggerheartCharacter): Help[] {
  return [...new Set([...party(DaggerheartCharacter), ...candidates({ of: DaggerheartCharacter })])].flatMap((helper) =>
    helper.help.filter(({ ally }) => ally === uuid).map(({ id, face }) => ({ ...helper.ref, id, face })),
  );
}

/** Finds the attack that stands in for bare hands: a companion's, or a beastform's. */
function naturalOf(actor: DaggerheartCharacter, { attack, companion }: DualitySetup): NaturalAttack | undefined {
  return attack && !attack.weapon ? (companion?.current ?? actor.beastform)?.natural : undefined;
}

function needsTarget({ attack, using, companion, difficulty }: DualitySetup): boolean {
  return !!attack || (!!using && !companion && typeof difficulty !== "number");
}

/** Gives what abilities can test of the roll. A spell has no range that its sheet knows. */
export function dualityFacts(
  actor: DaggerheartCharacter,
  setup: DualitySetup,
  values: Pick<Values, "trait" | "experiences">,
): Facts {
  const { attack, reaction, spellcast, using } = setup;
  const attacks = !!attack || usesStrike(actor, setup);
  return {
    roll: [
      "duality",
      reaction ? "reaction" : "action",
      ...(attacks ? ["attack"] : []),
      ...(spellcast ? [SPELLCAST] : []),
      // Another ability can follow from this one's roll, by naming it.
      ...(using ? [using.name] : []),
    ],
    score: [values.trait, ...(values.experiences.length > 0 ? ["experience"] : [])],
    ...(attack?.weapon && { item: [attack.weapon.id] }),
    ...((attack ?? !using) && { range: attack ? [(attack.weapon ?? naturalOf(actor, setup))?.range ?? "melee"] : [] }),
  };
}

function mayBlaze({ fate }: DaggerheartCharacter, { reaction, pending }: DualitySetup): boolean {
  return fate === "blaze" && !reaction && !pending;
}

function controlsOf(
  actor: DaggerheartCharacter,
  setup: DualitySetup,
  { offered, targets }: DualityInput,
  picker: Control,
): Pick<RollView, "controls" | "more"> {
  const { attack, using, reaction } = setup;
  const natural = naturalOf(actor, setup);
  const options = (attack && !attack.weapon && !natural ? UNARMED_TRAITS : TRAITS).map((value) => ({
    value,
    label: t(`QUINTE.daggerheart.stats.${value}`),
    hint: signed(actor.traits[value]),
  }));
  const traits: Control = { kind: "choice", name: "trait", label: t("QUINTE.daggerheart.fields.trait"), options };
  const blaze: Control = { kind: "toggle", name: "blaze", label: t("QUINTE.daggerheart.death.lastAction") };
  const unhelped: Control = {
    kind: "checks",
    name: "unhelped",
    label: t("QUINTE.daggerheart.help.leaveOut"),
    options: offered.map(({ id, name }) => ({ value: id, label: name })),
  };
  const fixed = !!(attack?.weapon ?? natural ?? (using && setup.trait));
  const free = !needsTarget(setup) && !reaction && typeof setup.difficulty !== "number";
  return {
    controls: [
      ...(mayBlaze(actor, setup) ? [blaze] : []),
      ...(needsTarget(setup) ? [picker] : []),
      ...(fixed || setup.traitLocked ? [] : [traits]),
      ...rollControls(actor, setup, targets.length > 0),
    ],
    more: [...(fixed ? [traits] : []), ...(free ? [picker] : []), ...(offered.length > 0 ? [unhelped] : [])],
  };
}

/** Gives the odds against a Difficulty. With none, the usual ones show what the roll is worth. */
function plainOdds(
  difficulty: number | null,
  at: (difficulty: number) => Odds,
  reaction = false,
): NonNullable<RollView["odds"]> {
  if (difficulty === null) {
    return USUAL_DIFFICULTIES.map((each) => ({
      label: t("QUINTE.daggerheart.roll.against", { difficulty: each }),
      chance: at(each).success,
    }));
  }
  const { success, successWithHope } = at(difficulty);
  return [
    { label: t("QUINTE.daggerheart.outcomes.success"), chance: success },
    ...(reaction ? [] : [{ label: t("QUINTE.daggerheart.outcomes.successHope"), chance: successWithHope }]),
  ];
}

function viewOf(
  actor: DaggerheartCharacter,
  setup: DualitySetup,
  input: DualityInput,
  values: Values,
  picker: Control,
): RollView {
  const { blaze } = values;
  const { trait, targets, modifier, advantage, help, payment, hopeSides } = input;
  const bonuses = [{ key: `QUINTE.daggerheart.stats.${trait.id}`, value: trait.value }, ...input.bonuses];
  const helpDice = help.map(({ face }) => face);
  const rules = settings.get();
  const at = withAddedDice(input, (difficulty) =>
    blaze ? CERTAIN : odds({ modifier, difficulty, advantage, helpDice, hopeSides }, rules),
  );
  // Where the number to beat is hidden from this user, the odds are shown against the usual ones.
  const isHidden = !!setup.secret && !seesNumbers(setup.secret);
  const typed = targets.length > 0 || isHidden ? null : difficultyOf(setup, values);
  const harder = totalFor(input.adjustments, "difficulty");
  const knowsTarget = targets.some(({ ref }) => seesNumbers(ref.uuid));
  const shown = [
    ...hitOdds(input, at),
    ...(knowsTarget || isRefusal(typed) ? [] : plainOdds(typed, (each) => at(each + harder), setup.reaction)),
  ];
  const thrown = (when: boolean, sides: number): DiceSpec => ({ count: Number(when && !blaze), sides });
  const extra = advantage === 0 ? "" : `${advantage > 0 ? "+" : "−"}d${ADVANTAGE_SIDES}`;
  const pair = hopeSides
    ? { count: 1, sides: hopeSides, extra: [{ count: 1, sides: DUALITY_SIDES }] }
    : { count: 2, sides: DUALITY_SIDES };
  return {
    ...controlsOf(actor, setup, input, picker),
    // A Tag Team's damage is not known until both have rolled.
    extra: setup.pending ? undefined : damagePreview(actor, input, dualityFacts(actor, setup, values), at),
    lines: [
      ...bonusLines(bonuses, values.modifier),
      ...(extra ? [{ label: advantageLabel(advantage), value: extra }] : []),
      ...help.map(({ name, face }) => ({ label: t("QUINTE.daggerheart.help.from", { name }), value: signed(face) })),
    ],
    total: {
      label: t("QUINTE.daggerheart.roll.title"),
      value:
        formula({ ...pair, bonus: modifier }) +
        extra +
        (help.length > 0 ? ` + ${t("QUINTE.daggerheart.help.best")}` : ""),
    },
    odds: [...shown, { label: t("QUINTE.daggerheart.outcomes.critical"), chance: at(10).critical }],
    notes: [...costNotes(payment), ...conditionNotes(actor, targets)],
    secret: setup.secret === HIDDEN_DIFFICULTY ? HIDDEN_DIFFICULTY : undefined,
    costs: paymentChanges(actor.ref, payment),
    refusal: setup.closed?.() ?? (isRefusal(typed) ? typed : input.refusal),
    // Each die has its own group, so that a face's position tells which die it is.
    dice: [
      { ...thrown(true, hopeSides ?? DUALITY_SIDES), kind: DIE_KINDS.hope },
      { ...thrown(true, DUALITY_SIDES), kind: DIE_KINDS.fear },
      thrown(advantage > 0, ADVANTAGE_SIDES),
      thrown(advantage < 0, ADVANTAGE_SIDES),
    ],
  };
}

/** Rolls the Duality Dice for an action, an attack, a spell or a reaction. */
export async function rollDuality(roller: DaggerheartCharacter, setup: DualitySetup): Promise<Card | null> {
  const unable = roller.cannotAct();
  if (unable) return notifyRefusal(unable, "daggerheart");
  const { attack, using, spellcast, reaction, pending, secret, quick, link } = setup;
  const picker = pickerFor(roller, setup, !!attack || usesStrike(roller, setup));
  const name = using?.name ?? (attack?.weapon?.ref ?? naturalOf(roller, setup) ?? setup.companion?.ref)?.name ?? "";
  const locked = setup.traitLocked && setup.trait ? ` (${t(`QUINTE.daggerheart.stats.${setup.trait}`)})` : "";
  const plain = t(`QUINTE.daggerheart.${attack ? "attack.unarmed" : reaction ? "roll.reaction" : "roll.action"}`);
  // A token left targeted after an attack must not decide a climb or a search.
  const nobody = Array.isArray(picker.initial) ? [] : "";
  const made = await askRoll<Values, DualityInput>({
    scope: "daggerheart",
    title: `${roller.ref.name} · ${name || plain}${locked}`,
    quick,
    needs: needsOf(roller, attack?.weapon),
    remembered: attack && !name ? { actor: roller.ref, topic: "unarmed", names: ["trait"] } : undefined,
    abilities: {
      actor: roller,
      using,
      situation(values) {
        const targets = picker.chosen(values.targets);
        const facts = dualityFacts(roller.current, setup, values);
        // A companion attacks from where it stands, and a spell has its own range.
        const range = setup.companion || setup.ownDamage ? undefined : facts.range?.[0];
        // With no target of its own, the dialog leaves core to ask whom an ability reaches.
        return {
          facts,
          range,
          ...((needsTarget(setup) || targets.length > 0) && { targets }),
        };
      },
    },
    initial: {
      ...INITIAL_VALUES,
      modifier: setup.modifier ?? 0,
      trait: setup.trait ?? (attack ? roller.attackTrait(attack.weapon) : "agility"),
      targets: needsTarget(setup) ? firstTargets(setup, picker) : nobody,
      unhelped: [],
      blaze: mayBlaze(roller, setup),
    },
    input(values, assistance) {
      const choices = {
        ...choicesOf(setup, values, picker, assistance),
        attack,
        spellcast,
        trait: values.trait,
        unhelped: values.unhelped,
      };
      return dualityInput(roller.current, choices, helpFor(roller));
    },
    view: (input, values) => viewOf(roller.current, setup, input, values, picker.control),
  });
  if (!made) return null;
  const { input, values, dice } = made;
  picker.remember(values.targets);
  const { trait, bonuses, help, strike, payment, modifier, difficulty, hopeSides } = input;
  // A Blaze of Glory throws no dice, and counts as a pair.
  const [hope = DUALITY_SIDES, fear = DUALITY_SIDES, advantageDie, disadvantageDie] = dice.faces.map(([face]) => face);
  const helpDice = help.map(({ face }) => face);
  const roll = { hope, fear, advantageDie, disadvantageDie, reaction, helpDice, difficulty, modifier, hopeSides };
  const result = test(roll, settings.get());
  const data: Duality = {
    name,
    trait,
    bonuses,
    modifier: values.modifier,
    roll,
    result,
    strike,
    payment,
    pending,
    secret,
    blaze: values.blaze,
    targets: judgeTargets(input, result),
    helpers: help.map(({ uuid, name }) => ({ uuid, name })),
    healing: setup.healing,
    facts: dualityFacts(roller.current, setup, values),
    ticks: reaction ? {} : ticksFor(result),
  };
  const abilities = withoutStrike(made.abilities, using?.key, !!attack && !setup.ownDamage);
  return postCard(dualityCard, { actor: roller.current, data, dice, abilities, link, distances: made.distances });
}

/** Rolls an attack with the weapon of that id, or with bare hands if none is named. */
export async function attackWith(
  actor: DaggerheartCharacter,
  weaponId: string | undefined,
  setup: DualitySetup,
): Promise<Card | null> {
  const weapon = actor.weapon(weaponId);
  if (weaponId && !weapon) return notifyRefusal(refuse("noItem"), "daggerheart");
  return rollDuality(actor, { ...setup, attack: { weapon } });
}
