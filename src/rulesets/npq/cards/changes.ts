// The changes and offers that several cards share.
import { damageAdjustments } from "../../../core/cards/abilities/answers.ts";
import { situationOf } from "../../../core/cards/abilities/reach.ts";
import type { Card } from "../../../core/cards/card.ts";
import { onActor, onPool, type CardChange } from "../../../core/cards/change.ts";
import { actorCost, poolCost } from "../../../core/cards/cost.ts";
import type { Offer } from "../../../core/cards/offer.ts";
import { t } from "../../../core/foundry/i18n.ts";
import type { Plan } from "../../../core/journal/ports.ts";
import { modelAt, type Ref } from "../../../core/models/lookup.ts";
import { totalFor } from "../../../core/rules/abilities/adjustments.ts";
import { hash } from "../../../core/rules/hash.ts";
import { isRefusal, type Refusal } from "../../../core/rules/refusal.ts";
import { NpqCharacter } from "../models/character.ts";
import { deck, liveCards } from "../models/shared-pools.ts";
import type { DeckCard } from "../rules/deck.ts";
import { call } from "./calls.ts";

type ChangeOptions = Pick<CardChange, "step" | "label" | "applies" | "by" | "parts">;
type DeckMove = (cards: DeckCard[]) => DeckCard[] | Refusal;

/** Gives the character whose card this is. Null if it is gone. */
export function characterOf(card: Card): NpqCharacter | null {
  return modelAt(card.actor.uuid, NpqCharacter);
}

/** Makes a change to a character. */
export function onCharacter(
  target: Ref,
  options: ChangeOptions,
  plan: (actor: NpqCharacter) => Plan | Refusal,
): CardChange {
  return onActor(NpqCharacter, { ...options, target, plan });
}

function planDeck(move: DeckMove): Plan | Refusal {
  const cards = move(liveCards());
  return isRefusal(cards) ? cards : { set: { cards } };
}

/** Makes a change to who holds the cards. */
export function onDeck(options: ChangeOptions, move: DeckMove): CardChange {
  return onPool(deck, { ...options, plan: () => planDeck(move) });
}

/** Makes a move of cards that is a cost, and so is applied as soon as its card is posted. */
export function deckCost(
  { by, ...options }: Pick<CardChange, "step" | "label" | "by" | "stays">,
  move: DeckMove,
): CardChange {
  return { ...poolCost(deck, { ...options, plan: () => planDeck(move) }), by };
}

/** Lists the cost of a poignée: its effort, and the critical's dice that it used up. Empty when it is free. */
export function effortCosts(target: Ref, effort: number, edge = 0): CardChange[] {
  if (effort <= 0 && edge === 0) return [];
  return [
    actorCost(NpqCharacter, {
      step: "effort",
      label: t("QUINTE.npq.fields.effort"),
      stays: true,
      target,
      plan: (actor) => actor.planEffort(effort, edge === 0 ? {} : { edge: 0 }),
    }),
  ];
}

/** Makes the cost of a spell of some level. */
export function castingCost(target: Ref, level: number, step = "cast"): CardChange {
  return actorCost(NpqCharacter, {
    step,
    label: t("QUINTE.npq.spell.cast"),
    target,
    plan(self) {
      const left = self.afterCasting(level);
      return isRefusal(left) ? left : { set: left };
    },
  });
}

/** Gives what a target's abilities leave of a card's damage. */
export function damageLeft(card: Card, target: Ref, damage: number): number {
  const { facts, numbers } = situationOf(card);
  const adjustments = damageAdjustments(card, target, { facts, numbers: { ...numbers, damage } });
  return Math.max(0, damage - totalFor(adjustments, "spare"));
}

/** Makes the change that deals damage to the card's own character. */
export function damageChange(card: Card, damage: number, applies: CardChange["applies"] = "click"): CardChange {
  const target = card.actor;
  const label = t("QUINTE.npq.harm.damage", { damage });
  return onCharacter(target, { step: "damage", label, applies }, (actor) =>
    actor.planDamage(damageLeft(card, target, damage)),
  );
}

/** Offers a wound and an endurance roll, once the card's damage has pushed fatigue past a multiple of the encaissement. */
export function worseningOffers(card: Card, step = "damage", target = card.actor): Offer[] {
  // `planDamage` wrote the number in the journal entry's note.
  const score = Number(card.applied(step, target.uuid)?.note ?? 0);
  if (!(score > 0)) return [];
  // An ability may deal damage several times on one card.
  const row = step === "damage" ? "" : hash(step, target.uuid);
  const whose = row && `${target.name} · `;
  return [
    {
      step: `wound${row}`,
      label: t("QUINTE.npq.harm.wound"),
      hint: `${whose}+${score}`,
      by: "gm",
      ...call("inflictWound", { score, row, target: target.uuid }),
    },
    {
      step: `endure${row}`,
      label: t("QUINTE.npq.purposes.endurance"),
      hint: whose + t("QUINTE.npq.roll.atDifficulty", { difficulty: score }),
      by: target,
      refusal: modelAt(target.uuid, NpqCharacter)?.cannotAct(),
      ...call("endure", { difficulty: score, row }),
    },
  ];
}

/** Offers to settle the hand, while a step's draw has left it over its limit or with two cards to choose from. */
export function settleOffers(card: Card, step: string): Offer[] {
  if (!card.applied(step, deck.uuid) || !characterOf(card)?.handUnsettled) return [];
  return [{ step: "settle", label: t("QUINTE.npq.deck.settle"), by: card.actor, ...call("settleHand", {}) }];
}
