import type { Named } from "../rules/modifier.ts";
import type { Refusal } from "../rules/refusal.ts";

/** Holds the values for a translation's placeholders. */
export type Details = Record<string, string | number>;

/** Translates a key into the reader's language. The result is plain text: whoever shows it escapes it. */
export function t(key: string, details?: Details): string {
  if (!details) return game.i18n.localize(key);
  const texts = Object.entries(details).map(([name, value]): [string, string] => [name, String(value)]);
  let text = game.i18n.format(key, Object.fromEntries(texts));
  // French elides before a name: "Au tour d’Aubeline".
  for (const [, value] of game.i18n.lang === "fr" ? texts : []) {
    if (/^[aeiouœ]/i.test(value.normalize("NFD"))) text = text.replace(` de ${value}`, () => ` d’${value}`);
  }
  return text;
}

// These are slow to build, and Foundry reloads the page when the language changes.
let plurals: Intl.PluralRules | undefined;
const percentFormats: (Intl.NumberFormat | undefined)[] = [];

/** Picks `<key>.one` or `<key>.other` by the language's own rule; French counts 0 as one. */
export function plural(key: string, count: number, details: Details = {}): string {
  plurals ??= new Intl.PluralRules(game.i18n.lang);
  const form = plurals.select(count) === "one" ? "one" : "other";
  return t(`${key}.${form}`, { count, ...details });
}

/** Says why something was refused, in the ruleset's words if it has some for that code. */
export function reasonFor({ refused, details }: Refusal, scope = "core"): string {
  const own = `QUINTE.${scope}.refused.${refused}`;
  return t(game.i18n.has(own) ? own : `QUINTE.core.refused.${refused}`, details ?? {});
}

/** Gives the label of a stored field. An object or list has its own under `_`; a field with none takes its parent's. */
export function fieldLabel(labels: string, name: string): string {
  const key = [`${labels}.${name}`, `${labels}.${name}._`, `QUINTE.core.fields.${name}`].find((each) =>
    game.i18n.has(each),
  );
  if (key) return t(key);
  return name.includes(".") ? fieldLabel(labels, name.replace(/\.[^.]*$/, "")) : t(`${labels}.${name}`);
}

/** Writes a number with a true minus sign. */
export function numeral(value: number): string {
  return String(value).replace("-", "−");
}

/** Writes a number with its sign, such as "+2". */
export function signed(value: number): string {
  return value < 0 ? numeral(value) : `+${value}`;
}

/** Writes a chance from 0 to 1 as a percentage. Only a certainty shows as 0 % or 100 %. */
export function percent(chance: number): string {
  const shown = chance === 0 || chance === 1 ? chance : Math.min(0.999, Math.max(0.001, chance));
  const digits = Number.isInteger(chance) ? 0 : 1;
  const text = (percentFormats[digits] ??= new Intl.NumberFormat(game.i18n.lang, {
    style: "percent",
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  })).format(shown);
  if (chance >= 0.9995 && chance < 1) return `>${text}`;
  return chance > 0 && chance < 0.0005 ? `<${text}` : text;
}

/** Gives a name in the reader's language. */
export function nameOf({ key, name = "" }: Named): string {
  return key ? t(key) : name;
}
