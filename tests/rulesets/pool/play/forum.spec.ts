import type { Locator, Page } from "@playwright/test";
import { copied, copySheet } from "../../../support/copy.ts";
import {
  button,
  close,
  createActor,
  dialog,
  expectStored,
  menu,
  newCard,
  notices,
  pick,
  roll,
  seenBy,
  tracker,
} from "../../../support/play.ts";
import { expect, test } from "../../../support/table.ts";
import { character, shooter, trait } from "./cast.ts";

const confirm = (page: Page) => newCard(page, () => dialog(page).locator("[data-action=confirm]").click());
const offer = (card: Locator, label: string) => card.locator(".q-offers button", { hasText: label });

async function typeFaces(page: Page, faces: string) {
  await dialog(page).getByText("More options").click();
  await dialog(page).locator("[data-field=typedFaces]").fill(faces);
  return confirm(page);
}

test("a forum's two adventures: named helpers, typed dice, a copied run and advancement", async ({ table }) => {
  test.slow();
  const [gm, bruno] = [await table.join("Gamemaster"), await table.join("Bruno")];
  // Alice is away, so the GM plays what she posted.
  const youri = await shooter(gm, "Youri", ["Alice"]);
  await character(gm, "Jo [b]", {
    owners: ["Bruno"],
    items: [trait("axe", "Corps", 1), trait("voie", "Force", 2, "Corps")],
  });
  const gunther = await character(gm, "Gunther", { owners: ["Alice"], system: { defence: { physical: 3 } } });
  const sheet = await table.openSheet(gm, "Youri");
  const askForHelp = async (task: string) => {
    await button(sheet, "Ask for help").click();
    await dialog(gm).getByLabel("What for").fill(task);
    const call = await confirm(gm);
    await offer(await seenBy(bruno, call), "Help").click();
    await pick(bruno, "Force");
    await confirm(bruno);
    await expect(call).toContainText("Jo [b] helps: +1 (half of +3)");
    return call;
  };

  const door = await askForHelp("Break the door");
  await offer(await seenBy(bruno, door), "Help").click();
  await expect(notices(bruno)).toContainText("already helping");
  await offer(door, "Roll").click();
  await pick(gm, "Corps");
  await expect(await typeFaces(gm, "1 2 5")).toContainText(/3 dice[^]*With the help of Jo \[b]/);
  await expect(door.locator(".q-offers button")).toHaveCount(0);

  // The help went to the door, so the shot has its own four dice.
  await button(sheet.locator("[data-item-id]"), "Attack").click();
  await dialog(gm).getByLabel("Target", { exact: true }).selectOption({ label: "Gunther" });
  await button(await typeFaces(gm, "1 2 2 5"), "Apply").click();
  await expectStored(gm, gunther, "health.value").toBe(6);

  await door.getByText("Details").click();
  await button(door, "From here on…").click();
  const run = await copied(gm, "BBCode");
  expect(run).toMatch(
    /Break the door[^]*Corps \+1, Force \+2[^]*Corps \+2, Jo ［b］ · Help \(half of \+3\) \+1\n1 2 5 \(✓\)[^]*typed[^]*PHY 3 4 damage[^]*10 → 6/i,
  );

  await close(sheet);
  await button(tracker(gm), "Party").click();
  await button(gm.locator("#quinte-party"), "Award").click();
  await dialog(gm).getByLabel("XP", { exact: true }).fill("10");
  await confirm(gm);
  await expectStored(gm, youri, "xp").toBe(10);
  await close(gm.locator("#quinte-party"));
  await table.openSheet(gm, "Youri");
  await button(await menu(sheet), "Spend XP").click();
  await pick(gm, "Tir 2 → 3");
  await confirm(gm);
  await expectStored(gm, youri, "xp").toBe(1);

  // A roll that answers another card takes the help too.
  const duel = await askForHelp("Outshoot Gunther");
  const rival = await table.openSheet(gm, "Gunther");
  await button(rival, "Confrontation").click();
  await dialog(gm).getByLabel("Opponent", { exact: true }).selectOption({ label: "Youri" });
  const challenge = await roll(table, gm, [6]);
  await close(rival);
  await challenge.locator(".q-offers button").click();
  await pick(gm, "Tir");
  await expect(dialog(gm).locator(".q-total")).toContainText("6 dice");
  await roll(table, gm, [1, 1, 1, 1, 1, 6]);
  await expect(table.messages(gm).last()).toContainText(/Youri wins[^]*With the help of Jo/);
  await expect(duel.locator(".q-offers button")).toHaveCount(0);
  expect(await copySheet(gm, sheet, "Markdown")).toMatch(
    /^\*\*Youri\*\*[^]*• XP 1\n[^]*• Tir \(Corps\) \+3\n[^]*• Rifle/,
  );
});

test("every ruleset's sheet is copied with no secret, GM note or markup of its own", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const secret = '<section class="secret"><p>Traitor</p></section>';
  const notes = `<p>Born at <b>sea</b>side</p><p>1) [url=x]</p><p>===</p>${secret}`;
  const scores = {
    rdd: "Strength 10",
    pool: "Health 10 / 10",
    daggerheart: "Agility",
    dune: "Battle",
    npq: "Warrior d4 1",
  };
  for (const [id, score] of Object.entries(scores)) {
    const type = `${id}Character`;
    const held = { rdd: "rddGear", dune: "duneTalent" }[id] ?? `${id}Item`;
    const items = [{ name: "*Locket*", type: held, system: { description: `<p>Silver</p>${secret}` } }];
    await createActor(gm, { name: `# ${id}`, type, system: { notes, gmNotes: "<p>Doomed</p>" }, items });
    const sheet = await table.openSheet(gm, `# ${id}`);
    const text = await copySheet(gm, sheet, "Markdown");
    for (const part of [
      `**\\# ${id}**`,
      score,
      "• \\*Locket\\*",
      "↳ Silver",
      "Born at seaside",
      "1\\) \\[url=x\\]",
      "\\===",
    ])
      expect(text).toContain(part);
    expect(text).not.toMatch(/Traitor|Doomed/);
    await close(sheet);
  }
});
