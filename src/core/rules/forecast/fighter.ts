// One actor in one fight of a forecast: whom it attacks, which abilities it uses, and what it spends.
import { ITEM_TRACKS, type Cost, type Held, type Stage } from "../abilities/ability.ts";
import { adjustmentsOf, type Adjustment } from "../abilities/adjustments.ts";
import { followsFrom, type Facts } from "../abilities/applies.ts";
import type { Scores } from "../abilities/formula.ts";
import { diceOf, isFree, withFaces, type Landing, type Play } from "../abilities/play.ts";
import { spend } from "../abilities/supply.ts";
import { isRefusal } from "../refusal.ts";
import { throwDice, type Die } from "./dice.ts";
import type { Occasion, Repertoire, Standing, Use } from "./repertoire.ts";

/** Lists the two sides of a fight. */
export const SIDES = ["party", "foes"] as const;

/** Names one side. */
export type Side = (typeof SIDES)[number];

/** Holds what a tactic knows of an actor as the fight begins. A foe that is repeated has one for all its copies. */
export interface Profile {
  abilities: Repertoire;
}

/** Puts an actor on one side. */
export interface Entrant<P extends Profile = Profile> {
  side: Side;
  profile: P;
}

/** Describes a roll or a blow to a fighter's abilities. */
export interface Situation {
  facts: Facts;
  numbers?: Scores;
  foe?: Fighter;
}

/** Says how an attack ended, for the outcomes that wait on it. */
export interface Ending {
  hit: boolean;
  resisted?: boolean;
  /** The ruleset's own results, such as a critical. */
  results?: readonly string[];
}

/** Lists the adjustments of some uses. */
export function adjustmentsIn(plays: readonly Play[]): Adjustment[] {
  return plays.length > 0 ? plays.flatMap(adjustmentsOf) : [];
}

/** Writes adjustments as a key under which to keep what they come to. */
export function keyOf(adjustments: readonly Adjustment[]): string {
  return adjustments.map(({ what, value }) => `${what}${value}`).join();
}

/** Tells whether a use makes one of these adjustments. */
export function adjusts({ landings }: Play, kinds: readonly string[]): boolean {
  return landings.some(({ kind, what }) => kind === "adjust" && kinds.includes(what));
}

/** Holds the state of one actor in one fight. A ruleset adds its tracks, and what its turn does. */
export abstract class Fighter<P extends Profile = Profile> {
  readonly side: Side;
  readonly profile: P;
  /** What it has spent or lost, by the ruleset's word. */
  readonly spent: Record<string, number> = {};
  /** How often it has used each ability that runs out, by name. */
  readonly used: Record<string, number> = {};
  protected readonly die: Die;
  /** What its uses have changed on its items: by ability for a count of uses, else by item. */
  readonly #supplies = new Map<string, number>();
  #target: Fighter | undefined;

  constructor({ side, profile }: Entrant<P>, die: Die) {
    this.side = side;
    this.profile = profile;
    this.die = die;
  }

  /** It is out of the fight. */
  abstract get down(): boolean;

  get dead(): boolean {
    return false;
  }

  /** Tells its abilities how it stands now. */
  protected abstract standing(): Standing;

  /** Gives how much of a track it is willing to spend. */
  protected abstract left(track: string): number;

  /** Takes from a track, and notes it in `spent`. */
  protected abstract take(track: string, amount: number): void;

  /** Lands an impact or a condition of the tactic's coverage, with its dice thrown. */
  protected abstract receive(landing: Landing): void;

  /** Notes something that it has spent or lost. */
  note(what: string, amount: number): void {
    if (amount > 0) this.spent[what] = (this.spent[what] ?? 0) + amount;
  }

  /** Gives the enemy that it attacks. It picks one at random, and keeps to that one until it is down. */
  targetAmong<F extends Fighter>(fighters: readonly F[]): F | undefined {
    if (!this.#target || this.#target.down) {
      const enemies = fighters.filter(({ side, down }) => side !== this.side && !down);
      this.#target = enemies.length > 1 ? enemies[this.die(enemies.length) - 1] : enemies[0];
    }
    return this.#target as F | undefined;
  }

  /** Tells whether it can pay a cost whole. */
  affords(cost: Cost = {}): boolean {
    return Object.entries(cost).every(([track, amount]) => isOnItem(track) || amount <= this.left(track));
  }

  /** Pays a cost whole, or tells that it cannot. */
  pay(cost: Cost = {}): boolean {
    if (!this.affords(cost)) return false;
    for (const [track, amount] of Object.entries(cost)) if (!isOnItem(track)) this.take(track, amount);
    return true;
  }

  #heldNow(held: Held): Held {
    const { key, item, tokens } = held;
    const now = (path: string, first: number): number => this.#supplies.get(path) ?? first;
    return {
      ...held,
      used: now(key, held.used),
      quantity: now(`${item}.quantity`, held.quantity),
      tokens: tokens && { ...tokens, offset: now(`${item}.tokens.offset`, tokens.offset) },
    };
  }

  /** Gives the supplies that a use would leave. Null when they have run out, or its cost cannot be paid. */
  #suppliesAfter({ held, play }: Use): [string, number][] | null {
    if (isFree(play)) return [];
    if (!this.affords(play.cost) || this.#supplies.has(held.ends)) return null;
    const set = spend(this.#heldNow(held), play, this.profile.abilities.scores);
    if (isRefusal(set)) return null;
    const own = Object.entries(set).map(([path, to]): [string, number] => [
      path.startsWith("used.") ? held.key : `${held.item}.${path}`,
      Number(to),
    ]);
    return held.ends ? [...own, [held.ends, 0]] : own;
  }

  /** Pays for a use, and gives it with its dice thrown. Null when it cannot be paid for. */
  play(use: Use): Play | null {
    const supplies = this.#suppliesAfter(use);
    if (!supplies) return null;
    const { play } = use;
    this.pay(play.cost);
    for (const [path, to] of supplies) this.#supplies.set(path, to);
    if (supplies.length > 0) this.used[play.name] = (this.used[play.name] ?? 0) + 1;
    const { words } = this.profile.abilities;
    const dice = play.landings.flatMap((landing) => diceOf(landing, words));
    if (dice.length === 0) return play;
    const faces = dice.map(({ count, sides }) => throwDice(this.die, count, sides));
    return withFaces([play], faces, words)[0] ?? play;
  }

  #occasion({ facts, numbers, foe }: Situation): Occasion {
    const { states, scores } = this.standing();
    const other = foe && { abilities: foe.profile.abilities, states: foe.standing().states };
    return { facts, states, scores: { ...scores, ...numbers }, foe: other };
  }

  /** Tells whether it could make an attack now. One that is no ability always can be. */
  canMake({ use }: { use?: Use }, foe: Fighter): boolean {
    if (!use) return true;
    const isTested = use.held.ability.if.length > 0;
    const holds = !isTested || this.profile.abilities.allows(use, this.#occasion({ facts: {}, foe }));
    return holds && this.#suppliesAfter(use) !== null;
  }

  /** Uses each ability that applies at a stage, that is `wanted` after those `before` it, and that it can pay for. */
  use(stage: Stage, situation: Situation, wanted?: (play: Play, before: readonly Play[]) => boolean): Play[] {
    const { abilities } = this.profile;
    const plays: Play[] = [];
    for (const use of abilities.has(stage) ? abilities.at(stage, this.#occasion(situation)) : []) {
      const made = (wanted?.(use.play, plays) ?? true) && this.play(use);
      if (made) plays.push(made);
    }
    return plays;
  }

  /** Answers damage. It pays for an ability only where that lessens the harm, or its dice might. */
  soften(situation: Situation, harmWith: (adjustments: readonly Adjustment[]) => number): Adjustment[] {
    const helps = (play: Play, before: readonly Play[]): boolean => {
      if (isFree(play)) return true;
      const [own, prior] = [adjustmentsOf(play), adjustmentsIn(before)];
      const harm = harmWith(prior);
      return harm > 0 && (own.some(({ dice }) => dice.length > 0) || harmWith([...prior, ...own]) < harm);
    };
    return adjustmentsIn(this.use("damage", situation, helps));
  }

  /** Lands the impacts and the conditions of its uses, on itself and on its target. */
  land(plays: readonly Play[], target: Fighter, { hit, resisted = false, results }: Ending): void {
    for (const { landings, resist } of plays) {
      for (const landing of landings) {
        const { kind, to, on } = landing;
        const isResisted = to === "targets" && !!resist && hit && resisted;
        const follows = isResisted && on === "success" ? false : followsFrom(on, hit, results);
        const receiver = to === "self" ? this : target;
        if (kind !== "adjust" && (follows || (isResisted && on === "resisted")) && !receiver.down)
          receiver.receive(landing);
      }
    }
  }
}

function isOnItem(track: string): boolean {
  return ITEM_TRACKS.some((each) => each === track);
}
