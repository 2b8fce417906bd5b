import { numeral, signed, t } from "../../../core/foundry/i18n.ts";
import { BelongingModel } from "../../../core/models/belonging.ts";
import { itemModel } from "../../../core/models/item.ts";
import type { Change } from "../../../core/rules/changes.ts";
import type { Data } from "../../../core/rules/paths.ts";
import { field } from "../../../core/rules/schema.ts";
import { signedFor, TRAIT_KINDS } from "../rules/evolution.ts";

/** Lists the two defences. */
export const DEFENCES = ["physical", "mental"] as const;
/** Names one defence. */
export type Defence = (typeof DEFENCES)[number];

/** Defines the field that holds a trait's kind. */
export const traitKind = field.choice("QUINTE.pool.kinds", TRAIT_KINDS, "voie");
/** Defines the field that holds a value for each defence. */
export const defences = field.object({ physical: field.int(), mental: field.int() });

/** Models a weapon, an armour or a tool. */
export class PoolGear extends itemModel(
  {
    equipped: field.bool(true),
    /** Dice that it adds to a test where it helps. */
    bonus: field.int(),
    weapon: field.nullable(
      field.object({
        damage: field.int(),
        against: field.choice("QUINTE.pool.defences", DEFENCES),
        /** The name of the voie that an attack starts from. */
        voie: field.text(),
        /** The same voie by its slug, which holds in any language and after a renaming. */
        voieSlug: field.id(),
      }),
    ),
    defence: defences,
  },
  BelongingModel,
) {
  override get inPlay(): boolean {
    return this.equipped && this.quantity > 0;
  }

  override get shed(): Data {
    return { equipped: false };
  }

  override get stacks(): boolean {
    return !this.weapon && DEFENCES.every((kind) => this.defence[kind] === 0);
  }

  override tags(): string[] {
    const { bonus, weapon, defence } = this;
    return [
      ...(bonus === 0 ? [] : [t("QUINTE.pool.tags.bonus", { bonus: signed(bonus) })]),
      ...(weapon ? [t("QUINTE.pool.tags.damage", { damage: signed(weapon.damage) })] : []),
      ...DEFENCES.filter((kind) => defence[kind] !== 0).map(
        (kind) => `${t(`QUINTE.pool.defences.${kind}`)} ${signed(defence[kind])}`,
      ),
    ];
  }
}

/** Models a trait. `parentSlug` holds the slug of the trait that it goes with, or that trait's id if it has no slug. */
export class PoolTrait extends itemModel({ kind: traitKind, value: field.int(1), parentSlug: field.id() }) {
  /** Its value before any effect, which is what XP raises. */
  get level(): number {
    return Number(this.stored.value);
  }

  /** The dice that it adds. A malédiction never adds any, whatever its sign or its effects. */
  get dice(): number {
    const { kind, value, level } = this;
    return kind === "malediction" ? Math.min(0, signedFor(kind, level) + value - level) : value;
  }

  override describe([path, before, after]: Change): string | undefined {
    return path === "value" ? `${this.ref.name} ${numeral(Number(before))} → ${numeral(Number(after))}` : undefined;
  }

  override tags(): string[] {
    return [`${t(`QUINTE.pool.kinds.${this.kind}`)} ${signed(this.dice)}`];
  }
}
