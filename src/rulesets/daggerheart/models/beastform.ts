import { signed, t } from "../../../core/foundry/i18n.ts";
import { itemModel, type ItemModel } from "../../../core/models/item.ts";
import { field, type DataOf } from "../../../core/rules/schema.ts";
import { MAX_SIDES } from "../rules/damage.ts";
import { FEATURE } from "../rules/features.ts";
import { DaggerheartPart } from "./abilities.ts";
import { damageType, formula, range, trait, type NaturalAttack } from "./strike.ts";

const FIELDS = {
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
};

/** What a beastform stores. */
export type BeastData = DataOf<typeof FIELDS> & Pick<ItemModel, "abilities" | "tokens">;

/** Words what a form adds to its bearer, and its attack. */
export function beastFacts({ trait: id, traitBonus, evasionBonus, range: reach, damage }: BeastData): string[] {
  return [
    `${t(`QUINTE.daggerheart.stats.${id}`)} ${signed(traitBonus)}`,
    `${t("QUINTE.daggerheart.stats.evasion")} ${signed(evasionBonus)}`,
    `${t(`QUINTE.daggerheart.ranges.${reach}`)} ${formula({ ...damage, count: 1 })}`,
  ];
}

/** The fields that are read only when a form is taken. Its bonuses are then in its effect. */
const SETTLED = /^(tier|examples|traitBonus|evasionBonus|advantages|extraStress|evolved|hybrid)/;

/** A creature that a character can turn into. A character who holds one is in that form. */
export class DaggerheartBeastform extends itemModel(FIELDS, DaggerheartPart) {
  get natural(): NaturalAttack {
    return { ...this.damage, name: this.ref.name, range: this.range };
  }

  override facts(): string[] {
    return [`${t("QUINTE.daggerheart.fields.tier")} ${this.tier}`, ...(this.evolved ? [] : beastFacts(this))];
  }

  override shows(path: string): boolean {
    return !this.item.parent || !SETTLED.test(path);
  }
}
