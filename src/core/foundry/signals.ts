/** What can change the way an open card, sheet or dialog reads. */
export type Signal = "actors" | "pools" | "cards" | "tabs" | "settings";

const listeners = new Set<(signal: Signal) => void>();

/** Returns the function that stops listening. */
export function onSignal(listener: (signal: Signal) => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function signal(what: Signal): void {
  for (const listener of listeners) listener(what);
}
