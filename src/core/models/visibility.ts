// Decides which names and numbers a user may read.
import { t } from "../foundry/i18n.ts";
import { coreSettings } from "../foundry/settings.ts";
import { hash } from "../rules/hash.ts";
import { isData } from "../rules/paths.ts";
import { actorAt, type Ref } from "./lookup.ts";
import { isHidden, isOutOfSight, tableName } from "./tokens.ts";

let anyone = false;

/** Runs `read` as a player with no rights, for text that anyone may come to read. */
export function forAnyone<T>(read: () => T): T {
  const before = anyone;
  anyone = true;
  try {
    return read();
  } finally {
    anyone = before;
  }
}

/** Tells whether the code is running inside `forAnyone`. */
export function readsForAnyone(): boolean {
  return anyone;
}

/** Tells whether this reader may know a document's secrets. */
export function knowsSecrets({ isOwner }: { isOwner: boolean }): boolean {
  return !anyone && isOwner;
}

function sees(setting: string, uuid: string, level: "LIMITED" | "OBSERVER"): boolean {
  if (coreSettings.each.get(setting)?.get() || (!anyone && game.user.isGM)) return true;
  const actor = actorAt(uuid);
  return !!actor && (actor.hasPlayerOwner || (!anyone && actor.testUserPermission(game.user, level)));
}

/** Tells whether this user may see an actor's numbers, and so odds and previews against them. */
export function seesNumbers(uuid: string): boolean {
  return uuid === HIDDEN_DIFFICULTY ? !hidesDifficulty({ veiled: true }) : sees("showFoeNumbers", uuid, "OBSERVER");
}

/**
 * Marks a line or a chance as giving away a difficulty that the GM hid. It goes in `secret`, in place of an actor's
 * UUID. No setting shows it to players.
 */
export const HIDDEN_DIFFICULTY = "veil";

/** Tells whether a roll's difficulty is hidden from this user. */
export function hidesDifficulty({ veiled }: { veiled?: boolean }): boolean {
  return !!veiled && (anyone || !game.user.isGM);
}

function isGmOrOwner(actor: Actor.Implementation | null): boolean {
  return !anyone && (game.user.isGM || !!actor?.isOwner);
}

/** Tells whether this user may know that an actor is on the scene, and so may pick it. */
export function seesToken(uuid: string): boolean {
  const actor = actorAt(uuid);
  return !actor || isGmOrOwner(actor) || !isOutOfSight(actor);
}

/** Tells whether this user may know that an actor takes part, and so may find it on a board or in the party. */
export function seesTakePart(uuid: string): boolean {
  const actor = actorAt(uuid);
  return !actor || isGmOrOwner(actor) || !isHidden(actor);
}

/** Tells whether the world's settings let this user know an actor's name. */
export function seesName(uuid: string): boolean {
  return sees("showFoeNames", uuid, "LIMITED");
}

/** Gives what stands for a name that is hidden from this user. The tag tells two foes apart. */
export function strangerName(uuid: string): string {
  return t("QUINTE.core.stranger", { tag: hash(uuid).slice(0, 3).toUpperCase() });
}

function knowsName(uuid: string): boolean {
  return seesName(uuid) && (seesToken(uuid) || !!actorAt(uuid)?.hasPlayerOwner);
}

/** Gives an actor's name, or what stands for it while a setting or its hidden token keeps it from this user. */
export function nameFor({ uuid, name }: Ref): string {
  return knowsName(uuid) ? name : strangerName(uuid);
}

/** Gives an actor's real name, even if it is hidden from this user, for storing. */
export function trueName({ uuid, name }: Ref): string {
  const actor = knowsName(uuid) ? null : actorAt(uuid);
  return actor ? tableName(actor) : name;
}

/** Makes a JSON copy of `data`, with each actor that it refers to named by `rename`. */
export function renamed<T>(data: T, rename: (ref: Ref) => string): T {
  const isActor = (value: unknown): value is Ref =>
    isData(value) && "name" in value && /\bActor\.\w+$/.test(String(value.uuid));
  const text = JSON.stringify(data, (_, value: unknown) =>
    isActor(value) ? { ...value, name: rename(value) } : value,
  );
  return JSON.parse(text) as T;
}
