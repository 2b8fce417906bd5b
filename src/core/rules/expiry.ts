// Finds the effects whose time is up in an actor's state, and plans their end.
import type { Patch } from "./changes.ts";
import { endOf } from "./effect-share.ts";
import type { EffectRecord } from "./effect.ts";
import { missingHolder } from "./embedded.ts";
import { endsAt, type Moment } from "./moments.ts";
import { getAt, setAt, type Data } from "./paths.ts";

/** Holds the part of an actor's state that has effects. */
export type Bearer = Data & {
  effects: readonly EffectRecord[];
  items: readonly { id: string; name: string; effects: readonly EffectRecord[] }[];
};

/** Holds an effect with its path in its actor's state. `item` is the id of the item that holds it, or "". */
export interface HeldEffect {
  effect: EffectRecord;
  item: string;
  path: string;
}

/** Lists an actor's own effects, then those of its items. */
export function effectsIn({ effects, items }: Bearer): HeldEffect[] {
  return [
    ...effects.map((effect) => ({ effect, item: "", path: `effects#${effect.id}` })),
    ...items.flatMap(({ id, effects: held }) =>
      held.map((effect) => ({ effect, item: id, path: `items#${id}.effects#${effect.id}` })),
    ),
  ];
}

/** Lists the effects that have yet to end. An item's effect that is switched off has ended already. */
export function runningIn(state: Bearer): HeldEffect[] {
  return effectsIn(state).filter(({ effect, item }) => !(item && effect.disabled));
}

/** Lists the effects that end at a moment, or by a time on the ruleset's clock. */
export function effectsDue(state: Bearer, when: Moment | number): HeldEffect[] {
  return runningIn(state).filter(({ effect }) =>
    typeof when === "number" ? effect.endsAt !== null && effect.endsAt <= when : endsAt(effect.until, when),
  );
}

/** Gives the values that end the effects at these paths. One that has ended already is passed over. */
export function endEffects(state: Bearer, paths: readonly string[]): Patch {
  const ending = runningIn(state).filter(({ path }) => paths.includes(path));
  const values = ending.flatMap(({ effect, item }) => Object.entries(endOf(effect, item, (at) => getAt(state, at))));
  // Nothing is set inside an item that goes.
  const left = values.reduce<Data>((data, [path, to]) => (to === null ? setAt(data, path, to) : data), state);
  return Object.fromEntries(values.filter(([path]) => !missingHolder(left, path)));
}

/** Gives the values that end every effect that is due at `moment`, for a plan of a ruleset's own. */
export function endEffectsAt(state: Bearer, moment: Moment): Patch {
  const paths = effectsDue(state, moment).map(({ path }) => path);
  return endEffects(state, paths);
}
