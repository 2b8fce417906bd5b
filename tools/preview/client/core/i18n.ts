import { asData, isData, type Data } from "../../shared/data.ts";
import { host } from "./host.ts";
import { mistake, strict } from "./strict.ts";
import { expandObject, getProperty } from "./utils.ts";

let translations: Data | null = null;

/** Only the chosen language is read: Foundry's fall-back to English would hide a missing key. */
export async function fetchTranslations(): Promise<Data[]> {
  const files = host.manifest.languages.filter(({ lang }) => lang === host.lang);
  return Promise.all(
    files.map(async ({ path }) =>
      expandObject(asData(await (await fetch(`systems/${host.manifest.id}/${path}`)).json())),
    ),
  );
}

export function useTranslations(files: Data[]): void {
  const merge = (into: Data, from: Data): Data => {
    for (const [key, value] of Object.entries(from))
      into[key] = isData(value) ? merge(asData(into[key]), value) : value;
    return into;
  };
  translations = files.reduce(merge, {});
}

function localize(key: string): string {
  const found = getProperty(translations, key);
  if (typeof found === "string") return found;
  if (!translations) mistake(`"${key}" is localised before the i18nInit hook.`);
  else if (key.startsWith("TYPES.") || key.startsWith(`${host.manifest.id.toUpperCase()}.`)) {
    mistake(`"${key}" is missing from the "${host.lang}" translations.`);
  }
  return key;
}

function format(key: string, data: Data = {}): string {
  return localize(key).replace(/\{([^}]+)\}/g, (_, name: string) => {
    if (data[name] === undefined) mistake(`"${key}" is given no value for {${name}}.`);
    return String(data[name]);
  });
}

export const i18n = strict("game.i18n", {
  get lang(): string {
    return host.lang;
  },
  localize,
  format,
  has: (key: string): boolean => typeof getProperty(translations, key) === "string",
});
