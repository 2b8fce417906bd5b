// Tasks that stay on a sheet, books, works of art and herbs.
import { field, type DataOf } from "../../../core/rules/schema.ts";
import { ROLLED } from "./character.ts";
import { SKILLS } from "./skills.ts";

const skill = field.choice("QUINTE.rdd.fields.skills", SKILLS);

/** The fields that a task and a book share. */
export const EFFORT = {
  difficulty: field.int(),
  needed: field.int(4, { min: 1 }),
  minutes: field.int(60, { min: 0 }),
  /** The task fails once its points fall to this. With none, a negative total only delays it. */
  threshold: field.nullable(field.int(-4, { max: -1 })),
  /** The skill that earns `lesson` XP when it is done. */
  teaches: field.nullable(skill),
  lesson: field.int(0, { min: 0 }),
};

/** The fields of a task on a sheet. */
export const TASK = {
  row: field.choice("QUINTE.rdd.crafts.rows", ROLLED, "dexterite"),
  skill: field.nullable(skill),
  ...EFFORT,
  points: field.int(),
  rolls: field.count(),
  botches: field.count(),
};

/** A task with its progress. */
export type OwnTask = DataOf<typeof TASK>;

/** Tells how a task stands. */
export function taskState({
  points,
  needed,
  threshold,
}: Pick<OwnTask, "points" | "needed" | "threshold">): "done" | "failed" | "open" {
  if (points >= needed) return "done";
  return threshold !== null && points <= threshold ? "failed" : "open";
}

/** The skills in which a work of art is made. */
export const ARTS = [
  "chant",
  "musique",
  "danse",
  "comedie",
  "dessin",
  "ecriture",
  "cuisine",
  "jonglerie",
  "orfevrerie",
] as const;

/** The fields of a work of art. Performing it is at minus its quality. */
export const ART = { skill: field.choice("QUINTE.rdd.fields.skills", ARTS), quality: field.int(1, { min: 0 }) };

/** Gives the difficulty of finding a herb, or of brewing a remedy. */
export function herbDifficulty(way: "gather" | "brew", bonus: number): number {
  return 0 - Math.max(0, way === "gather" ? bonus : Math.floor(bonus / 2));
}
