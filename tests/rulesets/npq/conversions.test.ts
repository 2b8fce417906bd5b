import { expect, test, vi } from "vitest";
import { convertActor, convertChanges } from "../../../src/core/rules/conversion/convert.ts";
import { conversions } from "../../../src/rulesets/npq/models/conversions.ts";

vi.stubGlobal("game", { i18n: { lang: "en", localize: (key) => key, format: (key) => key } });

const cut = { id: "a", name: "Cut", score: 2, permanent: true, treated: true };
const old = {
  aspects: [
    { id: "a", name: "Bold", kind: "standard", score: 3 },
    { id: "b", name: "", kind: "faille", score: 1 },
  ],
  wounds: [cut],
  coups: [{ id: "a", name: "Echo", text: "Twice <b>as</b> loud.\n\nThen silence." }],
  scene: { sacrificed: ["a"] },
};

test("aspects, wounds and coups become items, and a sacrifice still names its aspect", () => {
  const { items, ...system } = convertActor(conversions, "npqCharacter", old);
  expect(items).toMatchObject([
    { name: "Bold", type: "npqAspect", system: { formerId: "a", kind: "standard", score: 3 } },
    { name: "QUINTE.npq.kinds.faille", type: "npqAspect", system: { formerId: "b", kind: "faille", score: 1 } },
    { name: "Cut", type: "npqAspect", system: { kind: "blessure", score: 2, permanent: true, treated: true } },
    {
      name: "Echo",
      type: "npqCoup",
      system: { description: "<p>Twice &lt;b&gt;as&lt;/b&gt; loud.</p><p>Then silence.</p>" },
    },
  ]);
  expect(new Set(items.map(({ id }) => id)).size).toBe(4);
  expect(system).toEqual({ scene: { sacrificed: ["a"] }, effects: [], timers: [] });
});

test("a wound that was treated or healed, and an aspect for a scene, are told on their items", () => {
  const state = convertActor(conversions, "npqCharacter", { ...old, timers: [{ id: "t", path: "aspects#b" }] });
  const [, faille, wound] = state.items;
  expect(state.timers[0].path).toBe(`items#${faille.id}`);
  const changesOf = (change) => convertChanges(conversions, "npqCharacter", old, [change]);
  expect(changesOf(["wounds#a", { ...cut, treated: false }, cut])).toEqual([
    [`items#${wound.id}.system.treated`, false, true],
  ]);
  expect(changesOf(["wounds#a", cut, null, 0])).toEqual([[`items#${wound.id}`, wound, null, 2]]);
});
