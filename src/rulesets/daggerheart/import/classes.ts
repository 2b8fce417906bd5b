// Classes and subclasses. A subclass's row gives one card for each of its stages.
import { readRichText } from "../../../core/import/fields/html.ts";
import { namesakeKey } from "../../../core/import/given.ts";
import type { Draft, Importer, KindRules } from "../../../core/import/importer.ts";
import { isList, type Data } from "../../../core/rules/paths.ts";
import { field } from "../../../core/rules/schema.ts";
import { takeBeastforms } from "./beastforms.ts";
import { inUsualCase } from "./cards.ts";
import { describeFeatures, FEATURES, featuresOf, readFeatures } from "./features.ts";
import { PLAYED, playDescription, playFeature, statesAbilities } from "./powers.ts";
import { numberOf, NUMBER, levelled } from "./power/words.ts";

const SUBCLASS = "daggerheartSubclass";
/** A subclass's cards, in the order that they are earned. */
export const STAGES = ["foundation", "specialization", "mastery"];
const TOLD = ["description", ...PLAYED];
const TRAININGS = new RegExp(
  `^(?:choose (${NUMBER}) additional level-up options? for your companion|choisissez (${NUMBER}) options? de niveau supplementaires? pour votre compagnon)\\.?$`,
);

const EXTRA_CARD = /^take an additional domain card of your level or lower from a domain you have access to\.?$/;

function linesOf(text: string): string[] {
  return text.split("\n").flatMap((line) => line.replace(/^\s*[-•*] /, "").trim() || []);
}

/** Reads the things that a new character chooses from: one on each line, or "A lute or a worn map". */
function readClassItems(text: string): string[] {
  const lines = linesOf(text);
  const choices =
    lines.length > 1 ? lines : text.split(/;\s*|,? (?:or|ou) (?=(?:an?|the|your|une?|des|vos|votre) )|, (?=\p{Lu})/u);
  return choices.map((each) => each.charAt(0).toUpperCase() + each.slice(1));
}

function describeExtras(draft: Draft, text = draft.get("extras")): void {
  if (typeof text === "string" && text) draft.describe(readRichText(text));
}

export const characterClass: KindRules = {
  names: "classes",
  recognises: ({ has }) => has("evasion") && has("hitPoints"),
  extra: {
    hopeFeatures: FEATURES,
    features: FEATURES,
    subclasses: field.list(field.text()),
    extras: field.paragraph(),
  },
  synonyms: {
    hitPoints: "hp, hit points, starting hit points, pb, pv, starting hp",
    evasion: "starting evasion",
    hopeFeatures: "hope feature, hope feat, aptitude d’espoir, capacité d’espoir",
    features: "class feature, class feat, feature, feat, aptitude de classe, capacité de classe, aptitude, capacité",
    classItems: "items, starting items, objets",
    backgroundQuestions: "background, backgrounds, historique",
    connectionQuestions: "connection, connections, liens",
    "suggested.primary": "suggested primary, suggested primary weapon",
    "suggested.secondary": "suggested secondary, suggested secondary weapon",
    "suggested.armor": "suggested armor",
  },
  cells: {
    hopeFeatures: readFeatures,
    classItems: readClassItems,
    backgroundQuestions: linesOf,
    connectionQuestions: linesOf,
  },
  fills: { features: TOLD, hopeFeatures: TOLD, extras: ["description"] },
  finish(draft) {
    draft.name = inUsualCase(draft.name);
    const features = [...describeFeatures(draft, "hopeFeatures"), ...describeFeatures(draft)];
    if (!statesAbilities(draft)) for (const feature of features) playFeature(draft, feature);
    const extras = draft.get("extras");
    if (typeof extras === "string") describeExtras(draft, takeBeastforms(draft, extras));
  },
};

/** Gives the fields that a subclass's feature stands for, where its card plays it. */
export function stageFieldsOf(words: string): Data | null {
  const [, english, french] = TRAININGS.exec(levelled(words)) ?? [];
  if (english ?? french) return { companionTrainings: numberOf(english ?? french) };
  return EXTRA_CARD.test(levelled(words)) ? { extraCards: 1 } : null;
}

function playStage(card: Draft, path: string, stated: boolean): void {
  const features = describeFeatures(card, path);
  for (const feature of features) {
    const fields = stageFieldsOf(feature.words);
    for (const [key, value] of Object.entries(fields ?? {})) card.also(key, value);
    if (!fields && !stated) playFeature(card, feature);
  }
  if (features.length === 0 && !stated) playDescription(card);
}

export const subclass: KindRules = {
  names: "subclasses",
  recognises: ({ has }) => has("foundation") || (has("stage") && has("className")),
  // A subclass's three cards share its name, so their folders tell them apart.
  folder: ({ className, stage }, { words }) =>
    [String(className), words.text(`QUINTE.daggerheart.stages.${String(stage)}`)].filter(Boolean).join(" · "),
  extra: { features: FEATURES, ...Object.fromEntries(STAGES.map((id) => [id, FEATURES])), extras: field.paragraph() },
  synonyms: {
    stage: "stage, card, type",
    spellcast: "spellcast, spellcasting, spellcast trait, spellcasting trait, incantation",
    className: "class, parent class, classe",
    ...Object.fromEntries(STAGES.map((id) => [id, `${id}, ${id} feature, ${id} feat`])),
    specialization: "specialization, specialisation, specialization feature, specialization feat",
    mastery: "mastery, masteries, mastery feature, mastery feat",
  },
  cells: { ...Object.fromEntries(STAGES.map((id) => [id, readFeatures])), className: inUsualCase },
  fills: { features: TOLD, ...Object.fromEntries(STAGES.map((id) => [id, TOLD])), extras: ["description"] },
  finish(draft) {
    const stated = statesAbilities(draft);
    const [first, ...later] = STAGES.filter((id) => featuresOf(draft, id).length > 0);
    if (first) draft.also("stage", first);
    playStage(draft, first ?? "features", stated);
    describeExtras(draft);
    for (const stage of later) {
      const card = draft.another(SUBCLASS, draft.name);
      card.also("stage", stage);
      card.also(stage, draft.list(stage));
      for (const path of ["className", "spellcast"]) if (draft.get(path)) card.also(path, draft.get(path));
      playStage(card, stage, false);
    }
  },
};

/** Gives each subclass the name of the class that lists it. */
export const linkSubclasses: Importer["link"] = (rows) => {
  const classes = new Map<string, string>();
  for (const { entry, given } of rows) {
    const { subclasses } = given.data;
    if (entry && isList(subclasses)) for (const name of subclasses) classes.set(namesakeKey(String(name)), entry.name);
  }
  for (const { entry, given } of rows) {
    const name = entry?.type === SUBCLASS && !entry.system.className && classes.get(namesakeKey(entry.name));
    if (!name) continue;
    entry.system.className = given.data.className = name;
    given.filled.push("className");
  }
};
