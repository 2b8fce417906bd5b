// How a forecast plays a conflict: the sides take turns, and every action is an attack.
import { totalFor, type Adjustment } from "../../../core/rules/abilities/adjustments.ts";
import type { Facts } from "../../../core/rules/abilities/applies.ts";
import { totalOf, type Landing, type Play } from "../../../core/rules/abilities/play.ts";
import type { Attacks } from "../../../core/rules/forecast/attacks.ts";
import { throwDice, type Die } from "../../../core/rules/forecast/dice.ts";
import {
  adjustmentsIn,
  adjusts,
  Fighter,
  SIDES,
  type Entrant,
  type Profile,
} from "../../../core/rules/forecast/fighter.ts";
import type { Coverage, Standing, Use } from "../../../core/rules/forecast/repertoire.ts";
import type { Fight } from "../../../core/rules/forecast/simulation.ts";
import { isRefusal } from "../../../core/rules/refusal.ts";
import { harm, hit, resist, resistCost, type Defeat } from "./defeat.ts";
import { bank, priceFor, type DuneSettings, type PoolName, type Price } from "./momentum.ts";
import { defenderMomentum, taskPoints, test, type TestResult } from "./test.ts";

/** Lists the words of abilities that the tactic plays. */
export const COVERAGE: Coverage = {
  adjustments: {
    beforeRoll: ["easier", "harder", "dice", "discount", "target", "focus", "range", "quality"],
    afterRoll: ["reroll", "quality"],
    targeted: ["guard"],
    damage: ["spare"],
  },
  outcomes: ["harm", "momentum"],
  harms: ["harm"],
  tracks: ["momentum", "determination"],
  states: ["defeated"],
};

/** Holds a test before its dice. */
export interface Prepared {
  stakes: Omit<Parameters<typeof test>[0], "faces">;
  dice: { free: number; buyable: number };
  price: Price;
  quality: number;
  /** What a defender's effects and abilities add to the attacker's difficulty. */
  hindrance: number;
}

/** Describes a test that an actor can make. */
export interface DuneRoll {
  facts(bought: number): Facts;
  /** `raised` is what the defender adds to the difficulty, beside their successes. */
  prepare(terms: { difficulty: number; raised: number; bought: number }, adjustments: readonly Adjustment[]): Prepared;
}

/** Describes an attack with an asset or, with no `roll`, an ability that harms outright. */
export interface DuneAttack {
  use?: Use;
  roll: DuneRoll | null;
}

/** Holds what the tactic knows of a character or an NPC. */
export interface DuneProfile extends Profile {
  npc: boolean;
  pool: PoolName;
  defeat: Defeat;
  threshold: { requirement: number; minor: boolean };
  /** Its defensive assets. */
  guards: number;
  /** The Determination that it may spend. */
  determination: number;
  defence: DuneRoll;
  attacks: Attacks<DuneAttack, DuneProfile>;
}

/** Holds the optional rules, and the shared pools as a conflict begins. */
export interface DuneTable {
  settings: DuneSettings;
  momentum: number;
  threat: number;
}

/** Lists the positions of the dice that scored nothing. */
function missesOf({ dice }: TestResult): number[] {
  return dice.flatMap(({ successes }, at) => (successes === 0 ? at : []));
}

class DuneFighter extends Fighter<DuneProfile> {
  readonly #table: DuneTable;
  #defeat: Defeat;
  #determination: number;

  constructor(entrant: Entrant<DuneProfile>, die: Die, table: DuneTable) {
    super(entrant, die);
    this.#table = table;
    this.#defeat = entrant.profile.defeat;
    this.#determination = entrant.profile.determination;
  }

  get down(): boolean {
    return this.#defeat.state !== "standing";
  }

  protected standing(): Standing {
    return { states: [], scores: { determination: this.#determination, defeat: this.#defeat.points } };
  }

  #priceOf(track: string, amount: number): Price {
    return priceFor({ npc: this.profile.npc, [track]: amount }, this.#table.settings);
  }

  /** An NPC with no pool buys nothing, since only the GM could grant it. */
  #canPay({ momentum, threat, determination }: Price): boolean {
    const table = this.#table;
    const isCovered = momentum <= table.momentum && threat <= table.threat && determination <= this.#determination;
    return isCovered && this.profile.pool !== "none";
  }

  #payPrice({ momentum, threat, determination }: Price): void {
    this.#table.momentum -= momentum;
    this.#table.threat -= threat;
    this.#determination -= determination;
    this.note("momentum", momentum);
    this.note("threat", threat);
    this.note("determination", determination);
  }

  protected left(track: string): number {
    const { pool } = this.profile;
    if (pool === "threat") return Math.floor(this.#table.threat / this.#priceOf(track, 1).threat);
    return pool === "none" ? 0 : track === "momentum" ? this.#table.momentum : this.#determination;
  }

  protected take(track: string, amount: number): void {
    this.#payPrice(this.#priceOf(track, amount));
  }

  #bank(gained: number): void {
    const table = this.#table;
    if (gained <= 0) return;
    if (this.profile.pool === "threat") table.threat += gained;
    if (this.profile.pool === "momentum") table.momentum = bank({ pool: Math.max(0, table.momentum), gained }).pool;
  }

  /** Takes a new defeat track, and resists a defeat if it can pay to. */
  #mark(track: ReturnType<typeof hit>): void {
    if (isRefusal(track)) return;
    this.note("defeat", Math.min(track.points, this.profile.threshold.requirement) - this.#defeat.points);
    this.#defeat = track;
    const resisted = this.down ? resist(track, this.profile.threshold) : null;
    if (!resisted || isRefusal(resisted) || !this.pay({ momentum: resistCost(track) })) return;
    this.#defeat = resisted;
    this.note("resisted", 1);
  }

  #spared(points: number, facts: Facts, foe?: DuneFighter): number {
    return totalFor(
      this.soften({ facts, foe }, (each) => Math.max(0, points - totalFor(each, "spare"))),
      "spare",
    );
  }

  protected receive(landing: Landing): void {
    const amount = totalOf(landing);
    if (landing.what === "momentum") {
      this.#bank(amount);
      return;
    }
    const points = amount - this.#spared(amount, {});
    if (points > 0) this.#mark(harm(this.#defeat, points, this.profile.threshold));
  }

  #throw({ stakes, dice }: Prepared, bought: number): TestResult {
    return test({ ...stakes, faces: throwDice(this.die, dice.free + bought, 20) });
  }

  #reroll({ stakes }: Prepared, result: TestResult, picks: readonly number[]): TestResult {
    return test({ ...stakes, faces: result.dice.map(({ face }, at) => (picks.includes(at) ? this.die(20) : face)) });
  }

  /** Rolls the missed dice of a failed attack again, if they could still pass it: with abilities, then Determination. */
  #retry(prepared: Prepared, first: TestResult, facts: Facts): TestResult {
    let [result, open] = [first, missesOf(first)];
    const isWorthIt = (): boolean => !result.success && result.successes + open.length >= prepared.stakes.difficulty;
    const failed = { facts: { ...facts, result: ["failure"] }, numbers: { successes: first.successes } };
    const given = isWorthIt() ? this.use("afterRoll", failed, (play) => adjusts(play, ["reroll"])) : [];
    if (given.length > 0) {
      const most = Math.max(0, totalFor(adjustmentsIn(given), "reroll"));
      [result, open] = [this.#reroll(prepared, result, open.slice(0, most)), open.slice(most)];
    }
    return isWorthIt() && this.pay({ determination: 1 }) ? this.#reroll(prepared, result, open) : result;
  }

  /** Rolls a defence, which buys no dice. Gives the difficulty that it sets, and what it adds to that. */
  #defend(foe: DuneFighter): { difficulty: number; raised: number } {
    const { defence, guards } = this.profile;
    const plays = this.use("beforeRoll", { facts: defence.facts(0), foe });
    const prepared = defence.prepare({ difficulty: 0, raised: 0, bought: 0 }, adjustmentsIn(plays));
    this.land(plays, foe, { hit: true });
    return { difficulty: this.#throw(prepared, 0).successes, raised: guards + prepared.hindrance };
  }

  /** Counts the dice to buy: enough to throw one more than the difficulty, as far as its pool allows. */
  #diceToBuy(prepare: (bought: number) => Prepared): number {
    const { stakes, dice } = prepare(0);
    let bought = Math.min(dice.buyable, Math.max(0, stakes.difficulty + 1 - dice.free));
    while (bought > 0 && !this.#canPay(prepare(bought).price)) bought -= 1;
    return bought;
  }

  #contest(roll: DuneRoll, foe: DuneFighter, plays: Play[]): boolean {
    const guards = foe.use("targeted", { facts: { ...roll.facts(0), item: [] }, foe: this });
    const terms = foe.#defend(this);
    plays.push(...this.use("beforeRoll", { facts: roll.facts(0), foe }));
    const prepare = (bought: number): Prepared =>
      roll.prepare({ ...terms, bought }, adjustmentsIn([...plays, ...guards]));
    const planned = this.#diceToBuy(prepare);
    // Some abilities apply only to a test that buys dice.
    const isNew = ({ key }: Play): boolean => plays.every((each) => each.key !== key);
    if (planned > 0) plays.push(...this.use("beforeRoll", { facts: roll.facts(planned), foe }, isNew));
    const bought = planned && this.#diceToBuy(prepare);
    const [prepared, facts] = [prepare(bought), roll.facts(bought)];
    this.#payPrice(prepared.price);
    const result = this.#retry(prepared, this.#throw(prepared, bought), facts);
    if (!result.success) {
      foe.#bank(defenderMomentum({ ...prepared.stakes, ...result }));
      return false;
    }
    this.#bank(result.momentum);
    const numbers = { successes: result.successes, gained: result.momentum, bought };
    const passed = {
      ...facts,
      result: ["success", ...(result.dice.some((die) => die.successes === 2) ? ["critical"] : [])],
    };
    const after = this.use("afterRoll", { facts: passed, numbers, foe }, (play) => !adjusts(play, ["reroll"]));
    plays.push(...after);
    const quality = Math.max(0, prepared.quality + totalFor(adjustmentsIn(after), "quality"));
    const spared = foe.#spared(taskPoints(quality), passed, this);
    foe.#mark(hit(foe.#defeat, { quality, spared, ...foe.profile.threshold }));
    return true;
  }

  attack(foe: DuneFighter): void {
    const attack = this.profile.attacks.best(this, foe);
    if (!attack) return;
    const own = attack.use && this.play(attack.use);
    const plays = own ? [own] : [];
    const hits = !attack.roll || this.#contest(attack.roll, foe, plays);
    this.land(plays, foe, { hit: hits });
  }
}

/** Sets up one conflict. The party opens each round, and the sides alternate until one has nobody left to act. */
export function duneFight(entrants: readonly Entrant<DuneProfile>[], die: Die, start: DuneTable): Fight<DuneFighter> {
  const table = { ...start };
  const fighters = entrants.map((entrant) => new DuneFighter(entrant, die, table));
  return {
    fighters,
    round() {
      const [party = [], foes = []] = SIDES.map((side) => fighters.filter((each) => each.side === side && !each.down));
      return fighters.flatMap((_, at) => [party[at] ?? [], foes[at] ?? []].flat());
    },
    turn(fighter) {
      const foe = fighter.targetAmong(fighters);
      if (foe) fighter.attack(foe);
    },
  };
}
