// What a forecast knows of an actor: what it read of them, and what their fights have worked out since.
import type { Facts } from "../../../core/rules/abilities/applies.ts";
import { RulesError } from "../../../core/rules/check.ts";
import type { Attacks } from "../../../core/rules/forecast/attacks.ts";
import type { Profile } from "../../../core/rules/forecast/fighter.ts";
import { Memo } from "../../../core/rules/forecast/memo.ts";
import type { Use } from "../../../core/rules/forecast/repertoire.ts";
import type { Fighter as Victim } from "./blows.ts";
import type { Body } from "./body.ts";
import type { Blow, DefenceOption } from "./defences.ts";
import type { Act } from "./fight.ts";
import type { Arm } from "./gear.ts";
import type { Stance } from "./round.ts";
import type { RddSettings } from "./settings.ts";
import type { Rolled, Tester, TestInput, TestOptions } from "./test-input.ts";
import { ranges, test } from "./test.ts";

/** One way to attack: with a weapon, or with an ability that may have a `test` of its own. */
export interface RddAttack {
  use?: Use;
  arm?: Arm;
  /** The name of what a shot uses up, or "". */
  ammunition: string;
  test?: TestOptions;
  /** The test with which its target resists. */
  resist?: TestOptions;
  facts: Facts;
  stance: Stance;
}

/** What the tactic knows of a voyageur or a creature. */
export interface RddProfile extends Profile {
  body: Body;
  tester: Tester;
  victim: Victim;
  arms: readonly Arm[];
  /** How many are left of each kind of ammunition. */
  stock: Readonly<Record<string, number>>;
  /** It is in contact from the start, so that reach does not count. */
  contact: boolean;
  attacks: Attacks<RddAttack, RddProfile>;
  dom: number;
  /** Gives what effects add to the damage of a weapon. */
  damageBonus(arm: Arm): number;
  factsOf(options: TestOptions): Facts;
}

/** A test, with what each run of faces of one quality comes to. */
export class KnownTest {
  readonly attempt: TestInput;
  readonly #results: Rolled[];

  constructor(attempt: TestInput, settings: RddSettings) {
    this.attempt = attempt;
    this.#results = ranges(attempt, settings).map(({ to: face }) =>
      Object.assign({ face, bounds: [] }, attempt, test({ ...attempt, face }, settings)),
    );
  }

  /** Reads a d100. The result holds the last face of that quality, in place of the one that was thrown. */
  at(face: number): Rolled {
    const result = this.#results.find((each) => face <= each.face);
    if (!result) throw new RulesError("face", "a whole number up to 100", face);
    return result;
  }
}

/** A defence, with the act that it counts as when it is a particulière and when it is not. */
export interface Guard extends DefenceOption {
  test: KnownTest;
  facts: Facts;
  acts: { keen: Act; plain: Act };
}

/** The tests, the blows and the choices that one actor has come to so far. */
export class Known {
  readonly tests = new Memo<KnownTest>();
  readonly blows = new Memo<Memo<Blow>, Arm>();
  readonly libres = new Memo<Memo<number>, RddProfile>();
  readonly openings = new Memo<readonly Act[]>();
  readonly #byThreat = new Memo<Memo<Guard | null>>();
  readonly #byBlow = new Memo<Memo<Guard | null>, Blow>();

  /** Gives its defences against a blow, by posture. Blows that differ only in their damage share them. */
  guardsAgainst(blow: Blow): Memo<Guard | null> {
    return this.#byBlow.at(blow, () => {
      const { skill, parry, lethal, difficulty, edge, guards } = blow;
      return this.#byThreat.at(JSON.stringify([skill, parry, lethal, difficulty, edge, guards]), () => new Memo());
    });
  }
}

/** The optional rules, with what is known of each actor. All the fights of a forecast share it. */
export class RddTable {
  readonly settings: RddSettings;
  readonly #known = new Memo<Known, RddProfile>();

  constructor(settings: RddSettings) {
    this.settings = settings;
  }

  knownOf(profile: RddProfile): Known {
    return this.#known.at(profile, () => new Known());
  }
}
