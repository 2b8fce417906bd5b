import { changesOf, reverse, type Change, type Patch } from "../rules/changes.ts";
import { embeddedAt, isEmbedded } from "../rules/embedded.ts";
import { inOrder, isApplied, mayHaveDropped, ownerTag, type Entry } from "../rules/journal.ts";
import { getAt, idOf, isList, reaches, setAt, storedPath } from "../rules/paths.ts";
import { isRefusal, refuse, type Refusal } from "../rules/refusal.ts";
import { gainedAt, spentPath } from "../rules/resources.ts";
import { clamp, shift } from "../rules/track.ts";
import type { Journalled, World } from "./ports.ts";
import type { Edit, WriteRequest } from "./protocol.ts";

/** The entry to write, null when there is nothing to change, or why not. */
type Decision = Omit<Entry, "seq"> | null | Refusal;

type Of<Op> = Extract<WriteRequest, { op: Op }>;

function decideApply(world: World, journalled: Journalled, request: Of<"apply">, user: string): Decision {
  const step = world.step(request.card, request.step, request.target);
  if (step?.key !== request.key) return refuse("noCard");
  const denied = step.denies(user);
  if (denied) return denied;
  const { entries, horizon } = journalled.journal;
  const entry = entries[step.key];
  if ((entry?.rev ?? 0) !== request.revision || isApplied(entry)) return refuse("stale");
  if (!entry && step.time <= horizon) return refuse("tooOld");
  const plan = step.plan(request.choice);
  if (isRefusal(plan)) return plan;
  // A plan reads the documents themselves, which do not show what is pending.
  if (journalled.pending?.length && Object.keys(plan.set).some(isEmbedded))
    return refuse("unfinished", { name: journalled.name });
  const { card, time, secret } = step;
  const changes = changesOf(journalled.state, plan.set);
  const { parts, note } = plan;
  return { rev: request.revision + 1, card, step: step.step, user, time, secret, changes, parts, note };
}

/**
 * Tells why this user may not undo an entry, or gives null. Once its card is deleted, whoever may edit by hand may undo
 * it.
 */
export function undoDenied(world: World, journalled: Journalled, entry: Entry, user: string): Refusal | null {
  const step = entry.card ? world.step(entry.card, entry.step, journalled.uuid) : null;
  if (step) return step.denies(user);
  const allowed = entry.secret ? world.person(user)?.isGM : journalled.editableBy(user);
  return allowed ? null : refuse("notYours", { name: journalled.name });
}

function laterAction(journalled: Journalled, entry: Entry, path: string): Refusal {
  const touches = ([changed]: Change): boolean => changed.startsWith(path) || path.startsWith(changed);
  const since = inOrder(journalled.journal.entries).filter(
    ([, each]) => each.seq > entry.seq && each.changes.some(touches),
  );
  const later = since.findLast(([, each]) => isApplied(each)) ?? since.at(-1);
  if (!later) return refuse("changedOutside", { name: journalled.name });
  return refuse("changedSince", { name: journalled.name, target: journalled.uuid, key: later[0] });
}

/** Refuses to undo a gain, and names the latest action that spent some of it. */
function spending(journalled: Journalled, entry: Entry, path: string): Refusal {
  const { name, uuid, journal, gainSign } = journalled;
  const later = inOrder(journal.entries).findLast(
    ([, each]) => each.seq > entry.seq && isApplied(each) && gainedAt(each.changes, path, gainSign) < 0,
  );
  return later ? refuse("spentSince", { name, target: uuid, key: later[0] }) : refuse("spentOutside", { name });
}

function decideUndo(world: World, journalled: Journalled, request: Of<"undo">, user: string): Decision {
  const entry = journalled.journal.entries[request.key];
  if (!entry) return refuse("tooOld");
  const denied = undoDenied(world, journalled, entry, user);
  if (denied) return denied;
  if (entry.rev !== request.revision || !isApplied(entry)) return refuse("stale");
  const obstacle = entry.card ? world.step(entry.card, entry.step, journalled.uuid)?.undoObstacle?.(world) : null;
  if (obstacle) return obstacle;
  const changes = reverse(journalled.state, entry.changes, journalled.bounds);
  if ("conflict" in changes) return laterAction(journalled, entry, changes.conflict);
  const spent = spentPath(entry.changes, changes, journalled.gainSign);
  if (spent) return spending(journalled, entry, spent);
  return { ...entry, rev: entry.rev + 1, user, changes };
}

/** Tells whether an edit names an embedded document's field, deletes the document, or gives it whole. */
function fitsEmbedded(path: string, edit: Edit): boolean {
  const at = embeddedAt(path);
  if (!at || at.rest) return !!at && !["id", "type", "effects"].includes(at.rest);
  return "to" in edit && (edit.to === null || (idOf(edit.to) === at.id && /^[A-Za-z0-9]{16}$/.test(at.id)));
}

/** Gives the values that one edit sets, or null if it names no field that it can change. */
function edited(journalled: Journalled, path: string, edit: Edit): Patch | null {
  const { state } = journalled;
  if (!/^[\w.#-]+$/.test(path) || /^journal\b/.test(path) || !reaches(state, path)) return null;
  if (isEmbedded(path) && !fitsEmbedded(path, edit)) return null;
  const before = getAt(state, path);
  const inList = isList(getAt(state, storedPath(state, path)));
  if (before === undefined && !inList && !path.includes(".")) return null;
  const bounds = journalled.bounds(path, state);
  let after: unknown;
  if ("by" in edit) {
    if (typeof (before ?? 0) !== "number") return null;
    after = shift(Number(before ?? 0), edit.by, bounds);
  } else {
    after = typeof edit.to === "number" ? clamp(edit.to, bounds) : edit.to;
  }
  const patch = { [path]: after };
  if (!path.endsWith(".max")) return patch;
  // A track that is shortened takes its value down with it, as far as its maximum with effects.
  const value = path.replace(/max$/, "value");
  const { max } = journalled.bounds(value, setAt(state, path, after));
  const top = Number.isFinite(max) ? max : Number(after);
  if (Number(getAt(state, value)) > top) patch[value] = top;
  return patch;
}

function decideEdit(journalled: Journalled, { key, since, path, edit }: Of<"edit">, user: string): Decision {
  if (!journalled.editableBy(user)) return refuse("notYours", { name: journalled.name });
  const { state, journal } = journalled;
  if (journal.entries[key]) return refuse("stale");
  if (mayHaveDropped(journal, since)) return refuse("tooOld");
  if (!key.startsWith(ownerTag(journalled.uuid)) || !/^\w+$/.test(key)) return refuse("noField", { path });
  const expected = Object.entries("by" in edit ? {} : (edit.expects ?? {}));
  if (expected.some(([at, value]) => getAt(state, at) !== value))
    return refuse("countMoved", { name: journalled.name });
  const others = Object.entries("by" in edit ? {} : (edit.also ?? {})).map(([at, to]) => [at, { to }] as const);
  const patch: Patch = {};
  for (const [at, asked] of [[path, edit] as const, ...others]) {
    const values = edited(journalled, at, asked);
    if (!values) return refuse("noField", { path: at });
    Object.assign(patch, values);
  }
  const changes = changesOf(state, journalled.toStore?.(patch) ?? patch);
  if (changes.length === 0) return null;
  return { rev: 1, card: "", step: "", user, time: 0, secret: false, changes, parts: [], note: "" };
}

/** Works out the entry for a request from `user`, given the document as it is now. It writes nothing. */
export function decide(world: World, journalled: Journalled, request: WriteRequest, user: string): Decision {
  if (request.op === "apply") return decideApply(world, journalled, request, user);
  return request.op === "undo" ? decideUndo(world, journalled, request, user) : decideEdit(journalled, request, user);
}
