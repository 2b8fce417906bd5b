import type { Plan } from "../../../core/journal/ports.ts";
import { abilitiesOn } from "../../../core/models/abilities.ts";
import { actorModel } from "../../../core/models/actor.ts";
import type { ItemModel } from "../../../core/models/item.ts";
import { modelAt } from "../../../core/models/lookup.ts";
import { usesLeft } from "../../../core/rules/abilities/supply.ts";
import type { Patch } from "../../../core/rules/changes.ts";
import { endEffects } from "../../../core/rules/expiry.ts";
import { totalOf, type Modifier } from "../../../core/rules/modifier.ts";
import { refuse, type Refusal } from "../../../core/rules/refusal.ts";
import { field } from "../../../core/rules/schema.ts";
import { move, type Track } from "../../../core/rules/track.ts";
import { shortfall, type Payment } from "../rules/cost.ts";
import type { Thresholds } from "../rules/damage.ts";
import { MAIN } from "../rules/flat-ability.ts";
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
import { DaggerheartConsumable, DaggerheartPart } from "./abilities.ts";
import { affectedBy, namesAndValues } from "./effects.ts";
import { DaggerheartWeapon } from "./items.ts";
import { fearPool } from "./settings.ts";
import { damageType } from "./strike.ts";

/** The ids of the token statuses. `stressed` is the Vulnerable that comes from a full Stress track. */
export const STATUSES = {
  stressed: "daggerheartStressed",
  vulnerable: "daggerheartVulnerable",
  hidden: "daggerheartHidden",
  restrained: "daggerheartRestrained",
  unconscious: "daggerheartUnconscious",
  down: "daggerheartDown",
};

/** A creature's defences, with effects. */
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
}) {
  static marks = ["hitPoints", "stress", "armorSlots"];

  /** Its cards and features. */
  declare parts: DaggerheartPart[];
  declare defence: Defence;
  /** The numbers that the damage rules read. */
  declare asTarget: DamageTarget;

  /** Sorts the owned items into the derived lists, which tell what is in play. */
  protected sortItems(): void {
    this.parts = this.itemsOf(DaggerheartPart);
  }

  /** Foundry asks which effects count before it derives any data. */
  override prepareBaseData(): void {
    super.prepareBaseData();
    this.sortItems();
  }

  override prepareDerivedData(): void {
    // The items have been prepared since, which may have replaced their models.
    this.sortItems();
    super.prepareDerivedData();
    this.defence = this.deriveDefence();
    this.asTarget = {
      thresholds: this.defence.thresholds,
      resistances: this.resistances,
      immunities: this.immunities,
      reduction: Math.max(0, totalOf(this.bonusesTo("reduction"))),
      hitPoints: nonNegative(this.hitPoints),
      stress: nonNegative(this.stress),
      armor: nonNegative(this.defence.armor ?? { value: 0, max: 0 }),
      isMinion: this.isMinion,
    };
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

  /** Tells whether an item is at hand, rather than put away or yet to be earned. Only a character uses gear. */
  holds(item: ItemModel): boolean {
    return item instanceof DaggerheartPart || item instanceof DaggerheartConsumable;
  }

  /** Gives the other fields that change when Hit Points are cleared. */
  protected afterHealing?(): Patch;

  /** Gives the other fields that change when a wound leaves every Hit Point marked. */
  protected afterFall?(): Patch;

  /** Lists the bonuses to an attack or to its damage. A weapon's bonus is for that weapon alone. */
  strikeBonuses(kind: "attack" | "damage", weapon?: DaggerheartWeapon): Modifier[] {
    const isWeapon = (id: string): boolean => this.actor.items.get(id)?.system instanceof DaggerheartWeapon;
    const own = weapon ? affectedBy([weapon], `bonuses.${kind}`, 0).shares : [];
    return namesAndValues([...own, ...this.effects.bonuses([kind], ({ item }) => !isWeapon(item))]);
  }

  /** Lists what each effect adds to a score. */
  scoreBonuses(path: string): Modifier[] {
    return namesAndValues(this.effects.at(path)?.shares ?? []);
  }

  /** Gives the values that end the effects that count now, and last until it is hit. */
  private endedByHit(): Patch {
    const due = this.effects.working.filter(({ effect }) => effect.until.includes("hit"));
    const paths = due.map(({ effect, item }) => `${item && `items#${item}.`}effects#${effect.id}`);
    return paths.length > 0 ? endEffects(this.state, paths) : {};
  }

  /** Gives a score as it is without effects. */
  baseOf(path: string): number {
    return this.sourcesOf(path)[0]?.value ?? 0;
  }

  /** Counts the uses left of what a payment names. An item that has lost its limit since never runs out. */
  protected usesLeft(id: string | undefined): number {
    const item = this.itemAt(id ?? "");
    if (item instanceof DaggerheartConsumable) return item.quantity;
    const [held] = item ? abilitiesOn(item) : [];
    return held ? Math.min(1, usesLeft(held, this.abilities.scores)) : 0;
  }

  /** Gives the values that record one use of what a payment names. */
  protected usedOnce(id: string): Patch {
    const item = this.itemAt(id);
    if (item instanceof DaggerheartConsumable) return { [item.path("quantity")]: item.quantity - 1 };
    return item ? { [item.path(`used.${MAIN}`)]: (item.used[MAIN] ?? 0) + 1 } : {};
  }

  /** Tells why it cannot make a payment whole. Null when it can. */
  cannotAfford(payment: Payment): Refusal | null {
    const { stress, armor } = this.asTarget;
    return shortfall(payment, {
      hope: this.hopeTrack?.value ?? 0,
      fear: fearPool.state.value,
      stress,
      armor,
      uses: payment.use ? this.usesLeft(payment.use.id) : 0,
    });
  }

  /** Plans its own part of a payment. Fear is taken from the pool, by another change. */
  planPayment(payment: Payment): Plan | Refusal {
    const { hope = 0, stress = 0, armor = 0, use, switchOn = "", reveal, helpUsed } = payment;
    // Only what moves is set, so that the payments of several tracks can be joined.
    const moved = Object.entries(this.planRecovery({ hope: -hope, stress: -stress, armor: -armor }).set);
    const still = this.planRecovery({}).set;
    const set: Patch = Object.fromEntries(moved.filter(([path, value]) => value !== still[path]));
    if (use) Object.assign(set, this.usedOnce(use.id));
    for (const { id } of this.itemAt(switchOn)?.effects ?? []) set[`items#${switchOn}.effects#${id}.disabled`] = false;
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
      ...(blow.hits.length > 0 && this.endedByHit()),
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
}

/** Tells why the creature at `uuid` cannot act now. Null when it can. */
export function cannotActAt(uuid: string): Refusal | null {
  const creature = modelAt(uuid, DaggerheartCreature);
  return creature ? creature.cannotAct() : refuse("noTarget");
}
