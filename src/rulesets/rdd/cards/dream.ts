import { settledSituation } from "./situation.ts";
import { spellLanded, spellOffers } from "./spells.ts";
import * as v from "valibot";
import { cardAt, type CardKind } from "../../../core/cards/card.ts";
import { planRecorded } from "../../../core/cards/change-card.ts";
import { onActor } from "../../../core/cards/change.ts";
import type { CardView } from "../../../core/cards/view.ts";
import { t } from "../../../core/foundry/i18n.ts";
import { isRefusal } from "../../../core/rules/refusal.ts";
import { conform } from "../../../core/rules/schema.ts";
import { RddActor } from "../models/actor.ts";
import { ACT } from "../rules/fight.ts";
import { call } from "./calls.ts";
import { logText, rolledView, testChanges, withLog } from "./roll.ts";
import { LOG_ENTRY, RECORDED_CHANGES, TEST_RESULT } from "./schemas.ts";
import { unlessUndone, wasUndone } from "./standing.ts";

const DREAM_STEP = v.object({
  // Only `changes` may hold a hidden cell.
  ...RECORDED_CHANGES.entries,
  title: LOG_ENTRY,
  /** The entry that the card shows as its outcome. */
  lead: v.nullable(
    v.object({ ...LOG_ENTRY.entries, tone: v.picklist(["critical", "success", "mixed", "failure", "neutral"]) }),
  ),
  rolled: v.nullable(TEST_RESULT),
  /** The round of the fight that it takes, if any. */
  round: v.string(),
  /** The spells that take effect at the start of the next round. */
  spells: v.array(v.string()),
  /** The ids of the cards whose spells this one announces. */
  castings: v.optional(v.array(v.string())),
});

/** The data of one step of haut-rêve. */
export type DreamStep = v.InferOutput<typeof DREAM_STEP>;

/** One step of haut-rêve, worked out when it was played. */
export const dreamCard: CardKind<DreamStep> = {
  type: "rddDream",
  schema: DREAM_STEP,
  view(card) {
    const {
      data: { title, lead, rolled, log },
      actor,
    } = card;
    // Only the cards of version 0.1.0 tell of a magic item.
    const heading =
      title.code === "activating" ? t("QUINTE.rdd.dream.magicItem", { name: title.name ?? "" }) : logText(title);
    const view: CardView = { ...(rolled && rolledView(rolled, actor)), title: heading };
    if (lead) view.outcome = { text: logText(lead), tone: lead.tone, detail: view.outcome?.text };
    return unlessUndone(withLog(view, log, actor), card, "dream");
  },
  situation: ({ data }) =>
    settledSituation(data.rolled, ["casting", "reserving"].includes(data.title.code) ? "casting" : ""),
  changes(card) {
    const { id, actor: target } = card;
    const { title, changes, round, spells, rolled } = card.data;
    const step = onActor(RddActor, {
      step: "dream",
      label: t("QUINTE.rdd.tabs.dream"),
      target,
      applies: "roll",
      by: title.code === "byGm" ? "gm" : undefined,
      undoObstacle: () => spellLanded(card),
      plan(actor) {
        const plan = planRecorded(actor, changes);
        if (isRefusal(plan) || !round) return plan;
        const acts = actor.acts.filter((act) => act.round === round || act.round === actor.round);
        if (!acts.some((act) => act.kind === "dream" && act.round === round))
          acts.push(conform(ACT, { id, round, kind: "dream", extra: actor.dreaming }));
        spells.forEach((weapon, index) =>
          acts.push(conform(ACT, { id: `${id}${index}`, round, kind: "spell", weapon })),
        );
        return { set: { ...plan.set, acts } };
      },
    });
    return [...(changes.length > 0 ? [step] : []), ...testChanges(rolled, target)];
  },
  offers(card) {
    const map = { step: "map", label: t("QUINTE.rdd.dream.open"), by: card.actor, ...call("openMap", {}) };
    const castings = [card, ...(card.data.castings ?? []).map(cardAt)];
    return [
      ...(card.data.lead?.code === "meets" && !wasUndone(card, "dream") ? [map] : []),
      ...castings.flatMap((each) => (each?.is(dreamCard) ? spellOffers(each) : [])),
    ];
  },
};
