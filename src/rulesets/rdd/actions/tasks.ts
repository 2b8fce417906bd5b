import { cardAt, type Card } from "../../../core/cards/card.ts";
import { postCard } from "../../../core/cards/post.ts";
import { percent, signed, t } from "../../../core/foundry/i18n.ts";
import { notifyRefusal } from "../../../core/foundry/notify.ts";
import { modelAt, newId } from "../../../core/models/lookup.ts";
import { newDocumentId, newItemRecord } from "../../../core/models/records.ts";
import { refuse } from "../../../core/rules/refusal.ts";
import type { ActionContext } from "../../../core/ruleset/action.ts";
import { runAction } from "../../../core/ruleset/run-action.ts";
import type { Control, Option } from "../../../core/ui/controls.ts";
import { ask } from "../../../core/ui/dialog.ts";
import { pickActors } from "../../../core/ui/targets.ts";
import { addItem } from "../../../core/writes/owned.ts";
import { call, type RddActionArgs } from "../cards/calls.ts";
import {
  countedRoll,
  expectedShare,
  progressOf,
  taskCard,
  workCard,
  workersOf,
  type Task,
  type Work,
} from "../cards/tasks.ts";
import { RddActor } from "../models/actor.ts";
import { pairName } from "../models/names.ts";
import { chanceOf } from "../models/test.ts";
import type { Row } from "../rules/character.ts";
import type { Skill } from "../rules/skills.ts";
import type { Rolled, TestOptions } from "../rules/test-input.ts";
import { shareWith, taskProgress } from "../rules/test.ts";
import { askTest, pairControls, type Reroll } from "./test-dialog.ts";

/** Asks for an extended task. It posts a card for anyone to work on, or puts the task on one sheet. */
export async function startTask(actor: RddActor | null): Promise<Card | null> {
  const way: Task["ways"][number] = { row: "dexterite", skill: "bricolage", difficulty: 0 };
  const other: { row2: Row; skill2: Skill | "" } = { row2: "dexterite", skill2: "" };
  const wayControls = (suffix: string): Control[] => [
    ...pairControls(null, suffix),
    { kind: "number", name: `difficulty${suffix}`, label: t("QUINTE.rdd.mods.difficulty"), min: -50, max: 50 },
  ];
  const toggle = (name: string, key: string): Control => ({ kind: "toggle", name, label: t(key) });
  const values = await ask({
    scope: "rdd",
    title: t("QUINTE.rdd.task.title"),
    initial: {
      name: "",
      needed: 4,
      minutes: 20,
      ...way,
      either: false,
      ...other,
      difficulty2: 0,
      keep: false,
      threshold: 0,
    },
    needs: actor ? [actor.ref] : [],
    view: ({ either, keep }) => ({
      controls: [
        { kind: "text", name: "name", label: t("QUINTE.core.sheet.name") },
        { kind: "number", name: "needed", label: t("QUINTE.rdd.task.needed"), min: 1, max: 999 },
        { kind: "number", name: "minutes", label: t("QUINTE.rdd.task.minutes"), min: 0, max: 99_999 },
        ...wayControls(""),
        ...(keep ? [] : [toggle("either", "QUINTE.rdd.task.either"), ...(either ? wayControls("2") : [])]),
        ...(actor ? [toggle("keep", "QUINTE.rdd.crafts.keep")] : []),
        ...(keep
          ? [{ kind: "number", name: "threshold", label: t("QUINTE.rdd.crafts.threshold"), min: -99, max: 0 } as const]
          : []),
      ],
    }),
  });
  if (!values) return null;
  const { name, needed, minutes, row, skill, difficulty, either, row2, skill2, difficulty2 } = values;
  if (actor && values.keep) {
    const system = { row, skill: skill || null, difficulty, needed, minutes, threshold: values.threshold || null };
    const title = name.trim() || t("QUINTE.rdd.task.title");
    const task = await addItem(
      actor.current,
      newItemRecord({ id: newDocumentId(), name: title, type: "rddTask", system }),
    );
    return task && runAction("rdd", call("toil", { itemId: task.id }), { actor: actor.current });
  }
  const ways = [{ row, skill, difficulty }, ...(either ? [{ row: row2, skill: skill2, difficulty: difficulty2 }] : [])];
  return postCard(taskCard, { actor, data: { name: name.trim(), needed, minutes, ways } });
}

/** Gives a task's progress once this roll counts, in place of `undone`. */
export function progressWith(
  task: Card<Task>,
  actor: RddActor,
  rolled: Rolled,
  undone?: Rolled,
): ReturnType<typeof taskProgress> {
  const others = workersOf(task).filter((uuid) => uuid !== actor.ref.uuid);
  const own = expectedShare(task, actor.ref.uuid);
  const share = shareWith(undone ? shareWith(own, undone, -1) : own, rolled);
  return taskProgress(task.data, [share, ...others.map((uuid) => expectedShare(task, uuid))]);
}

/** Rolls once at a task. Whoever rolled last goes on if this user plays them; otherwise the user picks a worker. */
export async function work(args: RddActionArgs["work"], { quick }: ActionContext): Promise<Card | null> {
  const task = cardAt(args.task);
  if (!task?.is(taskCard)) return notifyRefusal(refuse("noCard"));
  const same = modelAt(args.worker, RddActor);
  const [actor] = same?.actor.isOwner ? [same] : await pickActors("rdd", { of: RddActor, owned: true }, { one: true });
  if (!actor) return null;
  const { ways, name } = task.data;
  const optionsFor = (index: number): TestOptions => {
    const { row = "dexterite", skill = "", difficulty = 0 } = ways[index] ?? {};
    return {
      row,
      skill,
      mods: [
        ["task", difficulty],
        ["botches", progressOf(task).penalty],
      ],
    };
  };
  const chanceAt = (index: number): number => chanceOf(actor.current.testInput(optionsFor(index)));
  const chances = ways.map((_, index) => chanceAt(index));
  const options = (): Option[] =>
    ways.map((way, value) => ({
      value,
      label: `${pairName(way)} ${signed(way.difficulty)}`,
      hint: percent(chanceAt(value)),
    }));
  const made = await askTest(actor, {
    title: name || t("QUINTE.rdd.task.title"),
    quick,
    initial: { way: chances.indexOf(Math.max(...chances)) },
    terms: ({ way }) => ({
      testOptions: optionsFor(way),
      controls: [{ kind: "choice", name: "way", label: "", options: options() }],
      missing: progressOf(task).done ? refuse("taskDone") : null,
    }),
  });
  if (!made) return null;
  const data = {
    rolled: made.rolled,
    task: task.data,
    taskId: task.id,
    progress: progressWith(task, actor, made.rolled),
  };
  // Each roll is a step of its own: workers are not rivals.
  return postCard(workCard, { actor, data, ...made.thrown, link: task.answer(newId()) });
}

/** Gives the way to post a roll at a task again with a new die. */
export function workAgain(card: Card<Work>): Reroll {
  return (actor, rolled, thrown) => {
    const task = cardAt(card.data.taskId);

    const progress = task?.is(taskCard) ? progressWith(task, actor, rolled, countedRoll(card)) : card.data.progress;
    return postCard(workCard, { actor, data: { ...card.data, rolled, progress }, ...thrown, link: card.replace() });
  };
}
