import type { Class } from "../../../core/foundry/references.ts";
import type { Ability } from "../models/abilities.ts";

/** Every item of one type that this user may read, in the world and in the compendia, each name once. */
export async function library<M extends Ability>(Model: Class<M>, type: string): Promise<M[]> {
  const packs = game.packs.filter(({ documentName, visible }) => documentName === "Item" && visible);
  const query: object = { type };
  const packed = await Promise.all(packs.map((pack) => pack.getDocuments(query)));
  const found = [...packed.flat(), ...game.items.filter(({ visible }) => visible)]
    .map((each): unknown => ("system" in each ? each.system : null))
    .filter((system): system is M => system instanceof Model);
  return [...new Map(found.map((each) => [each.localName, each])).values()];
}
