import { expect, it } from "vitest";
import { drawPictures, isPicture } from "../../tools/build/pictures.ts";
import { scratch } from "./scratch.ts";

const plate = { "assets/chess/plate.svg": "<svg><!-- icon --></svg>" };

it("sets each listed icon on its ruleset's plate", () => {
  const root = scratch({ ...plate, "assets/chess/pictures.txt": "chess-rook\n" });
  expect(drawPictures(root)).toEqual([
    ["assets/chess/pictures/chess-rook.svg", expect.stringMatching(/^<svg><path fill="currentColor" .*<\/svg>$/)],
  ]);
  expect(["rook", "king"].map((name) => isPicture(root, `assets/chess/pictures/chess-${name}.svg`))).toEqual([
    true,
    false,
  ]);
});

it.each([
  [{ ...plate, "assets/chess/pictures.txt": "chess-rock" }, 'no icon "chess-rock"'],
  [{ "assets/chess/pictures.txt": "chess-rook" }, "plate.svg"],
])("names what a picture lacks", (files, message) => {
  expect(() => drawPictures(scratch(files))).toThrow(message);
});
