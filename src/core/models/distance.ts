// Measures between tokens from their documents, so that it needs no canvas.
import type { Box } from "../rules/placing.ts";
import { actorAt } from "./lookup.ts";
import { tokensOf } from "./tokens.ts";

const METRES: [units: RegExp, metres: number][] = [
  [/^(m|m[eè]t(re|er)s?)\.?$/i, 1],
  [/^(ft|feet|pieds?)\.?$/i, 0.3],
];

function centreOf({ _source }: { _source: object }, cell: number): [number, number] {
  const { x = 0, y = 0, width = 1, height = 1 } = _source as Partial<Box>;
  return [x / cell + width / 2, y / cell + height / 2];
}

/**
 * Gives the whole metres between two actors' nearest tokens, on the scene in view or the active one. Null if either has
 * none there, or if the scene is measured in neither metres nor feet.
 */
export function metresBetween(one: string, other: string): number | null {
  const scene = game.scenes.current ?? game.scenes.active;
  if (!scene) return null;
  const { size, distance, units } = scene.grid;
  const scale = METRES.find(([pattern]) => pattern.test(units.trim()))?.[1];
  const [from = [], to = []] = [one, other].map((uuid) => {
    const actor = actorAt(uuid);
    return (actor ? tokensOf(actor) : []).filter(({ parent }) => parent === scene).map((each) => centreOf(each, size));
  });
  const cells = from.flatMap(([x1, y1]) => to.map(([x2, y2]) => Math.hypot(x2 - x1, y2 - y1)));
  return scale && cells.length > 0 ? Math.round(Math.min(...cells) * distance * scale) : null;
}
