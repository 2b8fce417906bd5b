import type { Card } from "../../../core/cards/card.ts";
import { onActor, type CardKind, type Offer } from "../../../core/cards/kind.ts";
import { askerName } from "../../../core/cards/secrets.ts";
import type { CardView } from "../../../core/cards/view.ts";
import { modelAt, type Ref } from "../../../core/foundry/references.ts";
import { numeral, signed, t } from "../../../core/foundry/words.ts";
import { refuse } from "../../../core/rules/refusal.ts";
import { Being } from "../models/being.ts";
import type { Rolled } from "../models/trial.ts";
import { taskProgress, type Row, type Skill } from "../rules/index.ts";
import { pairName } from "../words.ts";
import { LUCK_CARD, luckOffers, rolledEffects, rolledView } from "./roll.ts";

export function libreOf({ mods }: Rolled): number {
  return mods.find(([key]) => key === "libre")?.[1] ?? 0;
}

export const testCard: CardKind<{ rolled: Rolled }> = {
  type: "rddTest",
  view({ data: { rolled }, actor }) {
    const view = rolledView(rolled, actor);
    const quality = -libreOf(rolled);
    return rolled.success && quality > 0
      ? { ...view, notes: [...view.notes, t("QUINTE.rdd.test.work", { quality })] }
      : view;
  },
  effects: ({ data, actor }) => rolledEffects(data.rolled, actor),
  offers: (card) => luckOffers(card),
};

export const luckCard: CardKind<{ rolled: Rolled }> = {
  type: LUCK_CARD,
  view: ({ data, actor }) => ({ ...rolledView(data.rolled, actor), title: t("QUINTE.rdd.luck.title") }),
  effects({ data: { rolled }, actor: target }) {
    const spend = onActor(Being, {
      step: "chance",
      label: t("QUINTE.rdd.luck.spend"),
      target,
      lands: "cost",
      plan: (actor) =>
        actor.chance.value > 0 ? { set: { chanceLost: actor.chanceLost + 1, luckyToday: true } } : refuse("noChance"),
    });
    return [...(rolled.success ? [spend] : []), ...rolledEffects(rolled, target)];
  },
};

export interface Deed {
  rolled: Rolled;
  opponent: Ref | null;
}

export const deedCard: CardKind<Deed> = {
  type: "rddDeed",
  view({ data: { rolled, opponent }, actor }) {
    const view = rolledView(rolled, actor);
    const note = rolled.success
      ? t("QUINTE.rdd.oppose.imposes", { libre: numeral(libreOf(rolled)) })
      : t("QUINTE.rdd.oppose.nothing");
    return { ...view, title: [view.title, opponent?.name].filter(Boolean).join(" → "), notes: [...view.notes, note] };
  },
  effects: ({ data, actor }) => rolledEffects(data.rolled, actor),
  offers: (card) => [
    {
      step: "oppose",
      label: t("QUINTE.rdd.oppose.answer"),
      by: card.data.opponent,
      run: async (quick) => (await import("../actions/tests.ts")).oppose(card, quick),
    },
    ...(card.reply("oppose") ? [] : luckOffers(card)),
  ],
};

export const watchCard: CardKind<{ rolled: Rolled; done: boolean; doer: string }> = {
  type: "rddWatch",
  view(card) {
    const { rolled, done, doer } = card.data;
    const view = rolledView(rolled, card.actor);
    const text = t(`QUINTE.rdd.oppose.${done ? "done" : "failed"}.${rolled.success ? "seen" : "unseen"}`, {
      name: askerName(card, doer),
    });
    const tone = done === rolled.success ? "mixed" : done ? "success" : "failure";
    return { ...view, outcome: { text, tone, detail: view.outcome.text } };
  },
  effects: ({ data, actor }) => rolledEffects(data.rolled, actor),
};

export interface Task {
  name: string;
  needed: number;
  minutes: number;
  ways: { row: Row; skill: Skill | ""; difficulty: number }[];
}

type Progress = ReturnType<typeof taskProgress>;

/** Each worker stores their own share, so that a task needs no GM and any roll can be undone. */
export function shareOf(worker: Being | null, task: string): { points: number; rolls: number; botches: number } {
  const read = (part: string): number => worker?.work[task + part] ?? 0;
  return { points: read("points"), rolls: read("rolls"), botches: read("botches") };
}

export function workersOf(task: Card<Task>): string[] {
  return [...new Set(task.children().map(({ actor }) => actor.uuid))];
}

export function progressOf(task: Card<Task>): Progress {
  return taskProgress(
    task.data,
    workersOf(task).map((uuid) => shareOf(modelAt(uuid, Being), task.id)),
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

function workOffers(task: Card | null): Offer[] {
  if (!task?.is(taskCard) || progressOf(task).done) return [];
  const run = async (quick: boolean): Promise<void> => (await import("../actions/tasks.ts")).work(task, quick);
  return [{ step: "work", label: t("QUINTE.rdd.task.work"), run }];
}

export const taskCard: CardKind<Task> = {
  type: "rddTask",
  view: (card) => ({
    title: card.data.name || t("QUINTE.rdd.task.title"),
    subtitle: [
      ...card.data.ways.map((way) => `${pairName(way)} ${signed(way.difficulty)}`),
      t("QUINTE.rdd.task.period", { minutes: card.data.minutes }),
    ].join(" · "),
    ...progressView(card.data, progressOf(card)),
  }),
  offers: workOffers,
};

export const workCard: CardKind<{ rolled: Rolled; task: Task; taskId: string; progress: Progress }> = {
  type: "rddWork",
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
  effects: ({ data: { rolled, taskId }, actor: target }) => [
    onActor(Being, {
      step: "work",
      label: t("QUINTE.rdd.task.title"),
      target,
      lands: "roll",
      plan(worker) {
        const { points, rolls, botches } = shareOf(worker, taskId);
        const share = {
          points: points + rolled.taskPoints,
          rolls: rolls + 1,
          botches: botches + Number(rolled.quality === "echecTotal"),
        };
        return {
          set: Object.fromEntries(Object.entries(share).map(([part, value]) => [`work.${taskId}${part}`, value])),
        };
      },
    }),
    ...rolledEffects(rolled, target),
  ],
  offers: (card) => [
    ...workOffers((card.replaced().at(-1) ?? card).parent),
    ...luckOffers(card, async () => (await import("../actions/tasks.ts")).workAgain(card)),
  ],
};
