/** Keeps what a rule gave for each key, since a thousand fights ask the same few questions again and again. */
export class Memo<V, K = string> {
  readonly #known = new Map<K, V>();

  /** Gives the value of a key, which `work` makes the first time. */
  at(key: K, work: () => V): V {
    const known = this.#known.get(key);
    if (known !== undefined) return known;
    const made = work();
    this.#known.set(key, made);
    return made;
  }
}
