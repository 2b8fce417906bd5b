import { describe, expect, it } from "vitest";
import { effectsFrom, listedEffect } from "../../../src/core/import/effects.ts";
import { exportCsv, exportJson } from "../../../src/core/import/export.ts";
import { newEffect } from "../../../src/core/rules/effect.ts";
import { clean, kindOf, KINDS } from "./kinds.ts";

const GLOW = newEffect({
  id: "glow000000000000",
  name: 'Glow, "bright"',
  disabled: true,
  until: ["scene"],
  changes: [
    { key: "system.evasion", value: -1 },
    { key: "system.conditions.hidden", type: "override", value: true },
  ],
});

describe("an item's effects", () => {
  const plain = KINDS.en.filter(({ id, document }) => id === "item" && document === "Item").map(({ type }) => type);

  it.each(plain)("come back from an export of %s", async (type) => {
    const ring = { name: "Ring", type, system: { activeEffects: [listedEffect(GLOW)] } };
    for (const write of [exportCsv, exportJson]) {
      const [{ system }] = await clean(type, write(kindOf(type), [ring]));
      expect(effectsFrom(system.activeEffects)).toEqual([{ ...GLOW, id: expect.stringMatching(/^\w{16}$/) }]);
    }
  });

  it("keep their id, and what a file cannot say, when they are imported again", () => {
    const held = { ...GLOW, statuses: ["blind"] };
    const [again] = effectsFrom([{ ...listedEffect(GLOW), disabled: false }], [held]);
    expect(again).toEqual({ ...held, disabled: false });
  });

  it("are read from the document that Foundry exports, in either version", async () => {
    const effects = [
      { name: "Old", changes: [{ key: "system.evasion", mode: 2, value: "1" }] },
      { name: "New", system: { changes: [{ key: "system.evasion", type: "add", value: 2 }] } },
    ];
    const file = JSON.stringify({ name: "Ring", type: "daggerheartItem", system: { quantity: 1 }, effects });
    const [{ system }] = await clean("daggerheartItem", file);
    expect(effectsFrom(system.activeEffects).map(({ changes }) => changes[0].value)).toEqual([1, 2]);
  });

  it.each([
    "Name,Modifiers while in play,Modifiers only when switched on,Number received\nBrew,Evasion +2,Yes,3",
    "Nom;Modificateurs, une fois en jeu;Modificateurs à activer;Nombre reçu\nBrew;Esquive +2;Oui;3",
  ])("are read from format 1's modifiers: %#", async (file) => {
    const [{ system }] = await clean("daggerheartConsumable", file);
    expect(system).toMatchObject({
      quantity: 3,
      abilities: [{ when: "switch", outcomes: [{ changes: [{ key: "system.evasion", value: "2" }] }] }],
    });
  });
});
