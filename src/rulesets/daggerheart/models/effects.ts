// What an Active Effect can change in this game, and what an item's own effects come to.
import { signed, t } from "../../../core/foundry/i18n.ts";
import type { ItemModel } from "../../../core/models/item.ts";
import type { Modifier } from "../../../core/rules/modifier.ts";
import { affect, changesByPath, KEY_PREFIX, type Affected, type Share } from "../../../core/rules/scores.ts";
import { TRAITS } from "../rules/equipment.ts";
import { CONDITIONS } from "../rules/harm.ts";
import { BONUSES } from "../rules/modifiers.ts";

const stat = (name: string): string => `QUINTE.daggerheart.stats.${name}`;
const named = (path: string): [string, string] => [path, `QUINTE.daggerheart.fields.${path}`];

const SHARED: [string, string][] = [
  ["thresholds.major", stat("major")],
  ["thresholds.severe", stat("severe")],
  ...["hitPoints.max", "stress.max", "resistances", "immunities"].map(named),
  ...CONDITIONS.map((name) => named(`conditions.${name}`)),
];

/** The paths that effects change on a character, each with its label's key. */
export const CHARACTER_KEYS: [string, string][] = [
  ["evasion", stat("evasion")],
  ...TRAITS.map((id): [string, string] => [`traits.${id}`, stat(id)]),
  named("proficiency"),
  ["armorScore", stat("score")],
  named("hope.max"),
  ...SHARED,
];

/** The same for an adversary. */
export const ADVERSARY_KEYS: [string, string][] = [
  ["difficulty", stat("difficulty")],
  named("attack.modifier"),
  ...SHARED,
];

/** The same for a companion. */
export const COMPANION_KEYS: [string, string][] = [
  ["evasion", stat("evasion")],
  ...SHARED.filter(([path]) => !/^(thresholds|hitPoints)/.test(path)),
];

const LABELS = new Map(
  [
    ...CHARACTER_KEYS,
    ...ADVERSARY_KEYS,
    ...BONUSES.map((kind): [string, string] => [`bonuses.${kind}`, `QUINTE.daggerheart.bonuses.${kind}`]),
  ].map(([path, label]) => [KEY_PREFIX + path, label]),
);

/** Words the changes of an item's effects, such as "Evasion +1". */
export function effectTags({ effects }: ItemModel): string[] {
  return effects
    .flatMap(({ changes }) => changes)
    .flatMap(({ key, type, value }) => {
      const label = LABELS.get(key);
      if (!label) return [];
      return type === "add" && typeof value === "number" ? `${t(label)} ${signed(value)}` : t(label);
    });
}

/** Works out what some items would do to a number if they were in play. */
export function affectedBy(items: readonly ItemModel[], path: string, base: number): Affected {
  const working = items.flatMap(({ effects, id, localName }) =>
    effects.filter(({ disabled }) => !disabled).map((effect) => ({ effect, item: id, name: localName })),
  );
  return affect(base, { kind: "int" }, changesByPath(working).get(path) ?? []);
}

/** Keeps of each bonus only what a card stores. */
export function namesAndValues(shares: readonly Share[]): Modifier[] {
  return shares.map(({ name, value }) => ({ name, value }));
}
