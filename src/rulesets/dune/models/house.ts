// A House lists its members. A character's House is found from that list, so one write links the two.
import { modelAt, type Class } from "../../../core/models/lookup.ts";
import { isTemporary } from "../rules/temporary.ts";
import { DuneActor, DuneHouse } from "./actors.ts";
import type { DuneAsset } from "./items.ts";

function inWorld<M>(Model: Class<M>): M[] {
  return game.actors.contents.flatMap(({ uuid }) => modelAt(uuid, Model) ?? []);
}

/** Lists the members of a House who still exist. */
export function membersOf({ members }: DuneHouse): DuneActor[] {
  return members.flatMap(({ id }) => modelAt(`Actor.${id}`, DuneActor) ?? []);
}

/** Lists those who could be members of a House: the world's characters and NPCs that this user can see. */
export function possibleMembers(): DuneActor[] {
  return inWorld(DuneActor).filter(({ actor }) => actor.visible || actor.hasPlayerOwner);
}

/** Lists the Houses that an actor belongs to. A token belongs where its base actor does. */
export function housesOf({ actor }: DuneActor): DuneHouse[] {
  return inWorld(DuneHouse).filter(({ members }) => members.some(({ id }) => id === actor.id));
}

/** Finds the member who holds a role. A holder who was only typed in is found by name. */
export function holderOf(house: DuneHouse, { member, holder }: DuneHouse["roles"][number]): DuneActor | undefined {
  return membersOf(house).find(({ actor }) => (member ? actor.id === member : actor.name === holder));
}

/** Names the roles that an actor holds in a House. */
export function rolesIn(house: DuneHouse, { actor }: DuneActor): string[] {
  return house.roles
    .filter((role) => role.name && holderOf(house, role)?.actor.id === actor.id)
    .map(({ name }) => name);
}

/** Lists those who have borrowed a House's asset for this scene, once for each copy. */
export function borrowersOf({ ref }: DuneAsset): DuneActor[] {
  return inWorld(DuneActor).flatMap((actor) =>
    actor.heldAssets.flatMap(({ lent, effects }) => (lent === ref.uuid && isTemporary(effects) ? actor : [])),
  );
}
