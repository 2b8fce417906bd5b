import { lazy } from "../../core/foundry/lazy.ts";
import type { LazySheet, Ruleset } from "../../core/ruleset.ts";
import { advanceCard } from "./cards/advance.ts";
import { attackCard } from "./cards/attack.ts";
import { answerCard, challengeCard } from "./cards/confrontation.ts";
import { careCard, restCard } from "./cards/healing.ts";
import { testCard } from "./cards/test.ts";
import { PoolCharacter, PoolFoe, UNCONSCIOUS } from "./models/character.ts";
import { PoolGear, PoolTrait } from "./models/items.ts";
import { settings } from "./settings.ts";

const bars = ["health"];

const characterSheet: LazySheet = {
  size: { width: 680, height: 740 },
  load: async () => (await import("./sheets/character.ts")).characterSheet,
};

export const pool: Ruleset = {
  id: "pool",
  actors: {
    poolCharacter: { model: PoolCharacter, sheet: characterSheet, token: { linked: true, bars } },
    poolFoe: { model: PoolFoe, sheet: characterSheet, token: { linked: false, bars } },
  },
  items: { poolGear: PoolGear, poolTrait: PoolTrait },
  cards: [testCard, attackCard, challengeCard, answerCard, careCard, restCard, advanceCard],
  settings,
  table: { load: lazy(() => import("./table.ts")) },
  referee: {
    amends: [testCard, attackCard, challengeCard, answerCard, careCard],
    load: async () => (await import("./referee/index.ts")).referee,
  },
  creation: { type: "poolCharacter", load: () => import("./creation/index.ts") },
  importer: () => import("./import/index.ts"),
  statuses: [{ id: UNCONSCIOUS, name: "QUINTE.pool.unconscious", icon: "pool/unconscious.svg" }],
  // The game has no initiative: an order typed in the tracker holds, and otherwise characters come before foes.
  turns: { rank: ({ actor, initiative }) => [-(initiative ?? 0), Number(actor?.system instanceof PoolFoe)] },
};
