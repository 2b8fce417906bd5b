// Measures between actors' tokens, on the scene that the canvas shows.
import { areAdjacent, metresIn, nearestPoints, type Body, type Gap } from "../rules/distance.ts";
import { getAt } from "../rules/paths.ts";
import { actorAt } from "./lookup.ts";
import { tokensOf } from "./tokens.ts";

type Token = TokenDocument.Implementation;

/** Holds a gap as the scene measures it. */
export interface Measured extends Gap {
  /** The UUID of the token at its far end. */
  token: string;
  distance: number;
  units: string;
}

/** Reads a token as it is stored. While it glides to a new place, its own fields are still on the way. */
function bodyOf(token: Token): Body {
  const { x, y, elevation, width, height } = token._source;
  // Only v14 stores a depth.
  const depth = getAt(token._source, "depth");
  const tall = typeof depth === "number" ? depth : Math.min(width, height);
  return { x, y, elevation, ...token.getSize({ width, height }), depth: tall };
}

/**
 * Lists the tokens that stand for an actor, among those that this user can see. Of several, it keeps those that the
 * user points at in the given way.
 */
function standing(uuid: string, isPointed: (token: Token) => boolean): Token[] {
  const actor = actorAt(uuid);
  const shown = (actor ? tokensOf(actor) : []).filter(
    ({ parent, hidden }) => parent === canvas.scene && (!hidden || game.user.isGM),
  );
  return shown.some(isPointed) ? shown.filter(isPointed) : shown;
}

/**
 * Measures from one actor to another: from the selected token to the targeted one, else between the nearest two. Null
 * with no canvas, if either has no token in view, or if the scene's units are not those of a fight.
 */
export function measure(from: string, to: string): Measured | null {
  const grid = canvas.scene?.grid;
  const scale = grid && metresIn(grid.units);
  if (!grid || !scale || from === to) return null;
  const isTargeted = ({ object }: Token): boolean => !!object && game.user.targets.has(object);
  const ends = standing(to, isTargeted);
  const all = standing(from, (token) => !!token.object?.controlled || isTargeted(token)).flatMap((start) =>
    ends.map((end) => {
      const points = nearestPoints(bodyOf(start), bodyOf(end), grid);
      const { distance } = grid.measurePath(points, {});
      const adjacent = areAdjacent(points, grid);
      return { token: end.uuid, distance, units: grid.units.trim(), metres: distance * scale, adjacent };
    }),
  );
  return all.filter(({ distance }) => Number.isFinite(distance)).sort((a, b) => a.distance - b.distance)[0] ?? null;
}
