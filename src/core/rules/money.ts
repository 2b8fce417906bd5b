/** Describes one of a game's coins. `worth` is counted in the smallest. */
export interface Coin {
  id: string;
  worth: number;
}

/** Breaks a sum into coins, using as few as it can. `coins` run from the largest to the smallest. */
export function inCoins<C extends Coin>(sum: number, coins: readonly C[]): (C & { count: number })[] {
  let left = sum;
  return coins.map((coin) => {
    const count = Math.trunc(left / coin.worth);
    left -= count * coin.worth;
    return { ...coin, count };
  });
}

/** Adds up counts of coins, given by id. */
export function sumOf(counts: Readonly<Record<string, number>>, coins: readonly Coin[]): number {
  return coins.reduce((sum, { id, worth }) => sum + worth * (counts[id] ?? 0), 0);
}

/** Splits a sum into equal shares. `left` is what cannot be divided. */
export function equalShares(sum: number, among: number): { share: number; left: number } {
  const share = among > 0 ? Math.floor(sum / among) : 0;
  return { share, left: sum - share * among };
}
