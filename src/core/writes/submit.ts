import { notifyRefusal } from "../foundry/notify.ts";
import { signal } from "../foundry/signals.ts";
import { WriteCoordinator } from "../journal/coordinator.ts";
import type { World } from "../journal/ports.ts";
import type { Edit, Outcome, WriteRequest } from "../journal/protocol.ts";
import { ActorModel } from "../models/actor.ts";
import { modelAt, newId } from "../models/lookup.ts";
import { trueName } from "../models/visibility.ts";
import { entryKey, lastSeq } from "../rules/journal.ts";
import { getAt } from "../rules/paths.ts";
import { isRefusal, refuse } from "../rules/refusal.ts";
import { journalledAt } from "./journalled.ts";

const CHANNEL = "system.quinte";

const inFlight = new Set<WriteRequest>();
let current: WriteCoordinator | null = null;

/** Gives this tab's write coordinator. Null until the world is ready. */
export function coordinator(): WriteCoordinator | null {
  return current;
}

/** Connects this tab's write coordinator to Foundry's socket. */
export function startCoordinator(world: World): void {
  const self = { id: `${Date.now().toString(36)}${newId()}`, user: game.user.id };
  const opened = new WriteCoordinator(self, world, {
    send: (message) => game.socket.emit(CHANNEL, message),
    connected: () => game.socket.connected,
    changed: () => signal("tabs"),
  });
  current = opened;
  game.socket.on(CHANNEL, (message: unknown, sender: string) => opened.receive(message, sender));
  game.socket.on("connect", () => opened.join());
  Hooks.on("userConnected", (user, connected) => {
    if (!connected && user.id) opened.userLeft(user.id);
    signal("tabs");
  });
  window.addEventListener("pagehide", () => opened.leave());
  opened.join();
  signal("tabs");
}

/** Tells whether this tab is still waiting on a request for that document, or for one of its entries. */
export function isBusy(target: string, key?: string): boolean {
  return [...inFlight].some((request) => request.target === target && (key === undefined || request.key === key));
}

/** Sends a write request to the document's writer, and gives its outcome. */
export async function submit(request: WriteRequest): Promise<Outcome> {
  if (!current) return refuse("offline");
  if (modelAt(request.target, ActorModel)?.awaitsConversion) return refuse("awaitsConversion");
  inFlight.add(request);
  if (request.op !== "edit") signal("cards");
  try {
    const outcome = await current.submit(request);
    const ref = modelAt(request.target, ActorModel)?.ref;
    // The writer may know a name that this user does not.
    if (!ref || !isRefusal(outcome) || outcome.details?.name !== trueName(ref)) return outcome;
    return { ...outcome, details: { ...outcome.details, name: ref.name } };
  } finally {
    inFlight.delete(request);
    if (request.op !== "edit") signal("cards");
  }
}

/** Changes a stored value by hand, through the queue and the journal. True if it changed. */
export async function edit(target: string, shown: string, asked: Edit): Promise<boolean> {
  const stored = modelAt(target, ActorModel)?.storedEdit?.(shown, asked);
  const { path, edit: change } = stored ?? { path: shown, edit: asked };
  const journalled = journalledAt(target);
  const key = entryKey(newId(), path, target);
  const outcome = journalled
    ? await submit({ op: "edit", target, key, since: lastSeq(journalled.journal), path, edit: change })
    : refuse("noTarget");
  if (isRefusal(outcome)) notifyRefusal(outcome);
  return !isRefusal(outcome) && outcome.written;
}

/** Gives the number at `path` as it will be once this tab's pending edits are written. */
export function expected(target: string, path: string): number {
  const journalled = journalledAt(target);
  let value = Number(getAt(journalled?.state, path) ?? 0);
  for (const request of inFlight) {
    const pending = request.op === "edit" && request.target === target && request.path === path;
    if (pending && "by" in request.edit && !journalled?.journal.entries[request.key]) value += request.edit.by;
  }
  return value;
}

/** Tells whether some connected tab may write the document. */
export function hasWriter(target: string): boolean {
  const journalled = journalledAt(target);
  return !!journalled && !!coordinator()?.writerOf(journalled);
}
