import { opensWindow } from "../../core/ruleset/action.ts";
import type { Gameplay } from "../../core/ruleset/ruleset.ts";
import { forecaster } from "./actions/forecast.ts";
import { gmTools } from "./actions/gm-tools.ts";
import { actions } from "./actions/index.ts";
import { rolls } from "./actions/rolls.ts";
import { abilityPlay } from "./actions/use.ts";
import { steps } from "./creation/index.ts";
import { adversarySheet } from "./sheets/adversary.ts";
import { characterSheet } from "./sheets/character.ts";
import { companionSheet } from "./sheets/companion.ts";
import { openEncounters } from "./sheets/encounters.ts";
import { environmentSheet } from "./sheets/environment.ts";
import { partyView } from "./sheets/party.ts";
import { openScene } from "./sheets/scene.ts";

/** The actions, sheets and tools, which load on first use. */
export const gameplay: Gameplay = {
  actions: { ...actions, openScene: opensWindow(openScene), openEncounters: opensWindow(openEncounters) },
  sheets: {
    daggerheartCharacter: characterSheet,
    daggerheartCompanion: companionSheet,
    daggerheartAdversary: adversarySheet,
    daggerheartEnvironment: environmentSheet,
  },
  rolls,
  abilities: abilityPlay,
  party: partyView,
  gmTools,
  forecaster,
  creation: { steps },
  importer: () => import("./import/index.ts"),
  powers: () => import("./import/index.ts"),
};
