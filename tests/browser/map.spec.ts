// An archer and an area spell, played on the demo scene of each game that has ranges.
import type { Page } from "@playwright/test";
import { choose, offer, take } from "../rulesets/rdd/play/cast.ts";
import { does } from "../rulesets/rdd/play/map.ts";
import { onMap, chooseGame, aimAt } from "../support/map.ts";
import { button, close, dialog, newCard, roll, useTool } from "../support/play.ts";
import { expect, test } from "../support/table.ts";

test.use({ demo: true });
const ticked = (page: Page) => dialog(page).locator(".q-chip[aria-pressed=true]");

const clearSelection = (page: Page) => page.locator("#map").click({ position: { x: 5, y: 5 } });

async function dragRight(page: Page, name: string, squares: number) {
  await clearSelection(page);
  const token = onMap(page, name);
  const left = parseInt(/left: (\d+)/.exec(await token.getAttribute("style"))[1]);
  await token.hover();
  const { x, y, width } = await token.boundingBox();
  await page.mouse.move(x + width / 2, y + width / 2);
  await page.mouse.down();
  await page.mouse.move(x + width * (squares + 0.5), y + width / 2, { steps: 2 });
  await page.mouse.up();
  await expect(token).toHaveCSS("left", `${left + squares * 100}px`);
}

/** Starts one of the rolls that a token's HUD offers. */
async function fromHud(page: Page, name: string, action: string) {
  await clearSelection(page);
  await onMap(page, name).click({ button: "right" });
  await page.locator("#token-hud").getByRole("button", { name: action }).click();
}

/** Adds an item from a compendium to an actor, with changes to its data. */
function give(gm: Page, name: string, slug: string, system = {}) {
  return gm.evaluate(
    async ([name, slug, system]) => {
      const packs = game.packs.filter(({ documentName }) => documentName === "Item");
      const all = (await Promise.all(packs.map((pack) => pack.getDocuments()))).flat();
      const data = all.find((item) => item.system.slug === slug).toObject();
      await game.actors.getName(name).createEmbeddedDocuments("Item", [foundry.utils.mergeObject(data, { system })]);
    },
    [name, slug, system] as const,
  );
}

const distancesOn = (table) =>
  table.store.all("ChatMessage").findLast(({ system }) => system.distances.length > 0).system.distances;

test("Rêve de Dragon: the map sets a shot's range, and a zone catches those who stand in it", async ({
  table,
  page,
}) => {
  const gm = await chooseGame(table, page, "Rêve de Dragon");
  await expect(gm.locator(".combatant")).toHaveCount(7);

  // Eight squares of 2 m are medium range for a bow of 10, 20 and 50 m. Five are short.
  await aimAt(gm, "Mist wolf");
  await fromHud(gm, "Tiercelin le Furet", "Bow");
  await expect(dialog(gm)).toContainText("Distance from the map: 16 m");
  await expect(dialog(gm)).toContainText(/Range\s*−3/);
  await close(dialog(gm));
  await dragRight(gm, "Tiercelin le Furet", 3);
  await fromHud(gm, "Tiercelin le Furet", "Bow");
  await expect(dialog(gm)).toContainText("Distance from the map: 10 m");
  await expect(dialog(gm)).not.toContainText(/Range\s*−/);
  await expect(await roll(table, gm, [70])).toContainText("Mist wolf: 10 m.");
  const wolf = await onMap(gm, "Mist wolf").getAttribute("data-uuid");
  expect(distancesOn(table)).toMatchObject([{ token: wolf, distance: 10, units: "m", beyond: false }]);

  // A zone 10 m across reaches 5 m from its centre. The three foes stand in a file, 4 m apart.
  const reserves = [{ id: "n1", cell: "G8", name: "Hail squall", voie: "oniros", points: 3 }];
  await gm.evaluate(async (system) => void (await game.actors.getName("Ysoline Brumaille").update({ system })), {
    reserves,
  });
  await give(gm, "Ysoline Brumaille", "giboulee", { terrain: "plaines" });
  await useTool(gm, "Middle Lands");
  const tmr = gm.locator("#quinte-rdd-tmr");
  const fired = await take(table, does(tmr, "climb"), [3], true);
  await close(tmr);
  await offer(fired, "Take effect: Hail squall").click();
  await expect(ticked(gm)).toHaveText([/Ford robber \(1\)/, /Mist wolf/, /Ford robber \(2\)/]);
  await choose(gm, "Centre of the zone", "Ford robber (1)");
  await expect(ticked(gm)).toHaveText([/Ford robber \(1\)/, /Mist wolf/]);
  const landed = await roll(table, gm, [3, 4]);
  await expect(landed.locator(".q-who")).toHaveText(["Ford robber (1)", "Mist wolf"]);
  expect(distancesOn(table).map(({ distance }) => distance)).toEqual([16, 16]);
});

test("Daggerheart: the map tells the range, a shot beyond it is overruled, and areas pick their targets", async ({
  table,
  page,
}) => {
  const gm = await chooseGame(table, page, "Daggerheart");
  const alice = await table.join("Alice");

  // Five squares of 5 ft are Close, and thirteen of height are Very Far, which a shortbow does not reach.
  await aimAt(alice, "Toll reaver");
  await fromHud(alice, "Maëlis Roncevent", "Shortbow");
  await expect(dialog(alice)).toContainText("Toll reaver: 25 ft, Close.");
  await onMap(gm, "Toll reaver").click({ button: "right" });
  const elevate = async (feet: string) => {
    await gm.locator("#token-hud [name=elevation]").fill(feet);
    await gm.keyboard.press("Enter");
  };
  await elevate("65");
  await expect(dialog(alice)).toContainText("Toll reaver is out of range: 65 ft, Very Far.");
  await table.dice(alice, [1, 2]);
  const shot = await newCard(alice, () => button(dialog(alice), "Roll anyway").click());
  await expect(shot).toContainText("Toll reaver is out of range: 65 ft, Very Far.");
  expect(distancesOn(table)).toMatchObject([{ distance: 65, units: "ft", band: "veryFar", beyond: true }]);
  await elevate("0");

  // The page bursts over all who are Very Close to the target, 15 ft. The foes stand in a file, 10 ft apart.
  await give(gm, "Maëlis Roncevent", "book-of-sparks");
  await expect(onMap(alice, "Toll reaver").locator("small")).toHaveCount(0);
  await aimAt(alice, "Rust crab");
  await fromHud(alice, "Maëlis Roncevent", "Book of sparks");
  await expect(ticked(alice).filter({ hasText: " ft" })).toHaveText([/Rust crab \(1\)/, /Toll reaver/]);
  const burst = await roll(table, alice, [3, 4]);
  await expect(burst).toContainText(/Rust crab \(1\).*Toll reaver/s);
  await expect(burst).not.toContainText("Rust crab (2)");

  // With the Fear of that shot, the crab's cloud covers every foe within three squares of it.
  await table.settle();
  await dragRight(gm, "Maëlis Roncevent", 2);
  await fromHud(gm, "Rust crab", "Rust cloud");
  await expect(ticked(gm).filter({ hasText: " ft" })).toHaveText([/Maëlis Roncevent\s*15\sft, Very Close/]);
});
