// The card on which the GM asks for a roll, and the answers gather.
import type { Card, CardKind } from "../../cards/card.ts";
import type { Offer } from "../../cards/offer.ts";
import { isVoid, standingOf } from "../../cards/standing.ts";
import type { Answer } from "../../cards/view.ts";
import { nameOf, signed, t } from "../../foundry/i18n.ts";
import type { Ref } from "../../models/lookup.ts";
import { hidesDifficulty } from "../../models/visibility.ts";
import { folded } from "../../rules/typed-input.ts";
import { titleOf } from "../../ruleset/rolls.ts";
import { awaited, firstRoll, heldFor, mayStillRoll, REQUEST, type RollRequest } from "./answers.ts";

function missingAnswer(asked: Ref): string {
  return t(mayStillRoll(asked) ? "QUINTE.core.request.waiting" : "QUINTE.core.request.unable");
}

function answerOf(card: Card<RollRequest>, asked: Ref, index: number): Answer & { open?: boolean } {
  const { name } = asked;
  const roll = firstRoll(card, index)?.latest();
  if (roll?.isHeldFromReader) return { name, text: t("QUINTE.core.request.rolled"), tone: "hidden" };
  if (roll && !roll.header.readable) return { name, text: t("QUINTE.core.request.private"), tone: "hidden" };
  const { outcome, title = "" } = roll?.kind.view(roll) ?? {};
  if (!roll || !outcome) return { name, text: missingAnswer(asked) };
  const open = roll.header.whisper.length === 0;
  const standing = standingOf(roll);
  if (standing && (isVoid(standing) || standing === "due"))
    return { name, text: t(`QUINTE.core.card.standing.${standing}`), tone: "neutral", open };
  // Someone who lacks what was asked for rolls something else, and the answer must not pass for the roll asked.
  const asAsked = card.data.what.every((part) => folded(title).includes(folded(nameOf(part))));
  const text = [!asAsked && title, outcome.text, outcome.detail].filter(Boolean).join(" · ");
  return { name, text, tone: outcome.tone, open };
}

function revealOffers(card: Card<RollRequest>): Offer[] {
  if (awaited(card).length === 0 || !card.data.who.some((_, index) => firstRoll(card, index))) return [];
  const [label, hint] = [t("QUINTE.core.request.reveal"), t("QUINTE.core.request.revealHint")];
  return [{ step: "reveal", label, hint, by: "gm", action: "revealAnswers", args: {} }];
}

/** Defines the card on which the GM asks for a roll. */
export const requestCard: CardKind<RollRequest> = {
  type: "request",
  schema: REQUEST,
  view(card) {
    const { what, text, difficulty, veiled, modifier, mode, who } = card.data;
    const answers = who.map((asked, index) => answerOf(card, asked, index));
    const level = t(veiled ? "QUINTE.core.request.secretly" : "QUINTE.core.request.against", {
      value: nameOf(difficulty),
    });
    const terms = [
      hidesDifficulty(card.data) ? t("QUINTE.core.request.veiled") : level,
      modifier && t("QUINTE.core.request.modified", { value: signed(modifier) }),
      mode && t(`QUINTE.core.request.modes.${mode}`),
    ];
    return {
      title: t("QUINTE.core.request.of", { what: titleOf(what) }),
      subtitle: terms.filter(Boolean).join(" · "),
      notes: text ? [text] : [],
      answers,
      // Lines are what a copy holds, so only the public answers are among them.
      lines: answers.flatMap(({ name, text: value, open }) => (open ? { label: name, value } : [])),
    };
  },
  offers: (card) => [
    ...card.data.who.map((by, index) => ({
      step: `roll${index}`,
      label: t("QUINTE.core.request.rollFor", { name: by.name }),
      by,
      action: "answerRequest",
      args: { index },
    })),
    ...revealOffers(card),
  ],
  holdsFor: heldFor,
  answerMode: ({ data }) => data.mode,
};

/** Lists the roll modes that a request may set for its answers. */
export const ANSWER_MODES = ["gm", "blind"] as const;
