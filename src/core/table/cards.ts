// The card on which the GM asks for a roll, and the answers gather.
import type { Card } from "../cards/card.ts";
import type { CardKind } from "../cards/kind.ts";
import type { Answer } from "../cards/view.ts";
import { isVeiled, type Ref } from "../foundry/references.ts";
import type { RollMode } from "../foundry/version.ts";
import { signed, t } from "../foundry/words.ts";
import type { Named, Rollable } from "./table.ts";

export function nameOf({ key, name = "" }: Named): string {
  return key ? t(key) : name;
}

export function titleOf(what: readonly Named[]): string {
  return what.map(nameOf).join(" + ") || t("QUINTE.core.request.any");
}

export interface Request {
  what: Rollable[];
  /** What the roll is for, in the GM's words. */
  text: string;
  difficulty: Named & { value: number };
  veiled: boolean;
  modifier: number;
  /** The roll mode of the answers; by default, each player's own. */
  mode?: RollMode;
  who: Ref[];
}

/** The roll that counts: past any reroll, and past a card that only called for help. */
function lastRoll(card: Card): Card {
  const latest = card.latest();
  const next = latest.kind.view(latest).outcome ? null : latest.reply("roll");
  return next ? lastRoll(next) : latest;
}

function answerOf(card: Card, name: string, index: number): Answer & { open?: boolean } {
  const reply = card.reply(`roll${index}`);
  const roll = reply && lastRoll(reply);
  if (roll && !roll.envelope.readable) return { name, text: t("QUINTE.core.request.private"), tone: "hidden" };
  const outcome = roll?.kind.view(roll).outcome;
  if (!outcome) return { name, text: t("QUINTE.core.request.waiting") };
  const text = [outcome.text, outcome.detail].filter(Boolean).join(" · ");
  return { name, text, tone: outcome.tone, open: roll.envelope.whisper.length === 0 };
}

export const requestCard: CardKind<Request> = {
  type: "request",
  view(card) {
    const { what, text, difficulty, veiled, modifier, mode, who } = card.data;
    const answers = who.map(({ name }, index) => answerOf(card, name, index));
    const level = t(veiled ? "QUINTE.core.request.secretly" : "QUINTE.core.request.against", {
      value: nameOf(difficulty),
    });
    const terms = [
      isVeiled(card.data) ? t("QUINTE.core.request.veiled") : level,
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
  offers: (card) =>
    card.data.who.map((by, index) => ({
      step: `roll${index}`,
      label: t("QUINTE.core.request.rollFor", { name: by.name }),
      by,
      run: async (quick) => (await import("./request.ts")).answerRequest(card, index, quick),
    })),
  answerMode: ({ data }) => data.mode,
};
