// Turns a ruleset's steps into what the wizard's template draws.
import { controlContext } from "../apps/controls.ts";
import { matcher } from "../content/search.ts";
import { numeral, t } from "../foundry/words.ts";
import type { Budget, Input, Step } from "./step.ts";

/** A page with more entries than this gets a search box. */
const MANY = 16;

function stateOf({ spent, total, least = total }: Budget): "under" | "met" | "over" {
  return spent > total ? "over" : spent < least ? "under" : "met";
}

function budgetContext(budget: Budget): object {
  const { label, spent, total } = budget;
  const state = stateOf(budget);
  const note = t(`QUINTE.core.creation.budget.${state}`, { count: Math.abs(total - spent) });
  return { label, spent: numeral(spent), total, state, note, fill: Math.max(0, Math.min(100, (100 * spent) / total)) };
}

function ownWarnings({ warnings = [] }: Step): string[] {
  return warnings.filter((each) => each !== false);
}

export function warningsOf(step: Step): string[] {
  const off = (step.budgets ?? []).filter((budget) => stateOf(budget) !== "met");
  const worded = off.map(({ label, spent, total, least = total }) =>
    t("QUINTE.core.creation.budget.off", { label, spent, usual: least === total ? total : `${least}–${total}` }),
  );
  return [...worded, ...ownWarnings(step)];
}

export function inputsOf({ groups }: Step): Input[] {
  return groups.flatMap(({ inputs }) => inputs);
}

/** Keeps the entries that match, and those already picked. */
export function searched(input: Input, search: string): Input {
  if (input.kind !== "checks") return input;
  const [matches, picked] = [matcher(search), input.value as unknown[]];
  const options = input.options.filter(
    ({ value, label, hint = "" }) => picked.includes(value) || matches(label + hint),
  );
  return { ...input, options };
}

export function pageContext(step: Step, search: string): object {
  const lists = inputsOf(step).flatMap((input) => (input.kind === "checks" ? input.options : []));
  const shown = (input: Input): boolean => !("options" in input) || input.options.length > 0;
  return {
    searchable: lists.length > MANY,
    presets: step.presets,
    groups: step.groups.map(({ inputs, ...group }) => ({
      ...group,
      controls: inputs
        .map((input) => searched(input, search))
        .filter(shown)
        .map((input) => controlContext(input, { [input.name]: input.value })),
    })),
    budgets: step.budgets?.map(budgetContext),
    lines: step.lines,
    warnings: ownWarnings(step),
  };
}

/** One step as the last page recalls it. */
export function recap(step: Step): object {
  const chosen = inputsOf(step).filter(({ summary }) => summary);
  return { warnings: warningsOf(step), chosen: chosen.map(({ label, summary }) => ({ label, value: summary })) };
}

export function rangeWarnings(inputs: readonly Input<number>[], min: number, max: number): string[] {
  return inputs
    .filter(({ value }) => value < min || value > max)
    .map(({ label, value }) =>
      t("QUINTE.core.creation.range", { label, value: numeral(value), min: numeral(min), max: numeral(max) }),
    );
}

/** A warning for each of these inputs that is still empty. */
export function emptyWarnings(inputs: readonly Input[]): string[] {
  return inputs.filter(({ summary }) => !summary).map(({ label }) => t("QUINTE.core.creation.empty", { label }));
}

/** Each input's value, under its name as a path. */
export function valuesOf(inputs: readonly Input[]): Record<string, unknown> {
  return Object.fromEntries(inputs.map(({ name, value }) => [name, typeof value === "string" ? value.trim() : value]));
}
