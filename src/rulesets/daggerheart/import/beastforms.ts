// Beastforms, from a list of their own or from the Markdown that a class's row holds.
import { misread } from "../../../core/import/fields/cells.ts";
import { readPlainly } from "../../../core/import/fields/values.ts";
import type { Draft, KindRules } from "../../../core/import/importer.ts";
import type { Data } from "../../../core/rules/paths.ts";
import { field } from "../../../core/rules/schema.ts";
import { finishListed, inUsualCase } from "./cards.ts";
import { byTier, damageCells } from "./columns.ts";
import { readFeatures } from "./features.ts";
import { levelled, NUMBER, numberOf, TRAIT } from "./power/words.ts";
import { PLAYED } from "./powers.ts";
import { traitNamed } from "./sentences.ts";

const BEASTFORM = "daggerheartBeastform";
const TIER = /^#+ (?:tier|rang) (\d)\s*$/i;
const NUMBERS = /^(\p{L}+ [+−-]\d) ?\| ?(\p{L}+ [+−-]\d) ?\| ?(.+)$/u;
const ADVANTAGES = /^(?:gain advantage on|avantage (?:sur|pour)) ?: ?(.+)$/i;
const FRAGILE = /^when you take major or greater damage, you drop out of beastform\.?$/;
const EVOLVED = /^pick a (?:tier \d or )?tier (\d) beastform option and become a larger/;
const HYBRID = new RegExp(
  `^to transform into this creature, mark (${NUMBER}) additional stress\\. choose any (${NUMBER}) beastform options from tiers 1-(\\d)\\. choose a total of (${NUMBER}) advantages and (${NUMBER}) features from those options\\.?$`,
);

/** Reads "+1", or "Agility +1", which also names the trait. */
function readTraitBonus(text: string, draft: Draft): unknown {
  const [, name, bonus = text] = /^(\p{L}+) (.+)$/u.exec(text) ?? [];
  if (name) draft.also("trait", draft.parse("trait", name));
  return readPlainly("traitBonus", bonus, draft);
}

/** Reads "Melee Agility d4 phy". The range and the trait may come in either order. */
function readAttack(text: string, draft: Draft): void {
  const [, words, dice] = /^(.+?) (\d*d\d.*)$/.exec(levelled(text)) ?? [];
  if (!words || !dice) return misread("notDamage", text);
  const [trait = ""] = new RegExp(TRAIT).exec(words) ?? [];
  if (trait) draft.also("trait", traitNamed(trait));
  draft.also("range", draft.parse("range", words.replace(trait, "").trim()));
  draft.also("damage", draft.parse("damage", dice));
}

/** Gives the fields that a feature stands for, where the form itself plays it. */
export function fieldsOf(words: string): Data | null {
  const text = levelled(words);
  if (FRAGILE.test(text)) return { fragile: true };
  const [stress, forms, tier, advantages, features] = HYBRID.exec(text)?.slice(1).map(numberOf) ?? [];
  if (stress) return { extraStress: stress, hybrid: { tier, forms, advantages, features } };
  const [, upTo] = EVOLVED.exec(text) ?? [];
  if (!upTo) return null;
  const bonus = (to: string): number => Number(new RegExp(`\\+(\\d+) bonus to ${to}`).exec(text)?.[1] ?? 0);
  const numbers = { damage: bonus("damage"), trait: bonus("the trait"), evasion: bonus("evasion") };
  return { evolved: { tier: Number(upTo), ...numbers, dieSteps: Number(text.includes("increases by one size")) } };
}

function finish(draft: Draft): void {
  finishListed(draft, fieldsOf);
}

export const beastform: KindRules = {
  names: "beastforms, beast forms",
  recognises: ({ has }) => has("tier") && (has("evasionBonus") || has("examples")),
  folder: byTier,
  extra: { attack: field.text() },
  synonyms: {
    traitBonus: "trait bonus",
    evasionBonus: "evasion bonus, evasion",
    advantages: "advantage, gain advantage on",
  },
  cells: {
    ...damageCells("damage"),
    attack: readAttack,
    traitBonus: readTraitBonus,
    evasionBonus: (text, draft) => readPlainly("evasionBonus", text.replace(/^\p{L}+ /u, ""), draft),
    examples: (text) => text.replace(/^\((.*)\)$/, "$1"),
  },
  fills: { features: ["description", ...PLAYED] },
  finish,
};

function readBlock(draft: Draft, lines: readonly string[]): void {
  const cell = (path: string, text: string): void => draft.also(path, draft.parse(path, text));
  const rest = lines.filter((line, at) => {
    const bare = line.replace(/^> |\*/g, "").trim();
    const [numbers, verbs] = [NUMBERS.exec(bare), ADVANTAGES.exec(bare)?.[1]];
    if (numbers) ["traitBonus", "evasionBonus", "attack"].forEach((path, part) => cell(path, numbers[part + 1] ?? ""));
    else if (verbs) cell("advantages", verbs);
    else if (at === 0 && bare.startsWith("(")) cell("examples", bare);
    else return true;
    return false;
  });
  draft.also("features", readFeatures(rest.join("\n")));
  finish(draft);
}

/** Makes an entry of each beastform that a text lists under the headings of their tiers. Gives the rest of the text. */
export function takeBeastforms(row: Draft, text: string): string {
  if (!/^#+ .*(beastform|formes? bestiales?)/im.test(text)) return text;
  const rest: string[] = [];
  let tier = 0;
  for (const block of text.split(/^(?=#+ )/m)) {
    const [heading = "", ...lines] = block.split("\n").filter((line) => line.trim());
    const [, rank] = TIER.exec(heading) ?? [];
    if (rank) tier = Number(rank);
    else if (tier === 0) rest.push(block);
    else {
      const draft = row.another(BEASTFORM, inUsualCase(heading.replace(/^#+ /, "").trim()));
      draft.also("tier", tier);
      readBlock(draft, lines);
    }
  }
  return rest.join("").trim();
}
