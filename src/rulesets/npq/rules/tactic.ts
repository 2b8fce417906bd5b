// How a forecast plays a fight. Characters roll everything: each of their actions attacks, and they defend against each
// of a figurant's.
import { modifiersOf, totalFor, type Adjustment } from "../../../core/rules/abilities/adjustments.ts";
import type { Facts } from "../../../core/rules/abilities/applies.ts";
import type { Amount } from "../../../core/rules/abilities/formula.ts";
import { totalOf, type Landing, type Play } from "../../../core/rules/abilities/play.ts";
import type { Attacks } from "../../../core/rules/forecast/attacks.ts";
import { throwDice, type Die } from "../../../core/rules/forecast/dice.ts";
import { adjustmentsIn, adjusts, Fighter, type Entrant, type Profile } from "../../../core/rules/forecast/fighter.ts";
import { Memo } from "../../../core/rules/forecast/memo.ts";
import type { Coverage, Standing, Use } from "../../../core/rules/forecast/repertoire.ts";
import type { Fight } from "../../../core/rules/forecast/simulation.ts";
import type { Modifier } from "../../../core/rules/modifier.ts";
import { isRefusal } from "../../../core/rules/refusal.ts";
import { move, sum, type Track } from "../../../core/rules/track.ts";
import { adjusted } from "./adjusted.ts";
import { actionsFor, cast, fixedInitiative, initiative, SCORES } from "./character.ts";
import { boxesTicked, takeDamage } from "./harm.ts";
import { bestPari } from "./odds.ts";
import { invitesWound, poignee } from "./poignee.ts";
import { harmOf, knocksOut, resultOf, shifted, type Purpose } from "./roll.ts";
import { isOn, type NpqSettings } from "./settings.ts";
import { succeeds, type TestResult } from "./test.ts";

const ON_A_ROLL = ["dice", "difficulty", "seuil", "damage"];

/** Lists the words of abilities that the tactic plays. */
export const COVERAGE: Coverage = {
  adjustments: {
    beforeRoll: [...ON_A_ROLL, "initiative"],
    afterRoll: ["damage"],
    targeted: ["guard"],
    damage: ["spare"],
  },
  outcomes: ["damage"],
  harms: ["damage"],
  tracks: ["effort", "magic"],
  states: ["wounded"],
};

/** Holds the parts of a roll that no card and no aspect has changed. */
const UNTOUCHED = { foe: null, rerolls: [], played: null, against: "" };

type Dice = Amount["dice"];

/** Describes a poignée that a character rolls. */
export interface NpqRoll {
  purpose: Purpose;
  facts: Facts;
  /** The score of its attribut, and that of the attribut that keeps wounds out of it. */
  score: number;
  resistance: number;
  /** The score of the weapon, as an aspect, and its menace. */
  aspect: number;
  menace: number;
  /** What effects add to its dice, its difficulté and its damage. */
  dice: number;
  shifts: Modifier[];
  damage: Modifier[];
}

/** Describes one way to attack. An ability with no `roll` lands outright, and one with a `difficulty` is a plain test. */
export interface NpqAttack {
  use?: Use;
  roll: NpqRoll | null;
  difficulty?: number;
  /** The level of the spell that it casts. */
  level?: number;
}

/** Holds what the tactic knows of a character. */
export interface CharacterProfile extends Profile {
  kind: "character";
  ko: boolean;
  fatigue: Track;
  magic: number;
  /** The score of each untreated wound, the latest last. */
  wounds: readonly number[];
  actions: number;
  /** The initiative and the effort of a scene that it is already in, else the roll that gives them. */
  initiative: { initiative: number; effort: number } | { dice: Dice; modifier: number; facts: Facts };
  wardDice: Dice;
  seuilAt(fatigue: number): number;
  encaissement(wounds: number, ward: number): number;
  attacks: Attacks<NpqAttack, NpqProfile>;
  defence: NpqRoll;
  endurance: NpqRoll;
}

/** Holds what the tactic knows of a figurant. */
export interface FigurantProfile extends Profile {
  kind: "figurant";
  boxes: Track;
  valeur: number;
  rollsInitiative: boolean;
  menace: number;
  /** It fights with its extra rating, which costs it a box at each exchange. */
  extra: boolean;
  difficulty(added: number): number;
  attacks: Attacks<NpqAttack, NpqProfile>;
}

/** Holds what the tactic knows of either. */
export type NpqProfile = CharacterProfile | FigurantProfile;

/** Holds the optional rules, with the best pari for each poignée that has come up. */
export class NpqTable {
  readonly settings: NpqSettings;
  readonly #paris = new Memo<number>();

  constructor(settings: NpqSettings) {
    this.settings = settings;
  }

  pari(dice: number, seuil: number, difficulty: number): number {
    return this.#paris.at(`${dice} ${seuil} ${difficulty}`, () => {
      const best = bestPari({ poignee: dice, seuil, difficulty }, this.settings);
      return isRefusal(best) ? 0 : best.pari;
    });
  }
}

function throwAll(die: Die, dice: Dice): number[] {
  return dice.flatMap(({ count, sides }) => throwDice(die, count, sides));
}

abstract class NpqFighter<P extends NpqProfile> extends Fighter<P> {
  initiative = 0;

  protected abstract mark(damage: number): void;

  /** Takes damage, less what its abilities spare it. */
  suffer(damage: number, facts: Facts, foe?: Fighter): void {
    const left = (adjustments: readonly Adjustment[]): number => Math.max(0, damage - totalFor(adjustments, "spare"));
    if (damage > 0) this.mark(left(this.soften({ facts, numbers: { damage }, foe }, left)));
  }

  protected receive(landing: Landing): void {
    this.suffer(totalOf(landing), {});
  }
}

class Figurant extends NpqFighter<FigurantProfile> {
  #boxes: number;

  constructor(entrant: Entrant<FigurantProfile>, die: Die) {
    super(entrant, die);
    const { boxes, valeur, rollsInitiative } = entrant.profile;
    this.#boxes = boxes.value;
    this.initiative = rollsInitiative ? sum(throwDice(die, valeur, 6)) : fixedInitiative(valeur);
  }

  get down(): boolean {
    return this.#boxes >= this.profile.boxes.max;
  }

  protected standing(): Standing {
    return { states: [], scores: {} };
  }

  protected left(): number {
    return 0;
  }

  protected take(): void {
    throw new Error("A figurant has no track to spend");
  }

  protected mark(damage: number): void {
    const { value, applied } = move({ value: this.#boxes, max: this.profile.boxes.max }, damage);
    this.#boxes = value;
    this.note("boxes", applied);
  }

  /** Ticks the boxes of an exchange. */
  tick(dealt: number, facts: Facts, foe: Fighter): void {
    this.suffer(dealt, facts, foe);
    this.mark(boxesTicked(0, this.profile.extra));
  }

  attack(foe: Character): void {
    const use = this.profile.attacks.best(this, foe)?.use;
    const own = use && this.play(use);
    const threat = { facts: { roll: ["threat"], item: [] } };
    const threatens = !use || !!use.held.ability.roll;
    const plays = [...(own ? [own] : []), ...(threatens ? this.use("beforeRoll", { ...threat, foe }) : [])];
    const guards = threatens ? adjustmentsIn(foe.use("targeted", { ...threat, foe: this })) : [];
    const hit = !threatens || !foe.exchange(foe.profile.defence, this, [], totalFor(guards, "guard"));
    this.land(plays, foe, { hit });
  }
}

class Character extends NpqFighter<CharacterProfile> {
  readonly #table: NpqTable;
  readonly #wounds: number[];
  readonly #points: { effort: number; magic: number };
  #fatigue: number;
  #ko: boolean;
  #ward = 0;

  constructor(entrant: Entrant<CharacterProfile>, die: Die, table: NpqTable) {
    super(entrant, die);
    const { ko, fatigue, magic, wounds } = entrant.profile;
    this.#table = table;
    this.#wounds = [...wounds];
    this.#points = { effort: 0, magic };
    this.#fatigue = fatigue.value;
    this.#ko = ko;
    const rolled = this.#rollInitiative();
    this.initiative = rolled.initiative;
    this.#points.effort = rolled.effort;
  }

  #rollInitiative(): { initiative: number; effort: number } {
    const known = this.profile.initiative;
    if (!("dice" in known)) return known;
    const plays = this.use("beforeRoll", known, (play) => adjusts(play, ["initiative"]));
    const modifier = known.modifier + totalFor(adjustmentsIn(plays), "initiative");
    const rolled = initiative({ faces: throwAll(this.die, known.dice), modifier, fatigue: this.#fatigue });
    return isRefusal(rolled) ? { initiative: 0, effort: 0 } : rolled;
  }

  /** Rolls the protections that are dice. */
  beginRound(round: number): void {
    if (round === 1 || !isOn(this.#table.settings, "soakAtInit"))
      this.#ward = sum(throwAll(this.die, this.profile.wardDice));
  }

  get down(): boolean {
    return this.#ko;
  }

  protected standing(): Standing {
    const wounds = this.#wounds.length;
    return { states: wounds > 0 ? ["wounded"] : [], scores: { ...this.#points, fatigue: this.#fatigue, wounds } };
  }

  protected left(track: string): number {
    return this.#points[track === "magic" ? track : "effort"];
  }

  protected take(track: string, amount: number): void {
    this.#points[track === "magic" ? track : "effort"] -= amount;
    this.note(track, amount);
  }

  /** Takes a blow. If wounds worsen, it takes a new one and rolls to stay up. */
  protected mark(damage: number): void {
    if (damage <= 0) return;
    const { profile } = this;
    const [{ effort }, fatigue] = [this.#points, this.#fatigue];
    const encaissement = profile.encaissement(this.#wounds.length, this.#ward);
    const harm = takeDamage(
      { damage, encaissement, effort, fatigue, boxes: profile.fatigue.max },
      this.#table.settings,
    );
    this.take("effort", effort - harm.effort);
    this.note("fatigue", harm.fatigue - fatigue);
    this.#fatigue = harm.fatigue;
    this.#ko = harm.ko;
    if (harm.worsening <= 0) return;
    this.#wounds.push(Math.min(SCORES.max, harm.worsening));
    this.note("wounds", 1);
    if (this.#ko) return;
    const plays = this.use("beforeRoll", { facts: profile.endurance.facts }, (play) => adjusts(play, ON_A_ROLL));
    const { state, result } = this.#roll(profile.endurance, harm.worsening, adjustmentsIn(plays));
    this.#ko = knocksOut(state, result.outcome);
  }

  /** Builds and pays for a poignée. The weapon's aspect is left out if there is no effort for it. */
  #poignee({ score, resistance, aspect }: NpqRoll, modifier: number): number {
    const burdens = invitesWound({ untreated: this.#wounds.length, resistance }) ? this.#wounds.slice(-1) : [];
    const input = { attribut: score, burdens, modifier, effort: this.#points.effort };
    const armed = aspect > 0 ? poignee({ ...input, aspects: [aspect] }, this.#table.settings) : null;
    const built = armed && !isRefusal(armed) ? armed : poignee(input, this.#table.settings);
    if (isRefusal(built)) return 0;
    this.take("effort", built.cost);
    return built.dice;
  }

  /** Rolls a poignée at its best pari. An empty one is a Non. */
  #roll(
    roll: NpqRoll,
    difficulty: number,
    adjustments: readonly Adjustment[],
    added = 0,
  ): { state: Parameters<typeof resultOf>[0]; result: TestResult } {
    const { purpose, menace } = roll;
    const dice = this.#poignee(roll, roll.dice + added + totalFor(adjustments, "dice"));
    const own = { seuil: this.profile.seuilAt(this.#fatigue), shifts: roll.shifts, damage: roll.damage };
    const { seuil, shifts, damage } = adjustments.length > 0 ? adjusted(own, adjustments) : own;
    const pari = dice > 0 ? this.#table.pari(dice, seuil, shifted(difficulty, shifts)) : 0;
    const faces = throwDice(this.die, dice - pari, 6);
    const state = { purpose, faces, pari, seuil, difficulty, menace, shifts, damage, ...UNTOUCHED };
    const result = resultOf(state, this.#table.settings);
    if (isRefusal(result)) throw new Error(`A poignée of ${dice} dice was refused: ${result.refused}`);
    return { state, result };
  }

  /** Plays an attack or a defence against a figurant, and tells whether it was a Oui. It adds its uses to `plays`. */
  exchange(roll: NpqRoll, foe: Figurant, plays: Play[], added = 0): boolean {
    const { facts, purpose } = roll;
    plays.push(...this.use("beforeRoll", { facts, foe }));
    const guards = purpose === "attack" ? foe.use("targeted", { facts: { ...facts, item: [] }, foe: this }) : [];
    const difficulty = foe.profile.difficulty(totalFor(adjustmentsIn(guards), "guard"));
    const { state, result } = this.#roll(roll, difficulty, adjustmentsIn(plays), added);
    const { outcome, qualites, pouvoir, great } = result;
    const won = succeeds(outcome);
    const judged = { ...facts, result: [outcome, won ? "success" : "failure", ...(great ? ["great"] : [])] };
    const after = won ? this.use("afterRoll", { facts: judged, numbers: { qualites, pouvoir }, foe }) : [];
    plays.push(...after);
    const damage = [...(state.damage ?? []), ...modifiersOf(adjustmentsIn(after), "damage")];
    const { taken, dealt } = harmOf({ ...state, damage, foe: foe.profile }, result, this.#table.settings);
    this.suffer(taken, judged, foe);
    foe.tick(dealt, judged, this);
    this.land(plays, foe, { hit: won, results: judged.result });
    return won;
  }

  /** Gives the magic points and the effort that an attack's spell takes. Null when it cannot be paid for. */
  #castingCost({ level = 0, use }: NpqAttack): Record<string, number> | null {
    if (level === 0) return {};
    const { magic: ownMagic = 0, effort: ownEffort = 0 } = use?.play.cost ?? {};
    const [magic, effort] = [this.#points.magic - ownMagic, this.#points.effort - ownEffort];
    const left = magic < 0 || effort < 0 ? null : cast({ level, magic, effort });
    return !left || isRefusal(left) ? null : { magic: magic - left.magic, effort: effort - left.effort };
  }

  attack(foe: Figurant): void {
    const attack = this.profile.attacks.best(this, foe, (each) => !!this.#castingCost(each));
    if (!attack) return;
    const { use, roll, difficulty, level = 1 } = attack;
    this.pay(this.#castingCost(attack) ?? {});
    const own = use && this.play(use);
    const plays = own ? [own] : [];
    if (roll && difficulty === undefined) return void this.exchange(roll, foe, plays);
    if (roll) plays.push(...this.use("beforeRoll", { facts: roll.facts, foe }));
    const result = roll && this.#roll(roll, difficulty ?? 1, adjustmentsIn(plays)).result;
    // A figurant never rolls: it resists with a difficulté above the ability's.
    const resisted = foe.profile.difficulty(0) > (own?.resist?.difficulty ?? result?.qualites ?? level);
    this.land(plays, foe, { hit: !result || succeeds(result.outcome), resisted });
  }
}

/** Sets up one fight. Everyone takes all their actions at their initiative, and a tie goes to the first entrant. */
export function npqFight(
  entrants: readonly Entrant<NpqProfile>[],
  die: Die,
  table: NpqTable,
): Fight<Character | Figurant> {
  const fighters = entrants.map(({ side, profile }) =>
    profile.kind === "character" ? new Character({ side, profile }, die, table) : new Figurant({ side, profile }, die),
  );
  const turns = fighters
    .toSorted((a, b) => b.initiative - a.initiative)
    .flatMap((each) =>
      Array<typeof each>(each instanceof Character ? each.profile.actions : actionsFor(each.profile.valeur)).fill(each),
    );
  return {
    fighters,
    round(number) {
      for (const each of fighters) if (each instanceof Character) each.beginRound(number);
      return turns;
    },
    turn(fighter) {
      const foe = fighter.targetAmong(fighters);
      if (fighter instanceof Character && foe instanceof Figurant) fighter.attack(foe);
      if (fighter instanceof Figurant && foe instanceof Character) fighter.attack(foe);
    },
  };
}
