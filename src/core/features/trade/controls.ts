// The controls that the dialogs for giving, taking and awarding share.
import { t } from "../../foundry/i18n.ts";
import { coinsIn, currencyOf } from "../../models/currency.ts";
import { sumOf } from "../../rules/money.ts";
import type { Control } from "../../ui/controls.ts";

/** Caps what is typed, so that a sum stays a safe integer. */
export const MOST = 999_999_999;

/** Makes the control for how many, which a dialog holds under `quantity`. */
export function quantityControl(max = MOST): Control {
  return { kind: "number", name: "quantity", label: t("QUINTE.core.fields.quantity"), min: 1, max };
}

/** Makes a control for each of a ruleset's coins. A dialog holds each count under the coin's id. */
export function coinControls(scope: string): Control[] {
  return coinsIn(scope, 0).map(({ id, label }) => ({ kind: "number", name: id, label, min: 0, max: MOST }));
}

/** Gives the values of the coins' controls for a sum. */
export function coinValues(scope: string, sum: number): Record<string, number> {
  return Object.fromEntries(coinsIn(scope, sum).map(({ id, count }) => [id, count]));
}

/** Adds up the coins in a dialog's values. */
export function sumIn(scope: string, values: object): number {
  return sumOf(values as Record<string, number>, currencyOf(scope)?.coins ?? []);
}
