// How a forecast plays a fight: the characters act in turn, and the GM takes the spotlight whenever a roll gives it.
import type { Adjustment } from "../../../core/rules/abilities/adjustments.ts";
import type { Facts } from "../../../core/rules/abilities/applies.ts";
import type { Amount } from "../../../core/rules/abilities/formula.ts";
import { isFree, totalOf, type Landing, type Play } from "../../../core/rules/abilities/play.ts";
import type { Attacks } from "../../../core/rules/forecast/attacks.ts";
import { throwDice, type Die } from "../../../core/rules/forecast/dice.ts";
import {
  adjustmentsIn,
  adjusts,
  Fighter,
  type Entrant,
  type Profile,
  type Situation,
} from "../../../core/rules/forecast/fighter.ts";
import type { Coverage, Standing, Use } from "../../../core/rules/forecast/repertoire.ts";
import type { Fight } from "../../../core/rules/forecast/simulation.ts";
import { move, sum, type Track } from "../../../core/rules/track.ts";
import { addedRolls, advantageWith, guardWith, harmBefore, softened, withProficiency } from "./abilities.ts";
import { attack } from "./adversary.ts";
import { damageRoll, diceNumbers, diceToThrow, takeDamage, type DamageDice, type DamageType } from "./damage.ts";
import { avoidDeath } from "./death.ts";
import { ADVANTAGE_SIDES, ATTACK_SIDES, DUALITY_SIDES, MAX_FEAR, succeeds, test } from "./duality.ts";
import { afterReaction, CONDITIONS, isFull, suffer, type Blow, type Condition, type DamageTarget } from "./harm.ts";
import { revisedAttack, revisedDamage, revisedTest, type Revision } from "./revision.ts";
import { gmActsNext, hordeThinned, minionOverkill } from "./scene.ts";
import type { DaggerheartSettings } from "./settings.ts";

/** The adjustments that give a roll that missed a second chance. */
const SECOND_CHANCES = ["bonus", "reroll", "rerollHope", "rerollFear"];
/** The tracks that an impact marks or clears, and which way. */
const MARKS: Partial<Record<string, "wounds" | "stress" | "forcedSlots">> = {
  markHitPoints: "wounds",
  markStress: "stress",
  markArmor: "forcedSlots",
};
const CLEARS: Partial<Record<string, "hitPoints" | "stress" | "armor">> = {
  clearHitPoints: "hitPoints",
  clearStress: "stress",
  clearArmor: "armor",
};

/** The words of abilities that the tactic plays. */
export const COVERAGE: Coverage = {
  adjustments: {
    beforeRoll: [
      "bonus",
      "damage",
      "advantage",
      "disadvantage",
      "noDisadvantage",
      "difficulty",
      "proficiency",
      "hopeDie",
    ],
    afterRoll: [...SECOND_CHANCES, "damage", "rerollDamage"],
    targeted: ["evasion", "hinder"],
    damage: ["severity", "reduction", "halve", "negate", "armorSteps", "noArmor"],
  },
  outcomes: [...Object.keys({ ...MARKS, ...CLEARS }), "gainHope", "loseHope", "gainFear", ...CONDITIONS],
  harms: ["damage", "markHitPoints", "markStress"],
  tracks: ["hope", "stress", "armor", "fear"],
  states: CONDITIONS,
};

/** The damage of an attack, and what comes with it. */
export interface Striking extends DamageDice, Pick<Blow, "stress" | "forcedSlots" | "condition"> {
  types: DamageType[];
  extra?: Amount["dice"];
  direct?: boolean;
  save?: { trait: string; difficulty: number | null; half: boolean } | null;
}

/** A roll of the Duality Dice or of a d20. `terms` gives its numbers with some adjustments. */
export interface DaggerheartRoll {
  facts: Facts;
  terms(adjustments: readonly Adjustment[]): {
    modifier: number;
    hopeSides?: number;
    modifierDice?: Amount["dice"][number] | null;
  };
}

/** One way to attack. An ability may have no `roll`, or no `strike`. */
export interface DaggerheartAttack {
  use?: Use;
  roll: DaggerheartRoll | null;
  /** The Difficulty that the ability sets, in place of its target's. */
  difficulty?: number | null;
  strike: Striking | null;
  /** A horde's strike once it is weakened. */
  weakened?: Striking;
  damageFacts: Facts;
}

/** What the tactic knows of a character or an adversary. */
export interface DaggerheartProfile extends Profile {
  /** Null for an adversary. */
  character: { level: number; hope: Track; gone: boolean } | null;
  down: boolean;
  /** Its Evasion or its Difficulty. */
  defence: number;
  target: DamageTarget;
  conditions: readonly Condition[];
  /** The damage that defeats each further minion. */
  minion: number | null;
  attacks: Attacks<DaggerheartAttack, DaggerheartProfile>;
  reaction(trait: string | undefined): DaggerheartRoll;
}

/** The optional rules, and the GM's Fear. */
export interface DaggerheartTable {
  settings: DaggerheartSettings;
  fear: number;
}

interface Rolled {
  total: number;
  critical: boolean;
  success: boolean;
  /** The roll's own results, as abilities name them. */
  results: string[];
  passesToGm: boolean;
}

const NONE = { advantages: 0, disadvantages: 0 };

class Creature extends Fighter<DaggerheartProfile> {
  readonly #table: DaggerheartTable;
  readonly #target: DamageTarget;
  #hope: Track;
  #conditions: readonly Condition[];
  #down: boolean;
  #gone: boolean;

  constructor(entrant: Entrant<DaggerheartProfile>, die: Die, table: DaggerheartTable) {
    super(entrant, die);
    const { target, character, conditions, down } = entrant.profile;
    this.#table = table;
    this.#target = { ...target };
    this.#hope = character?.hope ?? { value: 0, max: 0 };
    this.#conditions = conditions;
    this.#down = down;
    this.#gone = !!character?.gone;
  }

  get down(): boolean {
    return this.#down;
  }

  override get dead(): boolean {
    return this.#gone;
  }

  get #isVulnerable(): boolean {
    return isFull(this.#target.stress) || this.#conditions.includes("vulnerable");
  }

  #free(track: "hitPoints" | "stress" | "armor"): number {
    return Math.max(0, this.#target[track].max - this.#target[track].value);
  }

  protected standing(): Standing {
    const { hitPoints, stress } = this.#target;
    const scores = {
      ...{ hope: this.#hope.value, fear: this.#table.fear, hitPoints: hitPoints.value, stress: stress.value },
      ...{ hitPointsLeft: this.#free("hitPoints"), stressLeft: this.#free("stress"), armorLeft: this.#free("armor") },
    };
    return { states: isFull(stress) ? [...this.#conditions, "vulnerable"] : this.#conditions, scores };
  }

  /** It keeps its last Stress slot free, so as not to be Vulnerable. */
  protected left(track: string): number {
    if (track === "stress") return this.#free("stress") - 1;
    return track === "armor" ? this.#free("armor") : track === "hope" ? this.#hope.value : this.#table.fear;
  }

  protected take(track: string, amount: number): void {
    if (track === "stress" || track === "armor") {
      this.#mark(track, this.#target[track].value + amount);
      return;
    }
    if (track === "hope") this.#gainHope(-amount);
    else this.#gainFear(-amount);
    this.note(track, amount);
  }

  #mark(track: "hitPoints" | "stress" | "armor", value: number): void {
    this.note(track, value - this.#target[track].value);
    this.#target[track] = { value, max: this.#target[track].max };
  }

  #clear(track: "hitPoints" | "stress" | "armor", amount: number): void {
    this.#mark(track, move(this.#target[track], -amount).value);
  }

  #gainHope(amount: number): void {
    this.#hope = { value: move(this.#hope, amount).value, max: this.#hope.max };
  }

  #gainFear(amount: number): void {
    this.#table.fear = move({ value: this.#table.fear, max: MAX_FEAR }, amount).value;
  }

  #after(blow: Blow): ReturnType<typeof suffer> {
    return suffer({ target: this.#target, blow, useArmor: this.#free("armor") > 0 }, this.#table.settings);
  }

  /** Takes a blow, with an armour slot if that spares a Hit Point. A character who falls avoids death. */
  #suffer(blow: Blow): void {
    const after = this.#after(blow);
    for (const track of ["hitPoints", "stress", "armor"] as const) this.#mark(track, after[track]);
    if (blow.condition) this.#conditions = [...this.#conditions, blow.condition];
    this.#down = after.wounded && isFull(this.#target.hitPoints);
    const { character } = this.profile;
    if (!this.#down || !character) return;
    const { value: hope, max: hopeMax } = this.#hope;
    const { scar, ends } = avoidDeath({ face: this.die(DUALITY_SIDES), level: character.level, hope, hopeMax });
    this.note("scars", Number(scar));
    this.#gone = ends;
  }

  protected receive(landing: Landing): void {
    const { what } = landing;
    const [amount, marks, clears] = [Math.max(0, totalOf(landing)), MARKS[what], CLEARS[what]];
    if (marks) this.#suffer({ hits: [], [marks]: amount });
    else if (clears) this.#clear(clears, amount);
    else if (what === "gainFear") this.#gainFear(amount);
    else if (what === "gainHope" || what === "loseHope") this.#gainHope(what === "gainHope" ? amount : -amount);
    else this.#conditions = [...this.#conditions, ...CONDITIONS.filter((each) => each === what)];
  }

  #revised<R>(revision: Revision<R>): R {
    return revision.revised(revision.dice.map(({ count, sides }) => throwDice(this.die, count, sides)));
  }

  /** Rolls against a Difficulty, with a second chance where an ability gives one, and takes the Hope or the Fear. */
  #roll(roll: DaggerheartRoll, adjustments: readonly Adjustment[], difficulty: number, foe?: Creature): Rolled {
    const { character } = this.profile;
    const { modifier, hopeSides, modifierDice } = roll.terms(adjustments);
    const states = foe ? [{ vulnerable: foe.#isVulnerable, hidden: foe.#conditions.includes("hidden") }] : [];
    const advantage = advantageWith(NONE, adjustments, states);
    const second = advantage === 0 ? null : this.die(character ? ADVANTAGE_SIDES : ATTACK_SIDES);
    const terms = {
      ...{ modifier, difficulty },
      ...{ advantageDie: advantage > 0 ? second : null, disadvantageDie: advantage < 0 ? second : null },
    };
    const retry = (results: string[]): Adjustment[] => {
      const failed = { facts: { ...roll.facts, result: [...results, "failure"] }, foe };
      return adjustmentsIn(this.use("afterRoll", failed, (play) => adjusts(play, SECOND_CHANCES)));
    };
    if (!character) {
      const extra = modifierDice ? throwDice(this.die, modifierDice.count, modifierDice.sides) : [];
      const input = { ...terms, face: this.die(ATTACK_SIDES), modifierDice: extra };
      const first = attack(input);
      const help = first.success ? [] : retry([]);
      const { total, critical, success } = help.length > 0 ? attack(this.#revised(revisedAttack(input, help))) : first;
      return { total, critical, success: !!success, results: critical ? ["critical"] : [], passesToGm: false };
    }
    const faces = { hope: this.die(hopeSides ?? DUALITY_SIDES), fear: this.die(DUALITY_SIDES) };
    const input = { ...terms, ...faces, hopeSides, reaction: !foe };
    const first = test(input, this.#table.settings);
    const help = first.success ? [] : retry([first.withHope ? "withHope" : "withFear"]);
    const result = help.length > 0 ? test(this.#revised(revisedTest(input, help)), this.#table.settings) : first;
    const { total, critical, success, withHope } = result;
    this.#gainHope(result.hopeGained);
    this.#gainFear(result.fearGained);
    this.#clear("stress", result.stressCleared);
    const results = [withHope ? "withHope" : "withFear", ...(critical ? ["critical"] : [])];
    return { total, critical, success: !!success, results, passesToGm: gmActsNext(result) };
  }

  #react(trait: string | undefined, difficulty: number): Rolled {
    const roll = this.profile.reaction(trait);
    const plays = this.use("beforeRoll", roll, ({ landings }) => landings.every(({ kind }) => kind === "adjust"));
    return this.#roll(roll, adjustmentsIn(plays), difficulty);
  }

  /** Uses the abilities of a stage that this attack has not used yet, and adds them to `plays`. */
  #add(
    plays: Play[],
    stage: "beforeRoll" | "afterRoll",
    situation: Situation,
    wanted?: (play: Play) => boolean,
  ): Adjustment[] {
    const isFresh = (play: Play): boolean => isFree(play) && play.landings.every(({ kind }) => kind === "adjust");
    const made = this.use(
      stage,
      situation,
      (play) => (isFresh(play) || plays.every(({ key }) => key !== play.key)) && (wanted?.(play) ?? true),
    );
    plays.push(...made);
    return adjustmentsIn(made);
  }

  /** Rolls to hit. Its target pays to raise their Evasion only once the roll would hit. */
  #aim({ difficulty }: DaggerheartAttack, roll: DaggerheartRoll, foe: Creature, plays: Play[]): Rolled {
    const aimed = { facts: { ...roll.facts, item: [] }, foe: this };
    const isEarly = (play: Play): boolean => isFree(play) || adjusts(play, ["hinder"]);
    const guards = adjustmentsIn(foe.use("targeted", aimed, isEarly));
    const adjustments = [
      ...adjustmentsIn(plays),
      ...this.#add(plays, "beforeRoll", { facts: roll.facts, foe }),
      ...guards,
    ];
    const guard = guardWith(difficulty ?? foe.profile.defence, adjustments);
    const rolled = this.#roll(roll, adjustments, guard, foe);
    const late = rolled.success && !rolled.critical ? foe.use("targeted", aimed, (play) => !isEarly(play)) : [];
    const success = rolled.success && !!succeeds(rolled.total, rolled.critical, guardWith(guard, adjustmentsIn(late)));
    const results = [...rolled.results, success ? "success" : "failure"];
    const judged = { facts: { ...roll.facts, result: results }, numbers: { total: rolled.total }, foe };
    this.#add(plays, "afterRoll", judged, (play) => !adjusts(play, SECOND_CHANCES) && (success || isFree(play)));
    return { ...rolled, success, results, passesToGm: rolled.passesToGm || !success };
  }

  /** Describes damage on this creature to abilities. */
  #harmed(blow: Blow, facts: Facts, numbers: Situation["numbers"] = {}): Situation {
    const { marks, severity, defeats } = harmBefore(this.#target, blow.hits, this.#table.settings);
    const result = [...(facts.result ?? []), ...severity, ...(defeats ? ["defeats"] : [])];
    const damage = sum(blow.hits.map(({ amount }) => amount));
    return { facts: { ...facts, result }, numbers: { ...numbers, damage, marks } };
  }

  /** Rolls a strike's damage, with the abilities that add to it. */
  #damage(strike: Striking, facts: Facts, foe: Creature, plays: Play[]): Blow {
    const { types, direct, stress, forcedSlots, condition } = strike;
    const critical = !!facts.result?.includes("critical");
    if (strike.count === 0 && strike.bonus === 0) return { hits: [], stress, forcedSlots, condition };
    const added = this.#add(plays, "beforeRoll", { facts, foe });
    const dice = [
      { ...strike, count: withProficiency(strike.count, added) },
      ...(strike.extra ?? []).map((each) => ({ ...each, bonus: 0 })),
    ];
    const rolls = dice.map((each: DamageDice) => {
      const { sides, bonus, dropLowest } = each;
      return { sides, bonus, dropLowest, critical, faces: throwDice(this.die, diceToThrow(each), sides) };
    });
    const blowOf = (thrown: typeof rolls, more: readonly Adjustment[]): Blow => {
      const amount = sum([...thrown.map(damageRoll), ...addedRolls(more, critical)].map(({ total }) => total));
      return { hits: [{ amount: Math.max(0, amount), types, direct }], stress, forcedSlots, condition };
    };
    const first = blowOf(rolls, added);
    if (!this.profile.abilities.has("afterRoll")) return first;
    const after = this.#add(plays, "afterRoll", { ...foe.#harmed(first, facts, diceNumbers(rolls)), foe });
    return after.length > 0 ? blowOf(this.#revised(revisedDamage(rolls, after)), [...added, ...after]) : first;
  }

  /** Takes an attack's blow as its abilities leave it, and gives that blow. */
  #takeBlow(blow: Blow, facts: Facts, foe: Creature): Blow {
    const answers = blow.hits.length > 0 && this.profile.abilities.has("damage");
    const marks = (each: readonly Adjustment[]): number =>
      this.#after(softened(blow, each)).hitPoints - this.#target.hitPoints.value;
    const left = answers ? softened(blow, this.soften({ ...this.#harmed(blow, facts), foe }, marks)) : blow;
    this.#suffer(left);
    return left;
  }

  /** Defeats the further minions that a blow on one is worth, among those whom the roll would have hit. */
  #overkill(blow: Blow, rolled: Rolled | null, creatures: readonly Creature[]): void {
    const { minion: per } = this.profile;
    if (!per) return;
    const count = minionOverkill({ damage: takeDamage({ ...this.#target, ...blow }).amount, per });
    const isHit = ({ profile }: Creature): boolean =>
      !rolled || !!succeeds(rolled.total, rolled.critical, profile.defence);
    const others = creatures.filter(
      (each) => each.side === this.side && !each.down && each.#target.isMinion && isHit(each),
    );
    for (const other of others.slice(0, count)) other.#suffer({ hits: [], wounds: 1 });
  }

  /** Attacks, which ends its conditions. Tells whether the spotlight passes to the GM, as it does when there is no roll. */
  act(creatures: readonly Creature[]): boolean {
    const foe = this.targetAmong(creatures);
    const chosen = foe && this.profile.attacks.best(this, foe);
    if (!foe || !chosen) return true;
    const own = chosen.use && this.play(chosen.use);
    const plays = own ? [own] : [];
    const rolled = chosen.roll && this.#aim(chosen, chosen.roll, foe, plays);
    const { success: hit = true, results = [] } = rolled ?? {};
    const { value: marked, max } = this.#target.hitPoints;
    const strike = chosen.weakened && hordeThinned({ marked, max }) ? chosen.weakened : chosen.strike;
    const { save } = strike ?? {};
    const difficulty = save?.difficulty ?? own?.resist?.difficulty;
    const reaction =
      hit && typeof difficulty === "number" ? foe.#react(save?.trait ?? own?.resist?.what[0], difficulty) : null;
    if (hit && strike) {
      const facts = { ...chosen.damageFacts, result: [...results, ...strike.types] };
      const answer = {
        success: !!reaction?.success,
        half: !!save?.half,
        critical: !!foe.profile.character && !!reaction?.critical,
      };
      const blow = afterReaction(this.#damage(strike, facts, foe, plays), answer);
      if (blow) foe.#overkill(foe.#takeBlow(blow, facts, this), rolled, creatures);
    }
    this.#conditions = [];
    this.land(plays, foe, { hit, resisted: reaction?.success, results });
    return rolled?.passesToGm ?? true;
  }
}

/** Sets up one fight. A round is one action by each character, with the GM's moves that follow. */
export function daggerheartFight(
  entrants: readonly Entrant<DaggerheartProfile>[],
  die: Die,
  start: DaggerheartTable,
): Fight<Creature> {
  const table = { ...start };
  const fighters = entrants.map((entrant) => new Creature(entrant, die, table));
  const heroes = fighters.filter(({ side, profile }) => side === "party" && profile.character);
  const queue = fighters.filter(({ side, profile }) => side === "foes" && !profile.character);
  const others = fighters.filter((each) => !queue.includes(each));

  /** Spotlights the adversary that has waited longest, then the next one too if there is Fear to spend. */
  function gmMove(): void {
    for (const [at, adversary] of queue
      .filter(({ down }) => !down)
      .slice(0, 2)
      .entries()) {
      if (!adversary.targetAmong(fighters) || (at > 0 && !adversary.pay({ fear: 1 }))) return;
      queue.push(...queue.splice(queue.indexOf(adversary), 1));
      adversary.act(fighters);
    }
  }

  return {
    fighters,
    // With no character's roll to give the GM the spotlight, everyone acts in turn.
    round: () => (heroes.some(({ down }) => !down) ? others : fighters),
    turn(fighter) {
      if (fighter.act(fighters) && heroes.includes(fighter)) gmMove();
    },
  };
}
