// Foundry's types do not know Quinte's subtypes, so the data is checked against these interfaces, and cast here once.
import type { Data } from "../rules/paths.ts";

/** Describes an actor or an item to create. */
export interface NewDocument {
  _id?: string;
  name: string;
  type: string;
  system?: Data;
  flags?: Data;
}

/** Describes an actor to create, with its items. */
export interface NewActor extends NewDocument {
  items?: NewDocument[];
  prototypeToken?: { name: string; actorLink?: boolean; disposition?: number };
  ownership?: Record<string, number>;
}

/** Creates actors in the world, and gives those that Foundry stored. */
export function createActors(actors: NewActor[], options?: { keepId: boolean }): Promise<Actor.Implementation[]> {
  const data: object[] = actors;
  return Actor.implementation.createDocuments(data as Actor.CreateData[], options);
}

/** Creates items on an actor, and gives those that Foundry stored. */
export function createOwnedItems(
  actor: Actor.Implementation,
  items: NewDocument[],
  options?: { keepId: boolean },
): Promise<Item.Implementation[]> {
  const data: object[] = items;
  return actor.createEmbeddedDocuments("Item", data as Item.CreateData[], options);
}
