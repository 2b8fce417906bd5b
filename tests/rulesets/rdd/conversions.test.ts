import { describe, expect, it } from "vitest";
import { convertActor, convertChanges } from "../../../src/core/rules/conversion/convert.ts";
import { convertedId } from "../../../src/core/rules/conversion/helpers.ts";
import { conversions } from "../../../src/rulesets/rdd/models/conversions.ts";

const item = (id, type, system) => ({ id, name: id, type, system, effects: [] });
const converted = (state) => convertActor(conversions, "rddCharacter", state);
const rewritten = (state, ...changes) => convertChanges(conversions, "rddCreature", state, changes);

const murus = { id: "h", name: "Murus", use: "soin", bonus: 8, quantity: 5, potion: false, reve: 0, permanent: false };
const venom = { id: "v", name: "Venom", kind: "poison", malignite: 4, remedy: 2, points: 1, elapsed: 30 };
const mechanics = [
  { rule: "caracLoss", carac: "force", amount: 2 },
  { rule: "skillLoss", skill: "oniros", amount: 1 },
  { rule: "seuil", amount: 2 },
];
const shadow = { id: "n1", name: "Shadow", nature: "ombre", days: 3, text: "<b> & co", opened: ["A1"], mechanics };
const [HERB, ILL, MARK] = [convertedId("remedies", "h"), convertedId("ills", "v"), convertedId("marks", "n1")];

describe("a format 1 actor", () => {
  it("has an ability for what a magic item cost", () => {
    const { items } = converted({
      items: [item("charm", "rddGear", { activation: 2 }), item("rope", "rddGear", { activation: 0 })],
    });
    expect(items[0].system).toEqual({ abilities: [expect.objectContaining({ when: "use", cost: { reve: 2 } })] });
    expect(items[1].system).toEqual({});
  });

  it("has one purse, and gear that knows its own state", () => {
    const items = [
      item("drawn", "rddWeapon", { equipped: false }),
      item("stowed", "rddWeapon", { equipped: true }),
      item("left", "rddWeapon", { equipped: true }),
      item("mail", "rddArmour", { equipped: true }),
    ];
    const grip = { drawn: 1, stowed: -1, left: 0, gone: 1 };
    const state = converted({ sols: 12, deniers: 140, grip, wear: { drawn: 4, mail: 23 }, items });
    expect(state.money).toBe(1340);
    expect(state.items.map(({ system }) => system)).toEqual([
      { equipped: true, wear: 4 },
      { equipped: false },
      { equipped: true },
      { equipped: true, wear: 23 },
    ]);
    for (const old of ["sols", "deniers", "grip", "wear"]) expect(state).not.toHaveProperty(old);
  });

  it("holds each illness and remedy as an item, as far along as it was", () => {
    expect(converted({ ills: [venom], remedies: [murus] }).items).toMatchObject([
      { id: ILL, name: "Venom", type: "rddIll", system: { malignite: 4, remedy: 2, points: 1, elapsed: 30 } },
      { id: HERB, name: "Murus", type: "rddRemedy", system: { bonus: 8, quantity: 5 } },
    ]);
  });

  it("gets back the scores that a mark took, which its item's effect then takes", () => {
    const state = converted({ carac: { force: 8 }, skills: { oniros: 4 }, seuilShift: 2, marks: [shadow] });
    expect(state).toMatchObject({ carac: { force: 10 }, skills: { oniros: 5 }, seuilShift: 2 });
    const [{ system, effects }] = state.items;
    expect(system).toMatchObject({ days: 3, opened: ["A1"], description: "<p>&lt;b&gt; &amp; co</p>" });
    expect(effects.flatMap(({ changes }) => changes)).toEqual([
      { key: "system.carac.force", type: "add", value: -2 },
      { key: "system.skills.oniros", type: "add", value: -1 },
    ]);
  });

  it("is not converted when a value is junk", () => {
    expect(() => converted({ sols: "many" })).toThrow("sols is not a number");
    expect(() => converted({ remedies: [3] })).toThrow("remedies is not a list of records");
  });
});

describe("format 1 changes", () => {
  it("move to the purse and to the items", () => {
    const state = { sols: 5, deniers: 40, remedies: [murus], items: [item("s", "rddWeapon", { equipped: true })] };
    expect(rewritten(state, ["sols", 2, 5])).toEqual([["money", 240, 540]]);
    expect(rewritten(state, ["wear.s", 0, 4])).toEqual([["items#s.system.wear", 0, 4]]);
    expect(rewritten(state, ["grip.s", 0, -1])).toEqual([["items#s.system.equipped", true, false]]);
    expect(rewritten(state, ["remedies#h", { ...murus, quantity: 9 }, murus])).toEqual([
      [`items#${HERB}.system.quantity`, 9, 5],
    ]);
  });

  it("create a mark's item, and leave the stored scores alone", () => {
    const state = { carac: { force: 8 }, skills: { oniros: 4 }, marks: [shadow] };
    const changes = rewritten(state, ["carac.force", 10, 8], ["skills.oniros", 5, 4], ["marks#n1", null, shadow]);
    expect(changes).toMatchObject([[`items#${MARK}`, null, { type: "rddMark" }]]);
  });

  it("are found on each card that records them, for the actor that they change", () => {
    const changes = [["pvLost", 2, 1]];
    const card = { actor: { uuid: "Actor.giver" }, data: { patient: { uuid: "Actor.patient" }, changes } };
    const on = (type) => conversions.cards.find(({ types }) => types.includes(type)).recorded(card);
    expect(["rddTime", "rddDream", "rddRemedy"].map((type) => on(type)[0].uuid)).toEqual([
      "Actor.giver",
      "Actor.giver",
      "Actor.patient",
    ]);
    expect(on("rddTime")[0].changes).toBe(changes);
  });
});
