/** This many writes are under way at once. One by one, each would wait for a round trip and a redraw. */
const AT_ONCE = 10;

/** Runs `write` on each of a list of things that do not depend on one another, a few at a time. */
export async function inBatches<T>(list: readonly T[], write: (each: T) => Promise<unknown>): Promise<void> {
  for (let at = 0; at < list.length; at += AT_ONCE) await Promise.all(list.slice(at, at + AT_ONCE).map(write));
}
