import { PlainItem } from "../../core/models/belonging.ts";
import { CONTAINER, type Ruleset } from "../../core/ruleset/ruleset.ts";
import { abilities } from "./cards/abilities.ts";
import { advanceCard } from "./cards/advance.ts";
import { attackCard } from "./cards/attack.ts";
import { answerCard, challengeCard } from "./cards/confrontation.ts";
import { careCard, restCard } from "./cards/healing.ts";
import { callCard, helpCard } from "./cards/help.ts";
import { testCard } from "./cards/test.ts";
import { PoolCharacter, PoolFoe, UNCONSCIOUS } from "./models/character.ts";
import { conversions } from "./models/conversions.ts";
import { PoolGear, PoolTrait } from "./models/items.ts";
import { settings } from "./models/settings.ts";

const bars = ["health"];

/** Declares the dice pool game to core. */
export const pool: Ruleset = {
  id: "pool",
  actors: {
    poolCharacter: { model: PoolCharacter, size: { width: 780, height: 740 }, role: "character", token: { bars } },
    poolFoe: { model: PoolFoe, size: { width: 720, height: 580 }, role: "npc", token: { bars } },
    poolContainer: CONTAINER,
  },
  items: { poolGear: PoolGear, poolTrait: PoolTrait, poolItem: PlainItem },
  cards: [testCard, attackCard, challengeCard, answerCard, careCard, restCard, advanceCard, callCard, helpCard],
  settings,
  abilities,
  currency: { coins: [{ id: "coin", worth: 1 }], name: () => settings.get().coin },
  conversions,
  load: () => import("./gameplay.ts"),
  creates: "poolCharacter",
  statuses: [{ id: UNCONSCIOUS, name: "QUINTE.pool.unconscious", icon: "pool/unconscious.svg" }],
  // The game has no initiative: an order typed in the tracker holds, and otherwise characters come before foes.
  turns: { rank: ({ actor, initiative }) => [-(initiative ?? 0), Number(actor?.system instanceof PoolFoe)] },
};
