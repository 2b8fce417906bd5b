import { effectDataFor } from "../../../../src/core/rules/effect-data.ts";
import { newEffect } from "../../../../src/core/rules/effect.ts";
import { hash } from "../../../../src/core/rules/hash.ts";
import { button, cards, createActor, dialog, newCard, pick, tracker, type, useTool } from "../../../support/play.ts";
import { expect } from "../../../support/table.ts";

export const BLADE = { name: "Blade", quality: 1 };
export const SHIELD = { name: "Shield", quality: 1, defensive: true };

/** Gives the data of an effect that adds to each key, such as `{ "skills.battle": 1 }`, as a version stores it. */
export function effect(generation, name, amounts, more = {}) {
  const changes = Object.entries(amounts).map(([key, value]) => ({ key: `system.${key}`, value }));
  return effectDataFor(generation, newEffect({ id: hash(name), name, changes, ...more }));
}

/** Gives the data of the effect that makes an item temporary. */
export const temporary = ({ generation }) => effect(generation, "Temporary", {}, { until: ["scene"], takes: "item" });

/** Gives the data of traits or assets, each written as its name, its effects and its `system`. */
export const items = (type, list) => list.map(({ name, effects = [], ...system }) => ({ name, type, system, effects }));

/** Battle 6 + Duty 7: a target of 13. `given` holds its `traits`, its `assets` and the rest of its data. */
export function person(gm, name, owner, given = {}, type = owner ? "duneCharacter" : "duneNotable") {
  const { traits = [], assets = [BLADE], ...system } = given;
  const drive = type === "duneMinor" ? { drive: 7 } : { drives: { duty: { value: 7 } } };
  const data = { skills: { battle: 6 }, ...drive, ...system };
  const held = [...items("duneTrait", traits), ...items("duneAsset", assets)];
  return createActor(gm, { name, type, owners: owner ? [owner] : [], system: data, items: held });
}

export const cell = (sheet, skill = "battle", drive = "duty") =>
  sheet.locator(`[data-what=${skill}][data-also="${drive === "any" ? "" : drive}"]`);
export const row = (card, step) => card.locator(`.q-effect[data-step=${step}]`);
export const board = (page) => page.locator(".q-dune-board");
export const zone = (page, name) => board(page).getByRole("region", { name });
export const starting = (text) => new RegExp(`^${text.replace("+", "\\+")}`);
export const offer = (card, text) => button(card, starting(text));
export const choice = (page, text) => button(board(page), starting(text));
export const confirm = (page) => dialog(page).locator("[data-action=confirm]").click();
export const chip = (page, name, index) => dialog(page).locator(`[data-name=${name}] .q-chip`).nth(index);

const counter = (page, pool) => tracker(page).locator(`[data-pool$=${pool}]`).locator("input, output");

export function expectPool(page, value, pool = "momentum") {
  return expect
    .poll(() => counter(page, pool).evaluate((element) => element.value), { intervals: [20, 50, 100] })
    .toBe(String(value));
}

export async function setPool(gm, value, pool = "momentum") {
  await type(counter(gm, pool), String(value));
  await expect
    .poll(() => gm.evaluate((id) => game.settings.get("quinte", `dune.pools.${id}`).state.value, pool))
    .toBe(value);
}

export function setRule(gm, name, value) {
  return gm.evaluate(
    ([name, value]) => game.settings.set("quinte", `dune.${name}`, value).then(() => null),
    [name, value],
  );
}

/** Waits until this tab holds every card, then does `act` and gives the card that it makes. */
export async function made(table, page, act, faces = []) {
  await table.settle();
  await expect(cards(page)).toHaveCount(table.store.all("ChatMessage").length);
  await table.dice(page, faces);
  return newCard(page, act);
}

export const quick = (table, page, control, faces = []) =>
  made(table, page, () => control.click({ modifiers: ["Shift"] }), faces);
export const finish = (table, page, faces = []) => made(table, page, () => confirm(page), faces);

export function openBoard(page) {
  return useTool(page, "Conflict");
}

/** The GM puts those named in the first of the zones, each linked to the next, and gives the allies the turn. */
export async function startConflict(gm, names, zones) {
  await openBoard(gm);
  await button(board(gm), "Characters").click();
  await pick(gm, ...names);
  await confirm(gm);
  await expect(board(gm).locator("li")).toHaveCount(names.length);
  for (const [index, name] of zones.entries()) {
    await button(board(gm), "Zone").click();
    await type(zone(gm, `Zone ${index + 1}`).getByRole("textbox"), name);
    await expect(zone(gm, name)).toBeVisible();
  }
  await button(zone(gm, "Allies"), "Give the turn").click();
}
