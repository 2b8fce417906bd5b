import type { Importer } from "../../../core/import/importer.ts";

/** Tells the importer the other words that files use for this game's fields. */
export const importer: Importer = {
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
