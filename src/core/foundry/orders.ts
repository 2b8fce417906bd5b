import { Desk } from "../actions/desk.ts";
import type { Edit, Order, Outcome } from "../actions/protocol.ts";
import type { World } from "../actions/world.ts";
import { ActorModel } from "../models/actor.ts";
import { describeEntry } from "../sheets/history.ts";
import { entryKey, lastSeq } from "../rules/journal.ts";
import { getAt } from "../rules/paths.ts";
import { isRefusal, refuse, type Refusal } from "../rules/refusal.ts";
import { ledgerAt } from "./ledgers.ts";
import { modelAt, newId, trueName } from "./references.ts";
import { signal } from "./signals.ts";
import { tellRefusal } from "./words.ts";

const CHANNEL = "system.quinte";

const inFlight = new Set<Order>();
let current: Desk | null = null;

/** Null until the world is ready. */
export function desk(): Desk | null {
  return current;
}

export function openDesk(world: World): void {
  const self = { id: `${Date.now().toString(36)}${newId()}`, user: game.user.id };
  const opened = new Desk(self, world, {
    send: (message) => game.socket.emit(CHANNEL, message),
    connected: () => game.socket.connected,
    changed: () => signal("tabs"),
  });
  current = opened;
  game.socket.on(CHANNEL, (message: unknown, sender: string) => opened.receive(message, sender));
  game.socket.on("connect", () => opened.join());
  Hooks.on("userConnected", (user, connected) => {
    if (!connected && user.id) opened.userLeft(user.id);
  });
  window.addEventListener("pagehide", () => opened.leave());
  opened.join();
  signal("tabs");
}

/** Whether this tab is still waiting on an order for that document, or for one of its entries. */
export function isBusy(target: string, key?: string): boolean {
  return [...inFlight].some((order) => order.target === target && (key === undefined || order.key === key));
}

export async function submit(order: Order): Promise<Outcome> {
  if (!current) return refuse("offline");
  inFlight.add(order);
  if (order.op !== "edit") signal("cards");
  try {
    const outcome = await current.submit(order);
    const ref = modelAt(order.target, ActorModel)?.ref;
    // The writer may know a name that this user does not.
    if (!ref || !isRefusal(outcome) || outcome.details?.name !== trueName(ref)) return outcome;
    return { ...outcome, details: { ...outcome.details, name: ref.name } };
  } finally {
    inFlight.delete(order);
    if (order.op !== "edit") signal("cards");
  }
}

/** A writer names a later action by its key, for the reader to word. */
export function withLaterAction(refusal: Refusal): Refusal {
  const { target, key } = refusal.details ?? {};
  const ledger = refusal.refused === "changedSince" ? ledgerAt(String(target)) : null;
  const later = ledger?.journal.entries[String(key)];
  const action = ledger && later ? describeEntry(ledger, later) : "";
  return { ...refusal, details: { action, ...refusal.details } };
}

/** Tells the user why an order was refused. */
export function explain(refusal: Refusal, scope?: string): void {
  tellRefusal(withLaterAction(refusal), scope);
}

/** Changes a stored value by hand, through the queue and the journal. True if it changed. */
export async function edit(target: string, shown: string, asked: Edit): Promise<boolean> {
  const stored = modelAt(target, ActorModel)?.storedEdit?.(shown, asked);
  const { path, edit: change } = stored ?? { path: shown, edit: asked };
  const ledger = ledgerAt(target);
  const key = entryKey(newId(), path, target);
  const outcome = ledger
    ? await submit({ op: "edit", target, key, since: lastSeq(ledger.journal), path, edit: change })
    : refuse("noTarget");
  if (isRefusal(outcome)) explain(outcome);
  return !isRefusal(outcome) && outcome.landed;
}

/** The number at `path` once this tab's own pending differences have landed. */
export function expected(target: string, path: string): number {
  const ledger = ledgerAt(target);
  let value = Number(getAt(ledger?.state, path) ?? 0);
  for (const order of inFlight) {
    const pending = order.op === "edit" && order.target === target && order.path === path;
    if (pending && "by" in order.edit && !ledger?.journal.entries[order.key]) value += order.edit.by;
  }
  return value;
}
