import type { Gameplay } from "../../core/ruleset/ruleset.ts";
import { gmTools } from "./actions/gm-tools.ts";
import { actions } from "./actions/index.ts";
import { reviseMove } from "./actions/move.ts";
import { rolls } from "./actions/rolls.ts";
import { steps } from "./creation/index.ts";
import { playerSheet } from "./sheets/player.ts";

/** The actions, sheets and tools, which load on first use. */
export const gameplay: Gameplay = {
  actions,
  sheets: { chessPlayer: playerSheet },
  rolls,
  gmTools,
  abilities: { revise: reviseMove },
  creation: { steps },
  importer: () => import("./import/index.ts"),
};
