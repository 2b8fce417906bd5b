import * as v from "valibot";
import type { Card, CardKind } from "../../../core/cards/card.ts";
import type { Offer } from "../../../core/cards/offer.ts";
import { askerName, readableReplies } from "../../../core/cards/secrets.ts";
import { t } from "../../../core/foundry/i18n.ts";
import type { Ref } from "../../../core/models/lookup.ts";
import { refuse } from "../../../core/rules/refusal.ts";
import { attributName } from "../models/character.ts";
import { ATTRIBUTS } from "../rules/character.ts";
import { limitHelp } from "../rules/poignee.ts";
import { call } from "./calls.ts";
import { characterOf, effortCosts } from "./changes.ts";
import { diceText, MAKEUP, makeupLines, makeupTitle } from "./rolled.ts";
import { withSecrets } from "./secrets.ts";

const CALL = v.object({
  attribut: v.picklist(ATTRIBUTS),
  /** How many may help actively. */
  score: v.number(),
  /** The terms of the GM's request that the roll answers. */
  terms: v.optional(v.object({ difficulty: v.optional(v.number()), veiled: v.boolean(), modifier: v.number() })),
});

const HELP = v.object({
  /** The name of whoever is helped. */
  name: v.string(),
  /** Null for passive help. */
  active: v.nullable(v.object({ makeup: MAKEUP, poignee: v.number(), cost: v.number() })),
  dice: v.number(),
  refused: v.boolean(),
});

/** Holds what a call for help stores. */
export type HelpCall = v.InferOutput<typeof CALL>;
/** Holds what a helper's card stores. */
export type Help = v.InferOutput<typeof HELP>;

/** Lists the help that counts, under each helper's name: paid for, not refused, and active only while there is room. */
export function helpersOf(asking: Card<HelpCall>): (Help & Ref)[] {
  const given = readableReplies(asking, helpCard).flatMap((card) => {
    const { active, refused } = card.data;
    if (refused || card.superseded) return [];
    if (active && active.cost > 0 && !card.applied("effort", card.actor.uuid)) return [];
    return [{ ...card.data, ...card.actor }];
  });
  return limitHelp(given, asking.data.score);
}

/** Shows a call for help, which gathers the helpers until its author rolls. */
export const callCard: CardKind<HelpCall> = {
  type: "npqCall",
  schema: CALL,
  gathers: "roll",
  view: ({ data }) => ({
    title: t("QUINTE.npq.help.call"),
    subtitle: attributName(data.attribut),
    notes: [t("QUINTE.npq.help.explain", { most: data.score })],
  }),
  offers(card) {
    if (card.reply("roll")) return [];
    const helpers = helpersOf(card);
    const full = helpers.filter(({ active }) => active).length >= card.data.score;
    const join = (id: "active" | "passive"): Offer => ({
      step: "help",
      id,
      label: t(`QUINTE.npq.help.${id}`),
      refusal: id === "active" && full ? refuse("tooManyHelpers", { most: card.data.score }) : null,
      ...call("joinHelp", { active: id === "active" }),
    });
    const hint = helpers.map(({ name, dice }) => `${name} ${diceText(dice)}`).join(", ");
    const roll = {
      step: "roll",
      label: t("QUINTE.core.dialog.roll"),
      hint,
      by: card.actor,
      refusal: characterOf(card)?.cannotAct(),
      ...call("rollWithHelp", {}),
    };
    return [join("active"), join("passive"), roll];
  },
};

/** Shows the dice that one helper gives. */
export const helpCard: CardKind<Help> = {
  type: "npqHelp",
  schema: HELP,
  view(card) {
    const { name, active, dice, refused } = card.data;
    const makeup = active && { ...active.makeup, aspects: withSecrets(card, active.makeup.aspects) };
    return {
      title: t("QUINTE.npq.help.title", { name: askerName(card, name) }),
      subtitle: makeup ? makeupTitle(makeup) : t("QUINTE.npq.help.passive"),
      outcome: refused
        ? { text: t("QUINTE.npq.help.refused"), tone: "failure" }
        : { text: diceText(dice), tone: "success" },
      lines: makeup && !refused ? makeupLines(makeup) : [],
    };
  },
  // Help that the GM refuses costs nothing.
  changes: ({ actor, data: { active, refused } }) =>
    effortCosts(actor, active && !refused ? active.cost : 0).map((cost) => ({ ...cost, stays: false })),
  offers(card) {
    if (card.data.refused || card.parent?.reply("roll")) return [];
    return [{ step: "replace", label: t("QUINTE.npq.help.refuse"), by: "gm", ...call("refuseHelp", {}) }];
  },
};
