import { t } from "../../../core/foundry/i18n.ts";
import type { ActorSheetDefinition } from "../../../core/ui/sheet-definition.ts";
import { sourcesText } from "../../../core/ui/sheet-parts.ts";
import type { DaggerheartCompanion } from "../models/companion.ts";
import { creatureActions, creatureContext } from "./creature.ts";

/** The sheet of a companion. */
export const companionSheet: ActorSheetDefinition<DaggerheartCompanion> = {
  header: "daggerheart/companion-header",
  tabs: { fight: "daggerheart/companion" },
  context: (actor) => ({
    ...creatureContext(actor),
    stats: [
      {
        label: t("QUINTE.daggerheart.stats.evasion"),
        value: actor.evasion,
        why: sourcesText(actor.sourcesOf("evasion")),
      },
    ],
  }),
  actions: creatureActions,
};
