import type { Gameplay } from "../../core/ruleset/ruleset.ts";
import { forecaster } from "./actions/forecast.ts";
import { gmTools } from "./actions/gm-tools.ts";
import { actions } from "./actions/index.ts";
import { reviseRoll } from "./actions/revise.ts";
import { abilityRolls, rolls } from "./actions/rolls.ts";
import { steps } from "./creation/index.ts";
import { characterSheet } from "./sheets/character.ts";
import { partyView } from "./sheets/party.ts";

/** Gathers the actions, sheets and tools, which load on first use. */
export const gameplay: Gameplay = {
  actions,
  sheets: { poolCharacter: characterSheet, poolFoe: characterSheet },
  rolls,
  abilities: { rollables: abilityRolls, revise: reviseRoll },
  party: partyView,
  gmTools,
  forecaster,
  creation: { steps },
  importer: () => import("./import/index.ts"),
};
