import { describe, expect, it } from "vitest";
import { clean, read } from "../../core/import/kinds.ts";
import { FRENCH, HAG, MARKDOWN, PLAIN } from "./stat-blocks.ts";

const FOE = "daggerheartAdversary";
const named = (...words) => words.map((word) => ({ ...HAG, name: `${word} Hag` }));

describe("text from a notebook", () => {
  const note = MARKDOWN.replace("Reed Hag", "[[foes/hag|Reed Hag]]\n![[hag.png]]\n#foe #marsh/deep")
    .replace("crones", "[crones](notes/crones.md)")
    .replace("Lure", "[[Lure]]")
    .replace("13", "==13==")
    .replace("2d6+1", "`2d6+1`")
    .replace("2d8+3", "`2d8+3`");

  it("drops front matter, links, pictures, tags and code marks", async () => {
    const file = `---\ntags:\n  - foe\ntier: 4\n---\n${note}`;
    expect(await clean(FOE, `${file}\n${file.replace("|Reed", "|Fen")}`)).toMatchObject(named("Reed", "Fen"));
  });

  it("keeps the paragraphs of a description apart", async () => {
    const [{ system }] = await clean(FOE, MARKDOWN.replace("rushes.*", "rushes.*\n\nThey sing."));
    expect(system.notes).toContain("rushes.</p><p>They sing.</p>");
  });

  it("keeps the Markdown of a gear's feature", async () => {
    const quilt = {
      name: "Quilt",
      score: 3,
      thresholds: "5/11",
      features: [{ name: "Warm", text: "It is **soft**." }],
    };
    const [{ system }] = await clean("daggerheartArmor", JSON.stringify(quilt));
    expect(system.description).toBe("<p>Warm: It is <strong>soft</strong>.</p>");
  });
});

describe("text from a PDF", () => {
  it.each(["-", "\u00ad"])("joins a word that %j cuts", async (hyphen) => {
    const cut = PLAIN.replace("physical", `physi${hyphen}\ncal`).replace("rushes", `rush${hyphen}\nes`);
    expect(await clean(FOE, cut.replace("Difficulty", "Di\ufb03culty"))).toMatchObject([HAG]);
  });

  it("reads a tier in the book's own digits, after a page break", async () => {
    expect(await clean(FOE, `9 Daggerheart SRD\f${PLAIN.replace("Tier 2", "Tier \ue542")}`)).toMatchObject([HAG]);
  });

  it("keeps the hyphen of a compound", async () => {
    const [{ motives }] = (await clean(FOE, PLAIN.replace("drown", "self-\ndoubt"))).map(({ system }) => system);
    expect(motives).toBe("Lure, self-doubt");
  });

  it.each(["12\nDaggerheart SRD", "Daggerheart SRD 12", "Page 12", "Marsh Foes | 12", "Chapter 4: Foes\n12"])(
    "drops the footer %j wherever it falls",
    async (footer) => {
      const lines = PLAIN.replace("Reed", "Fen").split("\n");
      for (const at of [0, 1, 3, 7, 10, 12]) {
        const broken = [PLAIN, ...lines.slice(0, at), footer, ...lines.slice(at)].join("\n");
        expect(await clean(FOE, broken)).toMatchObject(named("Reed", "Fen"));
      }
    },
  );

  it("knows a title by its return, and warns of one that it sees only once", async () => {
    const page = (word, number) => PLAIN.replace("Reed Hag", `${word} Hag\n${number}\nMarsh Foes`);
    expect(await clean(FOE, `${page("Reed", 7)}\n${page("Fen", 8)}`)).toMatchObject(named("Reed", "Fen"));
    expect((await read(FOE, page("Reed", 7))).problems).toEqual([
      expect.stringContaining("A page ends between “Reed Hag” and “Marsh Foes”"),
    ]);
  });

  it.each([PLAIN, FRENCH])("reads one block or several on one line", async (block) => {
    const line = block.replaceAll("\n", " ");
    expect(await clean(FOE, line)).toMatchObject([HAG]);
    expect(await clean(FOE, `${line} ${line.replace("Reed", "Fen")}`)).toMatchObject(named("Reed", "Fen"));
  });
});

describe("numbers as people type them", () => {
  const row = (cells) => read(FOE, `Name,Difficulty,Thresholds,HP,Damage,Experience\nMole,${cells}`);

  it.each([
    ["12,14/7,5,1d6,", /“Thresholds”: The Major threshold, 14, is not below the Severe one, 7/],
    ["12,7/14,0,1d6,", /“HP”: 0 is below the usual minimum of 1/],
    ["12,7/14,5000,1d6,", /“HP”: 5,?000 is above/],
    ["120,7/14,5,1d6,", /“Difficulty”: 120 is above/],
    ["12,7/14,5,60d6,", /“Damage”: 60 is above/],
  ])("keeps %s, with a warning", async (cells, warning) => {
    expect(await row(cells)).toMatchObject({ entries: [{ name: "Mole" }], problems: [expect.stringMatching(warning)] });
  });

  it.each([
    ["150d6", "more than 99 dice"],
    ["1d600", "more than 100 sides"],
    ["1d8+1d4 phy", "two sets of dice"],
  ])("says why %s is refused", async (damage, cause) => {
    expect(await row(`12,7/14,5,${damage},`)).toEqual({ entries: [], problems: [expect.stringContaining(cause)] });
  });

  it("parts Experiences that have no comma", async () => {
    const { entries } = await row("12,7/14,5,1d6,Digger +2 Keen Nose +1");
    expect(entries[0].system.experiences).toMatchObject([
      { name: "Digger", value: 2 },
      { name: "Keen Nose", value: 1 },
    ]);
  });
});

it("does not take the row number of a random table for a roll", async () => {
  const { entries } = await read("daggerheartConsumable", "Roll,Name,Description\n1,Tonic,Bitter.\n2,Salve,Cold.");
  expect(entries.map(({ system }) => system.abilities.some(({ roll }) => roll))).toEqual([false, false]);
});
