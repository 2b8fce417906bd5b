// Arranges a card's rows by character, with one button for all of them where there are several.
import type { Card } from "../../cards/card.ts";
import { applySteps, undoSteps } from "../../cards/several.ts";
import { stepsOf, type CardStep } from "../../cards/steps.ts";
import { isUnseen } from "../../cards/unseen.ts";
import { rowView, type RowView } from "./rows.ts";

/** With more characters than this, each takes one short line. */
const MOST_IN_FULL = 4;

/** Describes all of a card's rows as this user sees them. */
export interface ListView {
  /** `follows` marks a row about the same character as the row above it. */
  rows: (RowView & { follows: boolean })[];
  compact: boolean;
  /** The buttons that act on several characters. */
  all: { action: "applyAll" | "undoAll"; count: number }[];
}

interface Row {
  step: CardStep;
  view: RowView;
}

function rowsOf(card: Card): Row[] {
  const steps = stepsOf(card).filter((step) => !step.isNoOp && !isUnseen(card.source, step.target));
  const targets = [...new Set(steps.map(({ target }) => target))];
  return steps
    .toSorted((a, b) => targets.indexOf(a.target) - targets.indexOf(b.target))
    .map((step) => ({ step, view: rowView(step) }));
}

/** Keeps the rows on characters whose one button does `action`. A cost and a choice keep their own click. */
function taking(rows: readonly Row[], action: "apply" | "undo"): Row[] {
  return rows.filter(({ step, view: { name, buttons } }) => {
    const [only, ...others] = buttons;
    return !!name && !step.isCost && others.length === 0 && only?.action === action && !only.disabled;
  });
}

const countTargets = (rows: readonly Row[]): number => new Set(rows.map(({ step }) => step.target)).size;

/** Builds the list of a card's changes. What the card never changed has no row. */
export function listView(card: Card): ListView {
  const rows = rowsOf(card);
  return {
    rows: rows.map(({ view }, index) => ({ ...view, follows: rows[index - 1]?.view.target === view.target })),
    compact: countTargets(rows) > MOST_IN_FULL,
    all: (["apply", "undo"] as const)
      .map((action) => ({ action: `${action}All` as const, count: countTargets(taking(rows, action)) }))
      .filter(({ count }) => count > 1),
  };
}

/** Applies each row that this user could apply with one click. */
export async function applyRows(card: Card): Promise<void> {
  const rows = taking(rowsOf(card), "apply");
  const choices = new Map(rows.map(({ step, view }) => [step, view.buttons[0]?.choice ?? ""]));
  await applySteps([...choices.keys()], (step) => choices.get(step) ?? "");
}

/** Undoes each row that this user could undo with one click. */
export async function undoRows(card: Card): Promise<void> {
  await undoSteps(taking(rowsOf(card), "undo").map(({ step }) => step));
}
