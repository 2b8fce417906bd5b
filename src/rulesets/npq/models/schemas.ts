import { field, type Field } from "../../../core/rules/schema.ts";
import { ATTRIBUTS, RANKS, SCORES, type Attribut } from "../rules/character.ts";
import { RATINGS } from "../rules/harm.ts";

/** Lists the kinds of aspect. Wounds are kept apart. */
export const ASPECT_KINDS = ["standard", "situation", "temporaire", "objet", "faille", "secret"] as const;

const score = field.int(1, SCORES);
const attribut = (initial?: Attribut): Field<Attribut> =>
  field.choice("QUINTE.npq.fields.attributs", ATTRIBUTS, initial);
const amount = (initial = 0): Field<number> => field.int(initial, { min: 0 });

/** A score below 0 makes the aspect a faille. */
const terrainAspects = field.list(
  field.object({ name: field.text(), score: field.int(1, { min: -SCORES.max, max: SCORES.max }) }),
);

/** Defines the shared scene: its id, the attributs de circonstance that the GM offers, and its terrain. */
export const SCENE = {
  id: field.id(),
  offered: field.list(attribut()),
  terrain: field.text(),
  aspects: terrainAspects,
};

/** Defines what a terrain stores: the attributs de circonstance and the aspects that it gives to a scene. */
export const TERRAIN = { offered: field.list(attribut()), aspects: terrainAspects };

/** Defines what a character stores. */
export const CHARACTER = {
  archetype: field.text(),
  ethnie: field.text(),
  besogne: field.text(),
  attributs: field.object(Object.fromEntries(ATTRIBUTS.map((id) => [id, score])) as Record<Attribut, Field<number>>),
  initiative: score,
  reputation: field.int(0, { min: 0, max: SCORES.max }),
  xp: field.count(),
  /** What protects the character with no gear, such as a hide or a spell. */
  protection: amount(),
  effort: field.count(),
  fatigue: field.count(),
  ranks: field.list(field.object({ boxes: amount(3), seuil: amount(6) }), RANKS, { fixed: true }),
  magic: field.count(),
  actions: field.count(),
  restDiceSpent: field.count(),
  /** Dice that a critical adds to or takes from the next roll. */
  edge: field.int(),
  ko: field.bool(),
  disarmed: field.bool(),
  /** What the last initiative set. It holds while `id` is that of the shared scene. */
  scene: field.object({
    id: field.id(),
    circonstance: field.nullable(attribut()),
    initiative: field.nullable(field.int()),
    sacrificed: field.list(field.id()),
    boost: field.int(),
    /** What the protections' dice last gave. */
    ward: field.int(),
  }),
};

/** Defines what a figurant stores. */
export const FIGURANT = {
  dice: field.object({ valeur: amount(3), plus: amount(6), specialite: amount(9), extra: amount(12) }),
  /** What it is good at, for each rating. */
  talents: field.object({ valeur: field.text(), plus: field.text(), specialite: field.text(), extra: field.text() }),
  /** The rating that it fights with now. */
  rating: field.choice("QUINTE.npq.ratings", RATINGS),
  boxes: field.track(0, 12),
  menace: amount(),
  disarmed: field.bool(),
  rollsInitiative: field.bool(),
};

/** Defines what an aspect or a wound stores. */
export const ASPECT = {
  kind: field.choice("QUINTE.npq.kinds", [...ASPECT_KINDS, "blessure"]),
  score,
  /** These two are for a wound. */
  permanent: field.bool(),
  treated: field.bool(),
  /** The id that it had as a record in format 1, by which macros and cards of that time know it. */
  formerId: field.id(),
};

/** Defines what a piece of gear stores. `ward` is a protection that is rolled. */
export const GEAR = {
  equipped: field.bool(true),
  /** Above 0, the item is also an aspect. */
  score: field.int(0, { min: 0, max: SCORES.max }),
  protection: amount(),
  weapon: field.nullable(field.object({ attribut: attribut("guerrier"), menace: amount(1) })),
  ward: field.nullable(field.object({ count: field.int(1, { min: 1, max: 20 }), sides: field.int(4, { min: 2 }) })),
};

/** Defines what a spell stores. */
export const SPELL = { level: score, attribut: attribut("magicien") };
