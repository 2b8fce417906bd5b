import { execFile } from "node:child_process";
import { appendFileSync, cpSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { readOptions } from "../../tools/smoke/options.ts";
import { PROBES } from "../../tools/smoke/probes/index.ts";
import { runSmoke } from "../../tools/smoke/run.ts";
import { ROOT } from "../support/client.ts";
import { expect, test } from "../support/table.ts";
import { test as sample } from "../preview/fixture.ts";

/** The command itself, as `npm run smoke` starts it. */
function smoke(...args: string[]) {
  return new Promise<{ code: unknown; lines: string[] }>((resolve) => {
    const command = ["--import", "tsx", "tools/smoke/main.ts", ...args];
    execFile(process.execPath, command, { cwd: ROOT }, (error, stdout, stderr) => {
      resolve({ code: error?.code ?? 0, lines: (stdout + stderr).split("\n").map((line) => line.trim()) });
    });
  });
}

const marked = (lines: string[], verdict: string) =>
  lines.filter((line) => line.startsWith(`${verdict} `)).map((line) => line.slice(verdict.length).trim());

const start = (browser, ...args: string[]) => runSmoke(browser, readOptions(args, {}), () => undefined);

test.describe("in a new world", () => {
  test.use({ rulesets: null });

  test("the smoke suite passes, reports on each point of the docs, and leaves nothing", async ({ table }) => {
    test.setTimeout(300_000);
    const { code, lines } = await smoke("--url", `${table.url}/join`, "--user", "Gamemaster");
    expect(code, lines.join("\n")).toBe(0);
    expect(lines).toContainEqual(expect.stringContaining(`on Foundry v${table.generation}`));
    const rulesets = marked(lines, "ok").flatMap((line) => /^Ruleset (\w+)/.exec(line)?.[1] ?? []);
    expect(rulesets.sort()).toEqual(["daggerheart", "dune", "npq", "pool", "rdd"]);
    const onCanvas = ["Vision", "Hotkeys", "Token HUD", "Distance", "Active Effect"];
    expect(marked(lines, "ok").map((line) => line.split(":")[0])).toEqual(expect.arrayContaining(onCanvas));
    const unchecked = marked(lines, "not checked").map((line) => line.split(":")[0]);
    expect(unchecked).toEqual(["print-dialog", "detached-window", "route-prefix"]);
    const documented = [
      ...readFileSync(join(ROOT, "docs/dev/smoke-test.md"), "utf8").matchAll(/^\| `([a-z]+(?:-[a-z]+)?)` /gm),
    ];
    expect(documented.map(([, id]) => id)).toEqual(PROBES.map(({ id }) => id));
    expect(marked(lines, "holds")).toHaveLength(PROBES.length - unchecked.length);
    const kinds = ["Actor", "Item", "ChatMessage", "Combat", "Macro", "Scene", "User"];
    expect(kinds.map((kind) => table.store.all(kind).length)).toEqual([0, 0, 0, 0, 0, 1, 7]);
    expect(table.store.settings.get("quinte.rulesets")).toEqual([]);
  });
});

test.describe("with faults put in", () => {
  test.use({
    systemDir: async ({}, use, info) => {
      const folder = info.outputPath("system");
      cpSync(join(ROOT, "dist/system"), folder, { recursive: true });
      appendFileSync(
        join(folder, "quinte.js"),
        `
        Hooks.once("ready", () => console.warn(new Error("A made-up name is deprecated")));
        Hooks.once("init", () => delete CONFIG.Token.documentClass.prototype.getBarAttribute);
        Hooks.on("createCombat", (combat) => {
          const turns = [];
          Object.defineProperty(combat, "turns", { get: () => turns, set: (next) => turns.splice(0, Infinity, ...next) });
        });
        Hooks.on("preCreateItem", (item) => item.name !== "npqSpell");
        Hooks.on("quinte.preUndo", ({ target }) => fromUuidSync(target).type !== "poolFoe");`,
      );
      await use(folder);
    },
  });

  test("the smoke suite names each fault, and fails", async ({ table }) => {
    test.setTimeout(300_000);
    table.seed("Actor", [{ name: "Kept", type: "poolFoe" }]);
    const { code, lines } = await smoke("--url", table.url, "--user", "Gamemaster", "--disposable", "--timeout", "15");
    expect(marked(lines, "FAILED").sort(), lines.join("\n")).toEqual([
      "Console: Error: A made-up name is deprecated",
      "Item sheets: npqSpell (it is not created)",
      "Ruleset pool: Undo does not put Foe pool back on both clients.",
      "Ruleset rdd: The token bar pe cannot be edited.",
      'Token HUD: the bar: "1", where Quinte expects "-1"',
    ]);
    expect(marked(lines, "DIFFERS")).toEqual([
      "flag-sorts: the turns are sorted again: false, where Quinte expects true",
    ]);
    expect(code).toBe(1);
    expect(table.store.all("Actor").map(({ name }) => name)).toEqual(["Kept"]);
  });
});

test("the smoke suite says why it cannot start, and changes nothing", async ({ table, browser }) => {
  table.seed("Actor", [{ name: "Kept", type: "poolFoe" }]);
  table.seedSetting("quinte.format", 2);
  table.clearWrites();
  const closed = createServer().listen(0, "127.0.0.1");
  await new Promise((resolve) => closed.once("listening", resolve));
  const nowhere = `http://127.0.0.1:${closed.address().port}`;
  await new Promise((resolve) => closed.close(resolve));
  for (const [url, user, more, complaint] of [
    [nowhere, "Gamemaster", [], /^Nothing answers at .*ERR_CONNECTION_REFUSED/],
    [`${table.url}/vtt`, "Gamemaster", [], /^There is no Foundry join page at .*vtt\/join \(HTTP 404\)/],
    [table.url, "Nobody", [], /^This world has no user "Nobody"/],
    [table.url, "Gamemaster", ["--password", "wrong"], /^Foundry refused the password of Gamemaster/],
    [table.url, "Assistant", [], /^Assistant is not a Gamemaster/],
    [table.url, "Gamemaster", [], /^This world already holds actors \(1\).*--disposable/],
  ] as const) {
    await expect(start(browser, "--url", url, "--user", user, ...more)).rejects.toThrow(complaint);
  }
  expect(table.writes()).toEqual([]);
  const { code, lines } = await smoke("--user", "Gamemaster");
  expect([code, lines[0]]).toEqual([2, "--url is required: the address of your own Foundry."]);
});

sample("the smoke suite refuses another system's world", async ({ table, browser }) => {
  await expect(start(browser, "--url", table.url, "--user", "Gamemaster")).rejects.toThrow('runs the system "sample"');
});
