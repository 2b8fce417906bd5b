// Works out what an unlinked token must override in format 2, so that it goes on inheriting all the rest.
import { getAt, isData, same, type Data } from "../paths.ts";

/** Gives the part of `token` that differs from `base`, or that the token overrode already in `own`. */
export function overrides(base: Data, token: Data, own: Data): Data {
  const result: Data = {};
  for (const [key, value] of Object.entries(token)) {
    const [inherited, overridden] = [base[key], own[key]];
    if (isData(value) && isData(inherited)) {
      const inner = overrides(inherited, value, isData(overridden) ? overridden : {});
      if (Object.keys(inner).length > 0) result[key] = inner;
    } else if (overridden !== undefined || !same(value, inherited)) result[key] = value;
  }
  return result;
}

/** Gives the token's own part of its converted journal. The entries that it inherits are converted with its base. */
export function ownEntries(converted: unknown, own: unknown): Data {
  const entries = getAt(own, "entries");
  if (!isData(own) || !isData(entries)) return {};
  const rewritten = Object.keys(entries).map((key): [string, unknown] => [key, getAt(converted, `entries.${key}`)]);
  return { journal: { ...own, entries: Object.fromEntries(rewritten) } };
}

/** Lists the items or effects that a token must hold as its own, and the ids of those that it must not inherit. */
export function embeddedOverrides<R extends { id: string }>(
  base: readonly R[],
  token: readonly R[],
  own: readonly string[],
): { put: R[]; remove: string[] } {
  const find = (list: readonly R[], id: string): R | undefined => list.find((each) => each.id === id);
  return {
    put: token.filter((record) => own.includes(record.id) || !same(record, find(base, record.id))),
    remove: [...new Set([...base.map(({ id }) => id), ...own])].filter((id) => !find(token, id)),
  };
}
