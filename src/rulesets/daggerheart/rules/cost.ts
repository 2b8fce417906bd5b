import { integer, object } from "../../../core/rules/check.ts";
import { refuse, type Refusal } from "../../../core/rules/refusal.ts";
import type { Track } from "../../../core/rules/track.ts";

/** What an ability can cost. */
export const CURRENCIES = ["hope", "stress", "armor", "fear"] as const;
/** One thing that an ability can cost. */
export type Currency = (typeof CURRENCIES)[number];
/** An amount of each currency, and of uses. */
export type Cost = Partial<Record<Currency | "uses", number>>;

/** The most domain cards that a character can hold outside the vault. */
export const LOADOUT = 5;

/** Tells why a cost cannot be paid whole. `means` counts Hope, Fear, uses left, and free Stress and armour slots. */
export function cannotPay(input: { cost: Cost; means: Cost }): Refusal | null {
  const cost = object("cost", object("input", input).cost);
  const means = object("means", input.means);
  for (const name of ["uses", ...CURRENCIES] as const) {
    const count = integer(`cost.${name}`, cost[name] ?? 0, 0);
    if (count > Math.max(0, integer(`means.${name}`, means[name] ?? 0))) return refuse(`lacks.${name}`, { count });
  }
  return null;
}

/** All that acting takes from whoever acts, whatever the dice say. */
export interface Payment extends Partial<Record<Currency, number>> {
  /** One use of `TAG_TEAM`. A card of format 1 may name an item instead. */
  use?: { id: string };
  /** On a card of format 1, the id of an item whose effects come on. */
  switchOn?: string;
  /** Attacking ends Hidden. */
  reveal?: boolean;
  /** The ids of the Help dice that the roll uses up. */
  helpUsed?: string[];
}

/** What helping an ally costs. */
export const HELP_COST: Payment = { hope: 1 };

/** Names the use that starting a Tag Team roll takes. A character has one in a session. */
export const TAG_TEAM = "tagTeam";

/** Gives what starting a Tag Team roll costs, less the Hope that the partner spares. */
export function tagTeamCost(discount = 0): Payment {
  return { hope: Math.max(0, 3 - discount), use: { id: TAG_TEAM } };
}

/** Tells why someone cannot make a payment whole. `uses` counts those left of what it uses. */
export function shortfall(
  payment: Payment,
  payer: { hope: number; fear: number; stress: Track; armor: Track; uses: number },
): Refusal | null {
  const { hope, fear, stress, armor, uses } = payer;
  const means = { hope, fear, stress: stress.max - stress.value, armor: armor.max - armor.value, uses };
  return cannotPay({ cost: { ...payment, uses: Number(!!payment.use) }, means });
}

/** Adds to a payment 1 Hope for each Experience used, or 1 Fear for an adversary. */
export function withExperiences(payment: Payment, currency: "hope" | "fear", experiences: number): Payment {
  return { ...payment, [currency]: (payment[currency] ?? 0) + experiences };
}
