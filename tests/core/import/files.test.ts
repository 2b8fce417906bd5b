import fs from "node:fs";
import { describe, expect, it } from "vitest";
import { clean, read } from "./kinds.ts";
import { workbook } from "./workbook.ts";

const WEAPON = "daggerheartWeapon";
const HEADER = "Name,Tier,Trait,Range,Damage,Burden";
const CSV = `${HEADER}\nÉpée d’œuvre,2,Agility,Very Close,d10-1 mag,Two-Handed\n`;
const SYSTEM = {
  tier: 2,
  trait: "agility",
  range: "veryClose",
  hands: 2,
  damage: { sides: 10, bonus: -1, types: ["magic"] },
};
const SWORD = { name: "Épée d’œuvre", type: WEAPON, system: SYSTEM };
const RECORD = {
  name: SWORD.name,
  tier: 2,
  trait: "AGILITY",
  range: "VERY_CLOSE",
  damage: "d10-1 mag",
  burden: "TWO_HANDED",
};

const windows = (text) => Buffer.from(text.replace("’", "\x92").replace("œ", "\x9c").replace("–", "\x96"), "latin1");

const PICTURE = fs.readFileSync(new URL("../../../docs/images/gm-command.png", import.meta.url));
const GRID = [HEADER.split(","), [SWORD.name, 2, "Agility", "Very Close", "d10-1 mag", "Two-Handed"]];

describe("one weapon, however it was saved", () => {
  it.each([
    ["plain CSV", CSV],
    ["a BOM and CRLF", Buffer.from(`\ufeff${CSV.replaceAll("\n", "\r\n")}`)],
    ["UTF-16 with tabs", Buffer.from(`\ufeff${CSV.replaceAll(",", "\t")}`, "utf16le")],
    ["UTF-16 big-endian with no mark", Buffer.from(CSV, "utf16le").swap16()],
    [
      "Windows-1252 in French",
      windows("NOM;Rang;Trait;Portée;Dégâts;Mains\nÉpée d’œuvre;2,0;agilité;très proche;d10–1 magiques;Deux mains"),
    ],
    ["a title, empty and ragged rows", `My weapons, 2nd draft\n\n${CSV.replace("\n", ",,\n,,,\n").trim()},,,,\n\n`],
    ["a code fence", `\`\`\`csv\n${CSV}\`\`\`\n`],
    ["an exponent", CSV.replace(",2,", ",2.00E+00,")],
    ["decomposed accents", CSV.normalize("NFD")],
    ["a Markdown table", `| ${GRID[0].join(" | ")} |\n|---|---|\n| ${GRID[1].join(" | ")} |`],
    [
      "damage over three columns",
      "Name,Tier,Trait,Range,Damage die,Damage bonus,Damage type,Hands\nÉpée d’œuvre,Tier 2,Agility,very close,d10,-1,Magical,2",
    ],
    ["JSON with enums in capitals", JSON.stringify([RECORD])],
    ["wrapped JSON", JSON.stringify({ version: 3, data: { weapons: [RECORD] } })],
    ["JSON keyed by name", JSON.stringify({ [SWORD.name]: { ...RECORD, name: undefined } })],
    ["names by language", JSON.stringify([{ ...RECORD, name: { "en-US": SWORD.name, de: "Schwert" } }])],
    ["nested JSON", JSON.stringify([{ ...RECORD, damage: { dice: "D10", modifier: -1, type: "MAGICAL" } }])],
    ["JSON with comments", `// mine\n[${JSON.stringify(RECORD)},]`],
    ["xlsx", workbook({ Weapons: [["My weapons"], ...GRID] })],
  ])("reads %s", async (_, input) => {
    expect(await clean(WEAPON, input)).toMatchObject([SWORD]);
  });

  it("reads joined enums, and a text kept in blocks", async () => {
    const description = [{ paragraph: { "en-US": "+1 to Evasion" } }, { list: [{ "en-US": "Light" }] }];
    const damage = { dice: "D8", type: "PHYSICAL_OR_MAGICAL" };
    const record = {
      ...RECORD,
      type: "SECONDARY_MAGIC",
      damage,
      features: [{ name: { "en-US": "Airy" }, description }],
    };
    const [{ system }] = await clean(WEAPON, JSON.stringify([record]));
    expect(system).toMatchObject({
      slot: "secondary",
      damage: { sides: 8, types: ["physical", "magic"], either: true },
      description: "<p>Airy: +1 to Evasion</p><ul><li>Light</li></ul>",
      activeEffects: [{ changes: [{ key: "system.evasion", value: "1" }] }],
    });
  });

  it("picks the sheet that suits the kind, and names the others", async () => {
    const book = workbook({
      Armour: [
        ["Name", "Score", "Thresholds"],
        ["Mail", 4, "7/15"],
      ],
      Blades: GRID,
    });
    expect(await read(WEAPON, book)).toMatchObject({
      entries: [SWORD],
      problems: ["Only “Blades” is read. The file also has: Armour."],
    });
    expect(await clean("daggerheartArmor", book, { sheet: "armour" })).toMatchObject([
      { system: { score: 4, thresholds: { major: 7, severe: 15 } } },
    ]);
  });
});

describe("problems", () => {
  it("gives each its row and column, and keeps the good rows", async () => {
    const rows = [
      "Axe,1,Strength,Melee,lots,1,12",
      ",1,Strength,Melee,d6,1",
      "Bow,1,Luck,Far,d6,2",
      "Club,1,Strength,Melee,d6,1",
    ];
    const { entries, problems } = await read(WEAPON, [`${HEADER},Page`, ...rows].join("\n"));
    expect(entries.map(({ name }) => name)).toEqual(["Club"]);
    expect(problems).toEqual([
      "Column “Page”: It matches no field, and is left out.",
      "Row 2, column “Damage”: “lots” is not damage such as 1d8+2 phy.",
      "Row 3, column “Name”: The name is empty.",
      expect.stringMatching(/^Row 4, column “Trait”: “Luck” is none of: Agility, Strength/),
    ]);
  });

  it.each([
    ["over 10 MB", new Uint8Array(10 * 1024 * 1024 + 1), "more than 10 MB"],
    ["over 10 MB unpacked", workbook({ A: GRID }, " ".repeat(11 * 1024 * 1024)), "more than 10 MB"],
    ["10,001 rows", HEADER + "\na,1".repeat(10_001), "more than 10000 rows"],
    ["10,001 records", JSON.stringify(Array(10_001).fill({ name: "a" })), "more than 10000 rows"],
    ["33 levels", "[".repeat(33) + "]".repeat(33), "more than 32 levels"],
    ["nothing", " \n", "is empty"],
    ["JSON cut short", '[{"name":\n"Axe"', "cut short at line 2"],
    ["an open quote", `${HEADER}\n"Axe,1\nBow,2`, "row 2 is not closed"],
    ["a picture", PICTURE, "neither text nor"],
    ["a workbook cut short", workbook({ A: GRID }).subarray(0, 300), "damaged"],
    ["armour", "Name,Score,Thresholds\nMail,4,7/15", "does not look like the kind Weapon"],
  ])("refuses a file of %s", async (_, input, message) => {
    expect(await read(WEAPON, input)).toEqual({ entries: [], problems: [expect.stringContaining(message)] });
  });

  it.each([
    ["daggerheartArmor", "Name,Score,Thresholds\nMail,4,15-Jul", "is a date"],
    ["rddGear", "Nom;Enc\nTonneau;1,250", "thousands or decimals"],
  ])("does not guess in %s: %s", async (type, input, message) => {
    expect(await read(type, input)).toEqual({ entries: [], problems: [expect.stringContaining(message)] });
  });

  it("takes no row of totals for an entry", async () => {
    const { entries, problems } = await read("rddGear", "Name,Enc\nRope,1\nTotal,1");
    expect([entries.length, problems]).toEqual([1, [expect.stringMatching(/^Row 3: .*totals/)]]);
  });

  it("keeps text as text", async () => {
    const descriptions = ["1 < 2 <img src=x onerror=a()>", "<p onclick=a()>Sharp<script>b()</script></p>"];
    const entries = await clean(
      "rddGear",
      JSON.stringify(descriptions.map((description, at) => ({ name: `<b>${at}`, description }))),
    );
    expect(entries.map(({ name, system }) => [name, system.description])).toEqual([
      ["<b>0", "<p>1 &lt; 2 &lt;img src=x onerror=a()&gt;</p>"],
      ["<b>1", "<p>Sharp&lt;script&gt;b()&lt;/script&gt;</p>"],
    ]);
  });
});
