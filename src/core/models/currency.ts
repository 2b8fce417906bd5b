import { numeral, plural, t } from "../foundry/i18n.ts";
import { inCoins, type Coin } from "../rules/money.ts";

/** Declares a ruleset's money. A coin's words are `QUINTE.<id>.coins.<coin>`, with `label`, `one` and `other`. */
export interface Currency {
  /** From the largest to the smallest, which is worth 1. */
  coins: readonly Coin[];
  /** Gives the GM's name for a game's only coin, or "" where the usual one stands. */
  name?(): string;
}

/** Holds a coin's name for a label, and how many of it a sum has. */
export interface CoinCount extends Coin {
  label: string;
  count: number;
}

const currencies = new Map<string, Currency>();

/** Records a ruleset's money. */
export function registerCurrency(scope: string, currency: Currency): void {
  currencies.set(scope, currency);
}

/** Finds a ruleset's money, if it has any. */
export function currencyOf(scope: string): Currency | undefined {
  return currencies.get(scope);
}

/** Breaks a sum into a ruleset's coins, largest first. Empty if it has no money. */
export function coinsIn(scope: string, sum: number): CoinCount[] {
  const currency = currencyOf(scope);
  const named = currency?.name?.().trim();
  return inCoins(sum, currency?.coins ?? []).map((coin) => ({
    ...coin,
    label: named || t(`QUINTE.${scope}.coins.${coin.id}.label`),
  }));
}

/** Writes a sum in a ruleset's coins, such as "12 sols, 40 deniers". */
export function moneyText(scope: string, sum: number): string {
  const named = currencyOf(scope)?.name?.().trim();
  if (named) return `${numeral(sum)} ${named}`;
  const coins = coinsIn(scope, sum);
  const held = sum === 0 ? coins.slice(-1) : coins.filter(({ count }) => count !== 0);
  return held.map(({ id, count }) => plural(`QUINTE.${scope}.coins.${id}`, count)).join(", ");
}

/** Words a change of a purse by its difference, such as "Purse −2 sols". */
export function describePurse(scope: string, before: number, after: number): string {
  return `${t("QUINTE.core.fields.money")} ${after < before ? "−" : "+"}${moneyText(scope, Math.abs(after - before))}`;
}
