import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { beforeAll, describe, expect, it } from "vitest";
import { buildCommand } from "../../tools/build/command.ts";
import { listFiles } from "../../tools/build/files.ts";
import { refreshManifest } from "../../tools/build/manifest.ts";
import { buildSystem } from "../../tools/build/system.ts";
import { sampleProject } from "./sample-project.ts";
import { contents, read, readJson, ROOT, scratch, unpack } from "./scratch.ts";

describe("a built project", () => {
  const root = sampleProject();
  const out = path.join(root, "dist/system");
  beforeAll(() => buildSystem(root, out));

  it("derives its version, types and packs, and leaves the tracked manifest alone", () => {
    const { version, documentTypes, packs } = readJson(out, "system.json");
    expect(version).toBe("1.2.3");
    expect(documentTypes).toEqual({
      Actor: { chessPlayer: { htmlFields: ["biography", "notes", "gmNotes"] } },
      Item: { chessPiece: { htmlFields: ["description", "gmNotes"] } },
      ChatMessage: { chessMove: {} },
    });
    expect(packs).toEqual([
      {
        name: "chess-pieces",
        label: "Pieces",
        path: "packs/chess-pieces",
        type: "Item",
        system: "quinte",
        flags: { quinte: { ruleset: "chess", translations: { fr: [["label", "Pièces"]] } } },
      },
      expect.objectContaining({ name: "chess-players", ownership: { PLAYER: "NONE", ASSISTANT: "OWNER" } }),
    ]);
    expect(read(root, "system.json")).toBe(read(ROOT, "system.json"));
  });

  it("refreshes the tracked manifest and template.json on request", async () => {
    const other = sampleProject();
    await refreshManifest(other);
    expect(read(other, "system.json")).toBe(read(out, "system.json"));
    expect(readJson(other, "template.json")).toEqual({
      Actor: { types: ["chessPlayer"], htmlFields: ["biography", "notes", "gmNotes"] },
      Item: { types: ["chessPiece"], htmlFields: ["description", "gmNotes"] },
    });
  });

  it("merges the languages", () => {
    expect(readJson(out, "lang/fr.json").QUINTE).toEqual({ Undo: "Annuler", chess: { Title: "Chess" } });
  });

  it("puts core's styles first, with their addresses as written", () => {
    expect(read(out, "quinte.css").replace(/\s|\/\*.*?\*\//g, "")).toBe(
      '@charset"UTF-8";.quinte.icon{mask:url("assets/chess/chessPiece.svg");}.chess::before{content:"é";}',
    );
  });

  it("copies the templates and the assets", () => {
    for (const folder of ["templates", "assets"]) {
      expect(contents(path.join(out, folder))).toEqual(contents(path.join(root, folder)));
    }
  });

  it("lists each file but the compendia's, with its hash", () => {
    const files = listFiles(out).filter((file) => file !== "files.json" && !file.startsWith("packs/"));
    const hash = (file: string) =>
      createHash("sha256")
        .update(fs.readFileSync(path.join(out, file)))
        .digest("hex");
    expect(readJson(out, "files.json").sha256).toEqual(Object.fromEntries(files.map((file) => [file, hash(file)])));
  });

  it("minifies the script, but keeps its class names and splits off what loads later", () => {
    const program = `const { facts, later } = await import("./quinte.js");
      console.log(JSON.stringify({ ...facts, word: (await later()).word }));`;
    const output = execFileSync(process.execPath, ["--input-type=module", "-e", program], { cwd: out });
    expect(JSON.parse(output.toString())).toEqual({
      templates: ["/templates/chess/parts/board.hbs", "/templates/core/card.hbs"],
      names: ["Sheet", "Sheet"],
      word: "loaded on first use",
    });
    expect(read(out, "quinte.js")).not.toMatch(/longArgumentName|loaded on first use|<table>|hotReload|\n\s/);
  });

  it("compiles an item in English, with its French in a flag", async () => {
    const { rook, pawn } = await unpack(path.join(out, "packs/chess-pieces"));
    expect(rook).toEqual({
      // Spelt out: a new recipe for ids would break the links in every world.
      _id: "LQcMNC3LQxsn2WQe",
      _key: "!items!LQcMNC3LQxsn2WQe",
      _stats: { coreVersion: "13.347", systemId: "quinte", systemVersion: "1.2.3" },
      name: "Rook",
      type: "chessPiece",
      img: "systems/quinte/assets/chess/chessPiece.svg",
      effects: [],
      system: {
        slug: "rook",
        worth: { points: 5, rank: 2 },
        description: "Straight.",
        moves: [{ name: "plain" }, { name: "Castling" }],
      },
      flags: {
        quinte: {
          translations: {
            fr: [
              ["name", "Tour"],
              ["system.description", "Tout droit."],
              ["system.moves.1.name", "Roque"],
            ],
          },
        },
      },
    });
    expect(pawn.flags).toEqual({});
  });

  it("compiles an actor with its token and its items", async () => {
    const { white } = await unpack(path.join(out, "packs/chess-players"));
    expect(white.prototypeToken).toEqual({
      name: "White",
      actorLink: true,
      texture: { src: "systems/quinte/assets/chess/chessPlayer.svg" },
    });
    expect(white.flags.quinte).toMatchObject({ demo: "player", defaultToken: true });
    expect(Object.fromEntries(white.flags.quinte.translations.fr)).toEqual({
      name: "Blancs",
      "prototypeToken.name": "Blancs",
    });

    const [rook, otherRook, king] = white.items;
    expect(rook.system).toMatchObject({ slug: "rook", worth: { points: 6, rank: 2 }, description: "Worn." });
    expect(Object.fromEntries(rook.flags.quinte.translations.fr)).toEqual({
      name: "Tour",
      "system.moves.1.name": "Roque",
    });
    expect(otherRook.system).toMatchObject({ slug: "other-rook", worth: { points: 5 } });
    expect(king).toMatchObject({ name: "King", _key: `!actors.items!${white._id}.${king._id}`, _stats: white._stats });
    expect(new Set([white, rook, otherRook, king].map(({ _id }) => _id)).size).toBe(4);
  });
});

describe("a mistake in the sources", () => {
  const piece = (fields: object) => ({
    "packs/chess/pieces/more.yml": { slug: "queen", name: "Queen", type: "chessPiece", ...fields },
  });
  const player = (fields: object) => ({
    "packs/chess/players/black.yml": { slug: "black", name: "Black", type: "chessPlayer", ...fields },
  });

  it.each([
    [piece({ slug: "rook" }), 'more.yml: duplicate slug "rook", first used at packs/chess/pieces/all.yml'],
    [piece({ slug: undefined }), 'needs a "slug"'],
    [piece({ type: "chessClock" }), 'more.yml > queen: undeclared type "chessClock"'],
    [piece({ type: "chessPlayer" }), "no ruleset has it among its items"],
    [piece({ name: { en: "Queen" } }), '"name" is missing its "fr" text'],
    [piece({ system: { notes: [{ fr: "Dame" }] } }), '"system.notes.0" is missing its "en" text'],
    [piece({ name: { en: "Queen", tall: null, fr: "Dame" } }), "put quotes round a text with a comma"],
    [piece({ name: undefined }), '"name" must be a non-empty string'],
    [
      piece({ system: { abilities: [{ outcomes: [{ amont: "1" }] }] } }),
      'abilities > 1 > outcomes > 1: unknown key "amont"',
    ],
    [piece({ system: { abilities: [{ outcomes: [{ until: "scene" }] }] } }), "until: expected a list"],
    [piece({ system: { abilities: [{ cost: { clock: "two" } }] } }), "cost > clock: expected a value such as 0"],
    [piece({ system: { abilities: [{ id: "fork" }, { id: "fork" }] } }), 'queen: duplicate ability id "fork"'],
    [piece({ sistem: {} }), 'unknown key "sistem"'],
    [piece({ img: "systems/quinte/assets/queen.svg" }), "assets/queen.svg is missing"],
    [{ "assets/chess/chessPlayer.svg": null }, "assets/chess/chessPlayer.svg is missing"],
    [player({ items: [{ from: "pieces/bishop" }] }), '"from: pieces/bishop" names no item'],
    [player({ items: [{ from: "pieces/pawn" }, { from: "pieces/pawn" }] }), 'duplicate slug "pawn"'],
    [player({ demo: "ally" }), '"demo" must be player or foe'],
    [{ "packs/chess/pieces/more.yml": "slug: [" }, "packs/chess/pieces/more.yml: "],
    [{ "packs/chess/pieces/more.yaml": "slug: queen" }, "only .yml files"],
    [{ "packs/chess/pieces/_pack.yml": null }, "_pack.yml: the file is missing"],
    [{ "packs/chess/pieces/_pack.yml": { label: "Pieces", type: "Scene" } }, '"type" must be Actor or Item'],
    [{ "lang/chess/fr.json": null }, "lang/chess/fr.json: the file is missing"],
    [{ "lang/chess/fr.json": { QUINTE: { Undo: "Non" } } }, '"QUINTE.Undo" is already defined in lang/core/fr.json'],
    [{ "lang/chess/fr.json": { QUINTE: { Undo: { All: "Tout" } } } }, 'lies under "QUINTE.Undo", a text in lang/core'],
    [{ "lang/chess/fr.json": '{ "A": "1", "A": "2" }' }, "lang/chess/fr.json: Map keys must be unique"],
    [{ "lang/chess/en.json": {} }, 'the label "TYPES.Actor.chessPlayer" is missing'],
    [{ "src/main.ts": 'export const declared = { rulesets: [], cards: [{ type: "chess-move" }] };' }, "camelCase"],
    [{ "src/later.ts": "export const = 1;" }, "later.ts"],
    [{ "styles/chess/index.scss": ".chess { color: $none; }" }, "Undefined variable"],
    [
      { "styles/chess/index.scss": null, "styles/chess/_board.scss": "" },
      "styles/chess/index.scss: the file is missing",
    ],
    [{ "src/main.ts": 'import "handlebars";' }, "Foundry supplies Handlebars"],
  ])("stops the build and keeps the last one (%#)", async (changes, message) => {
    const root = sampleProject({ "dist/system/last.txt": "", ...changes });
    await expect(buildSystem(root, path.join(root, "dist/system"))).rejects.toThrow(message);
    expect(listFiles(path.join(root, "dist"))).toEqual(["system/last.txt"]);
  });

  it("stops the command's build if it needs a package that would not be installed", async () => {
    const root = scratch({ "package.json": { dependencies: { ws: "1" } }, "tools/cli/main.ts": 'import "wsx";' });
    await expect(buildCommand(root, path.join(root, "cli"))).rejects.toThrow('"wsx" must be in the "dependencies"');
    expect(fs.existsSync(path.join(root, "cli/quinte.js"))).toBe(false);
  });
});
