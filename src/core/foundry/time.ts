import { runReportingErrors } from "./notify.ts";

let moving: Promise<unknown> = Promise.resolve();

/** Moves Foundry's world time, which modules and effects follow. Each move starts from where the last one ended. */
export function advanceWorldTime(seconds: number): void {
  if (seconds === 0) return;
  const advance = (): Promise<number> => game.time.advance(seconds);
  moving = moving.then(advance, advance);
  runReportingErrors(() => moving);
}

/** Gives the time at which a message was stored. From v14, the time on its author's clock may be null. */
export function createdAt({ _stats, timestamp }: ChatMessage.Implementation): number {
  return _stats.createdTime ?? (timestamp || 0);
}
