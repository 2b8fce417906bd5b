import type { ActorModel } from "../models/actor.ts";
import type { Timer } from "../rules/timers.ts";

/** Stored numbers, under their fields' labels. */
export function scoresAt({ form }: ActorModel, paths: readonly string[]): Pick<Timer, "name" | "path">[] {
  return paths.map((path) => ({ name: form.label(path), path }));
}
