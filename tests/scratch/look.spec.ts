import { button, close, tracker, useTool, dialog } from "../support/play.ts";
import { recordViews } from "../support/views.ts";
import { audit } from "../support/audit.ts";
import { expect, test } from "../support/table.ts";
const S = "/tmp/q/s/forecast/";
const FOES = { rdd: "loup-de-brume", pool: "thug", daggerheart: "toll-reaver", dune: "guard", npq: "toll-bandit" };
const P = { timeout: 60000 };
test("look", async ({ table }) => {
  test.setTimeout(280000);
  const gm = await table.join("Gamemaster");
  const foes = await gm.evaluate(async (FOES) => {
    const out = {};
    for (const id of Object.keys(FOES)) {
      const heroes = (await game.packs.get(`quinte.${id}-characters`).getDocuments()).filter(
        ({ type }) => type === `${id}Character`,
      );
      for (const h of heroes) await Actor.create({ ...h.toObject(), folder: null, ownership: { default: 3 } });
      const pack = game.packs.find(
        (p) =>
          p.collection.startsWith(`quinte.${id}-`) &&
          p.documentName === "Actor" &&
          !p.collection.endsWith("characters"),
      );
      out[id] = (await pack.getDocuments()).find((a) => a.system.slug === FOES[id]).uuid;
    }
    return out;
  }, FOES);
  await recordViews(gm);
  const fr = await table.join("Gamemaster", { lang: "fr", theme: "dark" });
  await recordViews(fr);
  for (const [id, page] of [
    ["rdd", gm],
    ["daggerheart", fr],
    ["pool", gm],
    ["dune", gm],
    ["npq", fr],
  ]) {
    await page.bringToFront();
    const w = page.locator("#quinte-forecast");
    await page.evaluate(() => game.system.api.party());
    await page.locator(`#quinte-party [data-ruleset=${id}] [data-action=forecast]`).click();
    await expect(w.locator(".q-refusal")).toBeVisible(P);
    await w.locator(`[data-uuid="${foes[id]}"] [data-side=foes]`).click();
    await expect(w.locator(".q-report:not(.q-stale)")).toBeVisible(P);
    await w.locator("[data-action=suggest]").click();
    if (id === "rdd") {
      await w.locator("[data-action=cancel]").click();
      await expect(w.locator("[role=progressbar]")).toHaveCount(0);
      await expect(w.locator(".q-suggestions")).toHaveCount(0);
      await w.locator("[data-action=suggest]").click();
    }
    await expect(w.locator(".q-suggestions")).toBeVisible(P);
    console.log(id, (await w.locator(".q-suggestions").innerText()).replace(/\s+/g, " "));
    const on = w.locator(".q-suggestions button:enabled");
    await on.nth(Math.min(1, (await on.count()) - 1)).click();
    await expect(w.locator(".q-report:not(.q-stale)")).toBeVisible(P);
    await expect(w.locator("[role=progressbar]")).toHaveCount(0, P);
    console.log((await w.locator(".q-report").innerText()).replace(/\s+/g, " ").slice(0, 900));
    await w.locator(".q-lineup").evaluate((e) => (e.scrollTop = 0));
    if (id !== "dune") await page.screenshot({ path: `${S}${id}.png` });
    if (id === "daggerheart") {
      console.log(await audit(page).catch((e) => e.message.slice(0, 1500)));
    }
    if (id === "npq" || id === "pool") {
      await w.evaluate((e) => (e.style.width = "400px"));
      if (id === "pool") await w.locator(".q-outlook").evaluate((e) => (e.scrollTop = 330));
      await w.screenshot({ path: `${S}${id}-400.png` });
    }
    await close(w);
  }
  await gm.bringToFront();
  await gm.evaluate(async () => {
    const a = game.actors.find((a) => a.type === "rddCharacter");
    await a.createEmbeddedDocuments("Item", [{ name: "Fever", type: "rddIll", system: { malignite: 4, damage: 3 } }]);
  });
  await table.openTab(gm, "combat");
  await useTool(gm, "Journey");
  await dialog(gm).locator("[data-field=days]").fill("10");
  const t = Date.now();
  await expect(dialog(gm)).toContainText("9.8 points", P);
  await expect(dialog(gm).locator(".q-odds")).toContainText("%", P);
  console.log("first estimate", Date.now() - t);
  await gm.screenshot({ path: `${S}journey.png` });
});
