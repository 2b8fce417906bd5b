// In pack sources, `{ en, fr }` may stand for any string.
import { BuildError, isData, type Data } from "./data.ts";

const isTranslated = (value: Data): boolean => "en" in value || "fr" in value;

/** `base` under `overrides`. Mappings merge; lists, translated texts and everything else are replaced. */
export function merge(base: Data, overrides: Data): Data {
  const merged = { ...base };
  for (const [key, value] of Object.entries(overrides)) {
    const old = merged[key];
    merged[key] =
      isData(old) && isData(value) && !isTranslated(old) && !isTranslated(value) ? merge(old, value) : value;
  }
  return merged;
}

/** `source` in English, with its French in `flags.quinte.translations.fr` as `[dotted path, text]` pairs. */
export function localize(source: Data, where: string): Data {
  const french: [string, string][] = [];

  const englishFields = (data: Data, prefix: string): Data =>
    Object.fromEntries(Object.entries(data).map(([key, value]) => [key, english(value, prefix + key)]));

  const english = (value: unknown, path: string): unknown => {
    if (Array.isArray(value)) return value.map((entry, index) => english(entry, `${path}.${index}`));
    if (!isData(value)) return value;
    if (!isTranslated(value)) return englishFields(value, `${path}.`);
    const { en, fr, ...rest } = value;
    const [stray] = Object.keys(rest);
    if (stray !== undefined) {
      throw new BuildError(where, `"${path}" has "${stray}" beside en and fr; put quotes round a text with a comma.`);
    }
    if (typeof en !== "string") throw new BuildError(where, `"${path}" is missing its "en" text.`);
    if (typeof fr !== "string") throw new BuildError(where, `"${path}" is missing its "fr" text.`);
    french.push([path, fr]);
    return en;
  };

  const document = englishFields(source, "");
  return french.length === 0 ? document : merge(document, { flags: { quinte: { translations: { fr: french } } } });
}
