import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { parseCommand } from "../../../src/core/rules/command.ts";

const term = (id, group, ...names) => ({ id, group, names });
const terms = [
  term("vue", "row", "Sight", "Vue"),
  term("derobee", "row", "Evasion", "Dérobée"),
  term("chance", "row", "Chance"),
  term("chanceActuelle", "row", "Current chance", "Chance actuelle"),
  term("vigilance", "skill", "Vigilance"),
  term("epee1", "skill", "One-handed sword", "Épée à 1 main"),
  term("epee2", "skill", "Two-handed sword", "Épée à 2 mains"),
  term("oeil", "skill", "Coup d’œil"),
  { ...term("rifle", "weapon", "AK-47"), alone: true },
  { ...term("", "", "Very hard", "Très difficile"), level: 5 },
];
const plain = { terms };
const signed = { terms, signed: true };
const command = (what, more = {}) => ({ what, modifier: 0, flags: [], unknown: [], ...more });

describe("a command", () => {
  it.each([
    ["", plain, command([])],
    ["  VUE,vigilance ", plain, command(["vue", "vigilance"])],
    ["vigil + derob", plain, command(["vigilance", "derobee"])],
    ["epee a 1 main 12", plain, command(["epee1"], { difficulty: 12 })],
    ["two sword", plain, command(["epee2"])],
    ["coup d'oeil", plain, command(["oeil"])],
    ["ak-47 -2", plain, command(["rifle"], { modifier: -2 })],
    ["vue 15 +2 - 1", plain, command(["vue"], { difficulty: 15, modifier: 1 })],
    ["vue DC15 malus 3", plain, command(["vue"], { difficulty: 15, modifier: -3 })],
    ["bonus 2 vue tres diff", plain, command(["vue"], { difficulty: 5, modifier: 2 })],
    ["vue −4 +1", signed, command(["vue"], { difficulty: -4, modifier: 1 })],
    ["chance à -2", signed, command(["chance"], { difficulty: -2 })],
    ["chance actu", signed, command(["chanceActuelle"])],
    ["vue -0", signed, command(["vue"], { difficulty: 0 })],
    ["demander vue 3 cachée!", plain, command(["vue"], { difficulty: 3, flags: ["ask", "hidden", "quick"] })],
    ["Tir 3", { terms, open: true }, command([], { difficulty: 3, unknown: ["Tir"] })],
  ])("reads %j", (text, grammar, expected) => {
    expect(parseCommand(text, grammar)).toEqual(expected);
  });

  it.each([
    ["vue xyzzy", "commandUnknown", { text: "xyzzy" }],
    ["épée", "commandAmbiguous", { text: "épée", names: "One-handed sword, Two-handed sword" }],
    ["vue evasion", "commandClash", { text: "evasion", names: "Sight" }],
    ["ak-47 vue", "commandClash", { text: "vue", names: "AK-47" }],
    ["vue 3 very hard", "commandTwice", { numbers: "3, 5" }],
    ["vue 1000", "tooHigh", { text: "1000", max: 999 }],
    ["vue".padEnd(301), "commandLong", { max: 300 }],
    ["vue 1.5", "notWhole", { text: "1.5" }],
    ["vue 2d6", "commandDice", { text: "2d6" }],
    ["vue +1d4", "commandDice", { text: "1d4" }],
  ])("refuses %j", (text, refused, details) => {
    expect(parseCommand(text, plain)).toEqual({ refused, details });
  });
});

describe("seeded fuzzing", () => {
  const run = { seed: 20_260_109, numRuns: 500 };

  it("reads back a command in any order, case and spacing, with or without accents", () => {
    const named = (group) =>
      fc.constantFrom(
        ...terms.filter((each) => each.group === group).flatMap(({ id, names }) => names.map((name) => ({ id, name }))),
      );
    const dress = fc.constantFrom(
      (text) => text,
      (text) => text.toUpperCase(),
      (text) => text.normalize("NFD"),
      (text) => text.normalize("NFD").replace(/\p{M}/gu, "").replaceAll("-", "−"),
    );
    const numbers = [fc.integer({ min: 0, max: 99 }), fc.integer({ min: -20, max: 20 })];
    const layout = [
      fc.shuffledSubarray([0, 1, 2, 3], { minLength: 4 }),
      fc.constantFrom(" ", "  ", ", ", "\u00a0", "\n"),
      dress,
    ];
    const property = fc.property(
      named("row"),
      named("skill"),
      ...numbers,
      ...layout,
      (row, skill, difficulty, modifier, order, gap, dressed) => {
        const parts = [row.name, skill.name, `vs ${difficulty}`, modifier < 0 ? String(modifier) : `+${modifier}`];
        const read = parseCommand(dressed(order.map((index) => parts[index]).join(gap)), plain);
        expect({ ...read, what: read.what?.toSorted() }).toEqual(
          command([row.id, skill.id].sort(), { difficulty, modifier }),
        );
      },
    );
    fc.assert(property, run);
  });

  it("answers any text with a command that can be rolled, or a refusal", () => {
    const words = [
      ...terms.flatMap(({ names }) => names),
      "+",
      "-",
      "d",
      "vs",
      "!",
      "?",
      "<p>",
      "__proto__",
      "9".repeat(40),
    ];
    const piece = fc.oneof(
      fc.constantFrom(...words),
      fc.string({ unit: "binary", maxLength: 4 }),
      fc.integer({ min: -50, max: 50 }),
    );
    const text = fc
      .tuple(fc.array(piece, { maxLength: 8 }), fc.constantFrom("", " "))
      .map(([pieces, gap]) => pieces.join(gap));
    const property = fc.property(text, fc.boolean(), fc.boolean(), (typed, signed, open) => {
      const read = parseCommand(typed, { terms, signed, open });
      if ("refused" in read) return void expect(read.refused).toMatch(/^(command[A-Z]\w+|tooHigh|notWhole)$/);
      const groups = read.what.map((id) => terms.find((each) => each.id === id).group);
      expect(new Set(groups).size).toBe(groups.length);
      expect([read.modifier, read.difficulty ?? 0].every(Number.isSafeInteger)).toBe(true);
    });
    fc.assert(property, run);
  });
});
