import { cards, expectStored, seenBy } from "../../../support/play.ts";
import { expect, test } from "../../../support/table.ts";
import { harmCard, seat } from "../../../table/cases.ts";
import { daggerheartCase } from "./case.ts";

test("of two damage rolls for one hit, the first counts and can be applied", async ({ table }) => {
  const seats = await seat(table, daggerheartCase);
  const { gm, alice, foe } = seats;
  const { apply } = await harmCard(seats, daggerheartCase);
  const first = table.store.all("ChatMessage").at(-1);
  const count = await cards(gm).count();
  await gm.evaluate(({ _id, ...rival }) => ChatMessage.create(rival).then(() => null), first);
  const rival = cards(gm).nth(count);
  await expect(rival).toContainText("Replaced");
  await expect(await seenBy(alice, rival)).toContainText("Replaced");
  await apply.click();
  await expectStored(gm, foe, daggerheartCase.harm.path).toBe(daggerheartCase.harm.after);
});
