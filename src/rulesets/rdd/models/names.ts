import { t } from "../../../core/foundry/i18n.ts";
import { CARACS } from "../rules/character.ts";
import { HANDS, type Arm } from "../rules/gear.ts";
import { SKILLS } from "../rules/skills.ts";

/** Gives the key of the name of a characteristic, a derived value or a skill. */
export function scoreKey(id: string): string {
  if (SKILLS.some((each) => each === id)) return `QUINTE.rdd.fields.skills.${id}`;
  return CARACS.some((each) => each === id) ? `QUINTE.rdd.fields.carac.${id}` : `QUINTE.rdd.derived.${id}`;
}

/** Names a characteristic, a derived value or a skill. */
export function scoreName(id: string): string {
  return t(scoreKey(id));
}

/** Names a test, as in "Vue / Vigilance". */
export function pairName({ row, skill, own }: { row: string; skill: string; own?: { name: string } }): string {
  return [scoreName(row), skill ? scoreName(skill) : own?.name].filter(Boolean).join(" / ");
}

/** Names a weapon, or bare hands. */
export function armName({ id, name }: Pick<Arm, "id" | "name">): string {
  return id === HANDS ? t("QUINTE.rdd.fight.bareHands") : name;
}
