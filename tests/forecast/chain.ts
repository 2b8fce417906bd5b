// Works out a duel exactly, by following the chance of every state from round to round. It shares no code with Quinte.

/** Lists what can happen, each with its chance. */
export type Spread<T> = [value: T, chance: number][];

/** One step of a round. It gives the states that follow, or how the duel ends for the hero. */
export type Step<S> = (state: S) => Spread<S | "win" | "loss">;

export const sure = <T>(value: T): Spread<T> => [[value, 1]];

export const die = (sides: number): Spread<number> => Array.from({ length: sides }, (_, at) => [at + 1, 1 / sides]);

/** Follows each value with a spread of its own, and adds up equal results. */
export function follow<A, B>(spread: Spread<A>, next: (value: A) => Spread<B>): Spread<B> {
  const merged = new Map<string, [B, number]>();
  for (const [value, chance] of spread) {
    for (const [result, share] of chance > 0 ? next(value) : []) {
      const key = JSON.stringify(result);
      merged.set(key, [result, (merged.get(key)?.[1] ?? 0) + chance * share]);
    }
  }
  return [...merged.values()];
}

export const map = <A, B>(spread: Spread<A>, change: (value: A) => B) => follow(spread, (value) => sure(change(value)));

/** Adds up `count` draws. */
export function total(count: number, each: Spread<number>): Spread<number> {
  return count === 0 ? sure(0) : follow(total(count - 1, each), (sum) => map(each, (value) => sum + value));
}

export const chanceOf = <T>(spread: Spread<T>, holds: (value: T) => boolean) =>
  spread.reduce((sum, [value, chance]) => sum + (holds(value) ? chance : 0), 0);

/** Keeps what a function gave for each list of arguments. */
export function kept<A extends unknown[], R>(work: (...args: A) => R) {
  const known = new Map<string, R>();
  return (...args: A): R => {
    const key = JSON.stringify(args);
    if (!known.has(key)) known.set(key, work(...args));
    return known.get(key);
  };
}

/** Gives the hero's chance of winning, and the chance that the duel is over by the end of each round, from 0. */
export function solve<S>(start: Spread<S>, steps: Step<S>[]) {
  // States are numbered as they come up, so that each step is worked out once for each.
  const states: (S | "win" | "loss")[] = [];
  const numberOf = kept((state: S | "win" | "loss") => states.push(state) - 1);
  const [win, loss] = [numberOf("win"), numberOf("loss")];
  const numbered = (spread: ReturnType<Step<S>>): Spread<number> =>
    spread.map(([state, chance]) => [numberOf(state), chance]);
  const moves = steps.map((): Spread<number>[] => Object.assign([], { [win]: sure(win), [loss]: sure(loss) }));
  let chances: number[] = [];
  for (const [at, chance] of numbered(start)) chances[at] = chance;
  const over = [0];
  while (over.at(-1) < 1 - 1e-5) {
    for (const [index, step] of steps.entries()) {
      const next = Array<number>(states.length).fill(0);
      chances.forEach((chance, at) => {
        if (chance < 1e-10) return;
        for (const [to, share] of (moves[index][at] ??= numbered(step(states[at] as S))))
          next[to] = (next[to] ?? 0) + chance * share;
      });
      chances = next;
    }
    over.push(chances[win] + chances[loss]);
  }
  return { win: chances[win], over };
}
