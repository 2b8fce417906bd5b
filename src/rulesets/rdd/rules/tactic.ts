// How a forecast plays a fight: one attack each round with the best weapon, and the best defence against each blow.
import { totalFor, type Adjustment } from "../../../core/rules/abilities/adjustments.ts";
import type { Facts } from "../../../core/rules/abilities/applies.ts";
import { totalOf, type Landing, type Play } from "../../../core/rules/abilities/play.ts";
import type { Die } from "../../../core/rules/forecast/dice.ts";
import {
  adjustmentsIn,
  adjusts,
  Fighter,
  keyOf,
  type Ending,
  type Entrant,
} from "../../../core/rules/forecast/fighter.ts";
import { Memo } from "../../../core/rules/forecast/memo.ts";
import type { Coverage, Standing } from "../../../core/rules/forecast/repertoire.ts";
import type { Fight } from "../../../core/rules/forecast/simulation.ts";
import { conform } from "../../../core/rules/schema.ts";
import { attackModifiers, blowWith, type AttackChoices } from "./attack.ts";
import {
  fumble,
  isCostly,
  keepBalance,
  lessened,
  noDamage,
  strike,
  takeDamage,
  type Damage,
  type Fighter as Victim,
} from "./blows.ts";
import { currentReve, vitals, type Body, type Vitals } from "./body.ts";
import { armKey, armRefusal, bestDefence, defenceOptions, type Blow, type Defender } from "./defences.ts";
import { spendReve } from "./dream/spending.ts";
import { exchange } from "./exchange.ts";
import {
  ACT,
  edges,
  isHelpless,
  landingChance,
  PHASES,
  surpriseCauses,
  surpriseFrom,
  type Act,
  type Edge,
  type Surprise,
} from "./fight.ts";
import { wayOf, type Arm } from "./gear.ts";
import { leavesWound, lose } from "./health.ts";
import { KnownTest, type Guard, type Known, type RddAttack, type RddProfile, type RddTable } from "./profile.ts";
import { passRound } from "./recovery.ts";
import { fightingCopy, sample } from "./sampling.ts";
import type { ScriptContext } from "./script.ts";
import { setting, type RddSettings } from "./settings.ts";
import { testInput, type Rolled, type TestOptions } from "./test-input.ts";
import { odds } from "./test.ts";

/** The words of abilities that the tactic plays. */
export const COVERAGE: Coverage = {
  adjustments: {
    beforeRoll: ["bonus", "damage"],
    afterRoll: ["reroll"],
    targeted: ["defence"],
    damage: ["protection"],
  },
  outcomes: ["losePe", "losePv", "loseReve", "blow", "prone"],
  harms: ["losePe", "losePv", "blow"],
  tracks: ["pe", "reve"],
  states: ["wounded", "stunned", "surprised", "prone"],
};

/** All that a defence depends on. `key` tells apart those that differ in their arms or their acts. */
interface Posture extends Pick<Defender, "etat" | "surprise" | "arms" | "acts"> {
  key: string;
}

/** How an attack is made, with all that it depends on. */
interface Aim {
  terms: readonly unknown[];
  libre: number;
  attempt: KnownTest;
}

const ROUND = "round";
const NO_ACT = conform(ACT, { round: ROUND });
const LIBRES = Array.from({ length: 11 }, (_, step) => 0 - step);

/** Chooses as the dialog does in a fight: a shot is at short range, on a target that moves. */
export function choicesAt(libre: number): AttackChoices {
  return { libre, tactic: "none", metres: 0, activity: "moving", guard: 0 };
}

/** Builds an attack's test. */
export function attackTest(
  arm: Arm,
  libre: number,
  force: number,
  target: { taille: number; surprise: Surprise },
): TestOptions {
  const { mods } = attackModifiers(arm, choicesAt(libre), {
    force,
    penalty: 0,
    target: { ...target, grabbing: false },
  });
  return { row: wayOf(arm), skill: arm.skill, mods, kind: "attack", weapon: arm.id };
}

/** Takes finesse where it is open, else force. */
function edgeFor(arm: Arm, libre: number): Edge {
  return edges(arm, libre, "none").includes("finesse") ? "finesse" : "force";
}

class Combatant extends Fighter<RddProfile> {
  readonly #settings: RddSettings;
  readonly #known: Known;
  readonly #body: Body;
  readonly #stock: Record<string, number>;
  #vitals: Vitals;
  #surprise: Surprise = "none";
  /** What the rules of an exchange read of it. It is brought up to date before each. */
  readonly #self: Defender;
  /** Its weapons, those that it has dropped included, and the ids of those. */
  #arms: readonly Arm[];
  #dropped: string[] = [];
  #acts: readonly Act[] = [];
  #actsKey = "";
  #declared: RddAttack | undefined;
  #aim: Aim | undefined;
  /** The d6 of its initiative. */
  #initiative: number;

  constructor(entrant: Entrant<RddProfile>, die: Die, table: RddTable) {
    super(entrant, die);
    const { profile } = entrant;
    this.#settings = table.settings;
    this.#known = table.knownOf(profile);
    this.#body = fightingCopy(profile.body);
    this.#stock = { ...profile.stock };
    this.#vitals = vitals(this.#body, table.settings);
    this.#surprise = this.#surpriseNow();
    this.#self = {
      ...profile.tester,
      fighter: { ...profile.victim },
      arms: [],
      acts: [],
      round: ROUND,
      surpriseIfCaught: "none",
    };
    this.#arms = profile.arms;
    this.#initiative = die(6);
  }

  get down(): boolean {
    return this.#vitals.unconscious;
  }

  override get dead(): boolean {
    return this.#vitals.dead;
  }

  #surpriseNow(): Surprise {
    return surpriseFrom(surpriseCauses(this.#body).length, isHelpless(this.#body, this.#vitals));
  }

  /** Changes its body, and notes what it loses by that. */
  #change(change: (draft: Body, context: ScriptContext) => void): void {
    const [body, before] = [this.#body, this.#vitals];
    const wounds = body.wounds.length;
    change(body, { settings: this.#settings, log: [] });
    this.#vitals = vitals(body, this.#settings);
    this.#surprise = this.#surpriseNow();
    this.note("pe", before.pe - this.#vitals.pe);
    this.note("pv", before.pv - this.#vitals.pv);
    for (const { level } of body.wounds.slice(wounds)) this.note(level, 1);
  }

  protected standing(): Standing {
    const { wounds, stunned, states } = this.#body;
    const holds = {
      wounded: wounds.length > 0,
      stunned: stunned > 0,
      surprised: this.#surprise !== "none",
      prone: states.includes("prone"),
    };
    const { pv, pe } = this.#vitals;
    return { states: Object.entries(holds).flatMap(([word, is]) => (is ? word : [])), scores: { pv, pe } };
  }

  /** It keeps its last point, so as to stay awake. */
  protected left(track: string): number {
    return (track === "pe" ? this.#vitals.pe : currentReve(this.#body)) - 1;
  }

  protected take(track: string, amount: number): void {
    if (track === "reve") this.note(track, Math.min(amount, currentReve(this.#body)));
    this.#change((draft, context) =>
      track === "reve" ? spendReve(draft, amount, context) : lose(draft, { [track]: amount }, context.settings),
    );
  }

  get #victim(): Victim {
    const { fighter } = this.#self;
    fighter.etat = this.#vitals.etat + this.#body.testBonus;
    return fighter;
  }

  get #context(): ScriptContext {
    return { settings: this.#settings, log: [] };
  }

  #protection(amount: number, facts: Facts = {}): number {
    const left = (adjustments: readonly Adjustment[]): number =>
      Math.max(0, amount - totalFor(adjustments, "protection"));
    return totalFor(this.soften({ facts }, left), "protection");
  }

  /** Takes what an exchange or a fumble costs it, and gives that as its abilities leave it. */
  #suffer(toll: Damage, allies: readonly Combatant[]): Damage {
    const [harm] = toll.harms;
    const damage = harm ? lessened(toll, this.#protection(harm.total)) : toll;
    const { wear, drops, jostles } = damage;
    this.#change((draft) => takeDamage(draft, damage, "", this.#settings));
    for (const [id, points] of Object.entries(wear)) {
      const { fighter } = this.#self;
      fighter.armour = fighter.armour.map((each) => (each.id === id ? { ...each, wear: each.wear + points } : each));
      const worn = ({ resistance }: Arm): number | null => resistance && Math.max(0, resistance - points);
      if (this.#arms.some((arm) => arm.id === id))
        this.#arms = this.#arms.map((arm) => (arm.id === id ? { ...arm, resistance: worn(arm) } : arm));
    }
    if (drops) this.#dropped.push(drops);
    const near = jostles ? allies.filter((each) => each !== this && each.side === this.side && !each.down) : [];
    const ally = near.length > 0 ? near[this.die(near.length) - 1] : undefined;
    if (ally) {
      const jolt = noDamage();
      sample(keepBalance(jolt, ally.#victim, "empathie", ally.#context), this.die);
      ally.#suffer(jolt, []);
    }
    return damage;
  }

  protected receive(landing: Landing): void {
    const { what, options = [] } = landing;
    const [amount, toll] = [totalOf(landing), noDamage()];
    if (what === "loseReve") {
      this.take("reve", Math.max(0, amount));
      return;
    }
    if (what === "losePe" || what === "losePv") {
      this.take(what === "losePe" ? "pe" : "pv", Math.max(0, amount - this.#protection(amount)));
      return;
    }
    const victim = options.includes("noArmour") ? { ...this.#victim, armour: [] } : this.#victim;
    if (what === "prone") toll.prone = true;
    else
      sample(strike(toll, victim, { bonus: amount, lethal: !options.includes("nonLethal") }, this.#context), this.die);
    this.#suffer(toll, []);
  }

  get #inHand(): readonly Arm[] {
    return this.#dropped.length > 0 ? this.#arms.filter(({ id }) => !this.#dropped.includes(id)) : this.#arms;
  }

  #choose(foe: Combatant): RddAttack | undefined {
    const arms = this.#inHand;
    const isOpen = ({ arm, ammunition }: RddAttack): boolean => {
      if (ammunition && !this.#stock[ammunition]) return false;
      if (!arm || arms === this.profile.arms) return true;
      return !armRefusal(arms, arms.find((each) => armKey(each) === armKey(arm)) ?? arm);
    };
    return this.profile.attacks.best(this, foe, isOpen);
  }

  /** Begins a round: it bleeds, then keeps a weapon for its attack, so that this weapon does not parry. */
  beginRound(round: number, everyone: readonly Combatant[]): void {
    const { stunned, shaken, ills } = this.#body;
    if (round > 1 && !this.dead && (this.#vitals.bleeding || stunned + shaken + ills.length > 0))
      this.#change((draft, context) => sample(passRound(draft, context), this.die));
    if (round > 1 && setting(this.#settings, "initiativeEachRound")) this.#initiative = this.die(6);
    const foe = this.down ? undefined : this.targetAmong(everyone);
    this.#declared = foe && this.#choose(foe);
    this.#actsKey = this.#declared?.arm?.id ?? "";
    this.#acts = this.#known.openings.at(this.#actsKey, () => [{ ...NO_ACT, kind: "attack", weapon: this.#actsKey }]);
  }

  /** Gives its place in the round. Keys are compared number by number, lowest first. */
  rank(closing: boolean): number[] {
    const { phase = "mouvement", reach = 0, factor = 0 } = this.#declared?.stance ?? {};
    return [PHASES.indexOf(phase), closing ? -reach : 0, -(factor + this.#initiative), -factor];
  }

  #attempt(key: string, options: () => TestOptions, bonus = 0): KnownTest {
    const { etat } = this.#vitals;
    const surprise = this.#surprise;
    return this.#known.tests.at(`${key} ${etat} ${surprise} ${bonus}`, () => {
      const given = options();
      const mods: TestOptions["mods"] = [...(given.mods ?? []), ["effect", bonus]];
      return new KnownTest(testInput({ ...this.profile.tester, etat, surprise }, { ...given, mods }), this.#settings);
    });
  }

  /** Rolls a test, and rolls a failure again where an ability allows. */
  #roll(known: KnownTest, facts: Facts): Rolled {
    const first = known.at(this.die(100));
    if (first.success || !this.profile.abilities.has("afterRoll")) return first;
    const failed = { facts: { ...facts, result: [first.quality, "failure"] } };
    return this.use("afterRoll", failed, (play, before) => before.length === 0 && adjusts(play, ["reroll"])).length > 0
      ? known.at(this.die(100))
      : first;
  }

  #bonusTo(facts: Facts, foe: Combatant): number {
    return totalFor(adjustmentsIn(this.use("beforeRoll", { facts, foe }, (play) => adjusts(play, ["bonus"]))), "bonus");
  }

  #defender({ etat, surprise, arms, acts }: Posture): Defender {
    const self = this.#self;
    [self.etat, self.surprise, self.arms, self.acts, self.fighter] = [etat, surprise, arms, acts, this.#victim];
    return self;
  }

  get #posture(): Posture {
    const arms = this.#inHand;
    const usable =
      arms === this.profile.arms ? "" : arms.map(({ id, resistance }) => `${id}${Number(resistance === 0)}`).join();
    return {
      etat: this.#vitals.etat,
      surprise: this.#surprise,
      arms,
      acts: this.#acts,
      key: `${usable} ${this.#actsKey}`,
    };
  }

  #guard(posture: Posture, blow: Blow): Guard | null {
    return this.#known.guardsAgainst(blow).at(`${posture.key} ${posture.etat} ${posture.surprise}`, () => {
      const who = this.#defender(posture);
      const best = bestDefence(defenceOptions(who, blow, this.#settings));
      if (!best) return null;
      const acts = { keen: { ...NO_ACT, ...best.act, keen: true }, plain: { ...NO_ACT, ...best.act } };
      const known = new KnownTest(testInput(who, best.testOptions), this.#settings);
      return { ...best, acts, test: known, facts: this.profile.factsOf(best.testOptions) };
    });
  }

  /** Meets a blow with its best defence, and gives the damage if it is hit. */
  #defend(blow: Blow, foe: Combatant, everyone: readonly Combatant[]): Damage | null {
    const posture = this.#posture;
    const guard = this.#guard(posture, blow);
    const bonus = guard ? this.#bonusTo(guard.facts, foe) : 0;
    const raised = ({ attempt }: KnownTest): KnownTest =>
      new KnownTest({ ...attempt, adjustment: attempt.adjustment + bonus }, this.#settings);
    const first = guard && this.#roll(bonus === 0 ? guard.test : raised(guard.test), guard.facts);
    // A weapon may have been dented since this defence was first worked out.
    const held = guard?.arm && posture.arms.find(({ id }) => id === guard.arm?.id);
    const arm = guard?.arm && held ? { ...guard.arm, resistance: held.resistance } : null;
    const toll = noDamage();
    const rolled = sample(
      exchange(this.#defender(posture), { blow, arm, rolled: first }, toll, this.#context),
      this.die,
    );
    if (guard) {
      const keen = rolled?.quality === "particuliere";
      this.#acts = [...this.#acts, keen ? guard.acts.keen : guard.acts.plain];
      this.#actsKey += `,${guard.id}${keen ? "!" : ""}`;
    }
    // Most blows are turned aside and cost nothing.
    const damage = isCostly(toll) || toll.jostles ? this.#suffer(toll, everyone) : toll;
    return rolled?.success ? null : damage;
  }

  /** Builds a blow. Each attacker strikes once in a round, so its `place` among the target's acts stands for its author. */
  #blow(arm: Arm, libre: number, edge: Edge | null, place: number, adjustments: readonly Adjustment[] = []): Blow {
    return this.#known.blows
      .at(arm, () => new Memo())
      .at(`${libre} ${edge ?? ""} ${place} ${keyOf(adjustments)}`, () => ({
        ...blowWith(arm, choicesAt(libre), { force: this.#body.carac.force, dom: this.profile.dom }),
        edge,
        from: { uuid: String(place), name: "" },
        target: { uuid: "", name: "" },
        round: ROUND,
        shares: [["", this.profile.damageBonus(arm) + totalFor(adjustments, "damage")]],
        guards: [["", totalFor(adjustments, "defence")]],
      }));
  }

  #attackAttempt(arm: Arm, libre: number, foe: Combatant, surprise: Surprise, bonus = 0): KnownTest {
    const { taille } = foe.#body.carac;
    const options = (): TestOptions => attackTest(arm, libre, this.#body.carac.force, { taille, surprise });
    return this.#attempt(`${armKey(arm)} ${libre} ${taille} ${surprise}`, options, bonus);
  }

  /** Picks the difficulté libre that the dialog would advise, against the target's first defence while it is unhurt. */
  #libre(arm: Arm, foe: Combatant): number {
    const [first = NO_ACT] = foe.#acts;
    const key = `${armKey(arm)} ${this.#vitals.etat} ${this.#surprise} ${first.weapon}`;
    return this.#known.libres
      .at(foe.profile, () => new Memo())
      .at(key, () => {
        if (wayOf(arm) !== "melee") return 0;
        const posture: Posture = {
          etat: 0,
          surprise: "none",
          arms: foe.profile.arms,
          acts: [first],
          key: ` ${first.weapon}`,
        };
        const chances = LIBRES.map((libre) => {
          const { success, qualities } = odds(this.#attackAttempt(arm, libre, foe, "none").attempt, this.#settings);
          const stop = (edge: Edge | null): number => foe.#guard(posture, this.#blow(arm, libre, edge, 1))?.chance ?? 0;
          return landingChance(
            { success, particuliere: qualities.particuliere },
            { plain: stop(null), finesse: stop(edgeFor(arm, libre)) },
          );
        });
        return LIBRES[chances.indexOf(Math.max(...chances))] ?? 0;
      });
  }

  /** Gives the difficulté libre and the test of an attack. They are those of its last one until something changes. */
  #aimAt(foe: Combatant, arm: Arm, bonus: number): Aim {
    const terms = [foe, arm, bonus, this.#vitals.etat, this.#surprise, foe.#surprise, foe.#acts[0]];
    if (this.#aim?.terms.every((each, at) => each === terms[at])) return this.#aim;
    const libre = this.#libre(arm, foe);
    return (this.#aim = { terms, libre, attempt: this.#attackAttempt(arm, libre, foe, foe.#surprise, bonus) });
  }

  /** Attacks with a weapon. Gives whether it hit, and its own results. */
  #strike(arm: Arm, facts: Facts, foe: Combatant, plays: Play[], everyone: readonly Combatant[]): Ending {
    plays.push(...this.use("beforeRoll", { facts, foe }));
    const adjustments = adjustmentsIn(plays);
    const { libre, attempt } = this.#aimAt(foe, arm, totalFor(adjustments, "bonus"));
    const { success, quality, chance } = this.#roll(attempt, facts);
    if (quality === "echecTotal" && chance > 0) {
      const toll = noDamage();
      sample(fumble(toll, this.#victim, this.#inHand.find(({ id }) => id === arm.id) ?? arm, this.#context), this.die);
      this.#suffer(toll, everyone);
    }
    if (!success) return { hit: false, results: [quality] };
    const guards = foe.profile.abilities.has("targeted")
      ? adjustmentsIn(foe.use("targeted", { facts: { ...facts, item: [] }, foe: this }))
      : [];
    const edge = quality === "particuliere" ? edgeFor(arm, libre) : null;
    const damage = foe.#defend(
      this.#blow(arm, libre, edge, foe.#acts.length, [...adjustments, ...guards]),
      this,
      everyone,
    );
    const results = [quality, "success", ...(leavesWound(damage?.harms[0]) ? ["wound"] : [])];
    if (damage && this.profile.abilities.has("afterRoll"))
      plays.push(
        ...this.use("afterRoll", { facts: { ...facts, result: results }, foe }, (play) => !adjusts(play, ["reroll"])),
      );
    return { hit: !!damage, results };
  }

  #passes(options: TestOptions, foe: Combatant, own = 0): boolean {
    const facts = this.profile.factsOf(options);
    return this.#roll(
      this.#attempt(JSON.stringify(options), () => options, own + this.#bonusTo(facts, foe)),
      facts,
    ).success;
  }

  /** Gets up or picks up a weapon, which takes its round, or else attacks. */
  act(everyone: readonly Combatant[]): void {
    if (this.#body.states.includes("prone")) {
      this.#change((draft) => (draft.states = draft.states.filter((state) => state !== "prone")));
      return;
    }
    if (this.#dropped.length > 0) return void this.#dropped.pop();
    const foe = this.targetAmong(everyone);
    const attack = foe && this.#choose(foe);
    if (!attack) return;
    const { use, arm, ammunition, facts, test: own, resist } = attack;
    const played = use && this.play(use);
    const plays = played ? [played] : [];
    if (ammunition) {
      this.#stock[ammunition] = (this.#stock[ammunition] ?? 0) - 1;
      this.note("ammunition", 1);
    }
    const ending = arm
      ? this.#strike(arm, facts, foe, plays, everyone)
      : { hit: !own || this.#passes(own, foe, totalFor(adjustmentsIn(plays), "bonus")) };
    if (plays.length > 0)
      this.land(plays, foe, { ...ending, resisted: ending.hit && !!resist && foe.#passes(resist, this) });
  }
}

function compare(a: readonly number[], b: readonly number[]): number {
  const at = a.findIndex((value, index) => value !== b[index]);
  return at < 0 ? 0 : (a[at] ?? 0) - (b[at] ?? 0);
}

/** Sets up one fight, in the order of phases, reach and initiative. */
export function rddFight(entrants: readonly Entrant<RddProfile>[], die: Die, table: RddTable): Fight<Combatant> {
  const fighters = entrants.map((entrant) => new Combatant(entrant, die, table));
  const closes = setting(table.settings, "firstRoundReach") && !entrants.some(({ profile }) => profile.contact);
  return {
    fighters,
    round(number) {
      for (const each of fighters) each.beginRound(number, fighters);
      // The tracker breaks a full tie by name, which favours neither side.
      const places = fighters
        .filter(({ down }) => !down)
        .map((each) => ({ each, rank: [...each.rank(closes && number === 1), die(1000)] }));
      return places.sort((a, b) => compare(a.rank, b.rank)).map(({ each }) => each);
    },
    turn: (fighter) => fighter.act(fighters),
  };
}
