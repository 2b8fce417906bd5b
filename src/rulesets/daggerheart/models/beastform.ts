import { signed, t } from "../../../core/foundry/i18n.ts";
import { itemModel } from "../../../core/models/item.ts";
import { field } from "../../../core/rules/schema.ts";
import { MAX_SIDES } from "../rules/damage.ts";
import { FEATURE } from "../rules/features.ts";
import { DaggerheartPart } from "./abilities.ts";
import { damageType, formula, range, trait } from "./strike.ts";

/** A creature that a character can turn into. A character who holds one is in that form. */
export class DaggerheartBeastform extends itemModel(
  {
    tier: field.int(1, { min: 1 }),
    examples: field.text(),
    /** The trait that it raises, and attacks with. */
    trait,
    traitBonus: field.int(1),
    evasionBonus: field.int(),
    range,
    damage: field.object({
      sides: field.int(6, { min: 1, max: MAX_SIDES }),
      bonus: field.int(),
      types: field.list(damageType, ["physical"]),
    }),
    advantages: field.list(field.text()),
    features: field.list(FEATURE),
    /** Major damage ends it. */
    fragile: field.bool(),
    extraStress: field.int(0, { min: 0 }),
    /** Makes it a stronger version of another form, up to that tier. It then has no numbers of its own. */
    evolved: field.nullable(
      field.object({
        tier: field.int(1, { min: 1 }),
        damage: field.int(),
        trait: field.int(),
        evasion: field.int(),
        dieSteps: field.int(0, { min: 0 }),
      }),
    ),
    /** Makes it borrow advantages and features from other forms, up to that tier. */
    hybrid: field.nullable(
      field.object({
        tier: field.int(2, { min: 1 }),
        forms: field.int(2, { min: 1 }),
        advantages: field.int(4, { min: 0 }),
        features: field.int(2, { min: 0 }),
      }),
    ),
    /** The picture and the size, in squares, that the character's tokens take. Empty for its own picture. */
    tokenImage: field.text(),
    tokenSize: field.nullable(field.number(1, { min: 0.5, max: 10 })),
  },
  DaggerheartPart,
) {
  override facts(): string[] {
    const tier = `${t("QUINTE.daggerheart.fields.tier")} ${this.tier}`;
    if (this.evolved) return [tier];
    return [
      tier,
      `${t(`QUINTE.daggerheart.stats.${this.trait}`)} ${signed(this.traitBonus)}`,
      `${t("QUINTE.daggerheart.stats.evasion")} ${signed(this.evasionBonus)}`,
      `${t(`QUINTE.daggerheart.ranges.${this.range}`)} ${formula({ ...this.damage, count: 1 })}`,
    ];
  }
}
