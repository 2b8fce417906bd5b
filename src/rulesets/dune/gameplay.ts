import { opensWindow } from "../../core/ruleset/action.ts";
import type { Gameplay } from "../../core/ruleset/ruleset.ts";
import { forecaster } from "./actions/forecast.ts";
import { gmTools } from "./actions/gm-tools.ts";
import { actions } from "./actions/index.ts";
import { revise } from "./actions/reroll.ts";
import { rolls } from "./actions/rolls.ts";
import { steps } from "./creation/index.ts";
import { playerSheet } from "./sheets/advancement.ts";
import { openBoard } from "./sheets/board.ts";
import { characterSheet } from "./sheets/character.ts";
import { houseSheet } from "./sheets/house.ts";
import { partyView } from "./sheets/party.ts";

/** The actions, sheets and tools, which load on first use. */
export const gameplay: Gameplay = {
  actions: { ...actions, openBoard: opensWindow(openBoard) },
  sheets: {
    duneCharacter: playerSheet,
    duneMinor: characterSheet,
    duneNotable: characterSheet,
    duneMajor: characterSheet,
    duneHouse: houseSheet,
  },
  rolls,
  abilities: { revise },
  party: partyView,
  gmTools,
  forecaster,
  creation: { steps },
  importer: () => import("./import/index.ts"),
};
