import type { NewDocument } from "../foundry/create.ts";
import type { Data } from "../rules/paths.ts";
import { folded } from "../rules/typed-input.ts";
import type { ItemModel } from "./item.ts";
import type { Class } from "./lookup.ts";

/** Tells whether this names one of Quinte's own packs, or something in one. */
export function isShipped(packOrUuid: unknown): boolean {
  return /^(Compendium\.)?quinte\./.test(String(packOrUuid));
}

/** Lists every item of one type that this user may read, each name once: the world's, else a GM's pack's, else Quinte's. */
export async function library<M extends ItemModel>(Model: Class<M>, type: string): Promise<M[]> {
  const packs = game.packs.filter(({ documentName, visible }) => documentName === "Item" && visible);
  const holding = packs.filter(({ index }) => index.some((entry) => "type" in entry && entry.type === type));
  holding.sort((a, b) => Number(isShipped(b.collection)) - Number(isShipped(a.collection)));
  const query: object = { type };
  const packed = await Promise.all(holding.map((pack) => pack.getDocuments(query)));
  const own = game.items.filter((item) => String(item.type) === type && item.testUserPermission(game.user, "OBSERVER"));
  const found = [...packed.flat(), ...own]
    .map((each): unknown => ("system" in each ? each.system : null))
    .filter((system): system is M => system instanceof Model);
  return [...new Map(found.map((each) => [`${each.variant} ${folded(each.localName)}`, each])).values()];
}

/** Gives the data for a copy of an actor or item, which remembers the compendium entry that it came from. */
export function copyOf(document: Actor.Implementation | Item.Implementation): NewDocument & Data {
  const options = { clearFolder: true };
  const copy: object =
    document instanceof Actor
      ? game.actors.fromCompendium(document, options)
      : game.items.fromCompendium(document, options);
  return { ...copy } as NewDocument & Data;
}
