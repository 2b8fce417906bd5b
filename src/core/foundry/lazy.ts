/** Loads on first use. Even for a module that is there, `import()` waits for a later task, and a roll makes several. */
export function lazy<M>(load: () => Promise<M>): () => Promise<M> {
  let loaded: M | undefined;
  return async () => (loaded ??= await load());
}
