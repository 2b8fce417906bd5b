// The kinds whose rules text is their description, or a short list of features.
import type { Draft, KindRules } from "../../../core/import/importer.ts";
import { getAt, type Data } from "../../../core/rules/paths.ts";
import { field } from "../../../core/rules/schema.ts";
import { describeFeatures, FEATURES } from "./features.ts";
import { PLAYED, playDescription, playFeature, statesAbilities } from "./powers.ts";

const FILLS = { features: ["description", ...PLAYED], description: PLAYED };

/** Gives a name that a file has in capitals, as "BARD", its usual case. */
export function inUsualCase(name: string): string {
  if (/\p{Ll}/u.test(name)) return name;
  return name.toLowerCase().replace(/(?<![\p{L}'’])\p{L}/gu, (letter) => letter.toUpperCase());
}

function finishCard(draft: Draft): void {
  describeFeatures(draft);
  if (!statesAbilities(draft)) playDescription(draft);
}

/** Reads each feature by itself. With none, the description may hold them. */
function finishFeatured(draft: Draft): void {
  const features = describeFeatures(draft);
  if (statesAbilities(draft)) return;
  for (const feature of features) playFeature(draft, feature);
  if (features.length === 0) playDescription(draft);
}

/** Reads the features of an item that stores them apart. `fieldsOf` takes those that the item's own fields play. */
export function finishListed(draft: Draft, fieldsOf?: (words: string) => Data | null): void {
  // An export already has its features in its description and its abilities.
  const listed = draft.list("features");
  if (listed.some((each) => getAt(each, "abilities") !== undefined) || !listed.some((each) => getAt(each, "text")))
    return;
  const stated = statesAbilities(draft);
  const features = describeFeatures(draft).map((feature) => {
    const fields = fieldsOf?.(feature.words);
    for (const [path, value] of Object.entries(fields ?? {})) draft.also(path, value);
    const abilities = fields || stated ? "" : playFeature(draft, feature).join(" ");
    return { name: feature.name, text: feature.words, abilities };
  });
  if (features.length > 0) draft.set("features", features);
}

export const domainCard: KindRules = {
  names: "abilities, cards, spells, cartes, sorts, capacités",
  recognises: ({ has }) => has("domain") && has("level"),
  folder: ({ domain }, { words }) => {
    const given = String(domain).trim();
    return words.find(`QUINTE.daggerheart.domains.${given.toLowerCase().replace(/\W/g, "")}`) ?? inUsualCase(given);
  },
  extra: { features: FEATURES },
  synonyms: { recall: "recall, recall cost, rappel, coût de rappel, cost, coût" },
  fills: FILLS,
  finish: finishCard,
};

/** Loot and consumables have one shape, so only a name tells them apart. */
export const consumable: KindRules = {
  names: "potions",
  recognises: () => false,
  extra: { features: FEATURES },
  fills: FILLS,
  finish: finishCard,
};

export const loot: KindRules = { ...consumable, names: "items, loot, treasure, objets, butin, trésors" };

export const ancestry: KindRules = {
  names: "ancestries, ascendances",
  recognises: ({ count, has, unknown, named }) =>
    !named && has("description") && count("features.name") === 2 && unknown < 2,
  fills: FILLS,
  finish: finishListed,
};

export const community: KindRules = {
  names: "communities",
  recognises: ({ has, unknown }) => has("features") && has("temper") && unknown < 2,
  extra: { features: FEATURES, temper: field.paragraph() },
  synonyms: { temper: "personalities, personality, adjectives, note, personnalités" },
  fills: { ...FILLS, temper: ["description"] },
  finish(draft) {
    const temper = draft.get("temper");
    if (typeof temper === "string") draft.describe(String(draft.parse("description", temper)));
    finishFeatured(draft);
  },
};
