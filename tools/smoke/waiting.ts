import { setTimeout as pause } from "node:timers/promises";
import { errors, type Locator } from "@playwright/test";

/** Puts a time-out into words. Any other error already has its own. */
export async function saying<T>(complaint: string, work: Promise<T>): Promise<T> {
  try {
    return await work;
  } catch (cause) {
    if (!(cause instanceof errors.TimeoutError || cause instanceof AggregateError)) throw cause;
    throw new Error(complaint, { cause });
  }
}

/** Whether `test` comes true in time. */
export async function eventually(timeout: number, test: () => Promise<boolean>): Promise<boolean> {
  const end = Date.now() + timeout;
  while (Date.now() < end) {
    if (await test()) return true;
    await pause(50);
  }
  return test();
}

/** The click is dispatched, since a tour, a folded sidebar or another window may cover the control. */
export function press(control: Locator, what: string): Promise<void> {
  return saying(`There is no ${what}.`, control.first().dispatchEvent("click"));
}
