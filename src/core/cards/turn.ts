import { modelAt } from "../foundry/references.ts";
import { coreSettings } from "../foundry/settings.ts";
import { t } from "../foundry/words.ts";
import { ActorModel } from "../models/actor.ts";
import type { Turn } from "../ruleset.ts";
import type { CardKind } from "./kind.ts";
import { postCard } from "./post.ts";

export const turnCard: CardKind<{ round: number }> = {
  type: "turn",
  view: ({ data, actor: { name } }) => ({
    title: t("QUINTE.core.turn.title", { name }),
    subtitle: t("QUINTE.core.turn.round", data),
  }),
};

export async function announceTurn({ combatant, round, id }: Turn): Promise<void> {
  const actor = modelAt(combatant.actor?.uuid, ActorModel);
  if (!actor || !coreSettings.get().turnCards) return;
  const mode = combatant.hidden ? "gm" : "public";
  await postCard(turnCard, { actor, data: { round }, once: id, mode });
}
