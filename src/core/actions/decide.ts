import { changesOf, reverse, type Change, type Patch } from "../rules/changes.ts";
import { inOrder, isApplied, mayHaveDropped, ownerTag, type Entry } from "../rules/journal.ts";
import { getAt, isList, reaches, storedPath } from "../rules/paths.ts";
import { isRefusal, refuse, type Refusal } from "../rules/refusal.ts";
import { clamp, shift } from "../rules/track.ts";
import type { Edit, Order } from "./protocol.ts";
import type { Ledger, World } from "./world.ts";

/** The entry to write, null when there is nothing to change, or why not. */
export type Decision = Omit<Entry, "seq"> | null | Refusal;

type Of<Op> = Extract<Order, { op: Op }>;

function decideApply(world: World, ledger: Ledger, order: Of<"apply">, user: string): Decision {
  const step = world.step(order.card, order.step, order.target);
  if (step?.key !== order.key) return refuse("noCard");
  const denied = step.denies(user);
  if (denied) return denied;
  const { entries, horizon } = ledger.journal;
  const entry = entries[step.key];
  if ((entry?.rev ?? 0) !== order.revision || isApplied(entry)) return refuse("stale");
  if (!entry && step.time <= horizon) return refuse("tooOld");
  const plan = step.plan(order.choice);
  if (isRefusal(plan)) return plan;
  const { card, time, secret } = step;
  const changes = changesOf(ledger.state, plan.set);
  const { parts, note } = plan;
  return { rev: order.revision + 1, card, step: step.step, user, time, secret, changes, parts, note };
}

/** Why this user may not undo an entry, if so. Without its card, the right falls to whoever may edit by hand. */
export function undoDenied(world: World, ledger: Ledger, entry: Entry, user: string): Refusal | null {
  const step = entry.card ? world.step(entry.card, entry.step, ledger.uuid) : null;
  if (step) return step.denies(user);
  const allowed = entry.secret ? world.person(user)?.isGM : ledger.editableBy(user);
  return allowed ? null : refuse("notYours", { name: ledger.name });
}

function laterAction(ledger: Ledger, entry: Entry, path: string): Refusal {
  const touches = ([changed]: Change): boolean => changed.startsWith(path) || path.startsWith(changed);
  const later = inOrder(ledger.journal.entries).findLast(
    ([, each]) => each.seq > entry.seq && each.changes.some(touches),
  );
  if (!later) return refuse("changedOutside", { name: ledger.name });
  return refuse("changedSince", { name: ledger.name, target: ledger.uuid, key: later[0] });
}

function decideUndo(world: World, ledger: Ledger, order: Of<"undo">, user: string): Decision {
  const entry = ledger.journal.entries[order.key];
  if (!entry) return refuse("tooOld");
  const denied = undoDenied(world, ledger, entry, user);
  if (denied) return denied;
  if (entry.rev !== order.revision || !isApplied(entry)) return refuse("stale");
  const changes = reverse(ledger.state, entry.changes, ledger.bounds);
  if ("conflict" in changes) return laterAction(ledger, entry, changes.conflict);
  return { ...entry, rev: entry.rev + 1, user, changes };
}

/** The values that one edit sets, or null if it names no field that it can change. */
function edited(ledger: Ledger, path: string, edit: Edit): Patch | null {
  const { state } = ledger;
  if (!/^[\w.#-]+$/.test(path) || /^journal\b/.test(path) || !reaches(state, path)) return null;
  const before = getAt(state, path);
  const inList = isList(getAt(state, storedPath(state, path)));
  if (before === undefined && !inList && !path.includes(".")) return null;
  const bounds = ledger.bounds(path, state);
  let after: unknown;
  if ("by" in edit) {
    if (typeof (before ?? 0) !== "number") return null;
    after = shift(Number(before ?? 0), edit.by, bounds);
  } else {
    after = typeof edit.to === "number" ? clamp(edit.to, bounds) : edit.to;
  }
  const patch = { [path]: after };
  const current = getAt(state, path.replace(/\.max$/, ".value"));
  // A track that is shortened takes its value down with it.
  if (path.endsWith(".max") && Number(current) > Number(after)) patch[path.replace(/max$/, "value")] = after;
  return patch;
}

function decideEdit(ledger: Ledger, { key, since, path, edit }: Of<"edit">, user: string): Decision {
  if (!ledger.editableBy(user)) return refuse("notYours", { name: ledger.name });
  const { state, journal } = ledger;
  if (journal.entries[key]) return refuse("stale");
  if (mayHaveDropped(journal, since)) return refuse("tooOld");
  if (!key.startsWith(ownerTag(ledger.uuid)) || !/^\w+$/.test(key)) return refuse("noField", { path });
  const others = Object.entries("by" in edit ? {} : (edit.also ?? {})).map(([at, to]) => [at, { to }] as const);
  const patch: Patch = {};
  for (const [at, asked] of [[path, edit] as const, ...others]) {
    const values = edited(ledger, at, asked);
    if (!values) return refuse("noField", { path: at });
    Object.assign(patch, values);
  }
  const changes = changesOf(state, patch);
  if (changes.length === 0) return null;
  return { rev: 1, card: "", step: "", user, time: 0, secret: false, changes, parts: [], note: "" };
}

/** What an order from `user` comes to, given the ledger as it is now. It writes nothing. */
export function decide(world: World, ledger: Ledger, order: Order, user: string): Decision {
  if (order.op === "apply") return decideApply(world, ledger, order, user);
  return order.op === "undo" ? decideUndo(world, ledger, order, user) : decideEdit(ledger, order, user);
}
