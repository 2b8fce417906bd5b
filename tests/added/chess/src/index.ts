// A ruleset that exists only in tests. This folder is copied to src/rulesets/chess, where its imports resolve.
import { defineSettings } from "../../core/foundry/settings.ts";
import type { Ruleset } from "../../core/ruleset/ruleset.ts";
import { abilities } from "./cards/abilities.ts";
import { moveCard } from "./cards/move.ts";
import { promotionCard } from "./cards/promotion.ts";
import { migrations } from "./models/migrations.ts";
import { Piece } from "./models/piece.ts";
import { Player } from "./models/player.ts";
import { tension } from "./models/tension.ts";

export const chess: Ruleset = {
  id: "chess",
  actors: {
    chessPlayer: { model: Player, size: { width: 400, height: 300 }, role: "npc", token: { bars: ["clock"] } },
  },
  items: { chessPiece: Piece },
  cards: [moveCard, promotionCard],
  settings: defineSettings("chess", {}),
  abilities,
  turns: { rank: () => [] },
  load: () => import("./gameplay.ts"),
  pools: [tension],
  creates: "chessPlayer",
  migrations,
};
