import { namedEntries } from "../../../core/import/fields/records.ts";
import { readPlainly } from "../../../core/import/fields/values.ts";
import type { Entry, Importer, KindRules } from "../../../core/import/importer.ts";
import { conform, field } from "../../../core/rules/schema.ts";
import { signedFor, TRAIT_KINDS } from "../rules/evolution.ts";

const TRAITS = field.list(field.object({ name: field.text(), value: field.int(1) }));
/** Reads the Traits column. `id` and `parent` come from files exported in format 1, where traits were records. */
const MIXED = field.list(
  field.object({
    id: field.id(),
    kind: field.choice("QUINTE.pool.kinds", TRAIT_KINDS, "voie"),
    name: field.text(),
    value: field.int(1),
    parent: field.id(),
  }),
);
const ATTACKS = field.list(
  field.object({
    name: field.text(),
    damage: field.int(),
    against: field.choice("QUINTE.pool.defences", ["physical", "mental"]),
  }),
);

function traitText({ name, system: { kind, value } }: Entry): string {
  return `${name} ${Number(value) < 0 ? "" : "+"}${String(value)} (${String(kind)})`;
}

/** Traits come in one column, each with its kind in brackets, or in a column for each kind. */
const foe: KindRules = {
  omit: ["xp"],
  extra: { traits: MIXED, ...Object.fromEntries(TRAIT_KINDS.map((kind) => [kind, TRAITS])), attacks: ATTACKS },
  synonyms: {
    "health.max": "health, hp, hit points, pdv, pv, points de vie, vie, santé",
    attacks: "attack, weapon, arme",
    axe: "axis, axes",
    specialisation: "specialization, speciality, spé",
  },
  cells: {
    // "6/10" is what is left, then the maximum.
    "health.max"(text, draft) {
      const [, left, max] = /^(\d{1,4}) ?\/ ?(\d{1,4})$/.exec(text) ?? [];
      if (!(Number(left) <= Number(max))) return readPlainly("health.max", text, draft);
      draft.also("health.value", Number(left));
      return Number(max);
    },
  },
  fills: Object.fromEntries(["traits", ...TRAIT_KINDS, "attacks"].map((column) => [column, ["@items"]])),
  spell: { field: "traits", text: (items) => items.map(traitText).join("; ") },
  finish(draft) {
    const byKind = TRAIT_KINDS.flatMap((kind) => conform(TRAITS, draft.list(kind)).map((each) => ({ ...each, kind })));
    for (const { id, kind, name, value, parent } of conform(MIXED, [...draft.list("traits"), ...byKind])) {
      const system = { kind, value: signedFor(kind, value), slug: id, parentSlug: parent };
      draft.addItem("poolTrait", name || draft.kind.words.text(`QUINTE.pool.kinds.${kind}`), system);
    }
    for (const { name, ...weapon } of namedEntries(draft, "attacks", ATTACKS))
      draft.addItem("poolGear", name, { weapon });
  },
};

/** Tells the importer how to read this game's foes, gear and traits. */
export const importer: Importer = {
  shared: {
    synonyms: {
      "defence.physical": "phy, physical defence, défense physique, armor, defence",
      "defence.mental": "psy, mental defence, défense mentale, défense psychique",
    },
  },
  values: {
    physical: "physique, phy",
    mental: "psy, mentale, psychique, psychic",
    specialisation: "specialization, spé",
  },
  kinds: {
    poolFoe: foe,
    poolCharacter: {
      ...foe,
      names: "characters, personnages, pj",
      omit: [],
      only: ["health", "defence", "nature", "xp", "money"],
    },
    poolGear: {
      synonyms: {
        bonus: "bonus, dice, dés",
        "weapon.voie": "voie, path",
        "weapon.damage": "damage",
        "weapon.against": "against, contre",
      },
    },
    poolTrait: { synonyms: { value: "value, bonus, level, score" } },
  },
};
