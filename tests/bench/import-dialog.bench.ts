// What a large import costs in the page: previewing it, writing it, previewing it again and undoing it.
import { adversaries, FORMATS } from "../../tools/bench/import.ts";
import { button, dialog } from "../support/play.ts";
import { expect, test, type Table } from "../support/table.ts";
import { printTable } from "./figures.ts";

const [FEW, MANY] = [1000, 10_000];

/** Opens the import window, with a way to time an action until the status line matches. */
async function importer(table: Table) {
  const gm = await table.join("Gamemaster");
  gm.setDefaultTimeout(0);
  await gm.evaluate(() => game.system.api.import());
  const window = gm.locator("#quinte-import");
  const time = async (act: () => Promise<unknown>, status: RegExp) => {
    const watch = await gm.evaluateHandle((pattern) => {
      // A timer cannot fire while the page is busy, so the longest wait between two is the longest freeze.
      const start = performance.now();
      let [last, frozen, cancellable] = [start, 0, false];
      const footer = document.querySelector("#quinte-import footer");
      const result = new Promise((resolve) => {
        const timer = setInterval(() => {
          [frozen, last] = [Math.max(frozen, performance.now() - last), performance.now()];
          const busy = !!footer.querySelector("[data-action=cancel]");
          cancellable ||= busy;
          if (busy || !new RegExp(pattern).test(footer.querySelector("[role=status]").textContent)) return;
          clearInterval(timer);
          resolve({ time: last - start, frozen, cancellable });
        }, 4);
      });
      return { result };
    }, status.source);
    await act();
    return watch.evaluate(({ result }) => result);
  };
  // The file is made in the page beforehand, so that handing it over is not on the clock.
  const preview = async (text: string, status: RegExp) => {
    const file = await gm.evaluateHandle((text) => new File([text], "adversaries.txt"), text);
    const drop = (file) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(file);
      document.querySelector("#quinte-import").dispatchEvent(new DragEvent("drop", { dataTransfer }));
    };
    return time(() => file.evaluate(drop), status);
  };
  const click = (selector: string) => gm.evaluate((selector) => document.querySelector(selector).click(), selector);
  return { gm, window, time, preview, click };
}

function report(taken: Record<string, [few: { time }, many: { time; frozen; cancellable }]>) {
  const rows = Object.entries(taken).map(([name, [few, many]]) => {
    expect.soft(many.time / few.time, `${name}, ten times as many`).toBeLessThanOrEqual(12);
    expect.soft(many.frozen, `${name}, the longest freeze`).toBeLessThanOrEqual(200);
    expect.soft(many.cancellable, `${name} can be cancelled`).toBe(true);
    const [Ratio, freeze] = [many.time / few.time, Math.round(many.frozen)];
    return {
      Work: name,
      "1,000 rows": Math.round(few.time),
      "10,000 rows": Math.round(many.time),
      Ratio,
      "Longest freeze": freeze,
    };
  });
  printTable(rows);
}

test("previewing in the import dialog", async ({ newTable }) => {
  const taken = {};
  for (const [format, write] of Object.entries(FORMATS)) {
    const { gm, preview } = await importer(await newTable());
    const measure = (count: number) => preview(write(adversaries(count)), new RegExp(`^${count / 1000},?000 new`));
    taken[`Preview, ${format}`] = [await measure(FEW), await measure(MANY)];
    await gm.close();
  }
  report(taken);
});

test("writing and undoing in the import dialog", async ({ newTable }) => {
  const taken = { Import: [], "Preview again": [], Undo: [] };
  for (const count of [FEW, MANY]) {
    const { gm, window, time, preview, click } = await importer(await newTable());
    const text = FORMATS.CSV(adversaries(count));
    await preview(text, /new/);
    taken.Import.push(await time(() => click("#quinte-import [data-action=run]"), /created/));
    // The sidebar is Foundry's to draw. It is drawn once, soon after the last batch, and is left off the clock.
    await gm.waitForFunction(
      (count) => document.querySelectorAll("#actors .directory-item.entry").length === count,
      count,
    );
    await gm.waitForTimeout(2000);
    taken["Preview again"].push(await preview(text, /^[\d,]+ unchanged/));
    await button(window, "Undo the import").click();
    await dialog(gm).waitFor();
    taken.Undo.push(await time(() => click("[data-action=confirm]"), /undone/));
    expect(await gm.evaluate(() => game.actors.size)).toBe(0);
  }
  report(taken);
});
