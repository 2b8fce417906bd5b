import type { Ruleset } from "../../core/ruleset.ts";
import { attackCard } from "./cards/attack.ts";
import { damageCard } from "./cards/damage.ts";
import { dualityCard } from "./cards/duality.ts";
import { stressCard } from "./cards/stress.ts";
import { Adversary } from "./models/adversary.ts";
import { Character } from "./models/character.ts";
import { DOWN, STRESSED } from "./models/creature.ts";
import { Armor, Weapon } from "./models/items.ts";
import { fearPool, settings } from "./settings.ts";
import { adversarySheet } from "./sheets/adversary.ts";
import { characterSheet } from "./sheets/character.ts";

const bars = ["hitPoints", "stress"];

export const daggerheart: Ruleset = {
  id: "daggerheart",
  actors: {
    daggerheartCharacter: { model: Character, sheet: characterSheet, token: { linked: true, bars } },
    daggerheartAdversary: { model: Adversary, sheet: adversarySheet, token: { linked: false, bars } },
  },
  items: { daggerheartWeapon: Weapon, daggerheartArmor: Armor },
  cards: [dualityCard, attackCard, damageCard, stressCard],
  settings,
  pools: [fearPool],
  statuses: [
    { id: STRESSED, name: "QUINTE.daggerheart.vulnerable", icon: "daggerheart/vulnerable.svg" },
    { id: DOWN, name: "QUINTE.daggerheart.down", icon: "daggerheart/down.svg" },
  ],
  // The game has no initiative, so the tracker only lists characters before adversaries.
  turns: { rank: ({ actor }) => [Number(actor?.system instanceof Adversary)] },
};
