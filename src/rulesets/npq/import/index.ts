import { namedEntries } from "../../../core/import/fields/records.ts";
import type { Importer } from "../../../core/import/importer.ts";
import { field } from "../../../core/rules/schema.ts";
import { npqv2 } from "./npqv2/index.ts";

const ASPECTS = field.list(field.object({ name: field.text(), score: field.int(1) }));

/** Tells the importer the other words that files use for this game's fields. */
export const importer: Importer = {
  peers: [npqv2],
  values: { situation: "situation, situational", faille: "défaut, weakness", objet: "item" },
  kinds: {
    npqFigurant: {
      omit: ["boxes.value"],
      synonyms: {
        "dice.valeur": "valeur, dice, dés",
        "dice.plus": "plus",
        "dice.specialite": "spécialité, speciality, specialty, spé",
        "dice.extra": "extra, utmost",
        "talents.valeur": "valeur",
        "talents.plus": "plus",
        "talents.specialite": "spécialité, speciality, specialty, spé",
        "talents.extra": "extra, utmost",
        "boxes.max": "boxes, cases, hp, pv, health, santé",
        menace: "damage",
      },
    },
    npqCharacter: {
      only: ["archetype", "ethnie", "besogne", "attributs", "initiative", "reputation", "xp", "protection", "money"],
      names: "characters, personnages, pj",
      recognises: ({ count }) => count("attributs") > 2,
      extra: { aspects: ASPECTS },
      fills: { aspects: ["@items"] },
      finish(draft) {
        for (const { name, score } of namedEntries(draft, "aspects", ASPECTS))
          draft.addItem("npqAspect", name, { score });
      },
    },
    npqAspect: { omit: ["treated", "formerId"], synonyms: { score: "dice, dés, value, level" } },
    npqGear: {
      synonyms: {
        score: "dice, dés, bonus",
        protection: "armor, prot",
        "weapon.menace": "menace, threat, damage",
        "weapon.attribut": "attribut, attribute",
      },
    },
  },
};
