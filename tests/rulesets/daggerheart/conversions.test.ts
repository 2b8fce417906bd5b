import { describe, expect, it } from "vitest";
import { convertActor, convertChanges, convertItem } from "../../../src/core/rules/conversion/convert.ts";
import { conversions } from "../../../src/rulesets/daggerheart/models/conversions.ts";

const HERO = "daggerheartCharacter";
const item = (id, type, system = {}) => ({ id, name: id, type: `daggerheart${type}`, system, effects: [] });
const modifiers = (values) => Object.entries(values).map(([stat, value]) => ({ id: stat, stat, value }));

const OLD = {
  kit: [
    { id: "mail", equipped: false },
    { id: "plate", equipped: true },
    { id: "deleted", equipped: true },
  ],
  armorMarks: { mail: 2, plate: 1, none: 1, deleted: 3 },
  vault: { bolt: 1, ward: 0 },
  spent: { potion: 2, ward: 1, tagTeam: 1, deleted: 1 },
  switched: { fury: 1, guard: 0 },
  items: [
    item("mail", "Armor", { equipped: true }),
    item("plate", "Armor", { equipped: false }),
    item("sword", "Weapon", { equipped: true }),
    item("potion", "Consumable", { quantity: 3 }),
    item("bolt", "DomainCard"),
    item("ward", "DomainCard", { uses: { max: 2, per: "rest" } }),
    item("fury", "Feature", { switchable: true, modifiers: modifiers({ damage: 2 }) }),
    item("guard", "Feature", { switchable: true, modifiers: modifiers({ evasion: 1 }) }),
  ],
};

describe("format 1", () => {
  it("moves what is true of each item onto it, and leaves nothing on the actor", () => {
    const { items, ...actor } = convertActor(conversions, HERO, OLD);
    expect(actor).toEqual({ unarmoredMarks: 1, tagTeams: 1, effects: [], timers: [] });
    expect(items).toMatchObject([
      { system: { equipped: false, marks: 2 } },
      { system: { equipped: true, marks: 1 } },
      { system: { equipped: true } },
      { system: { quantity: 1 } },
      { system: { vault: true } },
      { system: { vault: false, used: { main: 1 }, abilities: [{ id: "main", uses: { max: 2, per: "rest" } }] } },
      { effects: [{ disabled: false }] },
      { effects: [{ disabled: true }] },
    ]);
  });

  it("changes nothing on a second run", () => {
    const once = convertActor(conversions, HERO, OLD);
    expect(convertActor({ ...conversions, isOld: () => false }, HERO, once)).toEqual(once);
  });

  it("turns an item's modifiers into one effect", () => {
    const old = modifiers({ evasion: -1, score: 2, severe: 3, attack: 1, paired: 2, agility: -1 });
    const { system, effects } = convertItem(conversions, item("shield", "Weapon", { modifiers: old }));
    expect(system).toEqual({});
    expect(effects).toMatchObject([{ name: "shield", disabled: false }]);
    expect(effects[0].changes.map(({ key, type, value }) => `${key} ${type} ${value}`)).toEqual([
      "system.evasion add -1",
      "system.armorScore add 2",
      "system.thresholds.severe add 3",
      "system.bonuses.attack add 1",
      "system.bonuses.paired add 2",
      "system.traits.agility add -1",
    ]);
  });

  it("turns an item's flat ability into an ability, and keeps none of its fields", () => {
    const old = {
      cost: { hope: 1, stress: 0 },
      roll: { trait: "spellcast", difficulty: 13 },
      damage: { count: 2, sides: 8, bonus: -1, scale: "proficiency", direct: true, types: ["magic"] },
      inflicts: { stress: 1, forcedSlots: 2, condition: "restrained" },
      reaction: { trait: "agility", difficulty: null, half: true },
      healing: { track: "hope", count: 0, bonus: 1, self: true },
    };
    const { system } = convertItem(conversions, item("storm", "DomainCard", old));
    expect(Object.keys(system)).toEqual(["abilities"]);
    expect(system.abilities).toMatchObject([
      {
        cost: { hope: 1 },
        roll: { what: ["spellcast"], difficulty: 13 },
        resist: { what: ["agility"], difficulty: "" },
        outcomes: [
          { what: "damage", amount: "(2 * proficiency)d8-1", options: ["magic", "direct", "half"], to: "targets" },
          { what: "markStress", amount: "1" },
          { what: "markArmor", amount: "2" },
          { kind: "condition", what: "restrained" },
          { what: "gainHope", amount: "1", to: "self" },
        ],
      },
    ]);
    const { items } = convertActor(conversions, "daggerheartAdversary", { items: [item("storm", "Feature", old)] });
    expect(items[0].system.abilities).toMatchObject([{ roll: { what: ["attackRoll"] } }]);
    expect(convertItem(conversions, item("tea", "Consumable")).system.abilities).toMatchObject([
      { cost: { quantity: 1 } },
    ]);
  });

  it("refuses a modifier that it does not know, so that the item is kept as it was", () => {
    const odd = item("charm", "Feature", { modifiers: modifiers({ luck: 1 }) });
    expect(() => convertItem(conversions, odd)).toThrow("unknown number");
  });

  it.each([
    [
      ["armorMarks.mail", 1, 2],
      ["items#mail.system.marks", 1, 2],
    ],
    [
      ["armorMarks.none", 0, 1],
      ["unarmoredMarks", 0, 1],
    ],
    [
      ["spent.potion", 1, 2],
      ["items#potion.system.quantity", 2, 1],
    ],
    [
      ["spent.tagTeam", 0, 1],
      ["tagTeams", 0, 1],
    ],
    [
      ["vault.bolt", 0, 1],
      ["items#bolt.system.vault", false, true],
    ],
    [
      ["kit#plate", null, { id: "plate", equipped: true }],
      ["items#plate.system.equipped", false, true],
    ],
    [
      ["switched.fury", 0, 1],
      [expect.stringMatching(/^items#fury\.effects#\w{16}\.disabled$/), true, false],
    ],
  ])("rewrites the journal's %j", (old, converted) => {
    expect(convertChanges(conversions, HERO, OLD, [old])).toEqual([converted]);
  });
});
