import { field, type DataOf, type ValueOf } from "../../../core/rules/schema.ts";
import { CATEGORIES, categoryOf, type Skill } from "./skills.ts";

const { melee, tir, lancer } = CATEGORIES;

/** The categories of weapon that decide how well one parries another. */
// prettier-ignore
export const PARRIES = ["boucliers", "dagues", "epeesCourtes", "epeesLongues", "epeesLourdes", "haches", "hast", "lances", "masses", "batons", "mains"] as const;

const mode = field.object({
  skill: field.choice<Skill>("QUINTE.rdd.fields.skills", [...melee.skills, ...tir.skills, ...lancer.skills], "epee1"),
  /** 0 for teeth and claws. */
  hands: field.int(1, { min: 0 }),
  damage: field.int(1),
  strength: field.int(),
  range: field.nullable(field.object({ short: field.int(5), medium: field.int(10), extreme: field.int(20) })),
});

/** The skill and the numbers of one use of a weapon. */
export type Mode = ValueOf<typeof mode>;

/** The worth of a sol. Purses and prices count deniers. */
export const DENIERS_PER_SOL = 100;

/** The fields of anything that is carried. */
export const GEAR = {
  /** Worn, or in hand. */
  equipped: field.bool(),
  enc: field.number(0, { min: 0 }),
  /** The id of the container that holds it. */
  inside: field.id(),
};

/** The fields of a weapon. */
export const WEAPON = {
  modes: field.list(mode, [{ skill: "epee1", hands: 1, damage: 1, strength: 0, range: null }]),
  resistance: field.nullable(field.int(8)),
  /** The résistance that it has lost. */
  wear: field.count(),
  parry: field.nullable(field.choice("QUINTE.rdd.parries", PARRIES)),
  /** The higher strikes first in round 1. */
  reach: field.int(),
  penetration: field.int(),
  rapide: field.bool(),
  lethal: field.bool(true),
  /** A creature attacks and parries with these, in place of its Mêlée and its skill. */
  rating: field.nullable(field.object({ carac: field.int(10, { min: 0 }), level: field.int() })),
};

/** The fields of a piece of armour. `wear` adds up the blows that it has taken. */
export const ARMOUR = { equipped: field.bool(true), protection: field.int(1), malus: field.int(), wear: field.count() };

/** One way to use one weapon. */
export interface Arm extends Mode, Omit<DataOf<typeof WEAPON>, "modes" | "wear" | "rating"> {
  id: string;
  name: string;
}

/** The id that bare hands have in place of an item's. */
export const HANDS = "hands";

/** Bare hands, as a weapon. */
// prettier-ignore
export const BARE_HANDS: Arm = { id: HANDS, name: "", skill: "corpsACorps", hands: 0, damage: 0, strength: 0, range: null, resistance: null, parry: "mains", reach: 0, penetration: 0, rapide: true, lethal: false };

/** What the count of hands reads of a weapon. */
interface Held {
  modes: readonly Pick<Mode, "hands">[];
  parry: string | null;
}

/** Keeps the weapons that two hands can hold, the first ones first. Each takes the fewest hands that it can be used with. */
export function withinTwoHands<W extends Held>(weapons: readonly W[]): W[] {
  let free = 2;
  return weapons.filter(({ modes }) => {
    const hands = Math.min(2, ...modes.map((each) => each.hands));
    if (hands > free) return false;
    free -= hands;
    return true;
  });
}

/** Gives what is in hand once a weapon is drawn. If need be, a weapon takes the place of a weapon, and a shield of a shield. */
export function afterDrawing<W extends Held>(inHand: readonly W[], drawn: W): W[] {
  const alike = ({ parry }: W): number => Number((parry === "boucliers") === (drawn.parry === "boucliers"));
  return withinTwoHands([drawn, ...inHand.toSorted((a, b) => alike(a) - alike(b))]);
}

/** How a weapon attacks, which is also the row that it rolls. */
export type Way = "melee" | "tir" | "lancer";

/** Tells whether a weapon is used in melee, shot or thrown. */
export function wayOf({ skill }: Pick<Mode, "skill">): Way {
  const category = categoryOf(skill);
  return category === "tir" || category === "lancer" ? category : "melee";
}
