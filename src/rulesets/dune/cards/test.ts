import type { Card, CardKind } from "../../../core/cards/card.ts";
import type { CardChange } from "../../../core/cards/change.ts";
import { modifierLines, type CardView, type Line } from "../../../core/cards/view.ts";
import { plural, t } from "../../../core/foundry/i18n.ts";
import { hidesDifficulty } from "../../../core/models/visibility.ts";
import { driveName, skillName } from "../models/actors.ts";
import { defenderMomentum } from "../rules/test.ts";
import { markAfter } from "../rules/turns.ts";
import { rollMoments, turnMoments } from "./act.ts";
import { cardChangeOf, type StoredChange } from "./changes.ts";
import { costsOn } from "./costs.ts";
import { bankChanges } from "./momentum.ts";
import { requestTitle, situationModifiers } from "./request.ts";
import { dieView } from "./roll.ts";
import { taskOutcome } from "./task.ts";
import { bonusLines, hitOf, ownModifiers, taskAfter, TEST_DATA, type TestData } from "./test-data.ts";
import { testOffers } from "./test-offers.ts";

function outcomeOf({ request, result, atCost }: TestData): CardView["outcome"] {
  const successes = plural("QUINTE.dune.card.successes", result.successes);
  if (request.against) return { text: successes, tone: "neutral" };
  const tone = !result.success ? "failure" : atCost || result.complications > 0 ? "mixed" : "success";
  const text = t(`QUINTE.dune.outcomes.${atCost ? "atCost" : result.success ? "pass" : "fail"}`);
  return { text, tone, detail: result.dice.length > 0 ? successes : "" };
}

function defenderGain({ request, result, stakes }: TestData): number {
  return request.set === "defence" && !result.success ? defenderMomentum({ ...stakes, ...result }) : 0;
}

function notesOf(card: Card<TestData>): string[] {
  const { request, result, rerolled } = card.data;
  const task = taskAfter(card.data);
  const { name = "", uuid = "" } = request.target ?? {};
  const gained = defenderGain(card.data);
  const notes = [
    !request.against && result.momentum > 0 && t("QUINTE.dune.price.momentum", { count: `+${result.momentum}` }),
    result.complications > 0 && `⚠ ${plural("QUINTE.dune.card.complications", result.complications)}`,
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
  const { stakes, request, focus, sources, shift = 0 } = data;
  return [
    { label: skillName(data.skill), value: String(sources?.target.skill ?? stakes.skill) },
    { label: driveName(data.drive), value: String(sources?.target.drive ?? stakes.drive - shift) },
    ...modifierLines(sources?.target.effects ?? [], t("QUINTE.dune.test.target")),
    { label: t("QUINTE.dune.test.target"), value: String(stakes.skill + stakes.drive) },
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
      outcome: outcomeOf(card.data),
      dice: result.dice.length > 0 ? [{ dice: result.dice.map(dieView) }, ...helping] : [],
      notes: notesOf(card),
      lines: linesOf(card),
    };
  },
  changes: (card) => [...resultsOf(card), ...costsOn(card)],
  offers: testOffers,
  ends: ({ actor, data: { request, result } }) => [
    ...(result.dice.length > 0 ? rollMoments(actor) : []),
    ...((request.piece ?? ["attack", "disarm"].includes(request.action)) ? turnMoments(actor) : []),
  ],
};
