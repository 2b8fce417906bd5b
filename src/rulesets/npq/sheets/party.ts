import { t } from "../../../core/foundry/i18n.ts";
import type { PartyView } from "../../../core/ruleset/party.ts";
import { call } from "../cards/calls.ts";
import type { NpqCharacter } from "../models/character.ts";
import { liveCards } from "../models/shared-pools.ts";
import { heldBy, PILE } from "../rules/deck.ts";

/** Fills NPQ's section of the party view. */
export const partyView: PartyView<NpqCharacter> = {
  numbers: (actor) => [
    { label: t("QUINTE.npq.fields.fatigue"), ...actor.fatigueBar },
    { label: t("QUINTE.npq.fields.ranks.seuil"), value: actor.seuil },
    { label: t("QUINTE.npq.fields.effort"), value: actor.effort },
    { label: t("QUINTE.npq.party.wounds"), value: actor.untreatedWounds.length },
    { label: t("QUINTE.npq.pools.deck"), value: actor.hand.length, max: actor.handLimit },
    { label: t("QUINTE.npq.fields.xp"), value: actor.xp },
  ],
  shared: () => [{ label: t("QUINTE.npq.deck.pile"), value: heldBy(liveCards(), PILE).length }],

  restLabel: "QUINTE.npq.rest.long",
  rest: call("restParty", {}),
  award: call("awardParty", {}),
};
