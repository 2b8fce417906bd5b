// Keeps a card from telling players of an actor that the GM has hidden.
import type { CardSource } from "../models/card.ts";
import { actorAt, ownedBy, type Ref } from "../models/lookup.ts";
import { isHidden, isOutOfSight, tablePicture } from "../models/tokens.ts";
import { readsForAnyone, renamed, seesName, seesToken, strangerName } from "../models/visibility.ts";

type Naming = Pick<CardSource, "actor" | "data" | "abilities" | "distances">;

function actorsOn({ actor, data, abilities, distances }: Naming): Actor.Implementation[] {
  const uuids = new Set<string>();
  renamed({ actor, data, abilities, distances }, ({ uuid, name }) => (uuids.add(uuid), name));
  return [...uuids].flatMap((uuid) => actorAt(uuid) ?? []);
}

/** Lists the UUIDs of the foes on a new card whose tokens are hidden now. */
export function unseenOn(card: Naming): string[] {
  return actorsOn(card).flatMap((actor) => (!actor.hasPlayerOwner && isOutOfSight(actor) ? actor.uuid : []));
}

/**
 * Tells whether a card keeps one of its actors from this user: its token was hidden then, and is not shown now. Hiding a
 * token later changes no card that players have read.
 */
export function isUnseen({ unseen = [] }: CardSource, uuid: string): boolean {
  if (!unseen.includes(uuid)) return false;
  return actorAt(uuid) ? !seesToken(uuid) : readsForAnyone() || !game.user.isGM;
}

/** Gives the name that this user may read for one of a card's actors. */
export function nameOn(source: CardSource, { uuid, name }: Ref): string {
  return seesName(uuid) && !isUnseen(source, uuid) ? name : strangerName(uuid);
}

/**
 * Gives the picture that this user may see for one of a card's actors. Of a foe whose sheet is closed to them, it is
 * the token's, which may be a disguise.
 */
export function portraitOn(source: CardSource, uuid: string): string | null {
  const actor = actorAt(uuid);
  if (!actor || !seesName(uuid) || isUnseen(source, uuid)) return null;
  if (actor.hasPlayerOwner || actor.testUserPermission(game.user, "LIMITED")) return actor.img;
  const picture = tablePicture(actor);
  // A token may also be a video, or a pattern that stands for several files.
  return /^[^*]+\.(a?png|avif|gif|jpe?g|svg|webp)$/i.test(picture) ? picture : null;
}

/**
 * Lists who alone may read a hidden actor's card: the GMs and its owners. Null if the card may be public, as one aimed at
 * a player's character must be. `unasked` says that the system posts it, so that nobody chose to make it public.
 */
export function readersOfHidden(card: Naming, unasked: boolean): string[] | null {
  const actor = actorAt(card.actor?.uuid ?? "");
  if (!actor || !(unasked ? isHidden(actor) : !actor.hasPlayerOwner && isOutOfSight(actor))) return null;
  if (actorsOn(card).some(({ uuid, hasPlayerOwner }) => hasPlayerOwner && uuid !== actor.uuid)) return null;
  return game.users.filter(({ id }) => ownedBy(actor, id)).map(({ id }) => id);
}
