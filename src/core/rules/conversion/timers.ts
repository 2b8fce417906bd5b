// Turns format 1's timers into Active Effects. A timer wrote its change into the stored value, and an effect does not.
import { newEffect, OWN_ITEM, type NewEffect } from "../effect.ts";
import { getAt, isData, isList, setAt } from "../paths.ts";
import type { ActorState, Timer } from "./conversion.ts";
import { convertedId } from "./helpers.ts";

/** Takes a timer's change back out of the stored value, and gives what its effect must do instead. */
function takenBack(state: ActorState, { path, by, word }: Timer): Partial<NewEffect> {
  const now = path ? getAt(state, path) : undefined;
  const changing = (stored: unknown, type: string, value: unknown): Partial<NewEffect> => {
    Object.assign(state, setAt(state, path, stored));
    return { changes: [{ key: `system.${path}`, type, value }] };
  };
  if (typeof now === "number" && by !== 0) return changing(now - by, "add", by);
  if (isList(now)) {
    const others = now.filter((each) => each !== word);
    return others.length < now.length ? changing(others, "add", word) : {};
  }
  if (typeof now === "boolean") return now ? changing(false, "override", true) : {};
  return now === undefined ? {} : { takes: path };
}

/** Replaces each of an actor's timers with an effect that changes the same thing, and ends at the same moment. */
export function timersToEffects(state: ActorState): void {
  for (const timer of state.timers) {
    // A timer on an item's switch is now on that item's effect, which switches off as it ends.
    const switched = /^items#\w+\.effects#\w+$/.test(timer.path) ? getAt(state, timer.path) : undefined;
    if (isData(switched) && switched.disabled === false) {
      switched.until = [timer.until];
      continue;
    }
    const does = isData(switched) ? {} : takenBack(state, timer);
    const item = state.items.find(({ id }) => does.takes === `items#${id}`);
    const named = { id: convertedId("timers", timer.id), name: timer.name.trim() || "–", until: [timer.until] };
    const effect = newEffect({ ...named, ...does, ...(item && { takes: OWN_ITEM }) });
    const holder = item ?? state;
    holder.effects = [...holder.effects.filter(({ id }) => id !== effect.id), effect];
  }
}
