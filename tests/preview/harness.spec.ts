import { ADA, expect, test } from "./fixture.ts";

const listen = () => {
  window.heard = [];
  game.socket.on("system.sample", (data) => heard.push(data));
  game.socket.on("connect", () => heard.push("connect"));
  Hooks.on("userConnected", (user, connected) => heard.push(`${user.name} ${connected}`));
};

test("a delayed link keeps order, and settle waits for it", async ({ table }) => {
  const [gm, alice] = [await table.join("Gamemaster"), await table.join("Alice")];
  await gm.evaluate(listen);
  table.delay(alice, 400);
  await alice.evaluate(() => game.socket.emit("system.sample", 1));
  expect(table.socketLog()).toEqual([]);
  table.delay(alice, 0);
  await alice.evaluate(() => game.socket.emit("system.sample", 2));
  await table.settle();
  table.replay(table.socketLog()[0]);
  await table.settle();
  expect(await gm.evaluate(() => heard)).toEqual([1, 2, 1]);
});

test("a dropped tab misses system messages, and catches up with the world", async ({ table }) => {
  const [gm, alice] = [await table.join("Gamemaster"), await table.join("Alice")];
  for (const page of [gm, alice]) await page.evaluate(listen);
  table.drop(alice);
  await expect(alice.locator("#offline")).toBeVisible();
  await gm.evaluate(async (id) => {
    game.socket.emit("system.sample", "lost");
    await game.actors.get(id).update({ name: "Adèle" });
  }, ADA);
  const read = () => alice.evaluate((id) => [game.socket.connected, game.actors.get(id).name, heard], ADA);
  expect(await read()).toEqual([false, "Ada", []]);
  table.restore(alice);
  await table.settle();
  expect(await read()).toEqual([true, "Adèle", ["connect"]]);
  expect(await gm.evaluate(() => heard)).toEqual(["Alice false", "Alice true"]);
});

test("writes are listed, and outlive a reload and a restart", async ({ table }) => {
  const alice = await table.join("Alice");
  table.clearWrites();
  await table.editBar(alice, "Ada", "4");
  await table.settle();
  expect(table.writes()).toEqual([{ user: "Alice", documentName: "Actor", action: "update", uuid: `Actor.${ADA}` }]);
  await table.reload(alice);
  await table.restart();
  await expect(table.token(alice, "Ada").locator("[name=bar1]")).toHaveValue("4");
  await expect(alice.locator(".host-token")).toHaveCount(3);
});

test("an impossible face, an unused face, a warning and a failed request are all reported", async ({ table }) => {
  for (const pattern of [/9 is impossible on a d6/, /never rolled: 2/, /careful/, /404/]) table.expectError(pattern);
  const gm = await table.join("Gamemaster");
  await table.dice(gm, [9, 2]);
  await expect(gm.evaluate(() => new Roll("1d6").evaluate())).rejects.toThrow("impossible");
  await gm.evaluate(() => console.warn("careful"));
  expect(await gm.evaluate(async () => (await fetch("/missing.svg")).status)).toBe(404);
});
