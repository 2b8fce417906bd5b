import { t } from "../../../core/foundry/i18n.ts";
import { actorModel } from "../../../core/models/actor.ts";
import type { EffectKey } from "../../../core/models/effects.ts";
import { field } from "../../../core/rules/schema.ts";
import { NEW_COMPANION, TRAININGS } from "../rules/companion.ts";
import { MAX_SIDES } from "../rules/damage.ts";
import { isFull } from "../rules/harm.ts";
import { DaggerheartCreature, type Defence } from "./creature.ts";
import { COMPANION_KEYS } from "./effects.ts";
import { damageType, range } from "./strike.ts";

/** A ranger's animal. It has Stress and no Hit Points, and its partner rolls for it. */
export class DaggerheartCompanion extends actorModel(
  {
    /** The UUID of the character whom it follows. */
    partner: field.id(),
    evasion: field.int(NEW_COMPANION.evasion),
    hitPoints: field.track(0, 0),
    stress: field.track(0, NEW_COMPANION.stress),
    attack: field.object({
      name: field.text(),
      range,
      damage: field.object({
        sides: field.int(NEW_COMPANION.sides, { min: 1, max: MAX_SIDES }),
        types: field.list(damageType, ["physical"]),
      }),
    }),
    trainings: field.list(
      field.object({ id: field.id(), kind: field.choice("QUINTE.daggerheart.trainings", TRAININGS) }),
    ),
  },
  DaggerheartCreature,
) {
  override effectKeys(): EffectKey[] {
    return COMPANION_KEYS.map(([path, label]) => ({ path, label: t(label) }));
  }

  protected override deriveDefence(): Defence {
    return { kind: "evasion", value: this.evasion, thresholds: { major: null, severe: null }, armor: null };
  }

  override get defeated(): boolean {
    return isFull(this.stress);
  }
}
