// The action conjuguée: one character asks for help, and others add half of their own bonus.
import * as v from "valibot";
import { cardOf, type Card, type CardKind } from "../../../core/cards/card.ts";
import { MODIFIER } from "../../../core/cards/schemas.ts";
import { askerName, readableReplies } from "../../../core/cards/secrets.ts";
import { modifierLines } from "../../../core/cards/view.ts";
import { signed, t } from "../../../core/foundry/i18n.ts";
import { modelAt, type Ref } from "../../../core/models/lookup.ts";
import { totalOf } from "../../../core/rules/modifier.ts";
import { PoolCharacter } from "../models/character.ts";
import { helpFrom } from "../rules/test.ts";
import { call } from "./calls.ts";

const CALL = v.object({
  /** What the character is trying to do. */
  task: v.string(),
  /** Set on a card that closes a call, where no roll answers that call itself. */
  ended: v.optional(v.picklist(["used", "dropped"])),
});

const HELP = v.object({
  /** The name of whoever is helped. */
  name: v.string(),
  /** What makes the helper's own net bonus. */
  bonuses: v.array(MODIFIER),
});

/** Holds what a call for help stores. */
export type HelpCall = v.InferOutput<typeof CALL>;
/** Names a helper, with their own net bonus. */
export type Helper = Ref & { bonus: number };

/** Lists those who have joined a call, the first to come first. */
export function helpersOf(asking: Card<HelpCall>): Helper[] {
  return readableReplies(asking, helpCard).map(({ actor, data }) => ({ ...actor, bonus: totalOf(data.bonuses) }));
}

/** Finds a character's latest call for help, until they have rolled with it or given it up. */
export function openCallOf({ uuid }: Ref): Card<HelpCall> | null {
  const message = game.messages.contents.findLast(
    (each) => String(each.type) === callCard.type && cardOf(each)?.actor.uuid === uuid,
  );
  const card = message && cardOf(message);
  return card?.is(callCard) && card.header.readable && !card.data.ended && !card.reply("roll") ? card : null;
}

/** Shows a call for help, which names its helpers as they join. */
export const callCard: CardKind<HelpCall> = {
  type: "poolCall",
  schema: CALL,
  gathers: "roll",
  view(card) {
    const { task, ended } = card.data;
    if (ended) return { title: t(`QUINTE.pool.help.${ended}`), subtitle: task };
    const joined = helpersOf(card).map(({ name, bonus }) =>
      t("QUINTE.pool.help.joined", { name, dice: signed(helpFrom(bonus)), bonus: signed(bonus) }),
    );
    const waiting = card.reply("roll") ? [] : [t("QUINTE.pool.help.explain")];
    return { title: t("QUINTE.pool.help.call"), subtitle: task, notes: joined.length > 0 ? joined : waiting };
  },
  offers(card) {
    if (card.data.ended || card.reply("roll")) return [];
    const [own, refusal] = [{ step: "roll", by: card.actor }, modelAt(card.actor.uuid, PoolCharacter)?.cannotAct()];
    return [
      { step: "help", label: t("QUINTE.pool.help.join"), ...call("joinHelp", {}) },
      { ...own, id: "test", label: t("QUINTE.core.dialog.roll"), refusal, ...call("test", {}) },
      { ...own, id: "drop", label: t("QUINTE.pool.help.drop"), ...call("dropCall", {}) },
    ];
  },
};

/** Shows what one helper brings. */
export const helpCard: CardKind<v.InferOutput<typeof HELP>> = {
  type: "poolHelp",
  schema: HELP,
  view(card) {
    const { name, bonuses } = card.data;
    const bonus = totalOf(bonuses);
    return {
      title: t("QUINTE.pool.help.title", { name: askerName(card, name) }),
      outcome: {
        text: signed(helpFrom(bonus)),
        tone: "neutral",
        detail: t("QUINTE.pool.roll.help", { bonus: signed(bonus) }),
      },
      lines: modifierLines(bonuses),
    };
  },
};
