// Columns that adversaries and gear share.
import { misread } from "../../../core/import/fields/cells.ts";
import { readPlainly } from "../../../core/import/fields/values.ts";
import type { CellParser, Draft, KindInfo } from "../../../core/import/importer.ts";
import { excerpt } from "../../../core/import/problems.ts";
import type { Data } from "../../../core/rules/paths.ts";
import { readDamage, readNature } from "./damage.ts";

/** `dice` is for a column that holds the dice apart from their bonus. */
export function damageSynonyms(path: string): Record<string, string> {
  return {
    dice: "damage dice, damage die, dice, die",
    [`${path}.types`]: "damage type, type de dégâts",
    [`${path}.bonus`]: "damage bonus, damage modifier, flat damage",
  };
}

/** A weapon has no count: its wielder's Proficiency gives it. */
export function damageCells(path: string): Record<string, CellParser> {
  const whole = (text: string, draft: Draft): Data => {
    const { count, ...damage } = readDamage(text);
    if (draft.kind.targets.byId.has(`${path}.count`)) return { ...damage, count: count ?? 1 };
    if (count === 0) misread("notDamage", text);
    if (count !== null && count > 1) draft.warn("diceCount", { text: excerpt(text) });
    return damage;
  };
  return {
    [path]: whole,
    dice(text, draft) {
      if (!/d\s?\d/i.test(text)) misread("notDice", text);
      draft.also(path, whole(text, draft));
    },
    [`${path}.types`](text, draft) {
      const { types, either, direct } = readNature(text.replaceAll(";", ","));
      if (either) draft.also(`${path}.either`, true);
      if (direct) draft.also(`${path}.direct`, true);
      return types;
    },
  };
}

/** "8/15", "4/None", or "Major 8 / Severe 15". */
export function readThresholds(text: string, draft: Draft): unknown {
  const [, major, severe] = /^maj\p{L}*\W{0,3}(\w+)\W{1,4}(?:s[eé]v|grave)\p{L}*\W{0,3}(\w+)$/iu.exec(text) ?? [];
  return readPlainly("thresholds", major && severe ? `${major}/${severe}` : text, draft);
}

/** Names the folder of an entry that has a tier. */
export function byTier({ tier }: Data, { words }: KindInfo): string {
  return `${words.text("QUINTE.daggerheart.fields.tier")} ${String(tier)}`;
}
