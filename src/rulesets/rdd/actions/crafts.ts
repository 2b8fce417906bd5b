// Tasks and books on the sheet, and works of art.
import type { Card } from "../../../core/cards/card.ts";
import { postCard } from "../../../core/cards/post.ts";
import { numeral, t } from "../../../core/foundry/i18n.ts";
import { notifyRefusal } from "../../../core/foundry/notify.ts";
import { newDocumentId, newItemRecord } from "../../../core/models/records.ts";
import type { ItemRecord } from "../../../core/rules/embedded.ts";
import { hash } from "../../../core/rules/hash.ts";
import { refuse } from "../../../core/rules/refusal.ts";
import { conform, field } from "../../../core/rules/schema.ts";
import type { ActionContext } from "../../../core/ruleset/action.ts";
import { optionsOf } from "../../../core/ui/controls.ts";
import type { RddActionArgs } from "../cards/calls.ts";
import { craftCard } from "../cards/crafts.ts";
import type { RddActor } from "../models/actor.ts";
import { RddArt, RddTask } from "../models/crafts.ts";
import { RddKit } from "../models/kit.ts";
import { usualRow } from "../rules/character.ts";
import { ARTS, TASK, taskState, type OwnTask } from "../rules/crafts.ts";
import { askTest, type Terms } from "./test-dialog.ts";

/** Gives the task that an item stands for. A book's is named after it, so that progress outlasts the reader's copy. */
function taskFor(actor: RddActor, id: string): ItemRecord | undefined {
  const item = actor.itemAt(id);
  if (item instanceof RddTask) return item.record;
  if (!(item instanceof RddKit) || !item.book || item.quantity < 1) return undefined;
  const { name } = item.ref;
  const system = { ...item.book, row: "intellect", skill: "ecriture" };
  return newItemRecord({ id: hash("book", name), name, type: "rddTask", system });
}

/** Rolls once at a task on the sheet, or at reading a book. */
export async function toil(
  actor: RddActor,
  { itemId }: RddActionArgs["toil"],
  { quick, card }: ActionContext,
): Promise<Card | null> {
  const record = taskFor(actor, itemId);
  if (!record) return notifyRefusal(refuse("noTask"), "rdd");
  const { id, name } = record;
  const now = (): OwnTask => conform(field.object(TASK), actor.current.itemAt(id)?.stored ?? record.system);
  const made = await askTest(actor, {
    title: name,
    quick,
    needs: actor.itemAt(itemId) ? [actor.itemAt(itemId)?.ref ?? actor.ref] : [],
    initial: {},
    terms(): Terms {
      const task = now();
      const { row, skill, difficulty, botches, points, needed, minutes } = task;
      const progress = t("QUINTE.rdd.task.progress", { points: numeral(points), needed });
      return {
        testOptions: {
          row,
          skill: skill ?? "",
          mods: [
            ["task", difficulty],
            ["botches", 0 - botches],
          ],
        },
        notes: [`${progress} · ${t("QUINTE.rdd.task.period", { minutes })}`],
        missing: taskState(task) === "open" ? null : refuse("taskDone"),
      };
    },
  });
  if (!made) return null;
  const { points, needed, threshold } = now();
  const item = actor.current.itemAt(id) ? undefined : record;
  const data = { craft: "task", rolled: made.rolled, name, id, before: { points, needed, threshold }, item } as const;
  return postCard(craftCard, { actor, data, ...made.thrown, link: card?.answer("again") });
}

/** Makes a work of art, whose quality is the difficulté libre. */
export async function compose(actor: RddActor): Promise<Card | null> {
  const [best = "chant"] = ARTS.toSorted((a, b) => actor.skills[b] - actor.skills[a]);
  const made = await askTest(actor, {
    title: t("QUINTE.rdd.crafts.titles.create"),
    initial: { name: "", art: best, libre: -1 },
    terms: ({ name, art, libre }): Terms => ({
      testOptions: { row: usualRow(art), skill: art, mods: [["libre", libre]] },
      libre,
      controls: [
        { kind: "text", name: "name", label: t("QUINTE.core.sheet.name") },
        {
          kind: "select",
          name: "art",
          label: t("QUINTE.rdd.test.skill"),
          options: optionsOf("QUINTE.rdd.fields.skills", ARTS),
        },
        { kind: "number", name: "libre", label: t("QUINTE.rdd.mods.libre"), min: -10, max: 0 },
      ],
      notes: [t("QUINTE.rdd.test.work", { quality: 0 - libre })],
      missing: name.trim() ? null : refuse("noName"),
    }),
  });
  if (!made) return null;
  const { name, art, libre } = made.values;
  const item = newItemRecord({ id: newDocumentId(), name, type: "rddArt", system: { skill: art, quality: 0 - libre } });
  return postCard(craftCard, {
    actor,
    data: { craft: "create", rolled: made.rolled, name: item.name, item },
    ...made.thrown,
  });
}

/** Performs a work of art, at minus its quality. */
export async function perform(
  actor: RddActor,
  { itemId }: RddActionArgs["perform"],
  { quick }: ActionContext,
): Promise<Card | null> {
  const work = actor.itemAt(itemId);
  if (!(work instanceof RddArt)) return notifyRefusal(refuse("noTask"), "rdd");
  const { skill, quality, ref } = work;
  const made = await askTest(actor, {
    title: ref.name,
    quick,
    needs: [ref],
    initial: {},
    terms: (): Terms => ({ testOptions: { row: usualRow(skill), skill, mods: [["art", 0 - quality]] } }),
  });
  if (!made) return null;
  return postCard(craftCard, {
    actor,
    data: { craft: "perform", rolled: made.rolled, name: ref.name, quality },
    ...made.thrown,
  });
}
