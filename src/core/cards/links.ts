// An index of the log, so that no card has to search thousands of messages for its answers.
import { getAt } from "../rules/paths.ts";

const children = new Map<string, Set<string>>();
const waited = new Set<string>();
let built = false;

export function noteMessage({ id, _source }: ChatMessage.Implementation): void {
  const parent = getAt(_source, "system.link.card");
  if (id && typeof parent === "string") children.set(parent, (children.get(parent) ?? new Set<string>()).add(id));
  if (id && getAt(_source, "system.waited") === true) waited.add(id);
}

function build(): void {
  if (built) return;
  built = true;
  for (const message of game.messages) noteMessage(message);
}

/** Ids may belong to messages deleted since. */
export function childrenOf(id: string): string[] {
  build();
  return [...(children.get(id) ?? [])];
}

export function cardsThatWaited(): string[] {
  build();
  return [...waited];
}
