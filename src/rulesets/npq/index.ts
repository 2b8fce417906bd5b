import { lazy } from "../../core/foundry/lazy.ts";
import type { LazySheet, Ruleset } from "../../core/ruleset.ts";
import { dealCard } from "./cards/deal.ts";
import { criticalCard, damageCard, threatCard, woundCard } from "./cards/harm.ts";
import { callCard, helpCard } from "./cards/help.ts";
import { pushCard, restCard, spellCard } from "./cards/reserves.ts";
import { rollCard } from "./cards/roll.ts";
import { boostCard, initiativeCard, roundCard, sceneCard } from "./cards/scene.ts";
import { act } from "./lazy.ts";
import { KO, NpqCharacter } from "./models/character.ts";
import { NpqFigurant } from "./models/figurant.ts";
import { NpqAspect, NpqGear, NpqSpell } from "./models/items.ts";
import { deck, scene } from "./models/table.ts";
import { settings } from "./settings.ts";
import { followInitiative, turns } from "./turns.ts";

const characterSheet: LazySheet = {
  size: { width: 740, height: 780 },
  load: async () => (await import("./sheets/character.ts")).characterSheet,
};

const figurantSheet: LazySheet = {
  size: { width: 560, height: 500 },
  load: async () => (await import("./sheets/figurant.ts")).figurantSheet,
};

export const npq: Ruleset = {
  id: "npq",
  actors: {
    npqCharacter: { model: NpqCharacter, sheet: characterSheet, token: { linked: true, bars: ["fatigueBar"] } },
    npqFigurant: { model: NpqFigurant, sheet: figurantSheet, token: { linked: false, bars: ["boxes"] } },
  },
  items: { npqAspect: NpqAspect, npqGear: NpqGear, npqSpell: NpqSpell },
  cards: [
    ...[rollCard, callCard, helpCard, dealCard, criticalCard],
    ...[sceneCard, initiativeCard, boostCard, roundCard],
    ...[threatCard, damageCard, woundCard, pushCard, spellCard, restCard],
  ],
  settings,
  table: { load: lazy(() => import("./table.ts")) },
  referee: { amends: [rollCard], load: async () => (await import("./referee/index.ts")).referee },
  creation: { type: "npqCharacter", load: () => import("./creation/index.ts") },
  importer: () => import("./import/index.ts"),
  turns,
  pools: [deck, scene],
  statuses: [{ id: KO, name: "QUINTE.npq.fields.ko", icon: "npq/ko.svg" }],
  tools: [
    {
      id: "scene",
      label: "QUINTE.npq.pools.scene",
      icon: "npq/scene.svg",
      gmOnly: true,
      run: () => act((actions) => actions.openScene()),
    },
    {
      id: "deck",
      label: "QUINTE.npq.pools.deck",
      icon: "npq/ruleset.svg",
      run: () => act((actions) => actions.openDeck()),
    },
  ],
  init: followInitiative,
};
