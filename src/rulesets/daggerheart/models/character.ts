import type { Plan } from "../../../core/actions/world.ts";
import { t } from "../../../core/foundry/words.ts";
import { actorModel } from "../../../core/models/actor.ts";
import type { Data } from "../../../core/rules/paths.ts";
import { field } from "../../../core/rules/schema.ts";
import { move, sum, type Bounds } from "../../../core/rules/track.ts";
import { armorScore, clash, MAX_HOPE, thresholdsOf, type TestResult, type Trait } from "../rules/index.ts";
import { Creature, type Guard } from "./creature.ts";
import { Armor, Weapon, type Stat } from "./items.ts";
import { MOST_DICE, typesFor, type Bonus, type Strike } from "./strike.ts";

const MARKS = "armorMarks.";
/** Holds the marks of slots that come with no armour, as from a shield. */
const UNARMORED = "none";
const UNARMED_SIDES = 4;

export function total(bonuses: readonly Bonus[]): number {
  return sum(bonuses.map(({ value }) => value));
}

export class Character extends actorModel(
  {
    level: field.int(1, { min: 1 }),
    proficiency: field.int(1, { min: 1, max: MOST_DICE }),
    evasion: field.int(10),
    traits: field.object({
      agility: field.int(),
      strength: field.int(),
      finesse: field.int(),
      instinct: field.int(),
      presence: field.int(),
      knowledge: field.int(),
    }),
    hope: field.track(2, MAX_HOPE),
    /** By the armour's item id. Kept here so that a blow marks Hit Points and armour in one write. */
    armorMarks: field.keyed(field.count()),
  },
  Creature,
) {
  get gear(): (Weapon | Armor)[] {
    return [...this.itemsOf(Weapon), ...this.itemsOf(Armor)];
  }

  /** An item may arrive from another sheet still equipped: of two that clash, the first counts. */
  get inUse(): (Weapon | Armor)[] {
    const used: (Weapon | Armor)[] = [];
    for (const each of this.gear) {
      if (each.equipped && !used.some(({ place }) => clash(place, each.place))) used.push(each);
    }
    return used;
  }

  get armor(): Armor | undefined {
    return this.inUse.find((each) => each instanceof Armor);
  }

  /** What the gear in use adds to a number, item by item. */
  bonuses(stat: Stat, from = this.inUse): Bonus[] {
    return from.map((each) => ({ name: each.ref.name, value: each.bonusTo(stat) })).filter(({ value }) => value !== 0);
  }

  /** A weapon's own bonus to attack or damage is for that weapon alone. */
  weaponBonuses(stat: "attack" | "damage", weapon: Weapon | undefined): Bonus[] {
    return this.bonuses(stat, [...(weapon ? [weapon] : []), ...this.inUse.filter((each) => !(each instanceof Weapon))]);
  }

  traitBonuses(trait: Trait): Bonus[] {
    return [{ name: t(`QUINTE.daggerheart.stats.${trait}`), value: this.traits[trait] }, ...this.bonuses(trait)];
  }

  scoreWith(armor: Armor | undefined): number {
    const worn = [...this.inUse.filter((each) => !(each instanceof Armor)), ...(armor ? [armor] : [])];
    return armorScore({ base: armor?.score ?? 0, bonus: total(this.bonuses("score", worn)) });
  }

  override get guard(): Guard {
    const { armor, level } = this;
    const base = thresholdsOf({ level, armor: armor?.thresholds ?? null });
    const threshold = (name: "major" | "severe"): number => Math.max(0, base[name] + total(this.bonuses(name)));
    const key = armor?.id ?? UNARMORED;
    return {
      kind: "evasion",
      value: this.evasion + total(this.bonuses("evasion")),
      thresholds: { major: threshold("major"), severe: threshold("severe") },
      armor: { path: MARKS + key, value: this.armorMarks[key] ?? 0, max: this.scoreWith(armor) },
    };
  }

  override bounds(path: string, state: Data): Bounds {
    if (!path.startsWith(MARKS)) return super.bounds(path, state);
    return { min: 0, max: this.scoreWith(this.itemsOf(Armor).find(({ id }) => MARKS + id === path)) };
  }

  /** With no weapon, a blow from bare hands. */
  strike(weapon: Weapon | undefined): Strike {
    const paired = weapon?.slot === "primary" && weapon.range === "melee" ? this.bonuses("paired") : [];
    const bonus = total([...this.weaponBonuses("damage", weapon), ...paired]);
    const count = this.proficiency;
    if (!weapon) return { name: "", count, sides: UNARMED_SIDES, bonus, types: ["physical"] };
    const { damage, ref } = weapon;
    const { sides, dropLowest } = damage;
    return { name: ref.name, count, sides, bonus: bonus + damage.bonus, types: typesFor(damage), dropLowest };
  }

  planGains({ hopeGained, stressCleared }: TestResult): Plan {
    const [hope, stress] = [move(this.hope, hopeGained), move(this.stress, -stressCleared)];
    return { set: { "hope.value": hope.value, "stress.value": stress.value } };
  }
}
