// An actor's history keeps only its latest entries, so experience has a log of its own.
import type { Patch } from "../../../core/rules/changes.ts";
import { getAt, type Data } from "../../../core/rules/paths.ts";
import { field, type ValueOf } from "../../../core/rules/schema.ts";

const entry = field.object({
  id: field.id(),
  /** The hour of the calendar. */
  at: field.int(),
  /** The step of the card that made it. */
  cause: field.id(),
  /** What was gained or spent. `on` is a characteristic, a skill, `freeXp` or a house skill's id. */
  moves: field.list(field.object({ on: field.id(), points: field.int() })),
});

/** The fields in which an actor's experience is written down. */
export const MEMOIRS = {
  xpLog: field.list(entry),
  archetypeDreams: field.list(
    field.object({ id: field.id(), text: field.paragraph(), points: field.int(0, { min: 0 }) }),
  ),
};

/** One line of the log. */
export type XpEntry = ValueOf<typeof entry>;

/** Lists the XP that some new values would give or take. */
export function xpMoves(state: Data, set: Patch): XpEntry["moves"] {
  return Object.entries(set).flatMap(([path, to]) => {
    const [, score, own, free] = /^(?:xp\.(\w+)|ownSkills#(\w+)\.xp|(freeXp))$/.exec(path) ?? [];
    const on = score ?? own ?? free;
    const points = on ? Number(to) - Number(getAt(state, path) ?? 0) : 0;
    return on && points !== 0 ? [{ on, points }] : [];
  });
}
