import { PlainItem } from "../../core/models/belonging.ts";
import { CONTAINER, type Ruleset } from "../../core/ruleset/ruleset.ts";
import { recallCard, useCard } from "./cards/abilities.ts";
import { attackCard } from "./cards/attack.ts";
import { transformCard } from "./cards/beastform.ts";
import { call } from "./cards/calls.ts";
import { rescueCard, trainingCard } from "./cards/companion.ts";
import { damageCard } from "./cards/damage.ts";
import { deathCard } from "./cards/death.ts";
import { dualityCard } from "./cards/duality.ts";
import { encounterCard } from "./cards/encounter.ts";
import { healingCard } from "./cards/healing.ts";
import { levelCard } from "./cards/level.ts";
import { downtimeCard, restCard } from "./cards/rest.ts";
import { spotlightCard } from "./cards/spotlight.ts";
import { stressCard } from "./cards/stress.ts";
import { groupCard, helpCard, tagTeamCard } from "./cards/team.ts";
import { vocabulary } from "./cards/vocabulary.ts";
import {
  DaggerheartAncestry,
  DaggerheartClass,
  DaggerheartCommunity,
  DaggerheartConsumable,
  DaggerheartDomainCard,
  DaggerheartFeature,
  DaggerheartSubclass,
} from "./models/abilities.ts";
import { DaggerheartAdversary } from "./models/adversary.ts";
import { DaggerheartBeastform } from "./models/beastform.ts";
import { DaggerheartCharacter } from "./models/character.ts";
import { DaggerheartCompanion } from "./models/companion.ts";
import { conversions } from "./models/conversions.ts";
import { STATUSES } from "./models/creature.ts";
import { encounterPool } from "./models/encounters.ts";
import { DaggerheartEnvironment } from "./models/environment.ts";
import { DaggerheartArmor, DaggerheartWeapon } from "./models/items.ts";
import { countdownPool, fearPool, settings, spotlightPool } from "./models/settings.ts";
import { CONDITIONS } from "./rules/harm.ts";

const bars = ["hitPoints", "stress"];

/** What Foundry needs of Daggerheart at start-up. */
export const daggerheart: Ruleset = {
  id: "daggerheart",
  actors: {
    daggerheartCharacter: {
      model: DaggerheartCharacter,
      size: { width: 940, height: 700 },
      role: "character",
      token: { bars: [...bars, "hope", "armorSlots"] },
    },
    daggerheartCompanion: {
      model: DaggerheartCompanion,
      size: { width: 600, height: 620 },
      role: "companion",
      token: { bars: ["stress"] },
    },
    daggerheartAdversary: {
      model: DaggerheartAdversary,
      size: { width: 880, height: 600 },
      role: "npc",
      token: { bars },
    },
    daggerheartEnvironment: {
      model: DaggerheartEnvironment,
      size: { width: 640, height: 640 },
      role: "npc",
      token: { linked: true, bars: [] },
    },
    daggerheartContainer: CONTAINER,
  },
  items: {
    daggerheartWeapon: DaggerheartWeapon,
    daggerheartArmor: DaggerheartArmor,
    daggerheartClass: DaggerheartClass,
    daggerheartSubclass: DaggerheartSubclass,
    daggerheartAncestry: DaggerheartAncestry,
    daggerheartCommunity: DaggerheartCommunity,
    daggerheartDomainCard: DaggerheartDomainCard,
    daggerheartBeastform: DaggerheartBeastform,
    daggerheartFeature: DaggerheartFeature,
    daggerheartConsumable: DaggerheartConsumable,
    daggerheartItem: PlainItem,
  },
  cards: [
    dualityCard,
    attackCard,
    damageCard,
    stressCard,
    healingCard,
    useCard,
    recallCard,
    helpCard,
    groupCard,
    tagTeamCard,
    deathCard,
    restCard,
    downtimeCard,
    levelCard,
    transformCard,
    trainingCard,
    rescueCard,
    spotlightCard,
    encounterCard,
  ],
  settings,
  conversions,
  abilities: vocabulary,
  currency: {
    coins: [
      { id: "chest", worth: 100 },
      { id: "bag", worth: 10 },
      { id: "handful", worth: 1 },
    ],
  },
  load: () => import("./gameplay.ts"),
  aliases: ["dh"],
  creates: "daggerheartCharacter",
  pools: [fearPool, countdownPool, spotlightPool, encounterPool],
  statuses: [
    ...CONDITIONS.map((name) => ({
      id: STATUSES[name],
      name: `QUINTE.daggerheart.fields.conditions.${name}`,
      icon: `daggerheart/${name}.svg`,
      path: `conditions.${name}`,
    })),
    {
      id: STATUSES.stressed,
      name: "QUINTE.daggerheart.fields.conditions.vulnerable",
      icon: "daggerheart/vulnerable.svg",
    },
    { id: STATUSES.unconscious, name: "QUINTE.daggerheart.fates.unconscious", icon: "daggerheart/unconscious.svg" },
    { id: STATUSES.down, name: "QUINTE.daggerheart.down", icon: "daggerheart/down.svg" },
  ],
  tools: [
    {
      id: "scene",
      label: "QUINTE.daggerheart.scene.title",
      icon: "daggerheart/spotlight.svg",
      ...call("openScene", {}),
    },
    {
      id: "encounters",
      label: "QUINTE.daggerheart.encounters.title",
      icon: "daggerheart/encounters.svg",
      gmOnly: true,
      ...call("openEncounters", {}),
    },
  ],
  // The game has no initiative, so the tracker only lists characters before adversaries.
  turns: { rank: ({ actor }) => [Number(actor?.system instanceof DaggerheartAdversary)] },
};
