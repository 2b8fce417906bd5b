import { cards, createActor, dialog, newCard, roll, tracker, useTool } from "../../../support/play.ts";
import { expect } from "../../../support/table.ts";

export const SWORD = {
  name: "Sword",
  type: "daggerheartWeapon",
  system: { equipped: true, trait: "strength", damage: { sides: 8, bonus: 3 } },
};

export const MAIL = {
  name: "Mail",
  type: "daggerheartArmor",
  system: { equipped: true, score: 3, thresholds: { major: 6, severe: 13 } },
};

/** Evasion 10, Strength +2, and in the mail thresholds of 7 and 14 with three slots. */
export function hero(gm, name, owner, system = {}, items = [SWORD, MAIL]) {
  const data = { traits: { strength: 2 }, ...system };
  return createActor(gm, { name, type: "daggerheartCharacter", owners: [owner], system: data, items });
}

export function foe(gm, system = {}) {
  const data = { difficulty: 13, thresholds: { major: 5, severe: 10 }, ...system };
  return createActor(gm, { name: "Ogre", type: "daggerheartAdversary", system: data });
}

export const track = (sheet, path) => sheet.locator(`.q-meter[data-path^="${path}"] input`);
export const slots = (sheet) => sheet.locator(".q-meter[data-path$=arks] input");
export const gear = (sheet, name) => sheet.locator(".q-row", { hasText: name });
export const row = (card, step = "damage") => card.locator(`.q-effect[data-step=${step}]`);
export const odds = (page, label) => dialog(page).locator(".q-odds", { hasText: label }).locator("strong");

export function aimAt(page, label) {
  return dialog(page).getByRole("combobox").selectOption({ label });
}

/** A shift-click, which rolls with no dialog. */
export async function quick(table, page, control, faces) {
  await table.dice(page, faces);
  return newCard(page, () => control.click({ modifiers: ["Shift"] }));
}

/** Waits for the damage that a hit rolls by itself. Its faces are scripted after the attack's. */
export async function damageOf(attack) {
  const at = await attack.evaluate((card) => [...card.closest("#chat").querySelectorAll(".q-card")].indexOf(card));
  const damage = cards(attack.page()).nth(at + 1);
  await expect(damage).toBeAttached();
  return damage;
}

export async function expectFear(page, value) {
  const shown = tracker(page).locator("[data-pool$=fear]").locator("input, output");
  await expect.poll(() => shown.evaluate((element) => element.value)).toBe(String(value));
}

export const ability = (name, system, type = "Feature") => ({ name, type: `daggerheart${type}`, system });

/** An effect that adds to each path, in the data that both versions of Foundry take. */
export const effect = (name, changes, more = {}) => ({
  name,
  changes: Object.entries(changes).map(([path, value]) => ({ key: `system.${path}`, mode: 2, value: String(value) })),
  ...more,
});
export const last = (page) => cards(page).last();
export const confirm = (table, page) => roll(table, page, []);
export const tab = (sheet, pane) => sheet.locator(`[data-pane=${pane}]`).click();

/** A GM, and Alice and Bruno with the sheets of Ada and Ben open. */
export async function gather(table, { ada: own = {}, ben: other = {}, items = [] } = {}) {
  const [gm, alice, bruno] = [await table.join("Gamemaster"), await table.join("Alice"), await table.join("Bruno")];
  const [ada, ben] = [
    await hero(gm, "Ada", "Alice", own, [SWORD, MAIL, ...items]),
    await hero(gm, "Ben", "Bruno", other),
  ];
  return {
    gm,
    alice,
    bruno,
    ada,
    ben,
    adas: await table.openSheet(alice, ada),
    bens: await table.openSheet(bruno, ben),
  };
}

export async function openScene(page) {
  await useTool(page, "Spotlight and countdowns");
  return page.locator("#quinte-daggerheart-scene");
}

export const move = (page, index, label) =>
  dialog(page)
    .locator(`[data-name=move${index}] .q-chip`, { has: page.getByText(label, { exact: true }) })
    .click();

/** Picks the option of a list that starts with `label`. */
export async function choose(page, name, label) {
  const list = dialog(page).getByRole("combobox", { name });
  await list.selectOption(await list.locator("option", { hasText: label }).first().getAttribute("value"));
}
