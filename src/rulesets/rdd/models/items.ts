import { signed, t } from "../../../core/foundry/i18n.ts";
import { BelongingModel } from "../../../core/models/belonging.ts";
import { itemModel } from "../../../core/models/item.ts";
import type { Class } from "../../../core/models/lookup.ts";
import { hidesDifficulty } from "../../../core/models/visibility.ts";
import type { Ability } from "../../../core/rules/abilities/ability.ts";
import { isAmount, type Change, type Patch } from "../../../core/rules/changes.ts";
import type { Data } from "../../../core/rules/paths.ts";
import { conform, field } from "../../../core/rules/schema.ts";
import { ILL, REMEDY, type Ill, type Remedy } from "../rules/body.ts";
import { ARMOUR, GEAR, WEAPON, withinTwoHands } from "../rules/gear.ts";
import { categoryOf, SKILLS } from "../rules/skills.ts";

/** Lists an item and those of its kind that its owner has also marked as equipped, the longest owned first. */
function equippedBeside<M extends RddGear>({ item }: M, of: Class<M>): M[] {
  const all = (item.parent?.items.contents ?? [item]).map(({ system }): unknown => system);
  return all.filter((each): each is M => each instanceof of && each.equipped);
}

/** Anything that is carried, and may be worn. */
export class RddGear extends itemModel(GEAR, BelongingModel) {
  override get inPlay(): boolean {
    return this.equipped && this.quantity > 0;
  }

  /** What is used from the sheet need not be worn. */
  override hasInPlay({ when }: Ability): boolean {
    return this.inPlay || (when === "use" && this.quantity > 0);
  }

  override get shed(): Data {
    return { equipped: false, inside: "" };
  }

  override get stacks(): boolean {
    return !this.equipped;
  }

  /** What is worn or in hand is chosen on its owner's sheet, where one thing takes the place of another. */
  override shows(path: string): boolean {
    return super.shows(path) && (path !== "equipped" || !this.item.parent);
  }

  override tags(): string[] {
    return this.enc > 0 ? [t("QUINTE.rdd.tags.enc", { enc: this.enc.toLocaleString(game.i18n.lang) })] : [];
  }

  override describe(change: Change): string | null | undefined {
    const [field, { name }] = [change[0], this.ref];
    if (field === "wear" && isAmount(change))
      return t("QUINTE.rdd.fight.worn", { name, points: signed(change[2] - change[1]) });
    if (field === "inside") {
      const bag = this.item.parent?.items.get(String(change[2]))?.name;
      return bag ? `${name} → ${bag}` : t("QUINTE.rdd.bag.unpacked", { name });
    }
    if (field === "ammunition") return `${name} · ${String(change[2]) || t("QUINTE.rdd.bag.uncounted")}`;
    const [on, off] = this instanceof RddWeapon ? ["drawn", "stowed"] : ["putOn", "takenOff"];
    return field === "equipped" ? t(`QUINTE.rdd.fight.${change[2] ? on : off}`, { name }) : undefined;
  }
}

/** A weapon or a shield, with each way to use it. */
export class RddWeapon extends itemModel(
  {
    ...WEAPON,
    /** The name of the gear that each shot or throw uses up. With none, nothing is counted. */
    ammunition: field.id(),
  },
  RddGear,
) {
  override get shed(): Data {
    return { ...super.shed, ammunition: "" };
  }

  override get stacks(): boolean {
    return false;
  }

  /** In hand. An import or a macro may mark more than two hands can hold: those owned longest then count. */
  override get inPlay(): boolean {
    return super.inPlay && withinTwoHands(equippedBeside(this, RddWeapon)).includes(this);
  }

  override shows(path: string): boolean {
    return super.shows(path) && (path !== "rating" || String(this.item.parent?.type) !== "rddCharacter");
  }

  override tags(): string[] {
    const damage = [...new Set(this.modes.map((mode) => signed(mode.damage)))].join(" / ");
    return [t("QUINTE.rdd.tags.damage", { damage }), ...(this.rapide ? [t("QUINTE.rdd.fields.rapide")] : [])];
  }
}

/** A piece of armour. */
export class RddArmour extends itemModel(ARMOUR, RddGear) {
  override get stacks(): boolean {
    return false;
  }

  /** Worn. Of several that are marked so, only the best counts. */
  override get inPlay(): boolean {
    const protection = ({ stored }: RddArmour): number => Number(stored.protection);
    return super.inPlay && equippedBeside(this, RddArmour).sort((a, b) => protection(b) - protection(a))[0] === this;
  }

  override tags(): string[] {
    return [t("QUINTE.rdd.tags.armour", { protection: this.protection, malus: signed(this.malus) }), ...super.tags()];
  }
}

/** A skill's picture and text. Dropped on a sheet, it raises the actor's own level to its `level`. */
export class RddSkill extends itemModel({
  skill: field.choice("QUINTE.rdd.fields.skills", SKILLS),
  level: field.int(),
}) {
  override shows(path: string): boolean {
    return path !== "level" || !this.item.parent;
  }

  override tags(): string[] {
    const category = t(`QUINTE.rdd.categories.${categoryOf(this.skill)}`);
    return this.item.parent ? [category] : [category, signed(this.level)];
  }
}

/** A herb, a remedy or a potion. Its quantity counts brins or doses. */
export class RddRemedy extends itemModel(REMEDY, BelongingModel) {
  /** It is never worn or in hand, so its effects never count. */
  override get inPlay(): boolean {
    return false;
  }

  override hasInPlay(): boolean {
    return this.quantity > 0;
  }

  /** This remedy as the rules read it. */
  get held(): Remedy {
    return {
      ...conform(field.object(REMEDY), this.stored),
      id: this.id,
      name: this.ref.name,
      quantity: this.quantity,
      from: "",
    };
  }

  override tags(): string[] {
    return [
      `${t(`QUINTE.rdd.uses.${this.use}`)} ${signed(this.bonus)}`,
      ...(this.reve > 0 ? [t("QUINTE.rdd.tags.enchanted", { reve: this.reve })] : []),
    ];
  }
}

/** The fields of an illness that only a patient's copy uses. */
const PROGRESS = ["remedy", "points", "elapsed"];

/** An illness or a poison. It has no tags, so that showing it in chat gives none of its figures away. */
export class RddIll extends itemModel({
  ...ILL,
  /** Until it is diagnosed its name is kept here, and the item bears one that tells nothing. */
  trueName: field.id(),
}) {
  /** This illness as the rules read it. */
  get held(): Ill {
    const { id, trueName, ref } = this;
    return { ...conform(field.object(ILL), this.stored), id, name: trueName || ref.name, veiled: !!trueName };
  }

  /** This user may not know what it is. */
  get concealed(): boolean {
    return hidesDifficulty({ veiled: !!this.trueName });
  }

  /** Gives the values that hide it from its victim, or that name it. */
  veiling(veiled: boolean): Patch {
    const { name } = this.held;
    return {
      [`${this.path()}.name`]: veiled ? t("QUINTE.rdd.crafts.unknown") : name,
      [this.path("trueName")]: veiled ? name : "",
    };
  }

  override shows(path: string): boolean {
    // Whoever only observes the patient is not told what the illness does, nor what cures it.
    return this.item.parent ? this.item.isOwner && !this.concealed : !PROGRESS.includes(path);
  }

  override describe([path]: Change): null | undefined {
    return path === "elapsed" || path === "trueName" || this.concealed ? null : undefined;
  }
}
