import type { Locator, Page } from "@playwright/test";
import { button, cards, close, createActor, dialog, newCard, roll, type ActorData } from "../../../support/play.ts";
import { expect, type Table } from "../../../support/table.ts";

export function weapon(name: string, skill: string, parry: string | null, damage: number, more = {}, range = null) {
  const modes = [{ skill, hands: 1, damage, strength: 0, range }];
  return { name, type: "rddWeapon", system: { equipped: true, modes, parry, ...more } };
}

export const sword = () => weapon("Sword", "epee1", "epeesLongues", 3, { rapide: true, reach: 11 });

/** Every characteristic is 10 unless given: Vie 10, Endurance 20, Mêlée 10, Dérobée 10. */
export function voyageur(gm: Page, name: string, owner: string, system = {}, items: ActorData["items"] = []) {
  return createActor(gm, { name, type: "rddCharacter", owners: owner ? [owner] : [], system, items });
}

export const owned = (type: string, name: string, system = {}) => ({ name, type, system });

/** Polls the stored data of an actor's items of one type. */
export function expectItems(page: Page, uuid: string, type: string) {
  const read = () =>
    page.evaluate(
      ([uuid, type]) =>
        foundry.utils
          .fromUuidSync(uuid)
          .items.filter((item) => item.type === type)
          .map((item) => item.toObject().system),
      [uuid, type],
    );
  return expect.poll(read, { intervals: [20, 50, 100], message: type });
}

export async function openPane(table: Table, page: Page, actor: string, pane: string) {
  const sheet = await table.openSheet(page, actor);
  await sheet.locator(`[data-pane=${pane}]`).click();
  return sheet;
}

export const fill = (page: Page, label: string, value: number) =>
  dialog(page).getByRole("textbox", { name: label, exact: true }).fill(String(value));
export const total = (page: Page) => dialog(page).locator(".q-total");
export const last = (page: Page) => cards(page).last();
export const offer = (card: Locator, label: string) =>
  card.locator("[data-action=offer]", { has: card.page().getByText(label, { exact: true }) });

export async function choose(page: Page, label: string, option: string) {
  const select = dialog(page).getByLabel(label, { exact: true });
  await select.selectOption(await select.locator("option", { hasText: option }).first().getAttribute("value"));
}

/** Clicks with scripted faces, and gives the card that comes of it. */
export async function take(table: Table, target: Locator, faces: number[], quick = false) {
  await table.dice(target.page(), faces);
  return newCard(target.page(), () => target.click({ modifiers: quick ? ["Shift"] : [] }));
}

export async function attack(table: Table, page: Page, actor: string, target: string, libre: number, faces: number[]) {
  const sheet = await openPane(table, page, actor, "fight");
  await sheet.locator("[data-action=roll]:has(.q-icon-attack)").first().click();
  await choose(page, "Target", target);
  await dialog(page).locator(`.q-rdd-advice [data-value="${libre}"]`).click();
  const card = await roll(table, page, faces);
  await close(sheet);
  return card;
}

export async function apply(card: Locator, step: string) {
  const row = card.locator(`[data-step=${step}]`);
  await button(row, "Apply").click();
  await expect(row).toHaveAttribute("data-state", "applied");
}

export function setRule(gm: Page, name: string, value: unknown) {
  return gm.evaluate(async ([name, value]) => void (await game.settings.set("quinte", name, value)), [name, value]);
}

/** Puts these world actors in the tracker, in a fight that has not begun. */
export async function muster(table: Table, gm: Page, ...names: string[]) {
  await setRule(gm, "core.turnCards", false);
  for (const name of names) await table.placeToken(gm, name);
  await table.select(gm, ...names);
  await table.openTab(gm, "combat");
  await gm.locator("#combat .combat-tracker-header > button").click();
  await expect(gm.locator("#combat .combatant")).toHaveCount(names.length);
  await table.select(gm);
  await table.settle();
  await table.openTab(gm, "chat");
}

export async function combat(
  table: Table,
  gm: Page,
  step: "startCombat" | "nextRound" | "previousRound" | "rollAll" | "delete",
) {
  await gm.evaluate(async (step) => void (await game.combats.active[step]()), step);
  await table.settle();
}
