import { t } from "../../../core/foundry/i18n.ts";
import type { Plan } from "../../../core/journal/ports.ts";
import { actorModel } from "../../../core/models/actor.ts";
import { modelAt } from "../../../core/models/lookup.ts";
import type { Change, Patch } from "../../../core/rules/changes.ts";
import { totalOf, type Modifier } from "../../../core/rules/modifier.ts";
import { refuse, type Refusal } from "../../../core/rules/refusal.ts";
import { field } from "../../../core/rules/schema.ts";
import { move, type Track } from "../../../core/rules/track.ts";
import { shortfall, type Payment } from "../rules/cost.ts";
import { MOST_DICE, typesFor, type Thresholds } from "../rules/damage.ts";
import {
  CONDITIONS,
  isFull,
  suffer,
  type Blow,
  type DamageTarget,
  type Recovery,
  type Suffered,
} from "../rules/harm.ts";
import { NEW_EXPERIENCE } from "../rules/levels.ts";
import type { DaggerheartSettings } from "../rules/settings.ts";
import { DaggerheartAbility } from "./abilities.ts";
import { DaggerheartWeapon, type ModifierItem, type Stat } from "./items.ts";
import { fearPool } from "./settings.ts";
import { damageType, type Strike } from "./strike.ts";

/** The ids of the token statuses. `stressed` is the Vulnerable that comes from a full Stress track. */
export const STATUSES = {
  stressed: "daggerheartStressed",
  vulnerable: "daggerheartVulnerable",
  hidden: "daggerheartHidden",
  restrained: "daggerheartRestrained",
  unconscious: "daggerheartUnconscious",
  down: "daggerheartDown",
};

/** A creature's defences, with its items' bonuses. */
export interface Defence {
  /** What a roll against it must reach: an Evasion or a Difficulty. */
  kind: "evasion" | "difficulty";
  value: number;
  thresholds: Thresholds;
  /** Its slots, and the path where their marks are stored. */
  armor: (Track & { path: string }) | null;
}

/** Raises a negative track to 0. A user can type one, and the rules would throw on it. */
function nonNegative({ value, max }: Track): Track {
  return { value: Math.max(0, value), max: Math.max(0, max) };
}

/** What characters and adversaries share. Tracks count marked slots, up from 0. */
export class DaggerheartCreature extends actorModel({
  hitPoints: field.track(0, 6),
  stress: field.track(0, 6),
  resistances: field.list(damageType),
  immunities: field.list(damageType),
  conditions: field.object({ vulnerable: field.bool(), hidden: field.bool(), restrained: field.bool() }),
  experiences: field.list(field.object({ id: field.id(), name: field.text(), value: field.int(NEW_EXPERIENCE) })),
  /** By item id. Kept here so that a use and its cost are one write. */
  spent: field.keyed(field.count()),
  switched: field.keyed(field.count()),
}) {
  declare abilities: DaggerheartAbility[];
  /** The items whose modifiers count now. */
  declare modifierItems: ModifierItem[];
  declare defence: Defence;
  /** The numbers that the damage rules read. */
  declare asTarget: DamageTarget;

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    this.prepareItems();
    this.defence = this.deriveDefence();
    this.asTarget = {
      thresholds: this.defence.thresholds,
      resistances: this.resistances,
      immunities: this.immunities,
      reduction: Math.max(0, totalOf(this.bonuses("reduction"))),
      hitPoints: nonNegative(this.hitPoints),
      stress: nonNegative(this.stress),
      armor: nonNegative(this.defence.armor ?? { value: 0, max: 0 }),
      isMinion: this.isMinion,
    };
  }

  /** Sorts the owned items into the derived lists. */
  protected prepareItems(): void {
    const isOn = (each: DaggerheartAbility): boolean => !each.switchable || !!this.switched[each.id];
    this.abilities = this.itemsOf(DaggerheartAbility);
    this.modifierItems = this.abilities.filter(
      (each) => each.modifiers.length > 0 && isOn(each) && (this.holds?.(each) ?? true),
    );
  }

  protected deriveDefence(): Defence {
    throw new Error(`${this.actor.type} does not say how it is defended`);
  }

  /** Its Hope, if it has any. */
  get hopeTrack(): Track | null {
    return null;
  }

  get vulnerable(): boolean {
    return isFull(this.stress) || this.conditions.vulnerable;
  }

  get unconscious(): boolean {
    return false;
  }

  /** Any damage defeats a minion. */
  get isMinion(): boolean {
    return false;
  }

  override get defeated(): boolean {
    return isFull(this.hitPoints);
  }

  override statuses(): string[] {
    return [
      ...CONDITIONS.filter((name) => this.conditions[name]).map((name) => STATUSES[name]),
      ...(this.vulnerable && !this.conditions.vulnerable ? [STATUSES.stressed] : []),
      ...(this.defeated ? [this.unconscious ? STATUSES.unconscious : STATUSES.down] : []),
    ];
  }

  /** Whether an ability is at hand, rather than put away or yet to be earned. */
  holds?(ability: DaggerheartAbility): boolean;

  /** The number that an ability's dice are multiplied by. */
  diceFor?(scale: "proficiency" | "spellcast"): number;

  /** Gives the other fields that change when Hit Points are cleared. */
  protected afterHealing?(): Patch;

  /** Gives the other fields that change when a wound leaves every Hit Point marked. */
  protected afterFall?(): Patch;

  /** Lists what each item in play adds to a number. */
  bonuses(stat: Stat, from = this.modifierItems): Modifier[] {
    return from.flatMap((each) => {
      const value = each.bonusTo(stat);
      return value === 0 ? [] : { name: each.ref.name, value };
    });
  }

  /** Lists the items in play that count for every attack. A weapon's bonus is for that weapon alone. */
  protected itemsButWeapons(): ModifierItem[] {
    return this.modifierItems.filter((each) => !(each instanceof DaggerheartWeapon));
  }

  protected thresholdsWithBonuses(base: Thresholds): Thresholds {
    const raise = (name: keyof Thresholds): number | null =>
      base[name] === null ? null : Math.max(0, base[name] + totalOf(this.bonuses(name)));
    return { major: raise("major"), severe: raise("severe") };
  }

  /** Gives what an ability does to its targets, if anything. */
  strikeOf({ damage, inflicts, reaction, ref }: DaggerheartAbility): Strike | null {
    if (!damage && !inflicts && !reaction) return null;
    const { kind, value } = this.defence;
    const own = reaction?.difficulty === null && kind === "difficulty";
    const save = reaction && { ...reaction, ...(own ? { difficulty: value, secret: this.ref.uuid } : {}) };
    const effects = { name: ref.name, ...inflicts, save };
    if (!damage) return { ...effects, count: 0, sides: 1, bonus: 0, types: ["physical"] };
    const { scale, sides, direct, types } = damage;
    const count = Math.min(MOST_DICE, damage.count * (scale === "none" ? 1 : (this.diceFor?.(scale) ?? 1)));
    const bonus = damage.bonus + totalOf(this.bonuses("damage", this.itemsButWeapons()));
    return { ...effects, count, sides, bonus, direct, types: typesFor({ types, either: false }) };
  }

  ability(id: string | undefined): DaggerheartAbility | undefined {
    return this.abilities.find((each) => each.id === id);
  }

  /** Tells why an ability cannot be used now. Null when it can. */
  cannotUse(ability: DaggerheartAbility): Refusal | null {
    return this.cannotAfford(ability.payment);
  }

  /** Tells why it cannot make a payment whole. Null when it can. */
  cannotAfford(payment: Payment): Refusal | null {
    const { stress, armor } = this.asTarget;
    return shortfall(payment, {
      hope: this.hopeTrack?.value ?? 0,
      fear: fearPool.state.value,
      stress,
      armor,
      spent: this.spent,
    });
  }

  /** Plans its own part of a payment. Fear is taken from the pool, by another change. */
  planPayment(payment: Payment): Plan | Refusal {
    const { hope = 0, stress = 0, armor = 0, use, switchOn, reveal, helpUsed } = payment;
    const { set } = this.planRecovery({ hope: -hope, stress: -stress, armor: -armor });
    if (use) set[`spent.${use.id}`] = (this.spent[use.id] ?? 0) + 1;
    if (switchOn) set[`switched.${switchOn}`] = 1;
    if (reveal) set["conditions.hidden"] = false;
    if (helpUsed) set.helpUsed = helpUsed;
    return this.cannotAfford({ ...payment, fear: 0 }) ?? { set };
  }

  suffer(blow: Blow, useArmor = false, rules: DaggerheartSettings = {}): Suffered {
    return suffer({ target: this.asTarget, blow, useArmor }, rules);
  }

  planBlow(blow: Blow, useArmor = false, rules: DaggerheartSettings = {}): Plan {
    const after = this.suffer(blow, useArmor, rules);
    const { armor } = this.defence;
    const set = {
      "hitPoints.value": after.hitPoints,
      ...(armor ? { [armor.path]: after.armor } : {}),
      "stress.value": after.stress,
      ...(blow.condition ? { [`conditions.${blow.condition}`]: true } : {}),
    };
    const falls = after.wounded && isFull({ ...this.hitPoints, value: after.hitPoints });
    return { set: { ...set, ...(falls ? this.afterFall?.() : {}) } };
  }

  planRecovery({ hitPoints = 0, stress = 0, armor: slots = 0, hope = 0 }: Recovery): Plan {
    const { hopeTrack } = this;
    const { armor } = this.defence;
    const set = {
      "hitPoints.value": move(this.hitPoints, -hitPoints).value,
      ...(hopeTrack ? { "hope.value": move(hopeTrack, hope).value } : {}),
      "stress.value": move(this.stress, -stress).value,
      ...(armor ? { [armor.path]: move(armor, -slots).value } : {}),
    };
    return { set: { ...set, ...(hitPoints > 0 ? this.afterHealing?.() : {}) } };
  }

  override describe([path, before, after]: Change): string | null | undefined {
    const [root = "", id = ""] = path.split(".");
    if (!["spent", "switched", "vault"].includes(root)) return undefined;
    const name = this.actor.items.get(id)?.name ?? (id === "tagTeam" ? t("QUINTE.daggerheart.team.tag") : "–");
    return t(`QUINTE.daggerheart.changes.${root}.${Number(after) > Number(before) ? "up" : "down"}`, { name });
  }
}

/** Tells why the creature at `uuid` cannot act now. Null when it can. */
export function cannotActAt(uuid: string): Refusal | null {
  const creature = modelAt(uuid, DaggerheartCreature);
  return creature ? creature.cannotAct() : refuse("noTarget");
}
