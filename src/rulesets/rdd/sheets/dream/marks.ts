// Marks as the sheet and the map both show them.
import { percent, t } from "../../../../core/foundry/i18n.ts";
import { itemRow, type ItemRowContext } from "../../../../core/ui/sheet-parts.ts";
import { mayLift } from "../../actions/dream/marks.ts";
import type { RddActor } from "../../models/actor.ts";
import { RddMark } from "../../models/magic.ts";
import { scoreName } from "../../models/names.ts";
import { souffleRisk } from "../../rules/dream/meeting.ts";
import type { Mechanic } from "../../rules/dreamer.ts";
import { repressible } from "../../rules/marks.ts";

/** One mark, for the template `rdd/marks`. `risk` and `lift` label its buttons. */
export interface MarkRow extends ItemRowContext {
  mechanics: string[];
  risk: string | false;
  lift: string | false;
}

function mechanicText({ rule, amount, cell, spell, skill, carac }: Mechanic): string {
  const what = { skillLoss: scoreName(skill), caracLoss: scoreName(carac), spellLoss: spell }[rule as string] ?? cell;
  const key = `QUINTE.rdd.dream.acting.${rule}`;
  return t(game.i18n.has(key) ? key : `QUINTE.rdd.dream.rules.${rule}`, { amount, what });
}

/** Words the risk of a souffle from repressing some points. */
export function riskText(actor: RddActor, points: number): string {
  return t("QUINTE.rdd.dream.risk", { points, chance: percent(souffleRisk(actor, points)) });
}

/** Lists an actor's marks, with the buttons that this user has. */
export function markRows(actor: RddActor): MarkRow[] {
  return actor.itemsOf(RddMark).map((item) => ({
    ...itemRow(item),
    mechanics: item.held.mechanics.map(mechanicText),
    risk: repressible(item.held) && riskText(actor, item.refoulement),
    lift: mayLift(item.held) && t(game.user.isGM ? "QUINTE.rdd.dream.lift" : "QUINTE.rdd.dream.met"),
  }));
}
