import type { Card, CardKind } from "../../../core/cards/card.ts";
import { onActor, type CardChange } from "../../../core/cards/change.ts";
import type { ActionCall, Offer } from "../../../core/cards/offer.ts";
import type { CardSituation } from "../../../core/cards/situation.ts";
import { t } from "../../../core/foundry/i18n.ts";
import type { Held } from "../../../core/rules/abilities/ability.ts";
import { isRefusal, refuse, type Refusal } from "../../../core/rules/refusal.ts";
import type { Aspect } from "../models/aspects.ts";
import { KNOCKED_OUT, type NpqCharacter } from "../models/character.ts";
import { NpqFigurant } from "../models/figurant.ts";
import { offeredAspects } from "../models/offered-aspects.ts";
import { settings } from "../models/settings.ts";
import { deck } from "../models/shared-pools.ts";
import { buyBack, discard, draw, GM, heldBy } from "../rules/deck.ts";
import { boxesTicked } from "../rules/harm.ts";
import { ASPECT_EFFORT, reroll } from "../rules/poignee.ts";
import { gmCardMove, inPlay, knocksOut } from "../rules/roll.ts";
import { succeeds } from "../rules/test.ts";
import { call } from "./calls.ts";
import {
  castingCost,
  characterOf,
  damageChange,
  damageLeft,
  deckCost,
  effortCosts,
  onCharacter,
  onDeck,
  settleOffers,
  worseningOffers,
} from "./changes.ts";
import { exchangeSentence, ROLLED, rolledView, rollFacts, type Rolled } from "./rolled.ts";
import { withSecrets } from "./secrets.ts";

function deckChanges({ actor: { uuid }, data: { played, against, lots } }: Card<Rolled>): CardChange[] {
  const changes: CardChange[] = [];
  if (against) {
    const options = { step: "against", label: t("QUINTE.npq.deck.gmPlay"), by: "gm", stays: true } as const;
    changes.push(deckCost(options, (cards) => discard(cards, GM, [against])));
  }
  if (played && played.veto !== "refused") {
    const { card, lots: two } = played;
    const label = t(two ? "QUINTE.npq.deck.buy" : "QUINTE.npq.deck.play");
    const options = { step: "play", label, stays: !!two };
    changes.push(deckCost(options, (cards) => (two ? buyBack(cards, uuid, card, two) : discard(cards, uuid, [card]))));
  }
  if (lots.length > 0) {
    const label = t(lots.length > 1 ? "QUINTE.npq.deck.double" : "QUINTE.npq.deck.gained");
    changes.push(onDeck({ step: "draw", label }, (cards) => draw(cards, uuid, lots, lots.length > 1)));
  }
  return changes;
}

function outcomeChanges(card: Card<Rolled>): CardChange[] {
  const { actor, data } = card;
  const { result, harm, foe } = data;
  const changes: CardChange[] = [];
  if (data.magic && result.pouvoir > 0) {
    const options = { step: "magic", label: t("QUINTE.npq.fields.magic"), applies: "roll" } as const;
    changes.push(onCharacter(actor, options, ({ magic }) => ({ set: { magic: magic + result.pouvoir } })));
  }
  if (knocksOut(data, result.outcome)) {
    const options = { step: "ko", label: t("QUINTE.npq.purposes.endurance"), applies: "roll" } as const;
    changes.push(onCharacter(actor, options, () => KNOCKED_OUT));
  }
  if (harm.taken > 0) changes.push(damageChange(card, harm.taken));
  const ticked = boxesTicked(harm.dealt, foe?.extra ?? false);
  if (foe && ticked > 0) {
    changes.push(
      onActor(NpqFigurant, {
        step: "boxes",
        label: t("QUINTE.npq.fields.boxes._"),
        target: foe,
        plan: (figurant) => figurant.planBoxes(boxesTicked(damageLeft(card, foe, harm.dealt), foe.extra)),
      }),
    );
  }
  return changes;
}

/** Tells how many dice an aspect of that score may reroll now, or why it may reroll none. */
export function rerollState(actor: NpqCharacter, data: Rolled, aspect = 1): ReturnType<typeof reroll> {
  const slots = data.aspects.length + data.rerolls.length;
  return reroll({ faces: data.faces, seuil: data.seuil, slots, aspect, effort: actor.effort }, settings.get());
}

/** Lists the aspects that a roll has not used yet, in its poignée or for a reroll. */
export function unusedAspects(actor: NpqCharacter, { aspects, rerolls }: Rolled): Aspect[] {
  return offeredAspects(actor)
    .filter(({ kind }) => kind !== "faille")
    .filter(({ id }) => ![...aspects, ...rerolls].some((used) => used.id === id));
}

/** Tells why a player can no longer change a roll. Drawing the card gained, or taking the damage, ends it. */
export function cannotChange(card: Card<Rolled>): Refusal | null {
  const { foe } = card.data;
  if (card.superseded) return refuse("superseded");
  const ends = [card.applied("draw", deck.uuid), card.applied("damage", card.actor.uuid), card.reply("cast")];
  return [...ends, foe && card.applied("boxes", foe.uuid)].some(Boolean) ? refuse("rollOver") : null;
}

function isSpent({ faces, played }: Rolled): boolean {
  return faces.length === 0 || (!!played && played.veto !== "refused");
}

/** Tells why no card can be played on a roll. */
export function cannotPlayCard(data: Rolled): Refusal | null {
  if (isSpent(data)) return refuse("rollOver");
  return data.against && !settings.get().counterCards ? refuse("noCounter") : null;
}

function playerOffers(card: Card<Rolled>, actor: NpqCharacter): Offer[] {
  const { data } = card;
  if (isSpent(data)) return [];
  const offers: Offer[] = [];
  const state = rerollState(actor, data);
  const refusal = isRefusal(state) ? state : null;
  if (unusedAspects(actor, data).length > 0 && (!refusal || refusal.refused === "noEffort")) {
    const hint = t("QUINTE.npq.roll.cost", { cost: ASPECT_EFFORT });
    const options = { step: "replace", id: "reroll", label: t("QUINTE.npq.reroll.title"), hint, refusal };
    offers.push({ ...options, by: card.actor, picks: [...data.faces.keys()], ...call("reroll", {}) });
  }
  if (actor.hand.length > 0) {
    const options = { step: "replace", id: "play", label: t("QUINTE.npq.deck.play"), refusal: cannotPlayCard(data) };
    offers.push({ ...options, by: card.actor, ...call("playCard", {}) });
  }
  return offers;
}

function gmOffers({ data }: Card<Rolled>, actor: NpqCharacter, open: boolean): Offer[] {
  const { outcome, critical } = data.result;
  const judged = data.difficulty !== null;
  const offers: Offer[] = [];
  const add = (step: string, id: string, label: string, action: ActionCall): void => {
    offers.push({ step, id, label, by: "gm", ...action });
  };
  if (!judged) add("replace", "difficulty", t("QUINTE.npq.roll.setDifficulty"), call("giveDifficulty", {}));
  if (inPlay(data)) {
    add("replace", "refuse", t("QUINTE.npq.deck.refuse"), call("vetoCard", { veto: "refused" }));
    add("replace", "buy", t("QUINTE.npq.deck.buy"), call("vetoCard", { veto: "bought" }));
  }
  if (open && !data.against && heldBy(deck.state.cards, GM).length > 0) {
    add("replace", "against", t("QUINTE.npq.deck.gmPlay"), call("playAgainst", {}));
  }
  const cardMove = judged ? gmCardMove(outcome) : null;
  if (cardMove === "give") add("gift", "", t("QUINTE.npq.deck.give"), call("giveCard", {}));
  if (cardMove === "take" && actor.hand.length > 0) add("gift", "", t("QUINTE.npq.deck.take"), call("takeCard", {}));
  if (judged && critical) add("critical", "", t("QUINTE.npq.critical.pick"), call("pickCritical", {}));
  return offers;
}

/** Lists what the coup that a card triggered can do. */
export function coupAbilities(actor: NpqCharacter, { played }: Rolled): Held[] {
  if (!played?.item || played.veto) return [];
  return actor.abilities.held.filter(({ item, ability }) => item === played.item && ability.when === "use");
}

function situation(card: Card<Rolled>): CardSituation {
  const { actor, data } = card;
  const { result, harm, foe, difficulty, weapon, spell, aspects } = data;
  const { outcome, great, qualites, pouvoir } = result;
  const judged = difficulty !== null;
  const target = foe && { uuid: foe.uuid, name: foe.name };
  return {
    facts: {
      ...rollFacts(data, [weapon, spell, ...aspects.map(({ id }) => id)]),
      ...(judged && { result: [outcome, ...(great ? ["great"] : [])] }),
    },
    success: judged ? succeeds(outcome) : null,
    settled: data.faces.length === 0 || !!cannotChange(card),
    // The one roll of an exchange is made against the figurant's defence, which can no longer change.
    targets: target ? [{ ...target, settled: true }] : [],
    harms: [
      ...(harm.taken > 0 ? [{ step: "damage", target: actor }] : []),
      ...(target && harm.dealt > 0 ? [{ step: "boxes", target }] : []),
    ],
    numbers: { qualites, pouvoir, damage: harm.taken + harm.dealt },
    resistAt: qualites,
  };
}

/** Shows a roll of a poignée. A reroll, a played card or a late difficulté posts another in its place. */
export const rollCard: CardKind<Rolled> = {
  type: "npqRoll",
  schema: ROLLED,
  situation,
  amendable: true,
  view(card) {
    const { data } = card;
    const shown = { ...data, aspects: withSecrets(card, data.aspects), rerolls: withSecrets(card, data.rerolls) };
    return { ...rolledView(shown), sentence: exchangeSentence(card.actor, data) };
  },
  changes(card) {
    const { effort, edge, level } = card.data.cost;
    // What stays paid belongs to the card that first asked for it.
    const paid = card.replaced().flatMap((old) => (old.is(rollCard) ? deckChanges(old) : []));
    const isNew = ({ step }: CardChange): boolean => !paid.some((old) => old.stays && old.step === step);
    const casting = level ? [{ ...castingCost(card.actor, level, "casting"), stays: true }] : [];
    return [
      ...effortCosts(card.actor, effort, edge),
      ...casting,
      ...deckChanges(card).filter(isNew),
      ...outcomeChanges(card),
    ];
  },
  offers(card) {
    const actor = characterOf(card);
    if (!actor || card.superseded) return [];
    const { spell } = card.data;
    const open = !cannotChange(card);
    // Until the roll's pouvoir is added, effort would pay in its place.
    const gathering = card.data.magic && card.data.result.pouvoir > 0 && !card.applied("magic", card.actor.uuid);
    const refusal = actor.cannotAct() ?? (gathering ? refuse("magicFirst") : null);
    const cast = { step: "cast", label: t("QUINTE.npq.spell.cast"), by: card.actor, refusal };
    return [
      ...(open ? playerOffers(card, actor) : []),
      ...(spell ? [{ ...cast, ...call("cast", { itemId: spell }) }] : []),
      ...coupAbilities(actor, card.data).map(({ key, name }) => ({
        ...{ step: "coup", id: key, label: name, by: card.actor },
        ...call("playCoup", { key }),
      })),
      ...settleOffers(card, "draw"),
      ...(card.data.played?.lots && !card.applied("draw", deck.uuid) ? settleOffers(card, "play") : []),
      ...worseningOffers(card),
      ...(game.user.isGM ? gmOffers(card, actor, open) : []),
    ];
  },
};
