// Ranks the attacks that a fighter could make.
import type { Amount } from "../abilities/formula.ts";
import { sum } from "../track.ts";
import type { Fighter, Profile } from "./fighter.ts";
import { Memo } from "./memo.ts";
import type { Use } from "./repertoire.ts";

/** Gives the mean of an amount. */
export function meanOf({ value, dice }: Amount): number {
  return value + sum(dice.map(({ count, sides }) => (count * (sides + 1)) / 2));
}

/** Adds up the means of the impacts of some kinds that an ability lands on its target. */
export function meanHarm(use: Use | undefined, kinds: readonly string[]): number {
  const harms = use?.play.landings.filter(({ what, to }) => to === "targets" && kinds.includes(what)) ?? [];
  return sum(harms.map(({ amount }) => (amount ? meanOf(amount) : 0)));
}

/** Holds an actor's attacks: with a weapon, or through the `use` of an ability. */
export class Attacks<A extends { use?: Use }, P extends Profile> {
  readonly #all: readonly A[];
  readonly #worth: (attack: A, foe: P) => number;
  readonly #ranked = new Memo<A[], P>();

  /** `worth` estimates the harm that an attack does to a foe. It only orders the attacks. */
  constructor(all: readonly A[], worth: (attack: A, foe: P) => number) {
    this.#all = all;
    this.#worth = worth;
  }

  /** Picks the most harmful one that a fighter can make now. Of two that are worth the same, it takes the first. */
  best(fighter: Fighter, foe: Fighter<P>, isOpen: (attack: A) => boolean = () => true): A | undefined {
    const ranked = this.#ranked.at(foe.profile, () =>
      this.#all
        .map((attack) => ({ attack, worth: this.#worth(attack, foe.profile) }))
        .sort((a, b) => b.worth - a.worth)
        .map(({ attack }) => attack),
    );
    return ranked.find((attack) => isOpen(attack) && fighter.canMake(attack, foe));
  }
}
