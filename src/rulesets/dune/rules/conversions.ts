// Format 1 kept traits and assets as records in an actor's data, with a flag for those that were temporary.
import type { Conversions } from "../../../core/rules/conversion/conversion.ts";
import { listToItems, type NewItem } from "../../../core/rules/conversion/helpers.ts";
import type { EffectRecord } from "../../../core/rules/effect.ts";
import type { Data } from "../../../core/rules/paths.ts";
import { sceneEffect } from "./temporary.ts";

/** The item type of each list. */
export const ITEM_TYPES = { traits: "duneTrait", assets: "duneAsset" } as const;
/** Names one of an actor's two lists of items. */
export type ItemList = keyof typeof ITEM_TYPES;

const FIELDS = { traits: ["complication"], assets: ["quality", "tangible", "defensive", "ranged", "lost"] };

/**
 * Turns a trait or an asset, as a card or a format 1 actor stores it, into an item. `word` is "Temporary" in the user's
 * language.
 */
export function itemFrom(
  list: ItemList,
  record: Data,
  word: string,
): Omit<NewItem, "effects"> & { effects: EffectRecord[] } {
  return {
    name: typeof record.name === "string" ? record.name : "",
    type: ITEM_TYPES[list],
    system: Object.fromEntries(Object.entries(record).filter(([key]) => FIELDS[list].includes(key))),
    effects: record.temporary === true ? [sceneEffect(word)] : [],
  };
}

/** Lists what brings Dune's actors and items to format 2. `word` gives "Temporary" in the user's language. */
export function conversions(word: () => string): Conversions {
  const toItems = (types: string[], lists: ItemList[]): NonNullable<Conversions["actors"]>[number] => ({
    types,
    removed: lists,
    convert(state) {
      for (const list of lists) listToItems(state, list, (record) => itemFrom(list, record, word()));
    },
  });
  return {
    items: [
      {
        types: Object.values(ITEM_TYPES),
        removed: ["temporary"],
        convert({ system, effects }) {
          if (system.temporary === true) effects.push(sceneEffect(word()));
        },
      },
    ],
    actors: [
      toItems(["duneCharacter", "duneMinor", "duneNotable", "duneMajor"], ["traits", "assets"]),
      toItems(["duneHouse"], ["traits"]),
    ],
  };
}
