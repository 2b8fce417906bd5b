// Playwright's `test` on Vitest's, with tabs that are jsdom windows. vitest.config.ts puts it in place of ../chromium.ts.
import * as vitest from "vitest";
import { builtClient } from "../client.ts";
import { DEFAULTS, finishTables, startTable, type Options } from "../start.ts";
import type { Table } from "../table-actions.ts";
import { expect } from "./expect.ts";
import { Browser } from "./page.ts";
import { programOf } from "./program.ts";
import { isNoted, keepNote, nextNote, touchedVersions } from "./versions.ts";

export { expect };

const GENERATION = vitest.inject("generation");
const ONLY_NEEDED = vitest.inject("onlyNeeded");

/** What `test.use` has set, for each file and each `describe`. */
const chosen = new WeakMap<object, Partial<Options>>();

function optionsOf(suite): Options {
  return suite
    ? { ...optionsOf(suite.suite ?? (suite.file === suite ? null : suite.file)), ...chosen.get(suite) }
    : DEFAULTS;
}

/** Plays a test, and gives its tables. */
async function play(body, generation: 13 | 14, { task }) {
  const options = optionsOf(task);
  const tables: Table[] = [];
  const browsers: Browser[] = [];
  const newTable = async () => {
    const browser = new Browser(await programOf(options.systemDir));
    const table = await startTable(browser, {}, { ...options, generation, clientDir: await builtClient() });
    const settle = table.settle.bind(table);
    browser.quiet = async () => !table.slowed && settle().then(() => true);
    table.settle = async () => void ((await browser.rest()) || (await settle()));
    browsers.push(browser);
    tables.push(table);
    return table;
  };
  // Node does not say which tab a rejection came from, so the first one reports it.
  const rejected = (error) =>
    [...browsers.flatMap(({ pages }) => [...pages])][0]?.report("Uncaught, in some tab:", error);
  process.on("unhandledRejection", rejected);
  vitest.onTestFinished(async () => {
    const problems = await finishTables(tables).finally(() => process.off("unhandledRejection", rejected));
    if (problems.length > 0) throw new Error(`Errors in the tabs:\n${problems.join("\n")}`);
  });
  await body({ table: await newTable(), newTable });
  return tables;
}

/** A test tagged @browser is left to Chromium. One tagged @v13 runs on both versions. */
export function test(title: string, ...rest) {
  const body = rest.pop();
  const tags = [rest[0]?.tag].flat();
  if (tags.includes("@browser")) return;
  const note = nextNote(vitest.expect.getState().testPath);
  if (GENERATION === 14) {
    vitest.test(title, async ({ task }) => {
      const tables = await play(body, 14, { task });
      keepNote(note, tags.includes("@v13") || !(tags.includes("@journey") || tables.some(touchedVersions)));
    });
  }
  if (GENERATION === 14 ? tags.includes("@v13") : !(ONLY_NEEDED && isNoted(note)))
    vitest.test(`${title} (v13)`, async ({ task }) => void (await play(body, 13, { task })));
}

test.use = (options: Partial<Options>) =>
  vitest.beforeAll(({}, suite) => void chosen.set(suite, { ...chosen.get(suite), ...options }));
test.describe = (...args) => vitest.describe(args.length > 1 ? args[0] : "", args.at(-1));
// The time limit in Node suits every test.
test.slow = () => undefined;
test.step = (_title: string, body: () => unknown) => body();
test.beforeAll = vitest.beforeAll;
test.afterAll = vitest.afterAll;
