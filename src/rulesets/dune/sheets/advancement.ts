// A character's ambition, advancement points and log.
import { historyOf, type HistoryRow } from "../../../core/cards/history.ts";
import { signed, t } from "../../../core/foundry/i18n.ts";
import { inOrder, isApplied } from "../../../core/rules/journal.ts";
import type { ActorSheetDefinition } from "../../../core/ui/sheet-definition.ts";
import { meter, type MeterContext } from "../../../core/ui/sheet-parts.ts";
import { journalledAt } from "../../../core/writes/journalled.ts";
import { skillName, type DuneCharacter } from "../models/actors.ts";
import { characterSheet } from "./character.ts";

interface LogRow {
  id: string;
  label: string;
  detail: string;
  points: string;
  /** The journal's entry for this line, while it can be undone. */
  undo?: HistoryRow;
}

function logRows(actor: DuneCharacter): LogRow[] {
  const journalled = actor.log.length > 0 ? journalledAt(actor.ref.uuid) : null;
  const undoable = journalled ? historyOf(journalled).filter((row) => row.undoable) : [];
  const applied = inOrder(actor.journal.entries).filter(([, entry]) => isApplied(entry));
  return actor.log.toReversed().map(({ id, kind, name, skill, points }) => {
    const [key] = applied.find(([, { changes }]) => changes.some(([path]) => path === `log#${id}`)) ?? [];
    return {
      id,
      label: t(`QUINTE.dune.log.${kind}`),
      detail: [name, skill && skillName(skill)].filter(Boolean).join(" · "),
      points: signed(points),
      undo: undoable.find((row) => row.key === key),
    };
  });
}

/** The sheet of a player's character, which adds a tab for advancement. */
export const playerSheet: ActorSheetDefinition<DuneCharacter, { points: MeterContext; log: LogRow[]; gm: boolean }> = {
  ...characterSheet,
  tabs: { ...characterSheet.tabs, advancement: "dune/advancement" },
  context: (actor, mode) => ({
    ...characterSheet.context(actor, mode),
    points: meter(actor, "advancement"),
    log: logRows(actor),
    gm: game.user.isGM,
  }),
};
