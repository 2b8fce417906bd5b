import type { GmTools } from "../../../core/ruleset/gm-tools.ts";
import { call } from "../cards/calls.ts";
import { DuneActor } from "../models/actors.ts";
import { itemsIn } from "../models/items.ts";
import { amenders } from "./amenders.ts";

/** What a GM can amend, deal and time in this game. */
export const gmTools: GmTools<DuneActor> = {
  of: DuneActor,
  amenders,
  harms: [
    { label: "QUINTE.dune.fields.defeat.points", plan: (target, amount) => target.planHarm(amount) },
    { label: "QUINTE.core.harm.healing", heals: true, plan: (target, amount) => target.planHealing(amount) },
  ],
  conditions: (actor) =>
    (["traits", "assets"] as const).flatMap((list) =>
      itemsIn(actor, list).map((item) => ({ name: item.name, path: item.path() })),
    ),
  endScene: call("endScene", {}),
};
