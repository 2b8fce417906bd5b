import { textOf } from "../../../core/import/fields/html.ts";
import type { Importer, KindRules } from "../../../core/import/importer.ts";
import { adversary } from "./adversary.ts";
import { parse } from "./clauses.ts";
import { readThresholds } from "./columns.ts";
import { effectsOf } from "./effects.ts";
import { FEATURES, kindedHead, readFeatures, warnUnread } from "./features.ts";
import { armor, describeFeatures, weapon } from "./gear.ts";
import { withFlatAbility, withModifiers } from "./modifiers.ts";

const ABILITY_FIELDS = /^(abilities|cost|uses|roll|damage|inflicts|reaction|healing)\b/;

function ability(synonyms: Record<string, string> = {}, consumable = false): KindRules {
  return withFlatAbility(
    {
      extra: { features: FEATURES },
      synonyms,
      fills: { features: ["description"] },
      finish: describeFeatures,
    },
    { consumable },
  );
}

/** A feature listed by itself is read like an adversary's, unless the file has columns for its effects. */
const feature: KindRules = {
  finish(draft) {
    const head = draft.mapped.has("kind") ? null : kindedHead(draft.name);
    if (head?.text === "") {
      draft.name = head.name;
      draft.also("kind", head.kind);
    }
    if ([...draft.mapped.keys()].some((id) => ABILITY_FIELDS.test(id))) return;
    const { fields, unread } = effectsOf(parse(textOf(draft.prose)));
    for (const [path, value] of Object.entries(fields)) draft.also(path, value);
    warnUnread(draft, draft.name, unread);
  },
};

export const importer: Importer = {
  shared: {
    omit: ["grant", "vault", "marks"],
    synonyms: {
      tier: "tier, rang, palier, rank, level",
      thresholds: "thresholds, damage thresholds, seuils de dégâts",
      "thresholds.major": "major, majeur, major threshold, major damage threshold, low threshold, threshold 1",
      "thresholds.severe":
        "severe, grave, sévère, severe threshold, seuil sévère, severe damage threshold, high threshold, threshold 2",
      switchable: "modifiers only when switched on, modificateurs à activer",
      quantity: "number received, nombre reçu",
      features:
        "feature, feat, ability, abilities, aptitude, capacité, special, spécial, particularité, propriété, property",
    },
    cells: { thresholds: readThresholds, features: readFeatures },
  },
  values: {
    melee: "corps à corps, contact, cac",
    veryClose: "v close, très près, très courte",
    close: "près, courte",
    far: "loin, lointain, éloignée, longue",
    veryFar: "v far, très loin, très lointain, très éloignée, très longue",
    physical: "phy, phys",
    magic: "mag, magical",
    primary: "primary weapon, arme principale, primaire, main",
    secondary: "secondary weapon, arme secondaire, off hand",
    bruiser: "brute",
    leader: "chef",
    minion: "larbin, serviteur",
    ranged: "à distance",
    skulk: "rôdeur, sournois",
    agility: "agi",
    strength: "str, for",
    finesse: "fin",
    instinct: "ins",
    presence: "pre",
    knowledge: "kno, connaissance",
    passive: "passive",
  },
  kinds: {
    daggerheartAdversary: adversary,
    daggerheartWeapon: withModifiers(weapon),
    daggerheartArmor: withModifiers(armor),
    daggerheartFeature: withFlatAbility(feature),
    daggerheartClass: ability({
      hitPoints: "hp, hit points, starting hit points, pb, pv, starting hp",
      evasion: "starting evasion",
    }),
    daggerheartSubclass: ability({ stage: "stage, card, type", spellcast: "spellcast, spellcasting, incantation" }),
    daggerheartAncestry: ability(),
    daggerheartCommunity: ability(),
    daggerheartDomainCard: ability({ recall: "recall, recall cost, rappel, coût de rappel, cost, coût" }),
    daggerheartConsumable: ability({}, true),
    daggerheartItem: withModifiers({}),
  },
};
