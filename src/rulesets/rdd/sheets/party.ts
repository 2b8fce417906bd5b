import { t } from "../../../core/foundry/i18n.ts";
import type { PartyView } from "../../../core/ruleset/party.ts";
import { call } from "../cards/calls.ts";
import type { RddActor } from "../models/actor.ts";
import { clock, timeNow, timeText } from "../models/clock.ts";

/** This game's section of the party view. */
export const partyView: PartyView<RddActor> = {
  numbers: (actor) => [
    ...actor.tracks.map(({ id, value, max }) => ({ label: t(`QUINTE.rdd.tracks.${id}`), value, max })),
    { label: t("QUINTE.rdd.mods.etat"), value: actor.vitals.etat },
    { label: t("QUINTE.rdd.fields.moral"), value: actor.moral },
    { label: t("QUINTE.rdd.fields.stress"), value: actor.stress },
  ],
  shared: () => [{ label: clock.name, value: timeText(timeNow()) }],

  rest: call("restParty", {}),
  award: call("awardParty", {}),
};
