// What a creature stores beyond a voyageur, and how an entity of nightmare takes hold of someone.
import { field, type ValueOf } from "../../../core/rules/schema.ts";
import type { Carac } from "./character.ts";
import { SKILLS } from "./skills.ts";

/** An entity of nightmare has a body, or has none. */
export const ENTITY = field.nullable(field.choice("QUINTE.rdd.entities", ["incarnee", "nonIncarnee"]));

/** The fields of a creature. A null number follows from the characteristics, as a voyageur's does. */
export const CREATURE = {
  /** With it, the creature has the book's six characteristics. */
  perception: field.nullable(field.int(10, { min: 0 })),
  vie: field.nullable(field.int(10, { min: 1 })),
  endurance: field.nullable(field.int(20, { min: 1 })),
  dom: field.nullable(field.int()),
  /** Metres a round, walking then running, such as "12/38". */
  speed: field.text(),
  /** The skills that roll on a characteristic of their own. */
  skillCaracs: field.list(
    field.object({
      skill: field.choice("QUINTE.rdd.fields.skills", SKILLS, "esquive"),
      carac: field.int(10, { min: 0 }),
    }),
  ),
  entity: ENTITY,
  /** An entity's level: the difficulty of attuning to it, and its skill at possession. */
  level: field.int(),
};

/** The characteristics that Perception stands for. */
export const SENSES: readonly Carac[] = ["vue", "ouie", "odoratGout", "empathie"];

/** The book's six characteristics, in its order. Perception is rolled as Vue. */
export const SIX: readonly Carac[] = ["taille", "constitution", "force", "vue", "volonte", "reve"];

/** The characteristic of one skill or attack, with the level of an attack. */
export interface Rating {
  carac: number;
  level?: number;
}

/** The struggle between one entity and its victim, who stores it. `id` comes from the entity's UUID. */
export const POSSESSION = field.object({ id: field.id(), uuid: field.id(), name: field.text(), points: field.int() });

/** A struggle with an entity. Its points are the entity's, or the victim's when they are negative. */
export type Possession = ValueOf<typeof POSSESSION>;

/** The lead that settles a struggle. */
export const POSSESSION_POINTS = 2;

/** Tells how a struggle stands. */
export function standingOf({ points }: Pick<Possession, "points">): "possessed" | "conjured" | "struggling" {
  return points >= POSSESSION_POINTS ? "possessed" : points <= -POSSESSION_POINTS ? "conjured" : "struggling";
}
