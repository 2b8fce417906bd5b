import { numeral, signed, t } from "../../../core/foundry/i18n.ts";
import { itemModel } from "../../../core/models/item.ts";
import type { Change } from "../../../core/rules/changes.ts";
import { ART, TASK, taskState } from "../rules/crafts.ts";
import { pairName, scoreName } from "./names.ts";

/** An extended task, or the reading of a book, with its progress. */
export class RddTask extends itemModel(TASK) {
  override shows(path: string): boolean {
    if (path === "lesson") return !!this.teaches;
    return !!this.item.parent || !["points", "rolls", "botches"].includes(path);
  }

  override tags(): string[] {
    const { row, skill, difficulty, botches, points, needed, minutes, rolls, threshold } = this;
    return [
      t(`QUINTE.rdd.crafts.states.${taskState(this)}`, { points: numeral(points), needed }),
      `${pairName({ row, skill: skill ?? "" })} ${signed(difficulty - botches)}`,
      t("QUINTE.rdd.task.period", { minutes }),
      ...(rolls > 0 ? [t("QUINTE.rdd.task.elapsed", { elapsed: rolls * minutes })] : []),
      ...(threshold === null ? [] : [t("QUINTE.rdd.crafts.failsAt", { threshold: numeral(threshold) })]),
    ];
  }

  override describe([path]: Change): null | undefined {
    return path === "rolls" ? null : undefined;
  }
}

/** A song, a dance, a recipe or another work that its owner knows. */
export class RddArt extends itemModel(ART) {
  override tags(): string[] {
    return [scoreName(this.skill), t("QUINTE.rdd.crafts.quality", { quality: this.quality })];
  }
}
