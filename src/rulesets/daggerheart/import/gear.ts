import { EFFECTS } from "../../../core/import/effects.ts";
import { plain, readBool } from "../../../core/import/fields/cells.ts";
import { readPlainly } from "../../../core/import/fields/values.ts";
import type { Draft, KindRules } from "../../../core/import/importer.ts";
import { field } from "../../../core/rules/schema.ts";
import { TRAITS } from "../rules/equipment.ts";
import { parse } from "./clauses.ts";
import { byTier, damageCells, damageSynonyms } from "./columns.ts";
import { natureOf, readNature } from "./damage.ts";
import { describeFeatures, FEATURES, warnUnread } from "./features.ts";
import { mechanicsOf } from "./mechanics/index.ts";
import { meaningOf } from "./phrases.ts";
import { checkNumbers } from "./plausible.ts";
import { readWording } from "./power/index.ts";
import { addPower, PLAYED, playFeature } from "./powers.ts";
import { holdsMechanics, traitNamed, withdraws } from "./sentences.ts";

const STATS: [RegExp, readonly string[]][] = [
  [/^(evasion|esquive)$/, ["evasion"]],
  [/^(armou?r score|score d'armure)$/, ["score"]],
  [/^(major( damage)? threshold|seuil( de degats)? majeurs?)$/, ["major"]],
  [/^(severe( damage)? threshold|seuil( de degats)? graves?)$/, ["severe"]],
  [/^(damage thresholds|seuils de degats)$/, ["major", "severe"]],
  [/^(attack rolls?|jets? d'attaque)$/, ["attack"]],
  [/^(damage rolls?|jets? de degats)$/, ["damage"]],
  [
    /^(primary weapon damage (to targets )?within melee range|degats de l'arme principale (contre les cibles )?(a portee de|en) melee)$/,
    ["paired"],
  ],
  [/^(all (character )?traits|tous les traits)$/, TRAITS],
];
const BONUS = /^(?:(?:you )?gain |(?:vous )?gagnez )?(?:a |un bonus de )?([+-]) ?(\d{1,2}) (?:bonus )?(?:to (?:your )?|en |aux? |a la |a l'|a votre |a )?(.+)$/; // prettier-ignore
const ON_HIT = "^(?:on a successful attack, |(?:sur une attaque reussie|en cas d'attaque reussie|en cas de (?:succes|reussite)), )?"; // prettier-ignore
const DROP_LOWEST = new RegExp(`${ON_HIT}(?:roll an additional damage die and discard the lowest(?: result)?|lancez un de de degats (?:supplementaire|de plus) et (?:ecartez|defaussez|ignorez) le (?:resultat le )?plus (?:bas|faible|petit)(?: resultat)?)$`); // prettier-ignore
const EITHER = new RegExp(`${ON_HIT}(?:(?:you|this weapon) can deal physical or magic damage|(?:vous pouvez|cette arme peut) infliger des degats physiques ou magiques)$`); // prettier-ignore

interface Modifier {
  stat: string;
  value: number;
}

/** Reads a sentence that is nothing but bonuses: "+2 to Armor Score, -1 to Evasion". Null for any other. */
function modifiersIn(sentence: string): Modifier[] | null {
  const modifiers: Modifier[] = [];
  for (const clause of sentence.split(/(?:[,;]|,? and|,? et) ?(?=[+-])/)) {
    const [, sign = "", digits = "", names = ""] = BONUS.exec(clause) ?? [];
    for (const name of names.split(/ (?:and|et(?: a l'| a| en)?) ?/)) {
      const trait = traitNamed(name);
      const stats = trait ? [trait] : STATS.find(([pattern]) => pattern.test(name))?.[1];
      if (!stats) return null;
      modifiers.push(...stats.map((stat) => ({ stat, value: Number(sign + digits) })));
    }
  }
  return modifiers;
}

/** Reads the bonuses that always hold, and gives those of the sentences that match one of the `known` patterns. */
function finishGear(draft: Draft, known: readonly RegExp[] = []): string[] {
  checkNumbers(draft);
  const modifiers: Modifier[] = [];
  const matched: string[] = [];
  for (const { name, words } of describeFeatures(draft)) {
    const reads = !draft.mapped.has("abilities");
    if (reads && mechanicsOf(name, words)) {
      playFeature(draft, { name, words });
      continue;
    }
    const found = modifiers.length + matched.length;
    const sentences = parse(words);
    let doubtful = sentences.some(({ text }) => withdraws(text));
    let unread: string | undefined;
    for (const { source, text, trigger, limit, conditional, clauses } of sentences) {
      const bonuses: Modifier[] | null = doubtful ? null : modifiersIn(text);
      if (bonuses) modifiers.push(...bonuses);
      else if (!doubtful && known.some((pattern) => pattern.test(text))) matched.push(text);
      else {
        const rules = clauses.some(({ phrase }) => holdsMechanics(phrase)) || /physical or magic|damage die|physiques ou magiques|de de degats/.test(text); // prettier-ignore
        if (rules) unread ??= source;
        // What follows a price or a condition may hold only then.
        doubtful ||= conditional || trigger !== "" || limit !== "" || text.endsWith(":") || clauses.some(meaningOf);
      }
    }
    const own = name || draft.name;
    const isPlain = modifiers.length + matched.length > found;
    const power = reads && !isPlain ? readWording(words, { name: own, type: draft.kind.type }) : null;
    if (power?.abilities.length) addPower(draft, own, power);
    else warnUnread(draft, own, unread);
  }
  if (draft.list("modifiers").length === 0) draft.set("modifiers", modifiers);
  return matched;
}

/** A column headed "Two-handed" or "Secondary" holds yes or no. */
const SWITCH = /^(true|false|yes|no|vrai|faux|oui|non)$/i;

function readHands(text: string, draft: Draft): unknown {
  if (SWITCH.test(text)) return readBool(text) ? 2 : 1;
  const word = /^(?:a )?(one|two|une|deux|1|2)[ _-]?(?:hand(?:ed|s)?|mains?|h|m)?$/.exec(plain(text))?.[1];
  return word ? (/two|deux|2/.test(word) ? 2 : 1) : readPlainly("hands", text, draft);
}

/** "Primary", or with its damage's nature joined to it: "PRIMARY_PHYSICAL". */
function readSlot(text: string, draft: Draft): unknown {
  if (SWITCH.test(text)) return readBool(text) ? "secondary" : "primary";
  const [, slot, rest = ""] = /^(\p{L}+)[\s_,/-]+(.+)$/u.exec(text) ?? [];
  const nature = natureOf(rest);
  if (!slot || !nature?.types) return readPlainly("slot", text, draft);
  draft.set("nature", nature);
  return readPlainly("slot", slot, draft);
}

export const weapon: KindRules = {
  omit: ["equipped"],
  folder: byTier,
  needs: ["damage", "trait", "range"],
  extra: { features: FEATURES, dice: field.text(), nature: field.text() },
  synonyms: {
    slot: "primary or secondary, principale ou secondaire, category, slot, emplacement, type, weapon type, secondary, is secondary, secondaire",
    nature: "physical or magical, physical or magic, physique ou magique, type, category, nature, weapon type",
    trait: "trait, attribute, attribut, stat, caractéristique",
    range: "range, distance",
    hands: "burden, hands, mains, charge, encombrement, prise, handedness, two handed, is two handed, deux mains",
    damage: "damage, damage roll, damage formula",
    ...damageSynonyms("damage"),
  },
  cells: { ...damageCells("damage"), hands: readHands, slot: readSlot, nature: readNature },
  fills: { features: ["description", EFFECTS, "damage.dropLowest", ...PLAYED] },
  finish(draft) {
    const sentences = finishGear(draft, [DROP_LOWEST, EITHER]);
    if (sentences.some((each) => DROP_LOWEST.test(each))) draft.offer("damage.dropLowest", true);
    // The damage's own words come before the table that the weapon is listed in.
    const nature = draft.get("nature");
    if (nature && !draft.get("damage.types")) draft.also("damage", nature);
    if (sentences.some((each) => EITHER.test(each))) {
      draft.set("damage", { types: ["physical", "magic"], either: true });
    }
  },
};

export const armor: KindRules = {
  omit: ["equipped"],
  folder: byTier,
  needs: ["score", "thresholds"],
  extra: { features: FEATURES },
  synonyms: { score: "score, armor score, armor slots, armor value, armor, protection" },
  fills: { features: ["description", EFFECTS, ...PLAYED] },
  finish: finishGear,
};
