import { HIDDEN_DIFFICULTY } from "../../../core/models/visibility.ts";
import type { Amender } from "../../../core/ruleset/gm-tools.ts";
import { spentFresh, unrecoverable } from "../cards/momentum.ts";
import { taskAfter, type TestData } from "../cards/test-data.ts";
import { testCard } from "../cards/test.ts";
import { WITH_ASSET } from "../rules/adjustments.ts";
import { atACost, MAX_DIFFICULTY, test, type TestResult } from "../rules/test.ts";

function resultWith({ request, result }: TestData, stakes: TestData["stakes"]): TestResult {
  return test({ ...stakes, assists: request.assists, faces: result.dice.map(({ face }) => face) });
}

function sameHit(before: TestData, after: TestData): boolean {
  return before.result.success === after.result.success && before.quality === after.quality;
}

const roll: Amender<TestData> = {
  kind: testCard,
  numbers({ data: { request, result, stakes, quality } }) {
    if (result.dice.length === 0) return {};
    const max = request.set === "defence" ? 99 : MAX_DIFFICULTY;
    return {
      modifier: { value: stakes.skill + stakes.drive, label: "QUINTE.dune.test.target", min: stakes.skill },
      difficulty: request.against
        ? undefined
        : { value: stakes.difficulty, min: 0, max, secret: request.veiled ? HIDDEN_DIFFICULTY : "" },
      damage: WITH_ASSET.includes(request.action)
        ? { value: quality, label: "QUINTE.dune.fields.quality", min: 0 }
        : undefined,
    };
  },
  amend(card, moved) {
    const { data } = card;
    const { skill, drive } = data.stakes;
    const {
      modifier: target = skill + drive,
      difficulty = data.stakes.difficulty,
      damage: quality = data.quality,
    } = moved;
    const stakes = { ...data.stakes, drive: target - skill, difficulty };
    const result = resultWith(data, stakes);
    const atCost = data.atCost && !result.success;
    return {
      ...data,
      stakes,
      quality,
      atCost,
      shift: (data.shift ?? 0) + stakes.drive - drive,
      result: atCost ? atACost(result, data.result.complications - result.complications) : result,
      gone: unrecoverable(card) + spentFresh(card),
    };
  },
  settles(step, before, after) {
    if (["bank", "rival"].includes(step)) return false;
    // The turn has passed, and the piece moved, whatever the dice now say.
    if (["turn", "move", "momentum", "threat", "determination"].includes(step)) return true;
    return sameHit(before, after);
  },
  keeps(step, before, after) {
    if (step.startsWith("complication")) return true;
    if (step === "roll") return before.result.successes === after.result.successes;
    if (step === "next") return taskAfter(before)?.points === taskAfter(after)?.points;
    if (["resist", "wound", "lasting"].includes(step)) return sameHit(before, after);
    return before.result.success === after.result.success;
  },
};

/** How a GM amends a test. */
export const amenders: Amender[] = [roll];
