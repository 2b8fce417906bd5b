import { opensWindow, type Actions } from "../../core/ruleset/action.ts";
import type { Gameplay } from "../../core/ruleset/ruleset.ts";
import { abilityPlay } from "./actions/abilities.ts";
import { forecaster } from "./actions/forecast.ts";
import { gmTools } from "./actions/gm-tools.ts";
import { actions } from "./actions/index.ts";
import { rolls } from "./actions/rolls.ts";
import type { RddActionArgs } from "./cards/calls.ts";
import { steps } from "./creation/index.ts";
import { creatureSheet, voyageurSheet } from "./sheets/actor.ts";
import { openCalendar } from "./sheets/calendar.ts";
import { partyView } from "./sheets/party.ts";

/** The actions that open a window. They are here because windows come after actions in the order of layers. */
const windows: Actions<Pick<RddActionArgs, "openMap" | "openCalendar">> = {
  async openMap({ spell }, { actor }) {
    const { openMap } = await import("./sheets/dream/window.ts");
    await openMap(actor?.ref.uuid, spell);
    return null;
  },
  openCalendar: opensWindow(openCalendar),
};

/** The actions, sheets and tools, which load on first use. */
export const gameplay: Gameplay = {
  actions: { ...actions, ...windows },
  sheets: { rddCharacter: voyageurSheet, rddCreature: creatureSheet },
  rolls,
  abilities: abilityPlay,
  party: partyView,
  gmTools,
  forecaster,
  creation: { steps },
  importer: () => import("./import/index.ts"),
};
