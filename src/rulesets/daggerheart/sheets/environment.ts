import { t } from "../../../core/foundry/i18n.ts";
import type { ActorSheetDefinition } from "../../../core/ui/sheet-definition.ts";
import { itemRow, sourcesText } from "../../../core/ui/sheet-parts.ts";
import { mayScale, scaleFromSheet } from "../actions/scale.ts";
import type { DaggerheartEnvironment } from "../models/environment.ts";
import { countdownActions, countdownRows } from "./countdowns.ts";

/** The sheet of an environment. */
export const environmentSheet: ActorSheetDefinition<DaggerheartEnvironment> = {
  header: "daggerheart/environment-header",
  menu: "daggerheart/tier-menu",
  subtitle: ({ tier, kind }) => [
    `${t("QUINTE.daggerheart.fields.tier")} ${tier}`,
    t(`QUINTE.daggerheart.environment.kinds.${kind}`),
  ],
  tabs: { fight: "daggerheart/environment" },

  context: (actor) => ({
    difficulty: { value: actor.defence.value, why: sourcesText(actor.sourcesOf("difficulty")) },
    scalable: mayScale(actor),
    summary: actor.summary,
    passages: (["impulses", "adversaries"] as const).flatMap((name) =>
      actor[name] ? { label: t(`QUINTE.daggerheart.fields.${name}`), text: actor[name] } : [],
    ),
    features: actor.parts.map(itemRow),
    countdowns: countdownRows(actor.ref.uuid),
  }),

  actions: countdownActions,
  openActions: { scale: scaleFromSheet },
};
