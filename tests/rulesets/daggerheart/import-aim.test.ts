import { expect, it } from "vitest";
import { newAbility } from "../../../src/core/rules/abilities/ability.ts";
import { withAims } from "../../../src/rulesets/daggerheart/import/power/aim.ts";

const harming = (name = "Gust", more = {}) =>
  newAbility({ name, outcomes: [{ what: "damage", to: "targets" }], ...more });
const aims = (abilities, text: string, isAdversary = false) =>
  withAims(abilities, text, isAdversary).map(({ aim }) => aim && Object.values(aim).join("/"));

it.each([
  ["Sting a target within Very Far range.", "veryFar//"],
  ["Wind lashes all adversaries within Very Close range, and throws them to Far range.", "veryClose/foes/"],
  ["Soot falls on all other creatures within Close range.", "close/all/"],
  ["Pick a point within Far range. Hail strikes all targets within Melee range of that point.", "far/foes/melee"],
  ["Scald all targets in front of you within Close range.", "close//"],
  ["Trip all targets within Melee range of the rope.", null],
  ["Prod a target and move within Close range.", null],
  ["Le vent fouette tous les adversaires à portée Très proche.", "veryClose/foes/"],
  ["Piquez une cible à portée Lointaine.", "far//"],
])("reads the reach of: %s", (text, aim) => {
  expect(aims([harming()], text)).toEqual([aim]);
});

it("gives each spell of a book its own range, and none to what only follows", () => {
  const book = "Gust: Push a target within Melee range.\nSleet: Chill all targets within Far range.";
  expect(aims([harming("Gust"), harming("Sleet"), harming("Sleet (later)")], book)).toEqual([
    "melee//",
    "far/foes/",
    null,
  ]);
});

it("knows whose allies are meant", () => {
  const cheering = newAbility({ outcomes: [{ what: "gainHope", to: "allies" }] });
  expect(aims([cheering], "Mock a target within Far range. All allies within Close range smile.")).toEqual([
    "close/allies/",
  ]);
  expect(aims([harming()], "Goad all adversaries within Close range.", true)).toEqual(["close/allies/"]);
});
