// What only shows on Foundry's canvas. The player's client has it on, and plays in French.
import type { Page } from "@playwright/test";
import { dialog } from "./play.ts";
import { expectSame, expectSoon, storedAt } from "./probes/probe.ts";
import type { Report } from "./report.ts";
import { closeWindows, openSheet, type Cast, type Stage } from "./stage.ts";
import { eventually, press, saying } from "./waiting.ts";

/** This game has ranges, tracks of marks, and statuses that are set by hand. */
export const CANVAS_RULESET = "daggerheart";

/** The hero stands this many squares from the foe, on a grid of one metre. */
const SQUARES = 6;

/** `own` and `target` are the UUIDs of the hero's token and of a foe's. */
type Scene = Stage & Cast & { own: string; target: string };

function placeTokens({ gm, hero, token }: Stage & Cast): Promise<string[]> {
  return gm.evaluate(
    async ({ hero, token, squares }) => {
      const parent = foundry.utils.fromUuidSync(token.split(".Token.")[0] ?? "");
      const own = await (foundry.utils.fromUuidSync(hero) as ActorDoc).getTokenDocument({}, { parent });
      const data = [own, foundry.utils.fromUuidSync(token)].map((each, index) => ({
        ...each.toObject(),
        x: 1500 + index * squares * 100,
        y: 1500,
      }));
      return (await parent.createEmbeddedDocuments("Token", data)).map(({ uuid }) => uuid);
    },
    { hero, token, squares: SQUARES },
  );
}

function openHud(page: Page, uuid: string): Promise<void> {
  return page.evaluate(async (uuid) => {
    const { object } = foundry.utils.fromUuidSync(uuid) as TokenDoc;
    object?.control();
    await canvas.tokens.hud.bind(object);
  }, uuid);
}

async function vision({ player, own }: Scene): Promise<string> {
  const seen = await player.evaluate((uuid) => {
    const { object, lockRotation } = foundry.utils.fromUuidSync(uuid) as TokenDoc;
    return [object?.hasSight, lockRotation];
  }, own);
  expectSame("the hero's token has sight, and stays upright", seen, [true, true]);
  return "a hero's token has sight, and stays upright";
}

async function hotkeys({ player, hero, generation }: Scene): Promise<string> {
  const command = "/dh strength macro";
  await player.evaluate(
    async (text) => {
      await ui.chat.processMessage(text);
    },
    generation < 14 ? command : `<p>${command}</p>`,
  );
  await saying(
    "No macro reaches the hotbar.",
    player.locator('#hotbar [data-slot="1"] img').waitFor({ state: "attached" }),
  );
  await (await openSheet(player, hero)).locator("button[data-pane]").first().focus();
  await player.keyboard.press("1");
  await saying("The key 1 runs no macro while a sheet has the focus.", dialog(player).waitFor({ state: "attached" }));
  return "a digit runs a macro while a sheet has the focus";
}

async function hud(scene: Scene): Promise<string> {
  const { player, gm, hero, own } = scene;
  const track = (): Promise<unknown> => storedAt(gm, hero, "system.hitPoints.value");
  const marked = Number(await track());
  await openHud(player, own);
  const bar = player.locator("#token-hud input[name=bar1]");
  const left = Number(await bar.inputValue());
  await bar.fill("-1");
  await bar.press("Enter");
  await expectSoon(scene, "the marked Hit Points, after −1 in the bar", track, marked + 1);
  await openHud(player, own);
  await expectSoon(scene, "the bar", () => bar.inputValue(), String(left - 1));
  const statuses = await player
    .locator("#token-hud [data-status-id]")
    .evaluateAll((icons: HTMLElement[]) => icons.map(({ dataset }) => dataset.statusId ?? ""));
  expectSame(
    "the statuses of other games",
    statuses.filter((id) => !id.startsWith(CANVAS_RULESET)),
    [],
  );
  await press(player.locator("#token-hud [data-status-id=daggerheartRestrained]"), "status in the HUD");
  await expectSoon(scene, "the condition", () => storedAt(gm, hero, "system.conditions.restrained"), true);
  await press(player.locator("#token-hud .q-hud [data-action=roll]"), "attack in the HUD");
  await saying("The HUD's attack opens no dialog.", dialog(player).waitFor({ state: "attached" }));
  return "its bar, statuses and attacks work";
}

async function distance({ player, own, target }: Scene): Promise<string> {
  await player.evaluate((uuid) => (foundry.utils.fromUuidSync(uuid) as TokenDoc).object?.setTarget(true), target);
  await openHud(player, own);
  await press(player.locator("#token-hud .q-hud [data-action=roll]"), "attack in the HUD");
  const said = dialog(player).filter({ hasText: new RegExp(`\\b${SQUARES}\\sm\\b`) });
  await saying(`The attack's dialog does not put the target at ${SQUARES} m.`, said.waitFor({ state: "attached" }));
  return `an attack finds its target at ${SQUARES} m`;
}

async function activeEffect(scene: Scene): Promise<string> {
  const { gm, player, hero, generation } = scene;
  const read = (): Promise<unknown[]> =>
    player.evaluate((uuid) => {
      const actor = foundry.utils.fromUuidSync(uuid) as ActorDoc;
      return [actor.system.evasion, actor.toObject().system.evasion];
    }, hero);
  const [prepared, stored] = await read();
  const change = { key: "system.evasion", value: "2" };
  const changes =
    generation < 14 ? { changes: [{ ...change, mode: 2 }] } : { system: { changes: [{ ...change, type: "add" }] } };
  await gm.evaluate(
    async ({ hero, data }) => {
      await foundry.utils.fromUuidSync(hero).createEmbeddedDocuments("ActiveEffect", [data]);
    },
    { hero, data: { name: "Smoke screen", ...changes } },
  );
  await expectSoon(scene, "Evasion, prepared and stored", read, [Number(prepared) + 2, stored]);
  const sheet = await openSheet(player, hero);
  await press(sheet.locator("[data-pane=effects]"), "Effects tab");
  await saying(
    "The sheet does not list the effect.",
    sheet.getByText("Smoke screen").first().waitFor({ state: "attached" }),
  );
  return "it counts once, is listed, and is not stored in the score";
}

const CHECKS = {
  Vision: vision,
  Hotkeys: hotkeys,
  "Token HUD": hud,
  Distance: distance,
  "Active Effect": activeEffect,
};

/** Runs each check, or says why none can run. */
export async function checkCanvas(stage: Stage, cast: Cast | undefined, report: Report): Promise<void> {
  const { player, timeout } = stage;
  if (!cast || !(await eventually(timeout, () => player.evaluate(() => canvas.ready)))) {
    report.add("not checked", "Canvas", cast ? "this browser could not draw it" : "no actor could be imported");
    return;
  }
  const [own = "", target = ""] = await placeTokens({ ...stage, ...cast });
  const drawn = (uuid: string): boolean => !!(foundry.utils.fromUuidSync(uuid) as TokenDoc | null)?.object;
  await saying("The tokens are not drawn.", player.waitForFunction(drawn, target, { polling: 50 }));
  for (const [name, check] of Object.entries(CHECKS)) {
    await report.check(name, () => check({ ...stage, ...cast, own, target }));
    await closeWindows(player);
  }
}
