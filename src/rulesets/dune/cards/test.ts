import type { Card, CardKind } from "../../../core/cards/card.ts";
import type { CardChange } from "../../../core/cards/change.ts";
import { hitSentence } from "../../../core/cards/sentences.ts";
import type { CardSituation } from "../../../core/cards/situation.ts";
import { modifierLines, type CardView, type Line } from "../../../core/cards/view.ts";
import { plural, t } from "../../../core/foundry/i18n.ts";
import type { Ref } from "../../../core/models/lookup.ts";
import { hidesDifficulty } from "../../../core/models/visibility.ts";
import type { Moment } from "../../../core/rules/moments.ts";
import { driveName, skillName } from "../models/actors.ts";
import { defenderMomentum } from "../rules/test.ts";
import { markAfter } from "../rules/turns.ts";
import { turnMoments } from "./act.ts";
import { cardChangeOf, type StoredChange } from "./changes.ts";
import { costsOn } from "./costs.ts";
import { bankChanges } from "./momentum.ts";
import { requestTitle, situationModifiers } from "./request.ts";
import { dieView } from "./roll.ts";
import { taskOutcome } from "./task.ts";
import {
  bonusLines,
  complicationsOf,
  factsOf,
  hitOf,
  ownModifiers,
  taskAfter,
  TEST_DATA,
  type TestData,
} from "./test-data.ts";
import { canReplace, testOffers } from "./test-offers.ts";

function outcomeOf(data: TestData): CardView["outcome"] {
  const { request, result, atCost } = data;
  const successes = plural("QUINTE.dune.card.successes", result.successes);
  if (request.against) return { text: successes, tone: "neutral" };
  const tone = !result.success ? "failure" : atCost || complicationsOf(data) > 0 ? "mixed" : "success";
  const text = t(`QUINTE.dune.outcomes.${atCost ? "atCost" : result.success ? "pass" : "fail"}`);
  return { text, tone, detail: result.dice.length > 0 ? successes : "" };
}

function sentenceOf({ actor, data: { request, result } }: Card<TestData>): string {
  const { action, target, against } = request;
  if (target && against) return t("QUINTE.dune.card.defends", { name: actor.name, foe: target.name });
  return target && action === "attack" ? hitSentence(actor, [{ name: target.name, hit: result.success }]) : "";
}

function defenderGain({ request, result, stakes }: TestData): number {
  return request.set === "defence" && !result.success ? defenderMomentum({ ...stakes, ...result }) : 0;
}

function notesOf(card: Card<TestData>): string[] {
  const { request, result, rerolled } = card.data;
  const task = taskAfter(card.data);
  const { name = "", uuid = "" } = request.target ?? {};
  const gained = defenderGain(card.data);
  const complications = complicationsOf(card.data);
  const ignored = result.complications - complications;
  const notes = [
    !request.against && result.momentum > 0 && t("QUINTE.dune.price.momentum", { count: `+${result.momentum}` }),
    complications > 0 && `⚠ ${plural("QUINTE.dune.card.complications", complications)}`,
    ignored > 0 && plural("QUINTE.dune.abilities.ignored", ignored),
    gained > 0 && t("QUINTE.dune.card.defenderGains", { name, count: gained }),
    result.successes === 0 && result.assists.length > 0 && t("QUINTE.dune.card.helpWasted"),
    rerolled.length > 0 && plural("QUINTE.dune.card.rerolled", rerolled.length),
    task && taskOutcome(task).text,
    card.applied("hit", uuid)?.note === "defeated" && !card.superseded && t("QUINTE.dune.card.falls", { name }),
    result.success &&
      ["obstacle", "inquire", "subtle"].includes(request.action) &&
      t(`QUINTE.dune.results.${request.action}`),
    !result.success && request.always && t("QUINTE.dune.results.stumble"),
  ];
  return notes.filter((note) => typeof note === "string");
}

function linesOf({ data }: Card<TestData>): Line[] {
  const { stakes, request, result, focus, sources, shift = 0 } = data;
  return [
    { label: skillName(data.skill), value: String(sources?.target.skill ?? stakes.skill) },
    { label: driveName(data.drive), value: String(sources?.target.drive ?? stakes.drive - shift) },
    ...modifierLines(sources?.target.effects ?? [], t("QUINTE.dune.test.target")),
    {
      label: t("QUINTE.dune.test.target"),
      value: String(stakes.skill + stakes.drive),
      decides: result.dice.length > 0,
    },
    ...(stakes.focus ? [{ label: t("QUINTE.dune.test.focus"), value: focus }] : []),
    ...modifierLines(situationModifiers(request)),
    ...modifierLines(ownModifiers(data)),
    ...bonusLines(data),
    { label: t("QUINTE.dune.test.complicatesOn"), value: `${21 - stakes.complicationRange}+` },
  ];
}

function turnChanges({ request: { piece, action }, result }: TestData): StoredChange[] {
  if (!piece) return [];
  const mark = markAfter(action, result.success);
  return [{ do: "turn", step: { op: "act", who: piece, mark } }];
}

function resultsOf(card: Card<TestData>): CardChange[] {
  const { request, result, purse: pool, rivalPurse: rivalPool, quality, gone = 0 } = card.data;
  const { action, target, always = [], deeds: onPass = [] } = request;
  const recovery: StoredChange[] = action === "recover" && target ? [{ do: "recover", target, quality }] : [];
  const own = (change: StoredChange): boolean => !("target" in change) || change.target.uuid === card.actor.uuid;
  const done = [
    ...turnChanges(card.data),
    ...always,
    ...(result.success ? [...onPass, ...recovery, ...hitOf(card)] : []),
  ];
  return [
    ...bankChanges(pool, request.against ? 0 : result.momentum - gone),
    ...bankChanges(rivalPool, defenderGain(card.data), "rival"),
    ...done.map((change) => cardChangeOf(change, own(change) ? "roll" : "click")),
  ];
}

/** Gives whom an attack has hit. */
function struckBy({ request: { action, target }, result }: TestData): Ref[] {
  return action === "attack" && target && result.success ? [target] : [];
}

function situationOf(card: Card<TestData>): CardSituation {
  const { request, result } = card.data;
  const rolled = result.dice.length > 0;
  return {
    ...factsOf(card.data),
    // A defence only sets a difficulty, so it neither passes nor fails.
    ...(rolled && { success: request.against ? null : result.success }),
    defends: !!request.against,
    // A target raises the difficulty on the contest's card, before the dice are thrown.
    targets: request.target ? [{ ...request.target, settled: true }] : [],
    harms: struckBy(card.data).map((target) => ({ step: "hit", target })),
    resistAt: request.against ? undefined : result.successes,
    settled: () => !rolled || !canReplace(card),
  };
}

/** A roll of skill + drive, with all that it gains, costs and does. */
export const testCard: CardKind<TestData> = {
  type: "duneTest",
  schema: TEST_DATA,
  amendable: true,
  view(card) {
    const { request, result, skill, drive, stakes } = card.data;
    const approach = `${skillName(skill)} + ${driveName(drive)}`;
    const plain = request.action === "test";
    const difficulty =
      !request.against &&
      !hidesDifficulty(request) &&
      t("QUINTE.dune.card.difficulty", { difficulty: stakes.difficulty });
    const helping = result.assists.map((scored, index) => ({
      label: request.assists?.[index]?.name,
      dice: [{ ...dieView(scored), dropped: result.successes === 0 }],
    }));
    return {
      title: plain ? approach : requestTitle(request),
      subtitle: [request.text, !plain && approach, difficulty].filter(Boolean).join(" · "),
      sentence: sentenceOf(card),
      outcome: outcomeOf(card.data),
      dice: result.dice.length > 0 ? [{ dice: result.dice.map(dieView) }, ...helping] : [],
      notes: notesOf(card),
      lines: linesOf(card),
    };
  },
  changes: (card) => [...resultsOf(card), ...costsOn(card)],
  offers: testOffers,
  situation: situationOf,
  ends: ({ actor, data }) => [
    ...struckBy(data).map(({ uuid }): [Moment, string] => ["hit", uuid]),
    ...((data.request.piece ?? ["attack", "disarm"].includes(data.request.action)) ? turnMoments(actor) : []),
  ],
};
