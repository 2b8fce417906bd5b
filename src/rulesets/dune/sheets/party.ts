import { t } from "../../../core/foundry/i18n.ts";
import type { PartyView } from "../../../core/ruleset/party.ts";
import { call } from "../cards/calls.ts";
import { DuneCharacter, type DuneActor } from "../models/actors.ts";

/** Dune's section of the party view. */
export const partyView: PartyView<DuneActor> = {
  numbers: (actor) => [
    ...(actor instanceof DuneCharacter
      ? [
          { label: t("QUINTE.dune.fields.determination"), ...actor.determination },
          { label: t("QUINTE.dune.tabs.advancement"), value: actor.advancement },
        ]
      : []),
    {
      label: t("QUINTE.dune.fields.defeat.points"),
      value: actor.defeat.points,
      max: actor.defeatThreshold().requirement,
    },
    { label: t("QUINTE.dune.table.complications"), value: actor.heldTraits.filter((each) => each.complication).length },
  ],
  // The game has no rest: it is the end of a scene that clears what was suffered.
  restLabel: "QUINTE.dune.acts.endScene",
  rest: call("endScene", {}),
  award: call("awardParty", {}),
};
