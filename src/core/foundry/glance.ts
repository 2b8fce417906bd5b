// A card or a sheet reads the same settings, journals and items dozens of times, and none can change while it does.

let seen: Map<unknown, Map<unknown, unknown>> | null = null;

/** Until `read` returns, or first waits, each thing is fetched once. A write shows only once the server answers. */
export function atAGlance<T>(read: () => T): T {
  const outer = seen;
  seen ??= new Map();
  try {
    return read();
  } finally {
    seen = outer;
  }
}

/** `what` of `whose`, which no caller may change. Outside a glance, `fetch` runs every time. */
export function glimpse<T>(whose: unknown, what: unknown, fetch: () => T): T {
  if (!seen) return fetch();
  const known = seen.get(whose) ?? new Map<unknown, unknown>();
  seen.set(whose, known);
  if (!known.has(what)) known.set(what, fetch());
  return known.get(what) as T;
}
