import * as v from "valibot";
import { MODIFIER, REF } from "../../../core/cards/schemas.ts";
import type { CardSituation } from "../../../core/cards/situation.ts";
import { modifierLines, type CardView, type DieView, type Line } from "../../../core/cards/view.ts";
import { nameOf, plural, signed, t } from "../../../core/foundry/i18n.ts";
import { hidesDifficulty } from "../../../core/models/visibility.ts";
import { difficultyName } from "../models/settings.ts";
import type { Makeup } from "../rules/pool.ts";
import { helpFrom, SIDES, type Built } from "../rules/test.ts";

/** Checks what every card with dice stores. */
export const ROLLED = v.object({
  bonuses: v.array(MODIFIER),
  helpers: v.array(v.number()),
  helpedBy: v.optional(v.array(REF)),
  modifier: v.number(),
  effects: v.optional(v.array(MODIFIER)),
  shifts: v.optional(v.array(MODIFIER)),
  dice: v.number(),
  difficulty: v.number(),
  confirm: v.boolean(),
  pointZero: v.boolean(),
  /** The die's name and threshold are kept, since the GM may change them later. */
  die: v.object({ name: v.string(), lowest: v.number() }),
  /** The difficulty asked for, before effects and point zéro. */
  asked: v.optional(v.number()),
  faces: v.array(v.number()),
  successes: v.number(),
  /** The GM hid the difficulty. */
  veiled: v.optional(v.boolean()),
  /** The words of the traits used, and the ids of the items used, for abilities to test. */
  used: v.optional(v.object({ score: v.array(v.string()), item: v.array(v.string()) })),
});

/** Holds a pool and its faces, as a card stores them. */
export type Rolled = v.InferOutput<typeof ROLLED>;

/** Shows each part of a pool on a line of its own. */
export function makeupLines({ bonuses, helpers, helpedBy = [], modifier, effects = [], shifts = [] }: Makeup): Line[] {
  return [
    ...modifierLines([...bonuses, ...effects]),
    ...helpers.map((bonus, at) => ({
      label: [helpedBy[at]?.name, t("QUINTE.pool.roll.help", { bonus: signed(bonus) })].filter(Boolean).join(" · "),
      value: signed(helpFrom(bonus)),
    })),
    ...(modifier === 0 ? [] : [{ label: t("QUINTE.pool.roll.modifier"), value: signed(modifier) }]),
    ...modifierLines(shifts, t("QUINTE.pool.roll.difficulty")),
  ];
}

/** Words a pool as "4 dice · Hard (5+)", leaving out a hidden difficulty. */
export function throwText(pool: Built & Pick<Rolled, "veiled">, die: Rolled["die"]): string {
  const dice = plural("QUINTE.pool.roll.dice", pool.dice);
  return hidesDifficulty(pool) ? dice : `${dice} · ${difficultyName(pool.difficulty, die.name)} (${die.lowest}+)`;
}

/** Gives the note that explains point zéro, where it applies. Only the hardest difficulty asks to confirm. */
export function pointZeroNotes(pool: Built & Pick<Rolled, "veiled">): string[] {
  const { pointZero } = pool;
  const confirm = pool.confirm && !hidesDifficulty(pool);
  return pointZero ? [t(confirm ? "QUINTE.pool.roll.pointZeroConfirm" : "QUINTE.pool.roll.pointZero")] : [];
}

function diceOf({ faces, die, confirm }: Pick<Rolled, "faces" | "die" | "confirm">): DieView[] {
  // A failed die needs no confirmation.
  const shown = confirm && (faces[0] ?? 0) < die.lowest ? faces.slice(0, 1) : faces;
  return shown.map((face) => ({
    face,
    sides: SIDES,
    ...(face >= die.lowest ? { tone: "success", mark: "✓" } : {}),
  }));
}

/** Words a number of successes. */
export function successText({ successes }: { successes: number }): string {
  return plural("QUINTE.pool.roll.successes", successes);
}

/** Gives the parts of a card that tell the throw; each kind adds its title and outcome. */
export function rolledView(rolled: Rolled): Required<Pick<CardView, "subtitle" | "dice" | "notes" | "lines">> {
  const names = rolled.helpedBy?.map(({ name }) => name).join(", ");
  return {
    subtitle: throwText(rolled, rolled.die),
    dice: [{ dice: hidesDifficulty(rolled) ? rolled.faces.map((face) => ({ face, sides: SIDES })) : diceOf(rolled) }],
    notes: [...(names ? [t("QUINTE.pool.help.with", { names })] : []), ...pointZeroNotes(rolled)],
    lines: makeupLines(rolled),
  };
}

/** Joins the names of what went into a pool. */
export function bonusNames({ bonuses }: Makeup): string {
  return bonuses.map(nameOf).join(" + ");
}

/** Describes a throw to abilities. `roll` holds its kinds. */
export function rolledSituation({ used, pointZero, successes }: Rolled, ...roll: string[]): CardSituation {
  return {
    facts: { ...used, roll, result: pointZero ? ["pointZero"] : [] },
    success: successes > 0,
    numbers: { successes },
  };
}
