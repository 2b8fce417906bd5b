import { rddCase } from "../rulesets/rdd/play/case.ts";
import { button, cards, lastCard, takeOffer } from "../support/play.ts";
import { expect, test } from "../support/table.ts";

test.use({ rulesets: ["rdd"] });

test("an answer hangs under its card, and names it when other messages came between", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const hero = await rddCase.hero(gm, "Ada", "Alice");
  await table.target(gm, await table.placeToken(gm, await rddCase.foe(gm, "Wolf")));
  const attack = async () => {
    await table.dice(gm, [55]);
    await gm.evaluate(async (actor) => {
      const { api } = game.system;
      const what = [(await api.rollables(actor)).find(({ group }) => group === "arm").id];
      await api.roll({ actor, what, quick: true });
    }, hero);
    return lastCard(table, gm);
  };
  const replies = gm.locator("#chat .chat-message.q-reply");

  await attack();
  await expect(replies).toHaveCount(0);
  // The dodge succeeds, so no damage is rolled.
  const dodge = await takeOffer(table, gm, "defence", [1]);
  await expect(replies).toHaveCount(1);
  await expect(dodge.locator(".q-answering")).toBeHidden();

  const second = await attack();
  await table.say(gm, "Watch out!");
  const late = await takeOffer(table, gm, "defence", [1]);
  await button(late, /Follows “.*Sword/).click();
  await expect(second).toBeFocused();
  await expect(cards(gm)).toHaveCount(4);
});
