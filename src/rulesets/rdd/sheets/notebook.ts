import { signed, t } from "../../../core/foundry/i18n.ts";
import { itemRow, type ItemRowContext } from "../../../core/ui/sheet-parts.ts";
import type { RddActor } from "../models/actor.ts";
import { dateText } from "../models/clock.ts";
import { RddArt, RddTask } from "../models/crafts.ts";
import { scoreName } from "../models/names.ts";
import { CARACS } from "../rules/character.ts";
import { taskState } from "../rules/crafts.ts";
import { SKILLS } from "../rules/skills.ts";

/** What the Notebook tab draws. */
export interface NotebookContext {
  tasks: (ItemRowContext & { open: boolean })[];
  works: ItemRowContext[];
  archetypeDreams: RddActor["archetypeDreams"];
  xpLog: { date: string; cause: string; moves: string }[];
}

function learnerName({ namedOwnSkills }: RddActor, id: string): string {
  if (id === "freeXp") return t("QUINTE.rdd.fields.freeXp");
  if ([...CARACS, ...SKILLS].some((each) => each === id)) return scoreName(id);
  return namedOwnSkills.find((each) => each.id === id)?.name ?? t("QUINTE.rdd.test.skill");
}

function causeName(step: string): string {
  const key = `QUINTE.rdd.notebook.causes.${step}`;
  return t(game.i18n.has(key) ? key : "QUINTE.rdd.notebook.causes.other");
}

/** Builds the context of the Notebook tab. */
export function notebookContext(actor: RddActor): NotebookContext {
  return {
    tasks: actor.itemsOf(RddTask).map((task) => ({ ...itemRow(task), open: taskState(task) === "open" })),
    works: actor.itemsOf(RddArt).map(itemRow),
    archetypeDreams: actor.archetypeDreams,
    xpLog: actor.xpLog.toReversed().map(({ at, cause, moves }) => ({
      date: dateText(at),
      cause: causeName(cause),
      moves: moves.map(({ on, points }) => `${learnerName(actor, on)} ${signed(points)}`).join(", "),
    })),
  };
}
