import { poolCase } from "../rulesets/pool/play/case.ts";
import { button, cards, dialog, expectStored, lastCard, seenBy, tracker } from "../support/play.ts";
import { expect, test } from "../support/table.ts";

test.use({ rulesets: ["pool"] });

test("a blow on a crowd is one short list, applied and undone at once", async ({ table }) => {
  const [gm, alice] = [await table.join("Gamemaster"), await table.join("Alice")];
  const hero = await poolCase.hero(gm, "Ada", "Alice");
  const foe = await poolCase.foe(gm, "Rat");
  const rats = [];
  for (let count = 0; count < 6; count++) rats.push(await table.placeToken(gm, foe));
  await table.target(alice, ...rats);
  await table.dice(alice, [1, 1, 1, 6]);
  await alice.evaluate(async (actor) => {
    const { api } = game.system;
    const what = [(await api.rollables(actor)).find(({ group }) => group === "weapon").id];
    await api.roll({ actor, what, quick: true });
  }, hero);
  const card = await lastCard(table, gm);
  await expect(card).toContainText("6 targets");
  await expect(card.locator(".q-compact .q-effect")).toHaveCount(6);
  await expect((await seenBy(alice, card)).locator(".q-all button")).toHaveCount(0);

  // One success and the rifle's 6, less a defence of 2.
  await button(card.locator(".q-effect").first(), "Apply").click();
  await button(card, "Apply all (5)").dblclick();
  for (const rat of rats) await expectStored(gm, rat, "health.value").toBe(5);
  await expect(card.locator("[data-action=applyAll]")).toHaveCount(0);
  await button(card, "Undo all (6)").click();
  for (const rat of rats) await expectStored(gm, rat, "health.value").toBe(10);
  await expect(button(card, "Apply all (6)")).toBeVisible();
});

test("a long list of actors is searched, and keeps who was chosen", async ({ table }) => {
  const named = (name: string) => ({ name, type: "poolFoe" });
  const guards = Array.from({ length: 45 }, (_, index) => named(`Guard ${index + 1}`));
  table.seed("Actor", [...guards, named("Zoé")]);
  const gm = await table.join("Gamemaster");
  await button(tracker(gm), "Harm or heal").click();
  const listed = dialog(gm).locator("[data-name=who] .q-chip");
  await expect(listed).toHaveCount(40);
  await expect(dialog(gm)).toContainText("6 more");
  await button(dialog(gm), "Guard 2").click();
  await dialog(gm).locator("[data-search]").fill("zoe");
  await expect(listed).toHaveText(["Guard 2", "Zoé"]);
  await button(dialog(gm), "Zoé").click();
  await dialog(gm).locator("[data-action=confirm]").click();
  await expect(cards(gm).locator("[data-state=applied] .q-who")).toHaveText(["Guard 2", "Zoé"]);
});
