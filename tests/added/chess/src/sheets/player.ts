import type { ActorSheetDefinition } from "../../../core/ui/sheet-definition.ts";
import { itemRow, meter } from "../../../core/ui/sheet-parts.ts";
import { Piece } from "../models/piece.ts";
import type { Player } from "../models/player.ts";

/** A player's sheet: the clock, a button to move, and the pieces. */
export const playerSheet: ActorSheetDefinition<Player> = {
  header: "chess/header",
  tabs: { pieces: "chess/pieces" },
  context: (player) => ({ clock: meter(player, "clock.value"), pieces: player.itemsOf(Piece).map(itemRow) }),
};
