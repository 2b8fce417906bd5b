import { opensWindow } from "../../core/ruleset/action.ts";
import type { Gameplay } from "../../core/ruleset/ruleset.ts";
import { abilities } from "./actions/abilities.ts";
import { forecaster } from "./actions/forecast.ts";
import { gmTools } from "./actions/gm-tools.ts";
import { actions } from "./actions/index.ts";
import { rolls, unrolledAttacks } from "./actions/rolls.ts";
import { steps } from "./creation/index.ts";
import { characterSheet } from "./sheets/character.ts";
import { openDeck } from "./sheets/deck.ts";
import { figurantSheet } from "./sheets/figurant.ts";
import { partyView } from "./sheets/party.ts";

/** Gathers the actions, sheets and tools, which load on first use. */
export const gameplay: Gameplay = {
  actions: { ...actions, openDeck: opensWindow(openDeck) },
  sheets: { npqCharacter: characterSheet, npqFigurant: figurantSheet },
  rolls,
  unrolledAttacks,
  abilities,
  party: partyView,
  gmTools,
  forecaster,
  creation: { steps },
  importer: () => import("./import/index.ts"),
};
