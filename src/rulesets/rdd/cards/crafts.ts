// A test that leaves something behind: a diagnosis, a herb, a remedy, a work of art, or progress at a task.
import * as v from "valibot";
import type { Card, CardKind } from "../../../core/cards/card.ts";
import { onActor, type CardChange } from "../../../core/cards/change.ts";
import { REF } from "../../../core/cards/schemas.ts";
import { titleWithTargets } from "../../../core/cards/view.ts";
import { numeral, signed, t } from "../../../core/foundry/i18n.ts";
import type { Plan } from "../../../core/journal/ports.ts";
import { receiving } from "../../../core/models/stacks.ts";
import type { ItemRecord } from "../../../core/rules/embedded.ts";
import { isData } from "../../../core/rules/paths.ts";
import { refuse, type Refusal } from "../../../core/rules/refusal.ts";
import { conform, field } from "../../../core/rules/schema.ts";
import { RddActor } from "../models/actor.ts";
import { RddTask } from "../models/crafts.ts";
import { RddIll } from "../models/items.ts";
import { TASK, taskState } from "../rules/crafts.ts";
import type { Rolled } from "../rules/test-input.ts";
import { shareWith } from "../rules/test.ts";
import { call } from "./calls.ts";
import { luckOffers } from "./luck.ts";
import { DOSE, doseCosts } from "./remedy.ts";
import { rolledView, testChanges } from "./roll.ts";
import { TEST_RESULT } from "./schemas.ts";
import { testSituation } from "./situation.ts";

const RECORD = v.custom<ItemRecord>(isData);
const base = { rolled: TEST_RESULT, name: v.string() };

const CRAFT = v.variant("craft", [
  v.object({ ...base, craft: v.literal("diagnose"), patient: REF, ill: v.string(), cure: v.string() }),
  /** Each task point gives `each` of the item. */
  v.object({ ...base, craft: v.picklist(["gather", "brew"]), item: RECORD, each: v.number(), dose: v.nullable(DOSE) }),
  v.object({ ...base, craft: v.literal("create"), item: RECORD }),
  v.object({ ...base, craft: v.literal("perform"), quality: v.number() }),
  v.object({
    ...base,
    craft: v.literal("task"),
    id: v.string(),
    /** The task as it stood before the roll. */
    before: v.object({ points: v.number(), needed: v.number(), threshold: v.nullable(v.number()) }),
    /** The first roll at a book puts this task on the sheet. */
    item: v.optional(RECORD),
  }),
]);

/** The data of a craft's card. */
export type Craft = v.InferOutput<typeof CRAFT>;
type Of<K> = Extract<Craft, { craft: K }>;

/** Gives the key under which a healer's `work` counts their failures to diagnose an illness. */
export function missesKey(ill: string): string {
  return `${ill}misses`;
}

function after({ before, rolled }: Of<"task">): Of<"task">["before"] {
  return { ...before, points: before.points + rolled.taskPoints };
}

function verdict(data: Craft): string {
  const { craft, rolled, name } = data;
  if (data.craft === "task") {
    const { points, needed } = after(data);
    return t(`QUINTE.rdd.crafts.states.${taskState(after(data))}`, { points: numeral(points), needed });
  }
  if (!rolled.success) return t(`QUINTE.rdd.crafts.failures.${craft}`);
  const details = {
    name,
    count: "each" in data ? data.each * rolled.taskPoints : 1,
    cure: ("cure" in data && data.cure) || t("QUINTE.rdd.crafts.anyRemedy"),
    quality: data.craft === "create" ? Number(data.item.system.quality) : "quality" in data ? data.quality : 0,
  };
  return t(`QUINTE.rdd.crafts.successes.${craft}`, details);
}

function planTask(actor: RddActor, { id, item, name }: Of<"task">, rolled: Rolled): Plan | Refusal {
  const held = actor.itemsOf(RddTask).find((each) => each.id === id);
  const source = held?.stored ?? item?.system;
  if (!source) return refuse("gone", { name });
  const task = conform(field.object(TASK), source);
  if (taskState(task) !== "open") return refuse("taskDone");
  const share = shareWith(task, rolled);
  const { teaches, lesson } = task;
  const learns = teaches && taskState({ ...task, ...share }) === "done";
  const progress =
    item && !held
      ? { [`items#${id}`]: { ...item, system: { ...item.system, ...share } } }
      : Object.fromEntries(Object.entries(share).map(([part, value]) => [`items#${id}.system.${part}`, value]));
  return { set: { ...progress, ...(learns && { [`xp.${teaches}`]: (actor.xp[teaches] ?? 0) + lesson }) } };
}

function diagnosis({ patient, ill: id }: Of<"diagnose">, healer: string): CardChange {
  return onActor(RddActor, {
    step: "diagnosis",
    label: t("QUINTE.rdd.crafts.titles.diagnose"),
    target: patient,
    applies: patient.uuid === healer ? "roll" : "click",
    plan: (actor) => {
      const ill = actor.itemsOf(RddIll).find((each) => each.id === id);
      return ill?.trueName ? { set: ill.veiling(false) } : refuse("nothingToDiagnose", { name: patient.name });
    },
  });
}

function craftChanges({ data, actor: target }: Card<Craft>): CardChange[] {
  const { craft, rolled } = data;
  const own = (plan: (actor: RddActor) => Plan | Refusal): CardChange[] => [
    onActor(RddActor, { step: craft, label: t(`QUINTE.rdd.crafts.titles.${craft}`), target, applies: "roll", plan }),
  ];
  if (data.craft === "task") return own((actor) => planTask(actor, data, rolled));
  if (data.craft === "diagnose") {
    const key = missesKey(data.ill);
    if (rolled.success) return [diagnosis(data, target.uuid)];
    return own(({ work }) => ({ set: { [`work.${key}`]: (work[key] ?? 0) + 1 } }));
  }
  if (data.craft === "perform") return [];
  const { item } = data;
  if (data.craft === "create") return rolled.success ? own(() => ({ set: { [`items#${item.id}`]: item } })) : [];
  const made = { ...item, system: { ...item.system, quantity: data.each * rolled.taskPoints } };
  return [
    ...doseCosts(target, data.dose),
    ...(rolled.success ? own((actor) => ({ set: receiving(actor, made) })) : []),
  ];
}

/** A test of a craft, with what comes of it. */
export const craftCard: CardKind<Craft> = {
  type: "rddCraft",
  schema: CRAFT,
  situation: ({ data }) => testSituation(data.rolled, data.craft === "diagnose" ? "care" : ""),
  view({ data, actor }) {
    const view = rolledView(data.rolled, actor);
    const what = t(`QUINTE.rdd.crafts.titles.${data.craft}`);
    const isTask = data.craft === "task";
    return {
      ...view,
      title: data.craft === "diagnose" ? titleWithTargets(what, [data.patient]) : `${what} · ${data.name}`,
      subtitle: [view.title, view.subtitle].filter(Boolean).join(" · "),
      outcome: {
        ...view.outcome,
        ...(isTask && { detail: t("QUINTE.rdd.task.gain", { points: signed(data.rolled.taskPoints) }) }),
      },
      notes: [...view.notes, verdict(data)],
    };
  },
  changes: (card) => [...craftChanges(card), ...testChanges(card.data.rolled, card.actor)],
  offers(card) {
    const { data, actor: by } = card;
    const goesOn = data.craft === "task" && taskState(after(data)) === "open" && card.applied("task", by.uuid);
    const label = t("QUINTE.rdd.task.work");
    return [
      ...(goesOn ? [{ step: "again", label, by, ...call("toil", { itemId: data.id }) }] : []),
      ...luckOffers(card),
    ];
  },
};
