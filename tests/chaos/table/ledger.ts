// The oracle. It shares no code with the system: it notes each action as the server first hears of it, and adds up.
import { isDeepStrictEqual } from "node:util";

const isAmount = ([, before, after]) => typeof before === "number" && typeof after === "number";

function replay(state, [path, before, after, at]) {
  const keys = path.replaceAll("#", ".#").split(".");
  const index = (holder, key) => (key.startsWith("#") ? holder.findIndex(({ id }) => id === key.slice(1)) : key);
  const holder = keys.slice(0, -1).reduce((inner, key) => inner?.[index(inner, key)], state);
  if (!holder) return;
  const key = index(holder, keys.at(-1));
  if (isAmount([path, before, after])) holder[key] = (holder[key] ?? 0) + after - before;
  else if (!Array.isArray(holder)) holder[key] = structuredClone(after);
  else if (key === -1) holder.splice(at ?? holder.length, 0, ...(after === null ? [] : [structuredClone(after)]));
  else holder.splice(key, 1, ...(after === null ? [] : [structuredClone(after)]));
}

/** Where two states differ. A keyed number that is absent counts as 0. */
function mismatches(held, due, path = "") {
  if (isDeepStrictEqual(held ?? 0, due ?? 0)) return [];
  const nested = [held, due].every((each) => each && typeof each === "object");
  if (!nested) return [`${path} holds ${JSON.stringify(held)}, not ${JSON.stringify(due)}`];
  return Object.keys({ ...held, ...due }).flatMap((key) => mismatches(held[key], due[key], `${path}.${key}`));
}

/** Keeps what is compared. Items and effects have no order, and status icons are no part of any action. */
function comparable({ items = [], effects = [], ...own }) {
  const byId = (list, keep) => Object.fromEntries(list.map((each) => [each.id, keep(each)]));
  const names = (list) =>
    byId(
      list.filter(({ statuses }) => !statuses?.length),
      ({ name }) => name,
    );
  const owned = byId(items, ({ name, system, effects }) => ({ name, system, effects: names(effects) }));
  return { ...own, journal: null, items: owned, effects: names(effects) };
}

export class Ledger {
  readonly broken: string[] = [];
  readonly #accounts = new Map();

  open(uuid: string, state: object) {
    this.#accounts.set(uuid, { first: structuredClone(state), actions: new Map(), revisions: new Map() });
  }

  has(uuid: string) {
    return this.#accounts.has(uuid);
  }

  /** Forgets the revisions that a repair took out of a journal, as it does one that took what was gone. */
  withdraw(uuid: string, entries: object) {
    const { actions, revisions } = this.#accounts.get(uuid);
    const oldest =
      Object.values(entries)
        .map(({ seq }) => seq)
        .sort((a, b) => b - a)[49] ?? 0;
    const withdrawn = [...actions].filter(([, { key, rev, seq }]) => seq > oldest && rev > (entries[key]?.rev ?? 0));
    for (const [id, { key }] of withdrawn) {
      actions.delete(id);
      revisions.set(key, entries[key]?.rev ?? 0);
    }
    return withdrawn.length;
  }

  /** Takes a document's journal after a write, and gives the revisions that are new. */
  note(uuid: string, entries: object) {
    const { actions, revisions } = this.#accounts.get(uuid);
    return Object.entries(entries).flatMap(([key, entry]) => {
      if (!entry.parts || entry.rev < (revisions.get(key) ?? 0)) return [];
      const known = actions.has(`${key}.${entry.rev}`);
      // A repair words a raced action again, for the place that it took in the end.
      actions.set(`${key}.${entry.rev}`, { ...structuredClone(entry), key });
      revisions.set(key, entry.rev);
      return known ? [] : [{ ...entry, key }];
    });
  }

  revision(uuid: string, key: string) {
    return this.#accounts.get(uuid)?.revisions.get(key) ?? 0;
  }

  /** Gives one revision of an action, as it was last written. */
  action(uuid: string, key: string, rev: number) {
    return this.#accounts.get(uuid).actions.get(`${key}.${rev}`);
  }

  actions(uuid: string) {
    return [...this.#accounts.get(uuid).actions.values()];
  }

  /** Each action counted once must give what the document holds, and no undo gives back more than had landed. */
  audit(uuid: string, name: string, held: object) {
    const { first, actions } = this.#accounts.get(uuid);
    const due = structuredClone(first);
    for (const { key, rev, changes } of actions.values()) {
      for (const change of changes) replay(due, change);
      const applied = rev % 2 === 0 ? actions.get(`${key}.${rev - 1}`) : null;
      if (rev > 1 && !actions.has(`${key}.${rev - 1}`)) this.broken.push(`${name}: an action skipped a revision`);
      for (const [path, from, to] of applied ? changes.filter(isAmount) : []) {
        const [, before = 0, after = 0] = applied.changes.find((change) => change[0] === path) ?? [];
        const share = (from - to) / (after - before);
        if (!(share > 0 && share <= 1))
          this.broken.push(`${name}: ${path} went ${before} → ${after}, and back ${from} → ${to}`);
      }
    }
    this.broken.push(...mismatches(comparable(held), comparable(due)).map((text) => name + text));
  }
}
