import type { Locator, Page } from "@playwright/test";
import { button, cards, close, createActor, dialog, newCard, type ActorData, useTool } from "../../../support/play.ts";
import { expect, type Table } from "../../../support/table.ts";

export const aspect = (name: string, score: number, kind = "standard") => ({
  name,
  type: "npqAspect",
  system: { kind, score },
});

export const wound = (name: string, score: number, permanent = false) => ({
  name,
  type: "npqAspect",
  system: { kind: "blessure", score, permanent },
});

export function hero(gm: Page, name: string, owner: string, system: object = {}, items: ActorData["items"] = []) {
  return createActor(gm, { name, type: "npqCharacter", owners: [owner], system, items });
}

export function setting(gm: Page, name: string, value: unknown) {
  return gm.evaluate(
    ([name, value]) => game.settings.set("quinte", `npq.${name}`, value).then(() => null),
    [name, value],
  );
}

/** The ids of the cards that `holder` has, as this tab knows them. */
export function expectHand(page: Page, holder: string) {
  const read = (holder) =>
    game.settings
      .get("quinte", "npq.pools.deck")
      .state.cards.filter((card) => card.holder === holder)
      .map(({ id }) => id);
  return expect.poll(() => page.evaluate(read, holder), { intervals: [20, 50, 100] });
}

/** Gives cards from the deck's window. A lot of n draws the nth card left: spades come first, from the 7 up. */
export async function give(table: Table, gm: Page, name: string, ...lots: number[]) {
  await useTool(gm, "Cards");
  const window = gm.locator("#quinte-npq-deck");
  for (const lot of lots) {
    await table.dice(gm, [lot]);
    const card = await newCard(gm, () => button(window.getByRole("region", { name }), "Give a card").click());
    await expect(card).toContainText("Applied");
  }
  await close(window);
}

export const confirm = (page: Page) => newCard(page, () => dialog(page).locator("[data-action=confirm]").click());
export const offer = (card: Locator, label: string) => card.locator(".q-offers button", { hasText: label });
export const row = (card: Locator, step: string) => card.locator(`[data-step=${step}]`);
export const fill = (page: Page, label: string, value: number) =>
  dialog(page).getByLabel(label, { exact: true }).fill(String(value));
export const wager = (page: Page, pari: number) => dialog(page).getByRole("slider").fill(String(pari));

/** Waits until this tab shows as many cards as the other. */
export async function catchUp(page: Page, other: Page) {
  await expect(cards(page)).toHaveCount(await cards(other).count());
}

export async function expectRefused(page: Page, reason: string) {
  await expect(dialog(page).locator(".q-refusal")).toContainText(reason);
  await expect(dialog(page).locator("[data-action=confirm]")).toBeDisabled();
}
