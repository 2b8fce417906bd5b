import type { Page } from "@playwright/test";
import { button, createActor, dialog, roll, type ActorData } from "../../../support/play.ts";
import type { Table } from "../../../support/table.ts";

/** A trait's item. Rolls and other traits know it by its name, without what is not a letter. */
export const trait = (kind: string, name: string, value: number, parentSlug = "") => ({
  name,
  type: "poolTrait",
  system: { slug: name.replace(/\W/g, ""), kind, value, parentSlug },
});

export const gun = (name: string, damage: number) => ({
  name,
  type: "poolGear",
  system: { weapon: { damage, against: "physical", voie: "tir" } },
});

export function character(gm: Page, name: string, data: Partial<ActorData> = {}) {
  return createActor(gm, { name, type: "poolCharacter", ...data });
}

/** Corps 2 + Tir 2, with a rifle. */
export function shooter(gm: Page, name: string, owners: string[] = [], damage = 6) {
  const traits = [trait("axe", "Corps", 2), trait("voie", "Tir", 2, "Corps")];
  return character(gm, name, { owners, items: [gun("Rifle", damage), ...traits] });
}

/** Shoots from the sheet with that many successes out of four dice, and gives the card. */
export async function shoot(table: Table, page: Page, actor: string, target: string, successes = 1) {
  const sheet = await table.openSheet(page, actor);
  await button(sheet.locator("[data-item-id]"), "Attack").click();
  await dialog(page).getByLabel("Target", { exact: true }).selectOption({ label: target });
  return roll(
    table,
    page,
    [0, 1, 2, 3].map((index) => (index < successes ? 6 : 1)),
  );
}
