import { runReportingErrors } from "../../core/foundry/notify.ts";
import { onSignal } from "../../core/foundry/signals.ts";
import { PlainItem } from "../../core/models/belonging.ts";
import { CONTAINER, type Ruleset } from "../../core/ruleset/ruleset.ts";
import { runAction } from "../../core/ruleset/run-action.ts";
import { abilities } from "./cards/abilities.ts";
import { actCard } from "./cards/act.ts";
import { call } from "./cards/calls.ts";
import { contestCard } from "./cards/contest.ts";
import { assistCard, callCard } from "./cards/help.ts";
import { taskCard } from "./cards/task.ts";
import { testCard } from "./cards/test.ts";
import { DEFEATED, DuneCharacter, DuneHouse, DuneMajor, DuneMinor, DuneNotable, LASTING } from "./models/actors.ts";
import { conflictPool, duneActorAt, pieceOf } from "./models/conflict.ts";
import { DuneAsset, DuneTalent, DuneTrait, temporaryWord } from "./models/items.ts";
import { momentumPool, settings, threatPool } from "./models/settings.ts";
import { SIDES } from "./rules/board.ts";
import { conversions } from "./rules/conversions.ts";

/** Opens the conflict window, when a conflict starts, for everyone who has a character in it. */
function watchConflict(): void {
  let underWay = false;
  Hooks.once("ready", () => {
    underWay = conflictPool.state.turn.round > 0;
  });
  onSignal((signal) => {
    if (signal !== "pools") return;
    const { turn, pieces } = conflictPool.state;
    if (turn.round > 0 && !underWay && pieces.some(({ actor }) => duneActorAt(actor)?.actor.isOwner))
      runReportingErrors(() => runAction("dune", call("openBoard", {})));
    underWay = turn.round > 0;
  });
}

/** What Foundry needs of Dune at start-up. */
export const dune: Ruleset = {
  id: "dune",
  actors: {
    duneCharacter: {
      model: DuneCharacter,
      size: { width: 900, height: 700 },
      role: "character",
      token: { bars: ["determination"] },
    },
    duneMinor: { model: DuneMinor, size: { width: 760, height: 480 }, role: "npc", token: { bars: [] } },
    duneNotable: { model: DuneNotable, size: { width: 900, height: 640 }, role: "npc", token: { bars: [] } },
    duneMajor: { model: DuneMajor, size: { width: 900, height: 640 }, role: "npc", token: { bars: [] } },
    duneHouse: { model: DuneHouse, size: { width: 760, height: 700 }, role: "companion", token: { bars: [] } },
    duneContainer: CONTAINER,
  },
  items: { duneTrait: DuneTrait, duneTalent: DuneTalent, duneAsset: DuneAsset, duneItem: PlainItem },
  cards: [testCard, actCard, contestCard, callCard, assistCard, taskCard],
  settings,
  abilities,
  conversions: conversions(temporaryWord),
  load: () => import("./gameplay.ts"),
  creates: "duneCharacter",
  pools: [momentumPool, threatPool, conflictPool],
  statuses: [
    { id: DEFEATED, name: "QUINTE.dune.states.defeated", icon: "dune/defeated.svg" },
    { id: LASTING, name: "QUINTE.dune.states.lasting", icon: "dune/lasting.svg" },
  ],
  tools: [
    { id: "conflict", label: "QUINTE.dune.pools.conflict", icon: "dune/conflict.svg", ...call("openBoard", {}) },
    {
      id: "end",
      label: "QUINTE.dune.acts.endScene",
      icon: "dune/ruleset.svg",
      gmOnly: true,
      ...call("endScene", {}),
    },
  ],
  init: watchConflict,
  // Sides take turns with no initiative, so Foundry's tracker only groups them.
  turns: {
    rank({ actor }) {
      const uuid = actor?.uuid ?? "";
      return [SIDES.indexOf(pieceOf(uuid)?.side ?? (duneActorAt(uuid)?.npc ? "foes" : "party"))];
    },
  },
};
