import { character, gun, shoot, shooter, trait } from "../rulesets/pool/play/cast.ts";
import { button, close, effect, expectStored, menu, seenBy } from "../support/play.ts";
import { expect, test } from "../support/table.ts";

const picture = (name: string) => `systems/quinte/assets/pool/pictures/${name}.svg`;

test("a sheet's name, numbers, menu and biography, and the portraits on cards", async ({ table }) => {
  const [gm, alice] = [await table.join("Gamemaster"), await table.join("Alice")];
  await shooter(gm, "Youri");
  const ring = effect("Ring", { "defence.physical": 2 });
  const long = await character(gm, "Long ".repeat(400).trim(), { effects: [ring] });
  const sheet = await table.openSheet(gm, long);

  // The name takes the focus with no ring, and two lines at most.
  await expect(sheet.locator(".q-title")).toBeFocused();
  await expect(sheet.locator(".q-title")).toHaveCSS("outline-style", "none");
  expect((await sheet.locator(".q-name").boundingBox()).height).toBeLessThan(80);
  await expect
    .poll(() => gm.evaluate(() => [...document.fonts].filter((font) => font.status === "loaded").map((f) => f.family)))
    .toContain("q-special-elite");

  await sheet.locator(".q-stat.q-why").focus();
  await expect(sheet.locator(".q-why-bubble")).toHaveText("Base 0, Ring +2");
  const rest = button(await menu(sheet), "Rest");
  await expect(rest).toBeVisible();
  await expect(sheet.locator(".q-why-bubble")).toHaveCount(0);
  await gm.keyboard.press("Escape");
  await expect(rest).toBeHidden();

  // An open editor outlives a change of tab, and is saved as the sheet closes.
  await button(sheet, "Biography").click();
  const editor = sheet.locator(".q-biography prose-mirror");
  await editor.locator("button").click();
  await editor.locator("[contenteditable=true]").fill("Born at sea");
  await button(sheet, "History").click();
  await close(sheet);
  await expectStored(gm, long, "biography").toContain("Born at sea");

  // A player sees a foe's token, and not the portrait that it hides.
  const spy = await character(gm, "Spy", { type: "poolFoe", items: [gun("Luger", 1), trait("voie", "Tir", 4)] });
  await gm.evaluate(
    ([uuid, img, src]) => fromUuidSync(uuid).update({ img, "prototypeToken.texture.src": src }),
    [spy, picture("spy"), picture("strong-man")],
  );
  const card = await shoot(table, gm, spy, "Youri");
  await expect(card.locator(".q-card-portrait")).toHaveAttribute("src", picture("spy"));
  await expect((await seenBy(alice, card)).locator(".q-card-portrait")).toHaveAttribute("src", picture("strong-man"));
});
