// A temporary trait or asset holds an Active Effect that ends with the scene, and takes its item with it.
import type { Patch } from "../../../core/rules/changes.ts";
import { newEffect, OWN_ITEM, type EffectRecord } from "../../../core/rules/effect.ts";
import { hash } from "../../../core/rules/hash.ts";

interface Held {
  id: string;
  effects: readonly EffectRecord[];
}

function lastsAScene({ until, takes, disabled }: EffectRecord): boolean {
  return !disabled && takes === OWN_ITEM && until.includes("scene");
}

/** Makes the effect that makes an item temporary. `name` is the word for that, in the user's language. */
export function sceneEffect(name: string): EffectRecord {
  return newEffect({ id: hash("temporary"), name, until: ["scene"], takes: OWN_ITEM });
}

/** Tells whether an item with these effects goes at the end of the scene. */
export function isTemporary(effects: readonly EffectRecord[]): boolean {
  return effects.some(lastsAScene);
}

/** Gives what makes a temporary item permanent. An effect that also changes something stays, with no end. */
export function madePermanent({ id, effects }: Held): Patch {
  const ending = effects.filter(lastsAScene);
  return Object.fromEntries(
    ending.map((effect) => [
      `items#${id}.effects#${effect.id}`,
      effect.changes.length > 0 ? { ...effect, until: [], endsAt: null, takes: "" } : null,
    ]),
  );
}

/**
 * Gives what the end of a scene does to traits and assets. A temporary one goes, unless `keep` holds its id, and an
 * asset that was out of reach comes back.
 */
export function itemsAfterScene(items: readonly (Held & { lost?: boolean })[], keep: readonly string[]): Patch {
  const patches = items.map((item): Patch => {
    if (isTemporary(item.effects) && !keep.includes(item.id)) return { [`items#${item.id}`]: null };
    return { ...madePermanent(item), ...(item.lost && { [`items#${item.id}.system.lost`]: false }) };
  });
  return Object.fromEntries(patches.flatMap((patch) => Object.entries(patch)));
}
