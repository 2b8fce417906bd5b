import { getAt, isData, isList, setAt, type Data } from "../rules/paths.ts";

/** A compendium entry's data in `language`, embedded items included. Once applied, the translations are dropped. */
export function translated(source: Data, language: string): Data {
  const pairs = getAt(source, `flags.quinte.translations.${language}`);
  let result = source;
  for (const pair of isList(pairs) ? pairs : []) {
    if (isList(pair) && typeof pair[0] === "string") result = setAt(result, pair[0], pair[1]);
  }
  // Otherwise a copy made later would lose the name that its owner gave it.
  if (getAt(source, "flags.quinte.translations")) result = setAt(result, "flags.quinte.translations", {});
  if (!isList(result.items)) return result;
  return { ...result, items: result.items.map((item) => (isData(item) ? translated(item, language) : item)) };
}
