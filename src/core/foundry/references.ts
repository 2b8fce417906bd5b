import { coreSettings } from "./settings.ts";

/** How a card names a document: it still reads after the document is gone. */
export interface Ref {
  uuid: string;
  name: string;
}

export type Class<T> = abstract new (...args: never[]) => T;

function documentAt(uuid: string): unknown {
  // A compendium gives index entries, or throws; nothing in play lives there.
  return /^(Actor|Item|Scene)\./.test(uuid) ? foundry.utils.fromUuidSync(uuid) : null;
}

export function actorAt(uuid: string): Actor.Implementation | null {
  const found = documentAt(uuid);
  return found instanceof Actor ? found : null;
}

/** The data model of the actor or item at `uuid`, if it is still there and of that class. */
export function modelAt<M>(uuid: string | undefined, Model: Class<M>): M | null {
  const found = uuid ? documentAt(uuid) : null;
  const system: unknown = found instanceof Actor || found instanceof Item ? found.system : null;
  return system instanceof Model ? system : null;
}

export function ownedBy(actor: Actor.Implementation | null, userId: string): boolean {
  const user = game.users.get(userId);
  return !!user && !!actor?.testUserPermission(user, "OWNER");
}

/** Whether this user may see an actor's numbers, and so odds and previews against them. */
export function seesNumbers(uuid: string): boolean {
  if (game.user.isGM || coreSettings.get().showFoeNumbers) return true;
  const actor = actorAt(uuid);
  return !!actor && (actor.hasPlayerOwner || actor.testUserPermission(game.user, "OBSERVER"));
}

export function newId(): string {
  return foundry.utils.randomID(8);
}
