// An index of the log, so that no card has to search thousands of messages for its answers.
import { createdAt } from "../foundry/time.ts";
import { getAt } from "../rules/paths.ts";

const children = new Map<string, Set<string>>();
const waited = new Set<string>();
const order = new Map<string, number>();
const before = new Map<string, string>();
const latest = new Map<string, string>();
let built = false;
let last = "";

/** Counts the messages after which the table has moved on from a card. */
const RECENT = 12;

/** Adds a message to the index. */
export function indexMessage({ id, _source }: ChatMessage.Implementation): void {
  build();
  const parent = getAt(_source, "system.link.card");
  if (id && typeof parent === "string") children.set(parent, (children.get(parent) ?? new Set<string>()).add(id));
  if (id && !order.has(id)) {
    order.set(id, order.size);
    before.set(id, last);
    last = id;
    latest.set([_source.type, getAt(_source, "system.actor.uuid")].join(), id);
  }
  if (id && getAt(_source, "system.waited") === true) waited.add(id);
}

function build(): void {
  if (built) return;
  built = true;
  for (const message of game.messages.contents.toSorted((a, b) => createdAt(a) - createdAt(b))) indexMessage(message);
}

/** Lists the ids of the messages that link to a card. Some may have been deleted since. */
export function childrenOf(id: string): string[] {
  build();
  return [...(children.get(id) ?? [])];
}

/** Lists the ids of the cards that were posted while one of their changes had no writer. */
export function cardsThatWaited(): string[] {
  build();
  return [...waited];
}

/** Gives the id of the message that came just before this one. A message that is not indexed yet is the newest. */
export function postedBefore(id: string): string {
  build();
  return before.get(id) ?? last;
}

/** Tells whether a card is among the last few messages. */
export function isRecent(id: string): boolean {
  build();
  return order.size - (order.get(id) ?? order.size) <= RECENT;
}

/** Tells whether a card is the last of its type that an actor has posted. */
export function isLatest(id: string, type: string, actor: string): boolean {
  build();
  return !order.has(id) || latest.get([type, actor].join()) === id;
}
