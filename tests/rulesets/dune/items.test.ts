import { describe, expect, it } from "vitest";
import { convertActor, convertChanges, convertItem } from "../../../src/core/rules/conversion/convert.ts";
import { convertedId } from "../../../src/core/rules/conversion/helpers.ts";
import { newEffect } from "../../../src/core/rules/effect.ts";
import { bonusKind, diceWithBonus, rangeWithBonus, withTargetBonus } from "../../../src/rulesets/dune/rules/bonuses.ts";
import { conversions } from "../../../src/rulesets/dune/rules/conversions.ts";
import { isTemporary, itemsAfterScene } from "../../../src/rulesets/dune/rules/temporary.ts";
import { test } from "../../../src/rulesets/dune/rules/test.ts";

const FOR_A_SCENE = { until: ["scene"], takes: "item" };
const effect = (more) => newEffect({ id: "e", name: "Temporary", ...more });

describe("the end of a scene", () => {
  it("drops what is temporary unless it is kept, and brings back what was out of reach", () => {
    const effects = [effect(FOR_A_SCENE)];
    const items = [
      { id: "noble", effects: [] },
      { id: "dazed", effects },
      { id: "blade", effects: [], lost: true },
      { id: "rope", effects, lost: true },
      { id: "map", effects },
    ];
    expect(itemsAfterScene(items, ["map"])).toEqual({
      "items#dazed": null,
      "items#blade.system.lost": false,
      "items#rope": null,
      "items#map.effects#e": null,
    });
  });

  it("leaves a kept asset the bonus of the effect that was to end it", () => {
    const changes = [{ key: "system.bonuses.dice", value: 1 }];
    const kept = itemsAfterScene([{ id: "map", effects: [effect({ ...FOR_A_SCENE, changes })] }], ["map"]);
    expect(kept).toEqual({ "items#map.effects#e": effect({ changes }) });
  });

  it("spares an item whose effect is switched off, ends alone, or lasts longer", () => {
    const others = [{ disabled: true }, { takes: "" }, { until: ["session"] }];
    expect(isTemporary(others.map((other) => effect({ ...FOR_A_SCENE, ...other })))).toBe(false);
  });
});

describe("a bonus", () => {
  it("is named for any test, or for one skill", () => {
    expect([bonusKind("dice"), bonusKind("target", "battle")]).toEqual(["dice", "battleTarget"]);
  });

  it("moves the target number, and not the critical range of a focus", () => {
    const successes = (bonus, faces) =>
      test({ ...withTargetBonus({ skill: 6, drive: 7, focus: true }, bonus), difficulty: 1, faces }).dice.map(
        (die) => die.successes,
      );
    expect(successes(2, [6, 7, 15, 16])).toEqual([2, 1, 1, 0]);
    // A target of 4 is under the skill, and a die that misses cannot be critical.
    expect(successes(-9, [4, 5])).toEqual([2, 0]);
    expect(successes(-20, [1, 2])).toEqual([2, 0]);
  });

  it("leaves a test from one to five dice, and a complication range from 1 to 5", () => {
    expect([-4, 0, 1, 9].map(diceWithBonus)).toEqual([
      { free: 1, buyable: 3 },
      { free: 2, buyable: 3 },
      { free: 3, buyable: 2 },
      { free: 5, buyable: 0 },
    ]);
    expect([-1, 1, 9].map((bonus) => rangeWithBonus(1, bonus))).toEqual([1, 2, 5]);
  });
});

describe("format 1", () => {
  const converter = conversions(() => "Temporary");
  const stats = { quality: 1, tangible: true, defensive: false, ranged: true, lost: false };
  const bow = { id: "a", name: "Bow", ...stats, temporary: false };
  const dazed = { id: "a", name: "Dazed", complication: true, temporary: true };
  const [BOW, DAZED] = [convertedId("assets", "a"), convertedId("traits", "a")];

  it("gives each trait and asset its item, with an effect that ends a temporary one", () => {
    const state = convertActor(converter, "duneMinor", { drive: 5, traits: [dazed], assets: [{ ...bow, lost: true }] });
    expect(state).toMatchObject({
      drive: 5,
      items: [
        { id: DAZED, name: "Dazed", type: "duneTrait", effects: [{ name: "Temporary", ...FOR_A_SCENE }] },
        { id: BOW, name: "Bow", type: "duneAsset", effects: [] },
      ],
    });
    expect(state.items.map(({ system }) => system)).toEqual([{ complication: true }, { ...stats, lost: true }]);
    expect([state.traits, state.assets]).toEqual([undefined, undefined]);
  });

  it("converts a House's traits, and a temporary item that nobody holds", () => {
    const house = convertActor(converter, "duneHouse", { traits: [{ id: "w", name: "Honest" }] });
    expect(house.items).toMatchObject([{ name: "Honest", type: "duneTrait", effects: [] }]);
    const old = { id: "i", name: "Net", type: "duneAsset", system: { quality: 2, temporary: true }, effects: [] };
    const item = convertItem(converter, old);
    expect(item.system).toEqual({ quality: 2 });
    expect(item.effects).toMatchObject([FOR_A_SCENE]);
  });

  it("rewrites what cards did: a loss, a complication, and an asset that was kept", () => {
    const rewritten = (...changes) =>
      convertChanges(converter, "duneCharacter", { traits: [], assets: [bow] }, changes);
    expect(rewritten(["assets#a", bow, { ...bow, lost: true }])).toEqual([[`items#${BOW}.system.lost`, false, true]]);
    expect(rewritten(["traits#a", null, dazed])).toMatchObject([[`items#${DAZED}`, null, { name: "Dazed" }]]);
    const [[path, before, after]] = rewritten(["assets#a", { ...bow, temporary: true }, bow]);
    expect([path, before, after]).toMatchObject([expect.stringContaining(`items#${BOW}.effects#`), FOR_A_SCENE, null]);
  });
});
