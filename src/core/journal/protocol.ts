import type { Patch } from "../rules/changes.ts";
import { isData } from "../rules/paths.ts";
import { isRefusal, type Refusal } from "../rules/refusal.ts";

/**
 * Describes a change by hand: a difference, or a value (null takes an entry out of a list). `also` sets other paths in
 * the same write, so that one undo gives them all back. `expects` holds the values that they were worked out from.
 */
export type Edit = { by: number } | { to: unknown; also?: Patch; expects?: Patch };

/** Asks the writer to apply, undo or edit. It never holds the result: the writer works that out from fresh data. */
export type WriteRequest =
  | { op: "apply"; target: string; key: string; revision: number; card: string; step: string; choice: string }
  | { op: "undo"; target: string; key: string; revision: number }
  | { op: "edit"; target: string; key: string; since: number; path: string; edit: Edit };

/** Answers a write request. `written` is false when there was nothing to change. */
export type Outcome = { written: boolean } | Refusal;

/** Holds what one tab says to the others. */
export type Content =
  | { kind: "hello" | "here" | "bye" }
  | { kind: "request"; id: string; writer: string; request: WriteRequest }
  | { kind: "reply"; id: string; outcome: Outcome };

/**
 * Adds the sender to a socket message. `tab` is the sending tab, and `count` its number of messages so far. Its user
 * comes from the socket alone.
 */
export type Message = Content & { tab: string; count: number };

function strings(data: Record<string, unknown>, ...keys: string[]): boolean {
  return keys.every((key) => typeof data[key] === "string");
}

function isRequest(request: unknown): boolean {
  if (!isData(request) || !strings(request, "target", "key")) return false;
  if (request.op === "edit") {
    const { edit } = request;
    const known =
      isData(edit) &&
      ("by" in edit
        ? Number.isSafeInteger(edit.by)
        : "to" in edit && isData(edit.also ?? {}) && isData(edit.expects ?? {}));
    return known && strings(request, "path") && Number.isSafeInteger(request.since);
  }
  if (!Number.isSafeInteger(request.revision)) return false;
  return request.op === "undo" || (request.op === "apply" && strings(request, "card", "step", "choice"));
}

/** Tells whether data from the socket is a well-formed message. */
export function isMessage(data: unknown): data is Message {
  if (!isData(data) || !strings(data, "tab") || typeof data.count !== "number") return false;
  if (data.kind === "request") return strings(data, "id", "writer") && isRequest(data.request);
  if (data.kind === "reply") {
    return strings(data, "id") && (isRefusal(data.outcome) || (isData(data.outcome) && "written" in data.outcome));
  }
  return data.kind === "hello" || data.kind === "here" || data.kind === "bye";
}

/** Pairs an edit with the path that it changes. */
export interface FieldEdit {
  path: string;
  edit: Edit;
}
