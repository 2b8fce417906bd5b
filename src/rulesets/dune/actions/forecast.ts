// Reads a character for the forecast. Each test is set up as its dialog would, with Battle and the best drive.
import { Attacks, meanHarm } from "../../../core/rules/forecast/attacks.ts";
import { keyOf } from "../../../core/rules/forecast/fighter.ts";
import { Memo } from "../../../core/rules/forecast/memo.ts";
import { totalOf } from "../../../core/rules/modifier.ts";
import { repertoireOf, type Forecaster } from "../../../core/ruleset/forecast.ts";
import type { TestRequest } from "../cards/request.ts";
import { testFacts } from "../cards/situation.ts";
import { DuneActor, DuneCharacter } from "../models/actors.ts";
import { momentumPool, settings, threatPool } from "../models/settings.ts";
import { STARTING_DETERMINATION } from "../rules/character.ts";
import { UNHARMED } from "../rules/defeat.ts";
import {
  COVERAGE,
  duneFight,
  type DuneAttack,
  type DuneProfile,
  type DuneRoll,
  type Prepared,
} from "../rules/tactic.ts";
import { taskPoints } from "../rules/test.ts";
import { setUpTest, type TestChoices } from "./test-dialog.ts";

const SKILL = "battle";
const PLAIN = {
  traits: [],
  other: 0,
  automaticOne: false,
  withThreat: false,
  range: 1,
  asset: "",
  help: false,
  skip: false,
};

/** Chooses as the dialog starts, with the first focus in Battle. */
function choicesOf(actor: DuneActor): Omit<TestChoices, "difficulty" | "bought"> {
  const focus = actor.focuses.filter(({ skill }) => skill === SKILL).map(({ name }) => name);
  return { ...PLAIN, ...actor.bestApproach({ skill: SKILL }), focus: focus.slice(0, 1), abilities: [] };
}

function rollOf(actor: DuneActor, request: TestRequest): DuneRoll {
  const choices = choicesOf(actor);
  const facts = [0, 1].map((bought) => testFacts(request, { ...choices, focus: choices.focus.length > 0, bought }));
  const known = new Memo<Prepared>();
  return {
    facts: (bought) => facts[Math.min(1, bought)] ?? {},
    prepare: ({ difficulty, raised, bought }, adjustments) =>
      known.at(`${difficulty} ${raised} ${bought} ${keyOf(adjustments)}`, () => {
        const asked = { ...request, modifiers: { defender: raised } };
        const setUp = setUpTest(actor, asked, { ...choices, difficulty, bought }, adjustments);
        return { ...setUp, hindrance: totalOf(setUp.modifiers) };
      }),
  };
}

/** Estimates the points of an attack. A contest is taken to be won half the time. */
function worthOf({ use, roll }: DuneAttack): number {
  const quality = roll?.prepare({ difficulty: 0, raised: 0, bought: 0 }, []).quality;
  return quality === undefined ? meanHarm(use, COVERAGE.harms) : taskPoints(quality) / 2;
}

function determinationOf(actor: DuneActor, rested: boolean): number {
  if (!(actor instanceof DuneCharacter) || actor.lacksStatement(choicesOf(actor).drive)) return 0;
  return Math.max(actor.determination.value, rested ? STARTING_DETERMINATION : 0);
}

/** Tells core how this game's conflicts are forecast. */
export const forecaster: Forecaster<DuneActor, DuneProfile> = {
  types: ["duneCharacter", "duneMinor", "duneNotable", "duneMajor"],
  spent: ["defeat", "resisted", "momentum", "threat", "determination"],
  assumes: ["order", "attack", "spending"],

  profile(actor, arrival) {
    const abilities = repertoireOf(actor, COVERAGE, arrival);
    const assets = actor.usableAssets.filter(({ tangible, defensive }) => tangible && !defensive).map(({ id }) => id);
    const attack: TestRequest = { action: "attack", skill: SKILL, set: "defence" };
    const attacks: DuneAttack[] = [
      ...[...assets, ""].map((asset) => ({
        roll: rollOf(actor, { ...attack, asset, quality: actor.qualityOf(asset) }),
      })),
      ...abilities.attacks((use, harms) =>
        harms && !use.held.ability.roll && !use.play.resist ? { use, roll: null } : null,
      ),
    ];
    return {
      abilities,
      npc: actor.npc,
      pool: actor.pool,
      defeat: arrival.rested ? UNHARMED : { ...actor.defeat, points: Math.max(0, actor.defeat.points) },
      threshold: actor.defeatThreshold(SKILL),
      guards: actor.defensiveAssets.length,
      determination: determinationOf(actor, arrival.rested),
      defence: rollOf(actor, { action: "defend", skill: SKILL, against: attack }),
      attacks: new Attacks<DuneAttack, DuneProfile>(attacks, worthOf),
    };
  },

  tactic() {
    const table = { settings: settings.get(), momentum: momentumPool.state.value, threat: threatPool.state.value };
    return { fight: (entrants, die) => duneFight(entrants, die, table) };
  },
};
