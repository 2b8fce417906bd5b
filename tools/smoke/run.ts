import type { Browser, Page } from "@playwright/test";
import { CANVAS_RULESET, checkCanvas } from "./canvas.ts";
import { Complaints } from "./console.ts";
import { join, newPage, type Seat } from "./join.ts";
import type { Options } from "./options.ts";
import { checkPacks } from "./packs.ts";
import { checkPlay } from "./play.ts";
import { runProbes } from "./probes/index.ts";
import { Report } from "./report.ts";
import { checkSheets } from "./sheets.ts";
import { castRuleset, clearStage, closeWindows, inspectWorld, PLAYER, setStage, takeInventory } from "./stage.ts";
import type { Cast, Stage } from "./stage.ts";

/** Gives each ruleset's cast. */
async function play(stage: Stage, rulesets: string[], report: Report): Promise<Map<string, Cast>> {
  const casts = new Map<string, Cast>();
  await closeWindows(stage.gm);
  await report.check("Actor sheets", () => checkSheets(stage.gm, "Actor"));
  await report.check("Item sheets", () => checkSheets(stage.gm, "Item"));
  for (const ruleset of rulesets) {
    await report.check(`Ruleset ${ruleset}`, async () => {
      const cast = await castRuleset(stage, ruleset);
      casts.set(ruleset, cast);
      return checkPlay(stage, ruleset, cast);
    });
  }
  await report.check("Compendia", () => checkPacks(stage.gm));
  report.heading("What Quinte takes on trust");
  await runProbes(stage, [...casts.values()].at(-1), report);
  return casts;
}

function judgeConsole({ ours, others }: Complaints, report: Report): void {
  for (const complaint of ours) report.add("FAILED", "Console", complaint);
  if (ours.size === 0) report.add("ok", "Console", "no error or warning from Quinte");
  for (const complaint of others) report.add("not checked", "Console, from elsewhere", complaint);
}

/** Throws if the suite cannot start, in which case it has changed nothing. */
export async function runSmoke(browser: Browser, options: Options, print: (line: string) => void): Promise<Report> {
  const [report, complaints] = [new Report(print), new Complaints()];
  const gmSeat: Seat = { ...options, language: "en" };
  const playerSeat: Seat = { ...options, user: PLAYER, password: "", language: "fr" };
  const gm = await newPage(browser, gmSeat);
  let player: Page | undefined;
  try {
    await join(gm, gmSeat, complaints);
    report.heading(`${await inspectWorld(gm, options)} at ${options.url}`);
    const before = await takeInventory(gm);
    await report.check("The run", async () => {
      const { rulesets, playerId } = await setStage(gm);
      player = await newPage(browser, playerSeat);
      await join(player, playerSeat, complaints);
      const generation = await gm.evaluate(() => game.release.generation);
      const stage = { ...options, gm, player, playerId, generation };
      const casts = await play(stage, rulesets, report);
      report.heading("With the canvas on");
      // Foundry's join page refuses a user who is still connected.
      await player.context().close();
      await gm.waitForFunction((id) => !game.users.get(id)?.active, playerId, { polling: 50 });
      player = await newPage(browser, { ...playerSeat, canvas: true });
      await join(player, playerSeat, complaints);
      await checkCanvas({ ...stage, player }, casts.get(CANVAS_RULESET), report);
      report.heading("Afterwards");
      return "reached its end";
    });
    await player?.context().close();
    await report.check("Clearing up", () => clearStage(gm, before));
    judgeConsole(complaints, report);
    report.conclude();
    return report;
  } finally {
    await gm.context().close();
  }
}
