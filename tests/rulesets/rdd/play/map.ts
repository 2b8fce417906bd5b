// A haut-rêvant, and the map of the TMR as a person uses it.
import type { Locator, Page } from "@playwright/test";
import { useTool } from "../../../support/play.ts";
import { expect, type Table } from "../../../support/table.ts";
import { sword, voyageur } from "./cast.ts";

const spell = (name: string, system: object) => ({
  name,
  type: "rddSpell",
  system: { difficulty: -4, cost: 3, ...system },
});

/** Rêve 15 and Oniros +5, on the plaines of G8. */
export function dreamer(gm: Page, system = {}) {
  const spells = [spell("Glow <b>", { terrain: "collines" }), spell("Hush", { terrain: "plaines" })];
  return voyageur(gm, "Ahh", "Alice", { carac: { reve: 15 }, skills: { oniros: 5 }, ...system }, [...spells, sword()]);
}

export async function openMap(page: Page) {
  await useTool(page, "Middle Lands");
  const map = page.locator("#quinte-rdd-tmr");
  await expect(map.locator(".q-tmr-cell")).toHaveCount(189);
  return map;
}

export const cell = (map: Locator, name: string) => map.locator(`[data-cell=${name}]`);
export const does = (map: Locator, action: string) => map.locator(`[data-action=${action}]`);
export const refusal = (map: Locator) => map.locator(".q-tmr-caption [role=alert]");
const idle = (page: Page) => expect(page.locator("#quinte-rdd-tmr")).not.toHaveAttribute("aria-busy");

/** Clicks on the map with scripted faces, skipping any dialog, and waits for the step to land. */
export async function step(table: Table, target: Locator, faces: number[] = []) {
  await table.dice(target.page(), faces);
  await target.click({ modifiers: ["Shift"] });
  await idle(target.page());
}
