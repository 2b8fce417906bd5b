// A tab's timers. They run on the real clock, which a test may put forward while nothing else is happening.

/** A timer under this many milliseconds ends before a person has acted again. */
const SHORT = 700;

interface Timer {
  due: number;
  short: boolean;
  call(): void;
  handle?: NodeJS.Timeout;
}

/** Gives a window its timers. They all stop with `signal`, and `report` takes what they throw. */
export class Timers {
  readonly #pending = new Map<number, Timer>();
  #lastId = 0;
  #skipped = 0;

  constructor(window, signal: AbortSignal, report: (error: unknown) => void) {
    window.setTimeout = (run, delay = 0, ...args) => {
      if (signal.aborted) return 0;
      const id = ++this.#lastId;
      const call = () => {
        this.#pending.delete(id);
        try {
          run(...args);
        } catch (error) {
          report(error);
        }
      };
      const due = performance.now() + delay;
      this.#pending.set(id, { due, short: delay < SHORT, call, handle: setTimeout(call, delay) });
      return id;
    };
    window.clearTimeout = window.cancelAnimationFrame = (id: number) => {
      clearTimeout(this.#pending.get(id)?.handle);
      this.#pending.delete(id);
    };
    window.setInterval = () => {
      throw new Error("The Node tabs have no setInterval.");
    };
    window.requestAnimationFrame = (run) => window.setTimeout(() => run(window.performance.now()), 16);
    const now = window.performance.now.bind(window.performance);
    window.performance.now = () => now() + this.#skipped;
    signal.addEventListener("abort", () => [...this.#pending.keys()].forEach(window.clearTimeout));
  }

  /** Lists the milliseconds that each timer has left, or only each `short` one. */
  left({ short = false } = {}) {
    const now = performance.now();
    return [...this.#pending.values()].filter((timer) => timer.short || !short).map(({ due }) => due - now);
  }

  /** Puts the tab's clock forward. */
  skip(milliseconds: number) {
    this.#skipped += milliseconds;
    const now = performance.now();
    for (const timer of this.#pending.values()) {
      clearTimeout(timer.handle);
      timer.due -= milliseconds;
      timer.handle = setTimeout(timer.call, Math.max(0, timer.due - now));
    }
  }
}
