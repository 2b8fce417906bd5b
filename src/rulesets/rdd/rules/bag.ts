// What a voyageur carries: containers, provisions, and the mounts and vehicles that take the load off.
import { field, type ValueOf } from "../../../core/rules/schema.ts";
import type { Provision } from "./body.ts";
import { loadOf } from "./test-input.ts";

const transport = field.object({
  kind: field.choice("QUINTE.rdd.bag.transports", ["mount", "vehicle", "boat"]),
  seats: field.int(1, { min: 0 }),
  /** Its best pace on easy ground, in km for each hour of 120 minutes. */
  speed: field.int(12, { min: 1 }),
});

/** A mount, a vehicle or a boat. */
export type Transport = ValueOf<typeof transport>;

/** The fields of gear that holds or carries other things. */
export const HOLDER = {
  /** The encombrement that one of them holds. */
  capacity: field.number(0, { min: 0 }),
  putDown: field.bool(),
  transport: field.nullable(transport),
};

/** What the count of a load reads of an item. */
export interface Packed {
  id: string;
  enc: number;
  quantity: number;
  equipped: boolean;
  /** The id of its container. */
  inside: string;
  capacity?: number;
  putDown?: boolean;
  transport?: Transport | null;
}

/** Lists the containers around an item, the innermost first. What is worn or in hand is in none. */
export function holdersOf<P extends Packed>(item: P, all: readonly P[]): P[] {
  const holders: P[] = [];
  for (let inner = item; inner.inside && !inner.equipped;) {
    const { inside } = inner;
    const outer = all.find(({ id, quantity, capacity = 0 }) => id === inside && quantity * capacity > 0);
    if (!outer || outer === item || holders.includes(outer)) break;
    holders.push(outer);
    inner = outer;
  }
  return holders;
}

/** Lists all that a container holds, however deep. */
export function contentsOf<P extends Packed>(holder: P, all: readonly P[]): P[] {
  return all.filter((item) => holdersOf(item, all).includes(holder));
}

/** Adds up what weighs on someone. On the road, nothing stays put down. */
export function carriedLoad(all: readonly Packed[], onTheRoad = false): number {
  const relieves = ({ putDown, transport: carrier }: Packed): boolean => !!carrier || (!!putDown && !onTheRoad);
  return loadOf(all.filter((item) => ![item, ...holdersOf(item, all)].some(relieves)));
}

/** The kinds of country. */
// prettier-ignore
export const LANDS = ["road", "plain", "hills", "forest", "marsh", "mountain", "desert", "ice", "underground", "river"] as const;

/** Counts the points that a provision still holds. */
export function pointsLeft({ portion, quantity, refills, emptied }: Provision): number {
  return Math.max(0, portion * quantity - (refills ? emptied : 0));
}
