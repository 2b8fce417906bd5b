import { t } from "../../../core/foundry/i18n.ts";
import type { Plan } from "../../../core/journal/ports.ts";
import { actorModel } from "../../../core/models/actor.ts";
import type { EffectKey } from "../../../core/models/effects.ts";
import type { ItemModel } from "../../../core/models/item.ts";
import type { Change, Patch } from "../../../core/rules/changes.ts";
import { totalOf, type Modifier } from "../../../core/rules/modifier.ts";
import type { Data } from "../../../core/rules/paths.ts";
import { refuse, type Refusal } from "../../../core/rules/refusal.ts";
import { field, type ValueOf } from "../../../core/rules/schema.ts";
import { clamp, type Bounds, type Track } from "../../../core/rules/track.ts";
import { LOADOUT, TAG_TEAM } from "../rules/cost.ts";
import { MOST_DICE, usableThresholds, type Thresholds } from "../rules/damage.ts";
import { MAX_HOPE } from "../rules/duality.ts";
import { ARMOR_SCORES, thresholdsOf, usableTogether, type Trait } from "../rules/equipment.ts";
import { isFull, type Blow } from "../rules/harm.ts";
import { ADVANCEMENTS, countOf, type Advance } from "../rules/levels.ts";
import { BONUSES, type Bonus } from "../rules/modifiers.ts";
import type { DaggerheartSettings } from "../rules/settings.ts";
import {
  CLASSLESS,
  DaggerheartClass,
  DaggerheartDomainCard,
  DaggerheartPart,
  DaggerheartSubclass,
  STAGES,
} from "./abilities.ts";
import { DaggerheartBeastform } from "./beastform.ts";
import { DaggerheartCreature, type Defence } from "./creature.ts";
import { CHARACTER_KEYS, namesAndValues } from "./effects.ts";
import { DaggerheartArmor, DaggerheartWeapon } from "./items.ts";
import { strikeTypes, trait, traitFields, type NaturalAttack, type Strike } from "./strike.ts";

/** The damage of bare hands. */
export const UNARMED = { name: "", sides: 4, bonus: 0, types: ["physical"] } satisfies Partial<NaturalAttack>;
/** The Hit Points that Major damage marks. */
const MAJOR = 2;

/**
 * What the last death move left. `standing` is up again with every Hit Point still marked, and `fallen` is down again
 * with the next move still to make.
 */
const FATES = ["none", "unconscious", "standing", "fallen", "blaze", "dead", "retired"] as const;

const answer = field.object({ id: field.id(), question: field.text(), answer: field.paragraph() });

const levelRecord = field.object({
  id: field.id(),
  level: field.int(),
  proficiency: field.int(),
  picks: field.list(
    field.object({
      kind: field.choice("QUINTE.daggerheart.advancements", ADVANCEMENTS),
      tier: field.int(2),
      chosen: field.list(field.text()),
    }),
  ),
  /** The domain that a multiclass opened. */
  domain: field.text(),
});
/** What a level gave, kept so that it can be taken back. */
export type LevelRecord = ValueOf<typeof levelRecord>;

/** What a roll of the Duality Dice is for. An attack with no weapon is unarmed, or a spell. */
interface RollKind {
  reaction?: boolean;
  spellcast?: boolean;
  attack?: { weapon: DaggerheartWeapon | undefined };
}

/** A player's character. */
export class DaggerheartCharacter extends actorModel(
  {
    level: field.int(1, { min: 1 }),
    proficiency: field.int(1, { min: 1, max: MOST_DICE }),
    evasion: field.int(CLASSLESS.evasion),
    traits: field.object(traitFields),
    hope: field.track(2, MAX_HOPE),
    /** The marks of slots that come with no armour, as from a shield. An armour keeps its own. */
    unarmoredMarks: field.count(),
    /** Stands in for the subclass's. */
    spellcast: field.nullable(trait),
    fate: field.choice("QUINTE.daggerheart.fates", FATES),
    scars: field.count(),
    /** What each scar means, in the player's words. */
    scarMeanings: field.list(field.text()),
    background: field.list(answer),
    connections: field.list(answer),
    shortRests: field.count(),
    /** The Tag Team rolls started this session. */
    tagTeams: field.count(),
    levels: field.list(levelRecord),
    /** The Help dice offered to others. They cannot write here, so each notes those used in `helpUsed`. */
    help: field.list(field.object({ id: field.id(), ally: field.id(), face: field.int(1) })),
    helpUsed: field.list(field.id()),
  },
  DaggerheartCreature,
) {
  static resources = { "hope.value": 1 } as const;

  static bonuses: readonly Bonus[] = BONUSES;

  declare gear: (DaggerheartWeapon | DaggerheartArmor)[];
  /** The gear that is equipped. An import or a macro may equip two pieces that clash, and the first counts. */
  declare inUse: (DaggerheartWeapon | DaggerheartArmor)[];
  /** The advancements of every level so far. */
  declare advances: Advance[];
  /** The domain cards that are not in the vault. */
  declare loadout: DaggerheartDomainCard[];
  declare spellcastTrait: Trait | null;
  /** The form that it is in. */
  declare beastform: DaggerheartBeastform | undefined;

  /** The worn armour's score, or 0, with effects. */
  declare armorScore: number;
  /** From the armour and the level, with effects. */
  declare thresholds: Thresholds;

  protected override sortItems(): void {
    super.sortItems();
    this.gear = [...this.itemsOf(DaggerheartWeapon), ...this.itemsOf(DaggerheartArmor)];
    this.beastform = this.itemsOf(DaggerheartBeastform).at(-1);
    this.advances = this.levels.flatMap(({ picks }) => picks);
    this.loadout = this.itemsOf(DaggerheartDomainCard)
      .filter((card) => !card.vault && !this.isInactive(card))
      .slice(0, LOADOUT);
    // A beast keeps its armour, and has no use of its weapons.
    const usable = this.gear.filter((each) => !this.beastform || each instanceof DaggerheartArmor);
    const equipped = usable.filter((each) => each.equipped && each.quantity > 0);
    this.inUse = usableTogether(equipped, this.ignoresBurden);
    this.spellcastTrait =
      this.spellcast ??
      this.itemsOf(DaggerheartSubclass).find((each) => each.spellcast && this.holds(each))?.spellcast ??
      null;
  }

  override effectKeys(): EffectKey[] {
    return CHARACTER_KEYS.map(([path, label]) => ({ path, label: t(label) }));
  }

  weapon(id: string | undefined): DaggerheartWeapon | undefined {
    return this.gear.filter((each) => each instanceof DaggerheartWeapon).find((each) => each.id === id);
  }

  get armor(): DaggerheartArmor | undefined {
    return this.inUse.find((each) => each instanceof DaggerheartArmor);
  }

  /** The classes that are in play, without that of a multiclass that was taken back. */
  get classes(): DaggerheartClass[] {
    return this.itemsOf(DaggerheartClass).filter((each) => this.holds(each));
  }

  /** The class that gives its Evasion and Hit Points. */
  get mainClass(): DaggerheartClass | undefined {
    return this.classes.find(({ grant }) => !grant);
  }

  /** Tells whether an item came with a level that is now undone. */
  wasTakenBack({ grant }: DaggerheartPart): boolean {
    return !!grant && !this.levels.some(({ id }) => grant.split(" ").includes(id));
  }

  /** Tells whether an item was taken back with its level, or is a subclass card that is not yet earned. */
  isInactive(ability: DaggerheartPart): boolean {
    if (this.wasTakenBack(ability)) return true;
    return ability instanceof DaggerheartSubclass && STAGES.indexOf(ability.stage) > countOf(this.advances, "subclass");
  }

  override holds(item: ItemModel): boolean {
    const listed = ({ id }: ItemModel): boolean => id === item.id;
    if (item instanceof DaggerheartDomainCard) return this.loadout.some(listed);
    if (item instanceof DaggerheartPart) return !this.isInactive(item);
    return super.holds(item) || this.inUse.some(listed);
  }

  /** Gives what its effects add to an allowance, such as its downtime moves. It is never below 0. */
  allowance(kind: Bonus): number {
    return Math.max(0, totalOf(this.bonusesTo(kind)));
  }

  /** The Tag Team rolls that it can still start this session. */
  get tagTeamsLeft(): number {
    return 1 + this.allowance("tagTeams") - this.tagTeams;
  }

  /** One of its features lets it hold any two weapons. It is read from the items, since gear is sorted before effects. */
  get ignoresBurden(): boolean {
    return this.parts.some((part) => part.ignoresBurden && this.holds(part));
  }

  protected override usesLeft(id: string | undefined): number {
    return id === TAG_TEAM ? this.tagTeamsLeft : super.usesLeft(id);
  }

  protected override usedOnce(id: string): Patch {
    return id === TAG_TEAM ? { tagTeams: this.tagTeams + 1 } : super.usedOnce(id);
  }

  /** Down, with the death move still to make. */
  get dying(): boolean {
    return isFull(this.hitPoints) && (this.fate === "none" || this.fate === "fallen");
  }

  /** Dead or retired. */
  get gone(): boolean {
    return this.fate === "dead" || this.fate === "retired";
  }

  override get unconscious(): boolean {
    return isFull(this.hitPoints) && this.fate === "unconscious";
  }

  override get defeated(): boolean {
    return this.gone || this.dying || this.unconscious;
  }

  override cannotAct(): Refusal | null {
    if (!this.defeated) return null;
    return refuse(this.gone ? "departed" : this.dying ? "dying" : "unconscious", { name: this.ref.name });
  }

  /** Tells why it cannot attack now with a weapon, or with bare hands. */
  cannotStrike(weapon: DaggerheartWeapon | undefined): Refusal | null {
    if (weapon && this.beastform) return refuse("inBeastform", { name: weapon.ref.name });
    const putAway = weapon && !this.holds(weapon);
    return this.cannotAct() ?? (putAway ? refuse("notEquipped", { name: weapon.ref.name }) : null);
  }

  /** Gives the Hit Points marked once there are `max` slots. Gaining or losing a slot neither wakes nor fells anyone. */
  marksWith(max: number): number {
    if (!isFull(this.hitPoints)) return Math.max(0, Math.min(this.hitPoints.value, max - 1));
    return this.fate === "standing" ? Math.min(this.hitPoints.value, max) : max;
  }

  /** The marked armour slots, for a token's bar. */
  get armorSlots(): Track {
    const { value = 0, max = 0 } = this.defence.armor ?? {};
    return { value, max };
  }

  override storedAs(path: string): string {
    return path === "armorSlots.value" ? (this.defence.armor?.path ?? path) : path;
  }

  override get hopeTrack(): Track {
    return this.hope;
  }

  /** Once a Hit Point is cleared, the last death move no longer stands in for the next. */
  protected override afterHealing(): Patch {
    return ["unconscious", "standing", "fallen"].includes(this.fate) ? { fate: "none" } : {};
  }

  /** A character who got up after a death move owes another when they fall. */
  protected override afterFall(): Patch {
    const gotUp = this.fate === "standing" || (this.fate === "unconscious" && !this.unconscious);
    return gotUp ? { fate: "fallen" } : {};
  }

  /** Gives the values that end its beastform. */
  outOfBeastform(): Patch {
    return Object.fromEntries(this.itemsOf(DaggerheartBeastform).map((each) => [each.path(), null]));
  }

  /** The last Hit Point ends a beastform. So does Major damage, after any armour, if the form is fragile. */
  override planBlow(blow: Blow, useArmor = false, rules: DaggerheartSettings = {}): Plan {
    const { set } = super.planBlow(blow, useArmor, rules);
    const { beastform, hitPoints } = this;
    if (!beastform) return { set };
    const marks = this.suffer({ ...blow, stress: 0, wounds: 0 }, useArmor, rules).hitPoints - hitPoints.value;
    const falls = isFull({ ...hitPoints, value: Number(set["hitPoints.value"]) });
    if (!falls && !(beastform.fragile && marks >= MAJOR)) return { set };
    const outside = Object.entries(set).filter(([path]) => !path.startsWith(beastform.path()));
    return { set: { ...Object.fromEntries(outside), ...this.outOfBeastform() } };
  }

  override tokenImage(): string | null {
    return this.beastform?.item.img ?? null;
  }

  override describe(change: Change): string | null | undefined {
    const [path, before, after] = change;
    if (/^(levels|help)/.test(path)) return null;
    if (path === "tagTeams") {
      const name = t("QUINTE.daggerheart.team.tag");
      return t(`QUINTE.daggerheart.changes.spent.${Number(after) > Number(before) ? "up" : "down"}`, { name });
    }
    if (path === "fate") return t(`QUINTE.daggerheart.fates.${String(after)}`);
    return super.describe?.(change);
  }

  /** Lists the bonuses to a roll of the Duality Dice, apart from its trait's. */
  rollBonuses({ reaction, spellcast, attack }: RollKind): Modifier[] {
    const kinds: Bonus[] = reaction ? ["reaction"] : spellcast ? ["action", "spellcast"] : ["action"];
    return [
      ...namesAndValues(this.bonusesTo(...kinds)),
      ...(attack ? this.strikeBonuses("attack", attack.weapon) : []),
    ];
  }

  /** Gives the trait that an attack rolls. Bare hands use the better of Strength and Finesse. */
  attackTrait(weapon: DaggerheartWeapon | undefined): Trait {
    const nimble = this.traits.finesse > this.traits.strength;
    return weapon?.trait ?? this.beastform?.trait ?? (nimble ? "finesse" : "strength");
  }

  canWield(gear: DaggerheartWeapon | DaggerheartArmor): boolean {
    return !(gear instanceof DaggerheartWeapon && gear.magic) || this.spellcastTrait !== null;
  }

  /** Gives the number that some dice are multiplied by. */
  diceFor(scale: "proficiency" | "spellcast"): number {
    if (scale === "proficiency") return clamp(this.proficiency, { min: 0, max: MOST_DICE });
    return this.spellcastTrait ? Math.max(0, this.traits[this.spellcastTrait]) : 0;
  }

  protected override deriveDefence(): Defence {
    const { armor, level } = this;
    const { major, severe } = thresholdsOf({ level, armor: armor?.thresholds ?? null });
    this.thresholds = usableThresholds({
      major: this.withEffects("thresholds.major", major),
      severe: this.withEffects("thresholds.severe", severe),
    });
    this.armorScore = clamp(this.withEffects("armorScore", armor?.score ?? 0), ARMOR_SCORES);
    const slots = { path: armor?.path("marks") ?? "unarmoredMarks", value: armor?.marks ?? this.unarmoredMarks };
    return {
      kind: "evasion",
      value: this.evasion,
      thresholds: this.thresholds,
      armor: { ...slots, max: this.armorScore },
    };
  }

  override bounds(path: string, state: Data): Bounds {
    return path === this.defence.armor?.path ? { min: 0, max: this.armorScore } : super.bounds(path, state);
  }

  /** Gives the damage of a weapon; with none, that of a beast's attack or of bare hands. */
  strike(weapon: DaggerheartWeapon | undefined, natural = this.beastform?.natural): Strike {
    const paired = weapon?.slot === "primary" && weapon.range === "melee" ? this.bonusesTo("paired") : [];
    const bonuses = [...this.strikeBonuses("damage", weapon), ...namesAndValues(paired)];
    const [count, bonus] = [this.diceFor("proficiency"), totalOf(bonuses)];
    if (!weapon) {
      const { name, sides, types, bonus: own } = natural ?? UNARMED;
      return { name, count, sides, bonus: bonus + own, bonuses, types };
    }
    const { damage, ref } = weapon;
    const { sides, dropLowest } = damage;
    return { name: ref.name, count, sides, bonus: bonus + damage.bonus, bonuses, ...strikeTypes(damage), dropLowest };
  }
}
