// What a creature's sheet shows in place of a voyageur's numbers.
import type { Line } from "../../../core/cards/view.ts";
import { signed, t } from "../../../core/foundry/i18n.ts";
import type { RddActor } from "../models/actor.ts";
import { RddCreature } from "../models/creature.ts";
import { scoreName } from "../models/names.ts";
import { CARACS, usualRow, type Carac } from "../rules/character.ts";
import { SIX } from "../rules/creature.ts";
import type { Skill } from "../rules/skills.ts";
import { scoresFor } from "../rules/test-input.ts";

/** Tells whether an actor has the book's six characteristics. */
export function hasSix(actor: RddActor): boolean {
  return actor instanceof RddCreature && actor.perception !== null;
}

/** Lists the characteristics that a sheet shows, each with the path that it is stored at. */
export function caracsOf(actor: RddActor): { id: Carac; name: string; path: string }[] {
  const six = hasSix(actor);
  return (six ? SIX : CARACS).map((id) =>
    six && id === "vue"
      ? { id, name: t("QUINTE.rdd.fields.perception"), path: "perception" }
      : { id, name: scoreName(id), path: `carac.${id}` },
  );
}

/** Gives a function that reads a skill's own characteristic. It gives null for a skill that has none. */
export function ownCaracs(actor: RddActor): (skill: Skill) => number | null {
  const { tester } = actor;
  return (skill) =>
    tester.ratings?.of[skill] ? scoresFor(tester, { row: usualRow(skill), skill }).characteristic : null;
}

/** Lists a creature's speed, if it has one. */
export function creatureStats(actor: RddActor): Line[] {
  const speed = actor instanceof RddCreature ? actor.speed.trim() : "";
  return speed ? [{ label: t("QUINTE.rdd.fields.speed"), value: speed }] : [];
}

/** Names an entity's kind and level. Empty for a creature of flesh. */
export function creatureKind(actor: RddActor): string[] {
  if (!(actor instanceof RddCreature) || !actor.entity) return [];
  return [
    t("QUINTE.rdd.fields.entity"),
    t(`QUINTE.rdd.entities.${actor.entity}`),
    t("QUINTE.rdd.entity.level", { level: signed(actor.level) }),
  ];
}
