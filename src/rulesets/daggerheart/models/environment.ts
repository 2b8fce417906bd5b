import { t } from "../../../core/foundry/i18n.ts";
import { actorModel } from "../../../core/models/actor.ts";
import type { EffectKey } from "../../../core/models/effects.ts";
import { field } from "../../../core/rules/schema.ts";
import type { Bonus } from "../rules/modifiers.ts";
import { DaggerheartCreature, type Defence } from "./creature.ts";

/** The types of environment. */
export const ENVIRONMENTS = ["exploration", "social", "traversal", "event"] as const;

/** A place or an event. It uses features as a creature does, but it makes no roll and is never a target. */
export class DaggerheartEnvironment extends actorModel(
  {
    tier: field.int(1, { min: 1 }),
    kind: field.choice("QUINTE.daggerheart.environment.kinds", ENVIRONMENTS),
    difficulty: field.int(11),
    summary: field.paragraph(),
    impulses: field.paragraph(),
    /** The adversaries that may be met there, as text. */
    adversaries: field.paragraph(),
  },
  DaggerheartCreature,
) {
  static bonuses: readonly Bonus[] = ["damage"];

  override get canBePicked(): boolean {
    return false;
  }

  override effectKeys(): EffectKey[] {
    return [{ path: "difficulty", label: t("QUINTE.daggerheart.stats.difficulty") }];
  }

  protected override deriveDefence(): Defence {
    return { kind: "difficulty", value: this.difficulty, thresholds: { major: null, severe: null }, armor: null };
  }
}
