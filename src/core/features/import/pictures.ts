// Gives an imported entry that has no picture one that fits its name.
import type { Entry } from "../../import/importer.ts";
import { fittingIcon } from "../../import/icons.ts";

const LISTS = import.meta.glob<string>("/assets/*/pictures.txt", { eager: true, query: "?raw", import: "default" });

/** Gives a new entry and its items their pictures, among those that the ruleset ships. */
export function withPictures<E extends Entry>(ruleset: string, entry: E): E {
  const shipped = new Set(LISTS[`/assets/${ruleset}/pictures.txt`]?.split(/\s+/));
  const pictured = <T extends Entry>(each: T): T => {
    const icon = !each.img && fittingIcon(each.name, each.items ? "Actor" : "Item", shipped);
    return {
      ...each,
      ...(icon && { img: `systems/quinte/assets/${ruleset}/pictures/${icon}.svg` }),
      ...(each.items && { items: each.items.map(pictured) }),
    };
  };
  return pictured(entry);
}
