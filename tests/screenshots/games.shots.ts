// A picture of each game for its manual, and one of all five for the README.
import { chooseGame } from "../support/map.ts";
import { cards, close } from "../support/play.ts";
import { expect, test } from "../support/table.ts";

const GAMES = [
  { id: "rdd", name: "Rêve de Dragon", hero: "Aubeline Ferrant", theme: "light" },
  { id: "daggerheart", name: "Daggerheart", hero: "Torvald Brasfer", theme: "dark" },
  { id: "pool", name: "Forum dice pool", hero: "Nadia Verlaine", theme: "light" },
  { id: "npq", name: "Porte Quoi", hero: "Pivoine Passemuraille", theme: "dark" },
  { id: "dune", name: "2d20", hero: "Ysolde Varnek", theme: "light" },
] as const;
const JPEG = { type: "jpeg", quality: 82 } as const;

const sheets: Buffer[] = [];
let table: Buffer;

test.describe.configure({ mode: "serial" });

/** Runs in the tab: a character's first weapon, or else first roll, made on a foe who steps up. */
async function rollOnce(name: string) {
  const { api } = game.system;
  const actor = game.actors.find((each) => each.name === name);
  const { x, y } = canvas.scene.tokens.find((token) => token.name === name);
  const foe = canvas.scene.tokens.find((token) => !token.actor.hasPlayerOwner);
  await foe.update({ x: x + canvas.scene.grid.size, y });
  foe.object.setTarget(true);
  const all = await api.rollables(actor);
  const first =
    all.find(({ group }) => ["weapon", "arm"].includes(group)) ?? all.find(({ id }) => id === "roublard") ?? all[0];
  await api.roll({ actor, what: [first.id], quick: true });
}

for (const { id, name, hero, theme } of GAMES) {
  test.describe(() => {
    test.use({ demo: true, viewport: { width: 1280, height: 780 } });

    test(`${id}'s picture`, async ({ table: session, page }) => {
      test.setTimeout(45_000);
      const gm = await chooseGame(session, page, name, { theme });
      await gm.evaluate(rollOnce, hero);
      await expect(cards(gm).first()).toBeVisible();
      const sheet = await session.openSheet(gm, hero);
      await expect(sheet.locator(".q-pane").first()).toBeVisible();
      await gm.evaluate(() => document.fonts.ready.then(() => null));
      await gm.screenshot({ path: `docs/images/${id}.jpg`, ...JPEG });
      sheets.push(await sheet.screenshot());
      await close(sheet);
      if (id === "rdd") table = await gm.screenshot();
    });
  });
}

test("the README's picture", async ({ page }) => {
  const tiles = [...sheets, table].map((png) => `<img src="data:image/png;base64,${png.toString("base64")}">`);
  await page.setViewportSize({ width: 1800, height: 900 });
  await page.setContent(`<style>
    body { display: grid; grid-template: repeat(2, 432px) / repeat(3, 584px); gap: 12px; margin: 12px; background: #17161b }
    img { width: 100%; height: 100%; object-fit: contain }
  </style>${tiles.join("")}`);
  await page.screenshot({ path: "docs/images/games.jpg", ...JPEG });
});
