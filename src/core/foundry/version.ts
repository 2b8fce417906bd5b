// The one file where v13 and v14 differ.
import { effectDataFor } from "../rules/effect-data.ts";
import type { EffectRecord } from "../rules/effect.ts";

/** Says who sees a roll. */
export type RollMode = "public" | "gm" | "blind" | "self";

// Both exist from v14 only, and the types stop at v13.
declare const _del: unknown;
declare const _replace: (value: unknown) => unknown;

const MODES: Record<string, RollMode> = {
  gmroll: "gm",
  blindroll: "blind",
  selfroll: "self",
  gm: "gm",
  blind: "blind",
  self: "self",
};

function isV13(): boolean {
  return game.release.generation < 14;
}

/** Gives the roll mode that this user has chosen. */
export function rollMode(): RollMode {
  const mode = isV13() ? game.settings.get("core", "rollMode") : game.settings.get("core", "messageMode");
  return MODES[mode] ?? "public";
}

/** Gives the update that deletes `key` from the object at `path`. */
export function deletion(path: string, key: string): Record<string, unknown> {
  return isV13() ? { [`${path}.-=${key}`]: null } : { [`${path}.${key}`]: _del };
}

/** Gives the update that replaces a top-level `key` whole, where a plain one would merge. */
export function replacement(key: string, value: object): Record<string, unknown> {
  return isV13() ? { [`==${key}`]: value } : { [key]: _replace(value) };
}

/** Opens a window. From v14, it opens in the same browser window as `parent`, and closes with it. */
export function renderBeside(child: foundry.applications.api.ApplicationV2, parent?: object): Promise<unknown> {
  if (!parent || isV13()) return child.render({ force: true });
  return (parent as { renderChild(child: object): Promise<unknown> }).renderChild(child);
}

/** Tells whether Foundry itself stops an effect whose own duration has run out. */
export function endsOwnDurations(): boolean {
  return !isV13();
}

/** Gives the data that creates or updates an effect. `effectRecord` reads it back. */
export function effectData(effect: EffectRecord): Record<string, unknown> {
  return effectDataFor(isV13() ? 13 : 14, effect);
}

/**
 * Keeps Foundry from applying the changes that `ours` claims, which `Effect` would otherwise apply a second time. It
 * also leaves an item's effects on the item, where v13 could copy them to its owner.
 */
export function leaveChangesToSystem(
  Effect: { prototype: object },
  ours: (target: unknown, key: string) => boolean,
): void {
  if (isV13()) CONFIG.ActiveEffect.legacyTransferral = false;
  // v14 moved the method to the class, and deprecated the old one.
  const [holder, name] = isV13() ? [Effect.prototype, "apply"] : [Effect, "applyChange"];
  const inherited = Reflect.get(holder, name) as (...args: unknown[]) => unknown;
  Object.assign(holder, {
    [name](target: unknown, change: { key: string }, ...rest: unknown[]): unknown {
      return ours(target, change.key) ? {} : inherited.call(this, target, change, ...rest);
    },
  });
}
