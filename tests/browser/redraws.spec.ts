// What Foundry does unasked, and Quinte must sit through.
import { cards, createActor, menu } from "../support/play.ts";
import { expect, test } from "../support/table.ts";

test("being overtaken neither ends a turn nor starts one, and a redraw keeps the printable page", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const effects = [{ name: "Dazed", flags: { quinte: { until: ["turnEnd"] } } }];
  const ada = await createActor(gm, { name: "Ada", type: "poolCharacter", effects });
  const running = () => gm.evaluate((uuid) => fromUuidSync(uuid).effects.map(({ name }) => name), ada);
  await createActor(gm, { name: "Bo", type: "poolCharacter" });
  await gm.evaluate(async () => {
    const combat = await Combat.create({ active: true });
    const combatants = game.actors.map(({ id, name }) => ({ actorId: id, initiative: name === "Ada" ? 20 : 10 }));
    await combat.createEmbeddedDocuments("Combatant", combatants);
    await combat.startCombat();
  });
  await expect(cards(gm)).toHaveText([/Ada/]);
  await gm.evaluate(() => game.combat.turns[1].update({ initiative: 30 }).then(Boolean));

  // Detaching a window renders it again.
  const sheet = await table.openSheet(gm, ada);
  await (await menu(sheet)).locator("[data-action=printable]").click();
  const paper = gm.frameLocator("iframe.q-print").locator(".q-paper");
  await expect(paper).toContainText("Ada");
  await gm.evaluate(() =>
    Promise.all([...foundry.applications.instances.values()].map((app) => app.render())).then(Boolean),
  );
  await expect(gm.locator("iframe.q-print")).toHaveAttribute("srcdoc", /Ada/);

  await table.settle();
  expect(await running()).toEqual(["Dazed"]);
  await gm.evaluate(() => game.combat.nextTurn().then(Boolean));
  await expect.poll(running).toEqual([]);
});
