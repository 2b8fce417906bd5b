import { integer, object } from "../../../core/rules/check.ts";
import { refuse, type Refusal } from "../../../core/rules/refusal.ts";

export const CURRENCIES = ["hope", "stress", "armor", "fear"] as const;
export type Currency = (typeof CURRENCIES)[number];
export type Cost = Partial<Record<Currency | "uses", number>>;

export const TAG_TEAM_HOPE = 3;
export const LOADOUT = 5;

/** Why a cost cannot be paid whole, if so. `means` counts Hope, Fear, uses left, and free Stress and armour slots. */
export function cannotPay(input: { cost: Cost; means: Cost }): Refusal | null {
  const cost = object("cost", object("input", input).cost);
  const means = object("means", input.means);
  for (const name of ["uses", ...CURRENCIES] as const) {
    const count = integer(`cost.${name}`, cost[name] ?? 0, 0);
    if (count > Math.max(0, integer(`means.${name}`, means[name] ?? 0))) return refuse(`lacks.${name}`, { count });
  }
  return null;
}
