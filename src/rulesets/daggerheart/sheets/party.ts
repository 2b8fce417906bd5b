import { t } from "../../../core/foundry/i18n.ts";
import type { PartyView } from "../../../core/ruleset/party.ts";
import { call } from "../cards/calls.ts";
import { DaggerheartCharacter } from "../models/character.ts";
import type { DaggerheartCreature } from "../models/creature.ts";

/** The ruleset's section of the party view. */
export const partyView: PartyView<DaggerheartCreature> = {
  numbers(actor) {
    const tracks = [
      { label: t("QUINTE.daggerheart.fields.hitPoints.value"), ...actor.hitPoints },
      { label: t("QUINTE.daggerheart.fields.stress.value"), ...actor.stress },
    ];
    if (!(actor instanceof DaggerheartCharacter)) return tracks;
    const { armor, value } = actor.defence;
    return [
      ...tracks,
      { label: t("QUINTE.daggerheart.fields.hope.value"), ...actor.hope },
      { label: t("QUINTE.daggerheart.sheet.slots"), value: armor?.value ?? 0, max: armor?.max ?? 0 },
      { label: t("QUINTE.daggerheart.stats.evasion"), value },
    ];
  },

  rest: call("restParty", {}),
  award: call("awardParty", {}),
};
