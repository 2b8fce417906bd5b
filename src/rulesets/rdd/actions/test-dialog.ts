import type { Card } from "../../../core/cards/card.ts";
import type { Tone } from "../../../core/cards/view.ts";
import type { Dice } from "../../../core/foundry/dice.ts";
import { signed, t } from "../../../core/foundry/i18n.ts";
import type { Ref } from "../../../core/models/lookup.ts";
import type { Played } from "../../../core/models/played.ts";
import { HIDDEN_DIFFICULTY, hidesDifficulty } from "../../../core/models/visibility.ts";
import type { Adjustment } from "../../../core/rules/abilities/adjustments.ts";
import { refuse, type Refusal } from "../../../core/rules/refusal.ts";
import type { Assistance, RollSituation, Using } from "../../../core/ui/ability-choices.ts";
import { optionsOf, type Control } from "../../../core/ui/controls.ts";
import type { DialogView } from "../../../core/ui/dialog.ts";
import { askRoll, type AtOnce, type RollView } from "../../../core/ui/roll-dialog.ts";
import { columnText, halvingNotes, qualityName, rangeText, testModifierLines, toneOf } from "../cards/roll.ts";
import { testFacts } from "../cards/situation.ts";
import type { RddActor } from "../models/actor.ts";
import { astrologyFor } from "../models/clock.ts";
import { scoreName } from "../models/names.ts";
import { settings } from "../models/settings.ts";
import { chanceOf, sharesOf, testResult } from "../models/test.ts";
import { isPhysical, ROLLED, type Row } from "../rules/character.ts";
import { firstRefusal } from "../rules/fight.ts";
import { SKILLS, type Skill } from "../rules/skills.ts";
import { asModifier, type Rolled, type TestInput, type TestModifier, type TestOptions } from "../rules/test-input.ts";
import { ranges, thresholds } from "../rules/test.ts";

interface TestValues {
  row: Row;
  skill: Skill | "";
  difficulty: number;
  moral: boolean;
  burdened: boolean;
  override: boolean;
  forced: "no" | "echecParticulier" | "echecTotal";
}

/** The buttons that compare each difficulté libre. */
export interface Advice {
  label: string;
  options: { libre: number; label: string; chance: string; chosen: boolean; best: boolean }[];
}

/** What the template `rdd/row` draws. */
interface TableRowContext {
  columns: { column: string; chance: number; chosen: boolean; value: number; off: boolean }[];
  bounds: { name: string; tone: Tone; faces: string }[];
  /** The value that a click on a column sets. */
  sets: "difficulty" | "libre";
}

/** What one kind of test adds to the dialog, for the values as they stand. */
export interface Terms extends Partial<Pick<DialogView, "controls" | "more" | "notes" | "refusal">> {
  /** Its `row` and `skill`, if given, are fixed. Its `mods` come on top of the difficulty. */
  testOptions?: Partial<TestOptions>;
  /** A refusal that not even a GM can lift, such as a missing target. */
  missing?: Refusal | null;
  /** The difficulté libre, where a click on a column must set that, or the attacker would take a malus for nothing. */
  libre?: number;
  /** The names of the controls that are left out, because a request has set them. */
  locked?: readonly string[];
  /** Those whom the test is aimed at, where the dialog picks them. */
  targets?: readonly RddActor[];
  /** A roll to resist, which even a sleeper makes. */
  resists?: boolean;
  /** No die is rolled. */
  automatic?: boolean;
  /** More odds, and the advisor's buttons, given the test as it stands. */
  advise?(attempt: TestInput): { odds?: DialogView["odds"]; advice?: Advice };
}

interface TestQuestion<X, T extends Terms> extends Partial<Pick<TestValues, "row" | "skill" | "difficulty">> {
  title: string;
  quick?: boolean;
  atOnce?: AtOnce;
  /** The items and other actors that the test is about. */
  needs?: readonly Ref[];
  initial: X;
  /** The ability that this test plays. */
  using?: Using;
  terms(values: TestValues & X, assistance: Assistance): T;
}

/** The dice of a test and the abilities that took part in it, as its card needs them. */
export interface Thrown {
  dice: Dice;
  abilities?: Played[];
}

/** Lists what abilities add to a test's column. */
export function bonusesOf(adjustments: readonly Adjustment[]): TestModifier[] {
  return sharesOf(adjustments, "bonus").map(asModifier);
}

function situationFor(values: TestValues, { testOptions = {}, targets, resists }: Terms): RollSituation {
  const kind = resists ? "resistance" : testOptions.kind;
  return { facts: testFacts({ ...values, ...testOptions }, kind, testOptions.weapon), targets };
}

/** Makes the two lists that choose a characteristic and a skill. */
export function pairControls(actor: RddActor | null, suffix = ""): Control[] {
  const skills = SKILLS.map((value) => ({
    value,
    label: scoreName(value),
    hint: actor ? signed(actor.skills[value]) : "",
  }));
  const rows = ROLLED.map((value) => ({
    value,
    label: scoreName(value),
    hint: actor ? String(actor.valueOn(value)) : "",
  }));
  skills.sort((a, b) => a.label.localeCompare(b.label, game.i18n.lang));
  return [
    { kind: "select", name: `row${suffix}`, label: t("QUINTE.rdd.test.row"), options: rows },
    {
      kind: "select",
      name: `skill${suffix}`,
      label: t("QUINTE.rdd.test.skill"),
      options: [{ value: "", label: "–" }, ...skills],
    },
  ];
}

/** Makes the switch with which a GM overrules a refusal. */
export function overrideControls(refusal: Refusal | null | undefined): Control[] {
  return refusal && game.user.isGM ? [{ kind: "toggle", name: "override", label: t("QUINTE.rdd.test.override") }] : [];
}

function inputFor(actor: RddActor, values: TestValues, { testOptions }: Terms, bonuses: TestModifier[]): TestInput {
  const mods: TestOptions["mods"] = [...(testOptions?.mods ?? []), ["difficulty", values.difficulty], ...bonuses];
  return actor.testInput({
    ...values,
    ...testOptions,
    mods,
    forced: values.forced === "no" ? undefined : values.forced,
  });
}

/** The character's row of the table, where a click picks the column, and the faces of each quality. */
function tableRow(attempt: TestInput, difficulty: number, { libre, locked }: Terms): TableRowContext {
  const options = settings.get();
  const first = Math.max(-10, attempt.adjustment - 20);
  const columns = Array.from({ length: 22 }, (_, index) => first + index).map((adjustment) => {
    const value = (libre ?? difficulty) + adjustment - attempt.adjustment;
    return {
      column: signed(adjustment),
      chance: thresholds({ ...attempt, adjustment }, options).chance,
      chosen: adjustment === attempt.adjustment,
      value,
      off: libre === undefined ? !!locked && value !== difficulty : value > 0 || value < -10,
    };
  });
  const bounds = ranges(attempt, options).map(({ quality, from, to }) => ({
    name: qualityName(quality),
    tone: toneOf(quality),
    faces: rangeText(from, to),
  }));
  return { columns, bounds, sets: libre === undefined ? "difficulty" : "libre" };
}

/** What stands in the way of a test, though a GM may overrule it. */
function hindrance(actor: RddActor, { moral }: TestValues, terms: Terms, { row }: TestInput): Refusal | null {
  return (
    (terms.resists ? actor.ifDead() : actor.cannotAct()) ??
    terms.refusal ??
    firstRefusal([[isPhysical(row) && moral && actor.moral <= -3, refuse("noMoral")]])
  );
}

function testView(actor: RddActor, values: TestValues, terms: Terms, attempt: TestInput): RollView {
  const { chance } = thresholds(attempt, settings.get());
  const physical = isPhysical(attempt.row);
  // The stars' share would give the secret nombre astral away.
  const starred = attempt.row.startsWith("chance") || terms.testOptions?.ritual === true;
  const hidesStars = starred && !game.user.isGM && astrologyFor(actor.birthHour) !== null;
  const stars = hidesStars ? (attempt.mods.find(([key]) => key === "astrology")?.[1] ?? 0) : 0;
  const shown = {
    ...attempt,
    adjustment: attempt.adjustment - stars,
    mods: attempt.mods.filter(([key]) => !hidesStars || key !== "astrology"),
  };
  const hopeless = chance === 0 && !terms.automatic;
  const { odds = [], advice } = terms.advise?.(attempt) ?? {};
  const forcing = optionsOf("QUINTE.rdd.test.forcing", ["no", "echecParticulier", "echecTotal"]);
  const when = (holds: boolean, control: Control): Control[] => (holds ? [control] : []);
  const hidden = hidesDifficulty(attempt);
  const secret = attempt.veiled ? HIDDEN_DIFFICULTY : undefined;
  const refusal =
    terms.missing ??
    (values.override ? null : hindrance(actor, values, terms, attempt)) ??
    (hopeless && values.forced === "no" ? refuse("hopeless") : null);
  const controls: Control[] = [
    ...(terms.testOptions?.row ? [] : pairControls(actor).slice(0, terms.testOptions?.own ? 1 : 2)),
    ...(terms.controls ?? []),
    { kind: "number", name: "difficulty", label: t("QUINTE.rdd.mods.difficulty"), min: -50, max: 50 },
    ...when(physical, { kind: "toggle", name: "moral", label: t("QUINTE.rdd.test.appeal") }),
    ...when(physical && actor.overload > 0, {
      kind: "toggle",
      name: "burdened",
      label: t("QUINTE.rdd.mods.overload"),
    }),
    ...when(hopeless && !(hidden && terms.locked), {
      kind: "choice",
      name: "forced",
      label: t("QUINTE.rdd.test.forced"),
      options: forcing,
    }),
    ...overrideControls(terms.missing ? null : hindrance(actor, values, terms, attempt)),
  ];
  return {
    controls: controls.filter(({ name }) => !terms.locked?.includes(name)),
    more: terms.more,
    extra:
      terms.automatic || hidden
        ? undefined
        : { template: "rdd/row", context: { ...tableRow(shown, values.difficulty, terms), advice } },
    lines: testModifierLines(shown).map((line, index) =>
      shown.mods[index]?.[0] === "asked" ? { ...line, secret } : line,
    ),
    total: hidden
      ? undefined
      : { label: scoreName(attempt.row), value: columnText(shown, thresholds(shown, settings.get()).chance) },
    odds: [...(terms.automatic ? [] : [{ label: t("QUINTE.rdd.test.success"), chance: chanceOf(shown) }]), ...odds],
    notes: [...halvingNotes(attempt), ...(hidesStars ? [t("QUINTE.rdd.test.veiled")] : []), ...(terms.notes ?? [])],
    secret,
    refusal,
    dice: [{ count: Number(chance > 0 && !terms.automatic), sides: 100 }],
  };
}

/** Asks for any test and rolls its die. Null when the dialog is dismissed. */
export async function askTest<X extends object, T extends Terms>(
  actor: RddActor,
  question: TestQuestion<X, T>,
): Promise<{ rolled: Rolled; thrown: Thrown; values: TestValues & X; terms: T } | null> {
  const { row = "vue", skill = "", difficulty = 0, quick, atOnce, title } = question;
  const base: TestValues = { row, skill, difficulty, moral: false, burdened: true, override: false, forced: "no" };
  const made = await askRoll({
    scope: "rdd",
    title: `${actor.ref.name} · ${title}`,
    width: 480,
    needs: [actor.ref, ...(question.needs ?? [])],
    quick,
    atOnce,
    initial: { ...base, ...question.initial },
    abilities: {
      actor,
      using: question.using,
      situation: (values) => situationFor(values, question.terms(values, { adjustments: [], cost: {} })),
    },
    input(values, assistance) {
      const terms = question.terms(values, assistance);
      return { terms, attempt: inputFor(actor.current, values, terms, bonusesOf(assistance.adjustments)) };
    },
    view: ({ terms, attempt }, values) => testView(actor.current, values, terms, attempt),
  });
  if (!made) return null;
  const { values, dice, abilities, input } = made;
  return {
    values,
    thrown: { dice, abilities },
    terms: input.terms,
    rolled: testResult(input.attempt, dice.faces[0]?.[0] ?? 0),
  };
}

/** Posts the card of a test that was rolled again. */
export type Reroll = (actor: RddActor, rolled: Rolled, thrown: Thrown) => Promise<Card | null>;
