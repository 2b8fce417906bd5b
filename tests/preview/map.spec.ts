import { ADA, expect, test } from "./fixture.ts";

const onMap = (page, name: string) => page.locator(`.map-token[data-name=${name}]`);
const stored = (table, name: string) => table.store.all("Scene")[0].tokens.find((token) => token.name === name);

// A PNG of one pixel.
const PIXEL = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==";

test.use({
  viewport: { width: 1280, height: 720 },
  flaw: {
    code: `Hooks.on("renderTokenHUD", (hud, element) => element.querySelector(".col.left").append(hud.actor.name));`,
    manifest: { packFolders: [{ name: "Sample", packs: ["cast"], folders: [{ name: "Things", packs: ["gear"] }] }] },
  },
});

test("tokens are dragged, targeted, hidden and linked on the map", async ({ table }) => {
  const [gm, alice] = [await table.join("Gamemaster"), await table.join("Alice")];
  const [list, hotbar] = [await gm.locator("#tokens").boundingBox(), await gm.locator("#hotbar").boundingBox()];
  expect(list.y + list.height).toBeLessThanOrEqual(hotbar.y);

  const drag = async (name: string, squares: number) => {
    const { x, y, width } = await onMap(alice, name).boundingBox();
    await alice.mouse.move(x + width / 2, y + width / 2);
    await alice.mouse.down();
    await alice.mouse.move(x + width * (squares + 0.7), y + width / 2, { steps: 2 });
    await alice.mouse.up();
  };
  const [ada, ogre] = [stored(table, "Ada").x, stored(table, "Ogre").x];
  await drag("Ogre", 2);
  await drag("Ada", -2);
  await expect.poll(() => stored(table, "Ada").x).toBe(ada - 200);
  expect(stored(table, "Ogre").x).toBe(ogre);
  await alice.keyboard.press("ArrowRight");
  await expect(onMap(gm, "Ada")).toHaveCSS("left", `${ada - 100}px`);
  await expect(onMap(gm, "Ada").locator("> img")).toHaveCSS("rotate", "270deg");

  await onMap(alice, "Ogre").hover();
  await alice.keyboard.press("t");
  await expect(table.token(alice, "Ogre")).toContainClass("targeted");

  const hud = gm.locator("#token-hud");
  await onMap(gm, "Ogre").click({ button: "right" });
  await expect(hud.locator(".col.left")).toHaveText("Ogre");
  await hud.getByRole("button", { name: "Statuses" }).click();
  await hud.getByRole("button", { name: "Tired" }).click();
  await expect(onMap(alice, "Ogre").getByAltText("Tired")).toBeVisible();
  await hud.locator("[name=bar1]").fill("-4");
  await gm.keyboard.press("Enter");
  await expect(table.token(gm, "Ogre").locator("[name=bar1]")).toHaveValue("6");

  await hud.getByRole("button", { name: "Configure the token" }).click();
  await gm.getByLabel("Linked to its actor").check();
  await gm.getByRole("button", { name: "Save" }).click();
  await expect(table.token(gm, "Ogre").locator("[name=bar1]")).toHaveValue("10");

  await hud.getByRole("button", { name: "Hide from players" }).click();
  await expect(onMap(alice, "Ogre")).toHaveCount(0);
  await expect.poll(() => alice.evaluate(() => game.user.targets.size)).toBe(0);

  // Three squares across, four down and two up: by each rule for diagonals, then with no grid.
  const lengths = await gm.evaluate(async () => {
    const { current: scene } = game.scenes;
    const path = [
      { x: 50, y: 50, elevation: 0 },
      { x: 350, y: 450, elevation: 2 * scene.grid.distance },
    ];
    const squares = () => (scene.grid.measurePath(path).distance / scene.grid.distance).toFixed(2);
    const found = [squares()];
    for (const rule of [1, 2, 3]) found.push(await game.settings.set("core", "gridDiagonals", rule).then(squares));
    return [...found, await scene.update({ "grid.type": 0 }).then(squares)];
  });
  expect(lengths).toEqual(["4.00", "5.88", "6.00", "9.00", "5.39"]);
});

test("the sidebar has folders, and a portrait comes from a file", async ({ table }) => {
  const gm = await table.join("Gamemaster", { noCanvas: true });
  await expect(gm.locator("#map, [data-control=target]")).toHaveCount(0);
  await expect(gm.locator("#compendium .folder .folder [data-pack]")).toHaveAttribute("data-pack", "sample.gear");

  await table.openTab(gm, "actors");
  await gm.locator("#actors").getByRole("button", { name: "New folder" }).click();
  await gm.locator("dialog").getByLabel("Name").fill("Party");
  await gm.keyboard.press("Enter");
  const folder = gm.locator("#actors .folder");
  await gm.locator(`#actors [data-entry-id=${ADA}]`).dragTo(folder.locator("header"));
  await expect(folder.locator(".entry-name")).toHaveText("Ada");
  await folder.locator("header [data-control=delete]").click();
  await gm.locator("dialog").getByRole("button", { name: "Delete" }).click();
  await expect(gm.locator("#actors .directory-list > .entry")).toHaveCount(3);

  await table.token(gm, "Ada").locator("[data-control=openSheet]").click();
  const portrait = gm.locator("[data-action=editImage]");
  const choose = async (buffer: Buffer) => {
    await portrait.click();
    await gm.getByLabel("Choose a file").setInputFiles({ name: "ada.png", mimeType: "image/png", buffer });
    await gm.locator("dialog").getByRole("button", { name: "Save" }).click();
  };
  await choose(Buffer.from("no picture"));
  await expect(gm.locator("#notifications")).toContainText("Choose a PNG, JPEG, WebP or GIF image");
  await choose(Buffer.from(PIXEL, "base64"));
  await expect.poll(() => table.store.world("Actor", ADA).img).toMatch(/^uploads\/\w+\.png$/);
  await expect(portrait).toHaveJSProperty("naturalWidth", 1);
});
