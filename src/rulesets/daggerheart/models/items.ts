import { t } from "../../../core/foundry/i18n.ts";
import { BelongingModel } from "../../../core/models/belonging.ts";
import { itemModel } from "../../../core/models/item.ts";
import type { Change } from "../../../core/rules/changes.ts";
import type { Data } from "../../../core/rules/paths.ts";
import { field } from "../../../core/rules/schema.ts";
import { MAX_SIDES } from "../rules/damage.ts";
import type { Place } from "../rules/equipment.ts";
import { effectTags } from "./effects.ts";
import { isHeld, movedText } from "./held.ts";
import { damageType, range, trait, typesText } from "./strike.ts";

class DaggerheartGear extends itemModel({ equipped: field.bool(), tier: field.int(1, { min: 1 }) }, BelongingModel) {
  override get inPlay(): boolean {
    return this.equipped && isHeld(this);
  }

  override get shed(): Data {
    return { equipped: false };
  }

  override get stacks(): boolean {
    return !this.equipped;
  }

  override tags(): string[] {
    return effectTags(this);
  }

  /** Equipping goes through the character's sheet, which puts away whatever is in the way. */
  override shows(path: string): boolean {
    return super.shows(path) && path !== "equipped";
  }

  override describe([path, before, after]: Change): string | undefined {
    return path === "equipped" ? movedText(path, this, before, after) : undefined;
  }
}

/** A weapon. Its number of dice is its wielder's Proficiency. */
export class DaggerheartWeapon extends itemModel(
  {
    slot: field.choice("QUINTE.daggerheart.slots", ["primary", "secondary"]),
    trait,
    range,
    hands: field.int(1, { min: 0, max: 2 }),
    damage: field.object({
      sides: field.int(8, { min: 1, max: MAX_SIDES }),
      bonus: field.int(),
      dropLowest: field.bool(),
      types: field.list(damageType, ["physical"]),
      either: field.bool(),
    }),
  },
  DaggerheartGear,
) {
  get place(): Place {
    return { slot: this.slot, hands: this.hands };
  }

  get magic(): boolean {
    return this.damage.types.includes("magic");
  }

  override tags(): string[] {
    return [
      t(`QUINTE.daggerheart.stats.${this.trait}`),
      t(`QUINTE.daggerheart.ranges.${this.range}`),
      typesText(this.damage.types, this.damage.either),
      ...(this.slot === "secondary" ? [t("QUINTE.daggerheart.slots.secondary")] : []),
      ...(this.hands > 1 ? [t("QUINTE.daggerheart.sheet.twoHands")] : []),
      ...super.tags(),
    ];
  }
}

/** An armour, with its slots and base thresholds. */
export class DaggerheartArmor extends itemModel(
  {
    score: field.int(3, { min: 0 }),
    thresholds: field.object({ major: field.int(6, { min: 0 }), severe: field.int(13, { min: 0 }) }),
    marks: field.count(),
  },
  DaggerheartGear,
) {
  get place(): Place {
    return { slot: "armor", hands: 0 };
  }

  /** Each armour keeps its own marks. */
  override get stacks(): boolean {
    return false;
  }

  /** A character wears one armour, so its marks go by the name of their track. */
  override describe(change: Change): string | undefined {
    const [path, before, after] = change;
    if (path !== "marks" || !this.inPlay) return super.describe(change);
    return `${t("QUINTE.daggerheart.sheet.slots")} ${String(before)} → ${String(after)}`;
  }

  override tags(): string[] {
    return [
      t("QUINTE.daggerheart.sheet.baseThresholds", this.thresholds),
      `${t("QUINTE.daggerheart.stats.score")} ${this.score}`,
      ...(this.marks > 0 ? [t("QUINTE.daggerheart.sheet.marked", { count: this.marks })] : []),
      ...super.tags(),
    ];
  }
}
