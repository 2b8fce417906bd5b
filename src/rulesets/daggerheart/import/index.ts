import { textOf } from "../../../core/import/fields/html.ts";
import type { Importer, KindRules } from "../../../core/import/importer.ts";
import { adversary } from "./adversary.ts";
import { beastform } from "./beastforms.ts";
import { ancestry, community, consumable, domainCard, loot } from "./cards.ts";
import { characterClass, linkSubclasses, subclass } from "./classes.ts";
import { parse } from "./clauses.ts";
import { readThresholds } from "./columns.ts";
import { effectsOf } from "./effects.ts";
import { environment } from "./environment.ts";
import { kindedHead, readFeatures, warnUnread } from "./features.ts";
import { foundryborne } from "./foundryborne/index.ts";
import { armor, weapon } from "./gear.ts";
import { withFlatAbility, withModifiers } from "./modifiers.ts";
import { readPower } from "./power/index.ts";
import { addPower, PLAYED } from "./powers.ts";

export { readPower };

const ABILITY_FIELDS = /^(abilities|cost|uses|roll|damage|inflicts|reaction|healing)\b/;

/** A feature listed by itself is read like an adversary's, unless the file has columns for its effects. */
const feature: KindRules = {
  recognises: () => false,
  fills: { description: PLAYED },
  finish(draft) {
    const head = draft.mapped.has("kind") ? null : kindedHead(draft.name);
    if (head?.text === "") {
      draft.name = head.name;
      draft.also("kind", head.kind);
    }
    if ([...draft.mapped.keys()].some((id) => ABILITY_FIELDS.test(id))) return;
    const words = textOf(draft.prose);
    const power = readPower(words, { name: draft.name, type: draft.kind.type });
    const { fields, unread } = effectsOf(parse(words));
    // A text that speaks of Hope, or to its reader, is a character's.
    const isCharacters = /\bhope|espoir|\byour\b|\bvo(tre|s)\b|spellcast|incantation/i.test(words);
    if (
      power.abilities.length > 0 &&
      (isCharacters || unread !== undefined) &&
      !power.stretches.some(({ is }) => is === "unread")
    )
      return void addPower(draft, draft.name, power);
    for (const [path, value] of Object.entries(fields)) draft.also(path, value);
    warnUnread(draft, draft.name, unread);
  },
};

/** A character's own numbers. Its class, its cards and its gear are items. */
const character: KindRules = {
  only: [
    "level",
    "proficiency",
    "evasion",
    "traits",
    "hitPoints",
    "stress",
    "hope",
    "experiences",
    "spellcast",
    "money",
  ],
  omit: ["hitPoints.value", "stress.value"],
  names: "characters, personnages, pj",
  recognises: ({ count }) => count("traits") > 2,
  synonyms: {
    "hitPoints.max": "hp, hit points, pb, pv, points de blessure, max hp",
    "stress.max": "stress, max stress, stress slots",
    "hope.value": "hope, espoir",
    experiences: "experience, exp",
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
    daggerheartEnvironment: environment,
    daggerheartCharacter: character,
    daggerheartWeapon: withModifiers(weapon),
    daggerheartArmor: withModifiers(armor),
    daggerheartFeature: withFlatAbility(feature),
    daggerheartClass: withFlatAbility(characterClass),
    daggerheartSubclass: withFlatAbility(subclass),
    daggerheartAncestry: withFlatAbility(ancestry),
    daggerheartCommunity: withFlatAbility(community),
    daggerheartDomainCard: withFlatAbility(domainCard),
    daggerheartBeastform: beastform,
    daggerheartConsumable: withFlatAbility(consumable, { consumable: true }),
    daggerheartItem: withModifiers(loot),
  },
  foreign: "domains, domaines, rules, règles, transformations, frames, conditions",
  link: linkSubclasses,
  peers: [foundryborne],
};
