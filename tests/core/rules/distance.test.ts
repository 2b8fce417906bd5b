import { describe, expect, it } from "vitest";
import { metresOf } from "../../../src/core/rules/abilities/aim.ts";
import { areAdjacent, bandOf, isInRange, metresIn, nearestPoints } from "../../../src/core/rules/distance.ts";

const SQUARE = { sizeX: 100, sizeY: 100, distance: 5 };
const token = (column: number, row: number, size = 1, elevation = 0) => ({
  x: column * 100,
  y: row * 100,
  width: size * 100,
  height: size * 100,
  depth: size,
  elevation,
});

/** Lists the centre of every cube that a token fills, to compare with by brute force. */
function cubesOf({ x, y, depth, elevation }) {
  const steps = [...Array(depth).keys()];
  return steps.flatMap((i) =>
    steps.flatMap((j) =>
      steps.map((k) => ({ x: x + 50 + i * 100, y: y + 50 + j * 100, elevation: elevation + k * 5 })),
    ),
  );
}
const length = ([a, b]) => Math.hypot((a.x - b.x) / 20, (a.y - b.y) / 20, a.elevation - b.elevation);

describe("the two ends of a distance", () => {
  it("are the nearest cells that the tokens fill, whatever their sizes and heights", () => {
    const giant = token(0, 0, 3, 5);
    for (const size of [1, 2, 4])
      for (const column of [-6, -2, 1, 3, 7])
        for (const row of [-5, 0, 3])
          for (const elevation of [-30, 0, 10, 40]) {
            const other = token(column, row, size, elevation);
            const least = Math.min(...cubesOf(giant).flatMap((a) => cubesOf(other).map((b) => length([a, b]))));
            expect(length(nearestPoints(giant, other, SQUARE))).toBeCloseTo(least);
          }
  });

  it("are the middles of tokens that fill one hexagon, or less than a cell", () => {
    const hex = { sizeX: 100, sizeY: 115.5, distance: 1 };
    const at = (x: number, y: number) => ({ x, y, width: 100, height: 115.5, depth: 1, elevation: 0 });
    const points = nearestPoints(at(0, 0), at(50, 86.6), hex);
    expect(points).toMatchObject([
      { x: 50, y: 57.75 },
      { x: 100, y: expect.closeTo(144.35) },
    ]);
    expect(areAdjacent(points, hex)).toBe(true);
    // Both kinds of hexagon in the second ring.
    expect(areAdjacent(nearestPoints(at(0, 0), at(150, 86.6), hex), hex)).toBe(false);
    expect(areAdjacent(nearestPoints(at(0, 0), at(0, 173.2), hex), hex)).toBe(false);
    expect(nearestPoints(token(0, 0, 0.5), token(2, 0), SQUARE)[0]).toEqual({ x: 25, y: 25, elevation: 0 });
  });

  it("are neighbours across a corner, but not over a token's head", () => {
    const beside = (other) => areAdjacent(nearestPoints(token(0, 0), other, SQUARE), SQUARE);
    expect([token(1, 1), token(2, 0), token(1, 0, 1, 5), token(0, 0, 1, 10)].map(beside)).toEqual([
      true,
      false,
      true,
      false,
    ]);
  });
});

it("reads a scene's units in both languages, and no other", () => {
  expect(["m", " Mètres", "meters", "ft.", "pieds", "Feet"].map(metresIn)).toEqual([1, 1, 1, 0.3, 0.3, 0.3]);
  expect(["km", "mi", ""].map(metresIn)).toEqual([null, null, null]);
});

it("gives a range its last metre, and any neighbour", () => {
  const bands = { touch: 1.5, near: 9, away: Infinity };
  const at = (metres: number, adjacent = false) => ({ metres, adjacent });
  const gaps = [at(1.5), at(2, true), at(2), at(9.000001), at(9.1)];
  expect(gaps.map((gap) => bandOf(gap, bands))).toEqual(["touch", "touch", "near", "near", "away"]);
  expect([isInRange(at(2, true), 0), isInRange(at(2), 0), bandOf(at(2))]).toEqual([true, false, undefined]);
  const ranges = ["near", "2 * might", "", "as far as the eye sees"];
  expect(ranges.map((range) => metresOf(range, bands, () => ({ might: 6 })))).toEqual([9, 12, Infinity, Infinity]);
});
