import { testSituation } from "./situation.ts";
import * as v from "valibot";
import type { Card, CardKind } from "../../../core/cards/card.ts";
import { onActor } from "../../../core/cards/change.ts";
import type { Offer } from "../../../core/cards/offer.ts";
import type { CardView } from "../../../core/cards/view.ts";
import { numeral, signed, t } from "../../../core/foundry/i18n.ts";
import { modelAt } from "../../../core/models/lookup.ts";
import { RddActor } from "../models/actor.ts";
import { pairName } from "../models/names.ts";
import type { Rolled } from "../rules/test-input.ts";
import { shareWith, taskProgress, type TaskShare } from "../rules/test.ts";
import { call } from "./calls.ts";
import { luckOffers } from "./luck.ts";
import { rolledView, testChanges } from "./roll.ts";
import { ROW_AND_SKILL, TEST_RESULT } from "./schemas.ts";
import { awaitsApply } from "./standing.ts";

const TASK = v.object({
  name: v.string(),
  needed: v.number(),
  minutes: v.number(),
  ways: v.array(v.object({ ...ROW_AND_SKILL.entries, difficulty: v.number() })),
});

/** The data of an extended task's card. */
export type Task = v.InferOutput<typeof TASK>;

type Progress = ReturnType<typeof taskProgress>;

/** Reads a worker's share of a task. Each stores their own, so that a task needs no GM and any roll can be undone. */
function shareOf(worker: RddActor | null, task: string): TaskShare {
  const read = (part: string): number => worker?.work[task + part] ?? 0;
  return { points: read("points"), rolls: read("rolls"), botches: read("botches") };
}

/** Gives a worker's share of a task, with their rolls that have yet to be applied. */
export function expectedShare(task: Card<Task>, worker: string): TaskShare {
  return task
    .children()
    .map((roll) => roll.latest())
    .filter((roll): roll is Card<Work> => roll.is(workCard) && roll.actor.uuid === worker && awaitsApply(roll, "work"))
    .reduce((share, { data }) => shareWith(share, data.rolled), shareOf(modelAt(worker, RddActor), task.id));
}

/** Gives a card's roll, if its task counts it now. */
export function countedRoll(card: Card<Work>): Rolled | undefined {
  return card.applied("work", card.actor.uuid) || awaitsApply(card, "work") ? card.data.rolled : undefined;
}

/** Lists the UUIDs of all who have rolled at a task. */
export function workersOf(task: Card<Task>): string[] {
  return [...new Set(task.children().map(({ actor }) => actor.uuid))];
}

/** Adds up a task's progress from its workers' shares. */
export function progressOf(task: Card<Task>): Progress {
  return taskProgress(
    task.data,
    workersOf(task).map((uuid) => expectedShare(task, uuid)),
  );
}

function progressView(
  { needed }: Task,
  { points, done, elapsed, penalty }: Progress,
): Required<Pick<CardView, "outcome" | "notes">> {
  const text = t(done ? "QUINTE.rdd.task.done" : "QUINTE.rdd.task.progress", { points: numeral(points), needed });
  return {
    outcome: {
      text,
      tone: done ? "success" : points < 0 ? "failure" : "neutral",
      detail: t("QUINTE.rdd.task.elapsed", { elapsed }),
    },
    notes: [
      ...(penalty < 0 ? [t("QUINTE.rdd.task.penalty", { penalty: numeral(penalty) })] : []),
      ...(points < 0 ? [t("QUINTE.rdd.task.negative")] : []),
    ],
  };
}

function workOffers(task: Card | null, worker = ""): Offer[] {
  if (!task?.is(taskCard) || progressOf(task).done) return [];

  return [{ step: "work", label: t("QUINTE.rdd.task.work"), ...call("work", { task: task.id, worker }) }];
}

/** An extended task, with its progress. */
export const taskCard: CardKind<Task> = {
  type: "rddTask",
  schema: TASK,
  view: (card) => ({
    title: card.data.name || t("QUINTE.rdd.task.title"),
    subtitle: [
      ...card.data.ways.map((way) => `${pairName(way)} ${signed(way.difficulty)}`),
      t("QUINTE.rdd.task.period", { minutes: card.data.minutes }),
    ].join(" · "),
    ...progressView(card.data, progressOf(card)),
  }),
  offers: (card) => workOffers(card),
};

const WORK = v.object({
  rolled: TEST_RESULT,
  task: TASK,
  taskId: v.string(),
  progress: v.object({
    points: v.number(),
    done: v.boolean(),
    share: v.number(),
    elapsed: v.number(),
    penalty: v.number(),
  }),
});

/** The data of one roll at a task. */
export type Work = v.InferOutput<typeof WORK>;

/** One roll at an extended task. */
export const workCard: CardKind<Work> = {
  type: "rddWork",
  schema: WORK,
  amendable: true,
  situation: ({ data }) => testSituation(data.rolled),
  view({ data: { rolled, task, progress }, actor }) {
    const view = rolledView(rolled, actor);
    const { outcome, notes } = progressView(task, progress);
    return {
      ...view,
      title: [task.name, view.title].filter(Boolean).join(" · "),
      outcome: { ...view.outcome, detail: t("QUINTE.rdd.task.gain", { points: signed(rolled.taskPoints) }) },
      notes: [...view.notes, `${outcome.text} · ${outcome.detail ?? ""}`, ...notes],
    };
  },
  changes: ({ data: { rolled, taskId }, actor: target }) => [
    onActor(RddActor, {
      step: "work",
      label: t("QUINTE.rdd.task.title"),
      target,
      applies: "roll",
      plan(worker) {
        const share = shareWith(shareOf(worker, taskId), rolled);
        return {
          set: Object.fromEntries(Object.entries(share).map(([part, value]) => [`work.${taskId}${part}`, value])),
        };
      },
    }),
    ...testChanges(rolled, target),
  ],
  offers: (card) => [...workOffers((card.replaced().at(-1) ?? card).parent, card.actor.uuid), ...luckOffers(card)],
};
