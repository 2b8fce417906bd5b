// A roll, a change and its undo, through Quinte's own pages. The dice are real, so nothing depends on what they show.
import { isDeepStrictEqual } from "node:util";
import type { Locator, Page } from "@playwright/test";
import { checkSheet } from "./sheets.ts";
import { closeWindows, openSheet, type Cast, type Stage } from "./stage.ts";
import { eventually, press, saying } from "./waiting.ts";

const HARM = "2";

export function dialog(page: Page): Locator {
  return page.locator(".application.quinte:has(.q-dialog)").last();
}

/** The card in the log, rather than its copy among the pop-ups. */
function cardOf(page: Page, id: string): Locator {
  return page.locator(`#chat [data-message-id="${id}"] .q-card`);
}

/** Confirms the open dialog, and gives the id of the first message that follows. */
async function confirm(page: Page): Promise<string> {
  const known = await page.evaluate(() => game.messages.contents.map(({ id }) => id));
  await press(dialog(page).locator("[data-action=confirm]:enabled"), "dialog that can be confirmed");
  const made = page.waitForFunction(
    (known) => game.messages.contents.find(({ id, type }) => type !== "base" && !known.includes(id))?.id,
    known,
    { polling: 50 },
  );
  return String(await (await saying("The dialog makes no card.", made)).jsonValue());
}

/** An actor's stored data, less its journal, which remembers what was undone. */
function stateOf(page: Page, uuid: string): Promise<Plain> {
  return page.evaluate((uuid) => ({ ...foundry.utils.fromUuidSync(uuid).toObject().system, journal: null }), uuid);
}

async function roll({ gm, player }: Stage, hero: string): Promise<void> {
  await checkSheet(player, hero);
  const sheet = await openSheet(player, hero);
  await press(sheet.locator("[data-action=showTab]"), "tab");
  await press(sheet.locator("[data-action=roll]:enabled:not(:has(.q-icon-attack))"), "roll on the sheet");
  const id = await confirm(player);
  await closeWindows(player);
  for (const page of [player, gm]) {
    const outcome = cardOf(page, id).locator(".q-outcome, .q-dice").first();
    await saying("The roll's card is not drawn in the chat.", outcome.waitFor({ state: "attached" }));
  }
  if (!(await gm.evaluate((id) => game.messages.get(id)?.rolls.length, id))) throw new Error("The card holds no Roll.");
}

/** The GM harms an actor. `undoer` takes it back, and the other client must see both. */
async function harmAndUndo(stage: Stage, name: string, uuid: string, undoer: Page): Promise<void> {
  const { gm, player, timeout } = stage;
  const before = await stateOf(gm, uuid);
  const bothAre = (same: boolean): Promise<boolean> =>
    eventually(timeout, async () =>
      [await stateOf(gm, uuid), await stateOf(player, uuid)].every((now) => isDeepStrictEqual(now, before) === same),
    );
  await press(gm.locator('.q-tracker [data-tool="core.harm"]'), "harm tool on the tracker");
  const target = dialog(gm).getByRole("button", { name, exact: true });
  await press(target, `${name} among the targets`);
  await target.and(gm.locator("[aria-pressed=true]")).waitFor({ state: "attached" });
  await dialog(gm).locator("[data-field=amount]").fill(HARM);
  const id = await confirm(gm);
  // Harm that leaves its target a choice waits for a click.
  const next = cardOf(gm, id).locator(".q-choice[data-action=apply]:enabled, [data-action=undo]").first();
  if ((await saying(`The harm to ${name} is not offered.`, next.getAttribute("data-action"))) === "apply") {
    await press(next, "Apply button");
  }
  if (!(await bothAre(false))) throw new Error(`The harm to ${name} does not land on both clients.`);
  await press(cardOf(undoer, id).locator("[data-action=undo]:enabled"), `Undo button for ${name}`);
  if (!(await bothAre(true))) throw new Error(`Undo does not put ${name} back on both clients.`);
}

async function checkBars(gm: Page, token: string): Promise<void> {
  const locked = await gm.evaluate((uuid) => {
    const document = foundry.utils.fromUuidSync(uuid) as TokenDoc;
    return ["bar1", "bar2"].map((bar) => document.getBarAttribute(bar)).find((bar) => bar?.editable === false);
  }, token);
  if (locked) throw new Error(`The token bar ${locked.attribute} cannot be edited.`);
}

export async function checkPlay(stage: Stage, ruleset: string, { hero, token, foe }: Cast): Promise<string> {
  try {
    const arrived = stage.player.waitForFunction((uuid) => foundry.utils.fromUuidSync(uuid), token, { polling: 50 });
    await saying("The player's client never gets the foe's token.", arrived);
    // The player's undo is an order, which the GM's client carries out.
    await harmAndUndo(stage, `Foe ${ruleset}`, foe, stage.gm);
    await harmAndUndo(stage, `Hero ${ruleset}`, hero, stage.player);
    await roll(stage, hero);
    await checkBars(stage.gm, token);
    return "applied and undone on a token and a hero, rolled by a player";
  } finally {
    await Promise.all([closeWindows(stage.gm), closeWindows(stage.player)]);
  }
}
