import { t } from "../../../../core/foundry/i18n.ts";
import { readsForAnyone } from "../../../../core/models/visibility.ts";
import type { RddActor } from "../../models/actor.ts";
import { cellNames } from "../../models/cell-names.ts";
import { isCell, terrainOf } from "../../rules/tmr.ts";

function terrainName(cell: string): string {
  return t(`QUINTE.rdd.dream.terrains.${terrainOf(cell)}`);
}

/** Words a cell with its terrain, and the GM's name for it. */
export function cellText(cell: string, names = cellNames.state.names): string {
  return [cell, terrainName(cell), names[cell]].filter(Boolean).join(" · ");
}

/** Tells whether this user may be shown a cell that is `hidden` or not. */
export function sees(hidden: boolean): boolean {
  return !hidden || (game.user.isGM && !readsForAnyone());
}

/** Words a place for this user. A lost dreamer sees its terrain, and not which cell it is. */
export function placeText(cell: string, hidden: boolean): string {
  if (!isCell(cell)) return "?";
  if (!sees(hidden)) return t("QUINTE.rdd.dream.unknown", { terrain: terrainName(cell) });
  return hidden ? t("QUINTE.rdd.dream.hiddenAt", { place: cellText(cell) }) : cellText(cell);
}

/** Words whether a dreamer is in the TMR, and at what pace. */
export function stateText(actor: RddActor): string {
  const pace = actor.tmr.pace === "rapide" ? "rapide" : "normal";
  return t(`QUINTE.rdd.dream.states.${actor.dreaming ? pace : "down"}`);
}
