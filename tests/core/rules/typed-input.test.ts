import { expect, it } from "vitest";
import { parseCount, parseFaces, parseNumber } from "../../../src/core/rules/typed-input.ts";

it.each([
  ["7", { to: 7 }],
  [" + 3 ", { by: 3 }],
  ["-2", { by: -2 }],
  ["–2", { by: -2 }],
  ["=-2", { to: -2 }],
  ...["", "1.5", "1e3", "--1", "two"].map((text) => [text, { refused: "notCount", details: { text } }]),
])("reads the count %j", (text, expected) => {
  expect(parseCount(text)).toEqual(expected);
});

it("takes a decimal comma only where fractions are allowed", () => {
  expect(parseNumber("0,5", { whole: false })).toBe(0.5);
  expect(parseNumber("0,5")).toMatchObject({ refused: "notWhole" });
});

it.each([
  ["12, 3; 6", [[12, 3], [], [6]]],
  ["12 3", { refused: "faceCount", details: { count: 3, given: 2 } }],
  ["12 3 7", { refused: "faceRange", details: { text: "7", sides: 6 } }],
  ["0 3 1", { refused: "faceRange", details: { text: "0", sides: 12 } }],
])("reads the faces %j", (text, expected) => {
  const dice = [
    { count: 2, sides: 12 },
    { count: 0, sides: 8 },
    { count: 1, sides: 6 },
  ];
  expect(parseFaces(text, dice)).toEqual(expected);
});
