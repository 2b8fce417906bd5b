// How a forecast plays a fight: the party, then the foes, each with their most harmful attack.
import { totalFor, type Adjustment } from "../../../core/rules/abilities/adjustments.ts";
import type { Facts } from "../../../core/rules/abilities/applies.ts";
import { totalOf, type Landing } from "../../../core/rules/abilities/play.ts";
import { meanHarm, type Attacks } from "../../../core/rules/forecast/attacks.ts";
import { throwDice, type Die } from "../../../core/rules/forecast/dice.ts";
import { adjustmentsIn, adjusts, Fighter, type Entrant, type Profile } from "../../../core/rules/forecast/fighter.ts";
import type { Coverage, Standing, Use } from "../../../core/rules/forecast/repertoire.ts";
import type { Fight } from "../../../core/rules/forecast/simulation.ts";
import { isRefusal, type Refusal } from "../../../core/rules/refusal.ts";
import { move, sum, type Track } from "../../../core/rules/track.ts";
import { damage, damageLeft, defenceNamed } from "./conflict.ts";
import { diceToThrow, failedDice, withNewFaces } from "./pool.ts";
import type { PoolSettings } from "./settings.ts";
import { SIDES, successes, test, type Built } from "./test.ts";

/** Lists the words of abilities that the tactic plays. */
export const COVERAGE: Coverage = {
  adjustments: {
    beforeRoll: ["dice", "difficulty", "damage"],
    afterRoll: ["reroll", "damage"],
    targeted: ["defence"],
    damage: ["lessDamage"],
  },
  outcomes: ["damage", "heal"],
  harms: ["damage"],
  tracks: ["health"],
  states: ["wounded", "unconscious"],
};

/** Describes one way to attack. */
export interface PoolAttack {
  use?: Use;
  facts: Facts;
  /** Builds its pool. Null for an ability that needs no roll. */
  pool: ((adjustments: readonly Adjustment[]) => Built | Refusal) | null;
  /** The damage that its successes add to. Null for an ability that does only what it says. */
  blow: { weapon: number; against: string } | null;
}

/** Holds what the tactic knows of a character or a foe. */
export interface PoolProfile extends Profile {
  health: Track;
  defences: Readonly<Record<string, number>>;
  attacks: Attacks<PoolAttack, PoolProfile>;
  /** Builds the pool with which it resists an ability. */
  resists(what: readonly string[], difficulty?: number): Built | Refusal;
}

/** Estimates the damage of an attack on a foe. */
export function worthOf({ use, pool, blow }: PoolAttack, foe: PoolProfile, settings: PoolSettings): number {
  const built = pool?.([]);
  if (isRefusal(built)) return 0;
  const own = meanHarm(use, COVERAGE.harms);
  const dealt = (count: number): number =>
    blow ? damage({ successes: count, weapon: blow.weapon, defence: foe.defences[blow.against] ?? 0 }).damage : 0;
  if (!built) return own;
  return sum([...successes(built, settings)].map(([count, chance]) => (count > 0 ? chance * (own + dealt(count)) : 0)));
}

class PoolFighter extends Fighter<PoolProfile> {
  readonly #settings: PoolSettings;
  #health: number;

  constructor(entrant: Entrant<PoolProfile>, die: Die, settings: PoolSettings) {
    super(entrant, die);
    this.#settings = settings;
    this.#health = entrant.profile.health.value;
  }

  get down(): boolean {
    return this.#health <= 0;
  }

  protected standing(): Standing {
    return { states: this.#health < this.profile.health.max ? ["wounded"] : [], scores: { health: this.#health } };
  }

  protected left(): number {
    return this.#health - 1;
  }

  protected take(_track: string, amount: number): void {
    this.#move(-amount);
  }

  #move(by: number): void {
    const { value, applied } = move({ value: this.#health, max: this.profile.health.max }, by);
    this.#health = value;
    this.note("health", -applied);
  }

  #suffer(dealt: number, facts: Facts, foe?: PoolFighter): void {
    if (dealt <= 0) return;
    const spared = this.soften({ facts, numbers: { damage: dealt }, foe }, (each) => damageLeft(dealt, each));
    this.#move(-damageLeft(dealt, spared));
  }

  protected receive(landing: Landing): void {
    const { what, options = [] } = landing;
    if (what === "heal") this.#move(Math.max(0, totalOf(landing)));
    else this.#suffer(totalOf(landing) - defenceNamed(this.profile.defences, options), { roll: options });
  }

  /** Counts the successes of a pool. An ability rerolls its dice if there are none. */
  #roll(pool: Built | Refusal, facts: Facts): number {
    if (isRefusal(pool)) return 0;
    const faces = throwDice(this.die, diceToThrow(pool), SIDES);
    const first = test({ ...pool, faces }, this.#settings).successes;
    if (first > 0) return first;
    const failed = { facts: { ...facts, result: ["failure"] }, numbers: { successes: 0 } };
    const rerolls = adjustmentsIn(this.use("afterRoll", failed, (play) => adjusts(play, ["reroll"])));
    if (rerolls.length === 0) return 0;
    const again = failedDice({ ...pool, faces }, totalFor(rerolls, "reroll"), this.#settings);
    const thrown = throwDice(this.die, again.length, SIDES);
    return test({ ...pool, faces: withNewFaces(faces, again, thrown) }, this.#settings).successes;
  }

  attack(foe: PoolFighter): void {
    const attack = this.profile.attacks.best(this, foe);
    if (!attack) return;
    const { use, facts, pool, blow } = attack;
    const own = use && this.play(use);
    const plays = [...(own ? [own] : []), ...(pool ? this.use("beforeRoll", { facts, foe }) : [])];
    const count = pool ? this.#roll(pool(adjustmentsIn(plays)), facts) : 1;
    if (count > 0 && pool) {
      const passed = { facts: { ...facts, result: ["success"] }, numbers: { successes: count }, foe };
      plays.push(...this.use("afterRoll", passed, (play) => !adjusts(play, ["reroll"])));
    }
    if (count > 0 && blow) {
      const guards = adjustmentsIn(foe.use("targeted", { facts: { ...facts, item: [] }, foe: this }));
      const weapon = blow.weapon + totalFor(adjustmentsIn(plays), "damage");
      const defence = (foe.profile.defences[blow.against] ?? 0) + totalFor(guards, "defence");
      foe.#suffer(damage({ successes: count, weapon, defence }).damage, facts, this);
    }
    const resist = count > 0 ? own?.resist : undefined;
    const resisted = !!resist && foe.#roll(foe.profile.resists(resist.what, resist.difficulty), { roll: ["test"] }) > 0;
    this.land(plays, foe, { hit: count > 0, resisted });
  }
}

/** Sets up one fight. The game has no initiative, so the entrants act in their order. */
export function poolFight(
  entrants: readonly Entrant<PoolProfile>[],
  die: Die,
  settings: PoolSettings,
): Fight<PoolFighter> {
  const fighters = entrants.map((entrant) => new PoolFighter(entrant, die, settings));
  return {
    fighters,
    round: () => fighters,
    turn(fighter) {
      const foe = fighter.targetAmong(fighters);
      if (foe) fighter.attack(foe);
    },
  };
}
