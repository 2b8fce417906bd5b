import type { Pacer } from "../import/steps.ts";
import type { QuinteWindow } from "./window.ts";

/** How long work may hold the page before it pauses, and how often its progress is drawn. In milliseconds. */
const TIMING = { work: 30, draw: 150 };

/** Ends a task that the user has cancelled. */
export class Cancelled extends Error {}

/** Runs long work in short stretches, so that the page stays responsive, shows progress and can cancel it. */
export class Task implements Pacer {
  /** How much of the current stage is done, from 0 to 100. Null until there is progress to show. */
  fill: number | null = null;
  cancelled = false;
  readonly #draw: (fill: number) => unknown;
  #resumed = performance.now();
  #drawn = performance.now();

  constructor(draw: (fill: number) => unknown = () => null) {
    this.#draw = draw;
  }

  /** Shows how far the work has come. */
  async report(done: number, total: number): Promise<void> {
    this.fill = Math.min(100, Math.round((100 * done) / Math.max(1, total)));
    await this.#draw(this.fill);
    this.#drawn = performance.now();
  }

  /** Shows how far the work has come, unless that was shown a moment ago. */
  async advance(done: number, total: number): Promise<void> {
    if (this.fill === null || performance.now() - this.#drawn > TIMING.draw) await this.report(done, total);
  }

  #isDue(): boolean {
    return performance.now() - this.#resumed > TIMING.work;
  }

  async pause(): Promise<void> {
    if (this.#isDue()) {
      await new Promise((resolve) => setTimeout(resolve));
      this.#resumed = performance.now();
    }
    if (this.cancelled) throw new Cancelled();
  }

  /** Runs the steps. One that yields a number says how much of `total` is done; any other counts for one. */
  async run<T>(steps: Generator<unknown, T>, total = Infinity): Promise<T> {
    for (let done = 0; ;) {
      if (this.cancelled || this.#isDue()) {
        if (performance.now() - this.#drawn > TIMING.draw) await this.report(done, total);
        await this.pause();
      }
      const step = steps.next();
      if (step.done) return step.value;
      done = typeof step.value === "number" ? step.value : done + 1;
    }
  }
}

/** Moves a window's progress bar. The whole window, which is slow to draw, is drawn only to make the bar appear. */
export async function showProgress(app: QuinteWindow | undefined, fill: number): Promise<void> {
  const bar = app?.rendered ? app.element.querySelector(".q-import-progress .q-bar") : null;
  bar?.setAttribute("aria-valuenow", String(fill));
  bar?.querySelector("span")?.style.setProperty("width", `${fill}%`);
  if (!bar) await app?.render();
}

/** Waits for work, and gives null if the user cancelled it. */
export async function unlessCancelled<T>(work: Promise<T>): Promise<T | null> {
  try {
    return await work;
  } catch (error) {
    if (error instanceof Cancelled) return null;
    throw error;
  }
}

/** Has the browser ask before this tab closes or reloads, for as long as `work` runs. */
export async function askingBeforeUnload<T>(work: () => Promise<T>): Promise<T> {
  const ask = (event: Event): void => event.preventDefault();
  window.addEventListener("beforeunload", ask);
  try {
    return await work();
  } finally {
    window.removeEventListener("beforeunload", ask);
  }
}
