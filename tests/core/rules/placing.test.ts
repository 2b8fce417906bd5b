import { expect, test } from "vitest";
import { freePlace, middleCell } from "../../../src/core/rules/placing.ts";

const area = { x: 100, y: 100, width: 500, height: 300 };
const cell = (x: number, y: number, size = 100) => ({ x, y, width: size, height: size });

test("the middle of a scene is one of its cells", () => {
  expect(middleCell(area, 100)).toEqual(cell(300, 200));
});

test("a large token stands beside its anchor, inside the scene and over nobody", () => {
  const anchor = cell(500, 100);
  expect(freePlace(cell(0, 0, 200), anchor, { area, cell: 100, taken: [anchor, cell(400, 300)] })).toEqual(
    cell(300, 100, 200),
  );
});

test("with no room left, a token stands on its anchor", () => {
  expect(freePlace(cell(0, 0), cell(200, 200), { area, cell: 100, taken: [area] })).toEqual(cell(200, 200));
});
