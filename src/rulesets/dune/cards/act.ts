import * as v from "valibot";
import type { Card, CardKind } from "../../../core/cards/card.ts";
import type { CardChange } from "../../../core/cards/change.ts";
import { cannotPay, unpaid } from "../../../core/cards/cost.ts";
import type { ActionCall, Offer } from "../../../core/cards/offer.ts";
import { t } from "../../../core/foundry/i18n.ts";
import type { Ref } from "../../../core/models/lookup.ts";
import type { Moment } from "../../../core/rules/moments.ts";
import { driveName, type DuneActor } from "../models/actors.ts";
import { duneActorAt, sideName } from "../models/conflict.ts";
import { DuneAsset, DuneTrait } from "../models/items.ts";
import { SIDES } from "../rules/board.ts";
import { DRIVES, SKILLS, SUPPORT_RANKS } from "../rules/character.ts";
import { SPEND_COST } from "../rules/momentum.ts";
import { isTemporary } from "../rules/temporary.ts";
import { call } from "./calls.ts";
import { cardChangeOf, STORED_CHANGES, type StoredChange } from "./changes.ts";
import { costsOf, costsOn, PAYMENT, priceText, type Payment } from "./costs.ts";

const RECIPE = v.object({
  name: v.string(),
  rank: v.picklist(SUPPORT_RANKS),
  role: v.string(),
  skills: v.array(v.picklist(SKILLS)),
  drives: v.array(v.picklist(DRIVES)),
  drive: v.number(),
  focus: v.string(),
  statement: v.string(),
});

const ACT = v.object({
  /** Its title is `QUINTE.dune.acts.<what>`. */
  what: v.string(),
  text: v.string(),
  side: v.optional(v.picklist(SIDES)),
  charge: PAYMENT,
  /** These are applied, and undone, with the payment. */
  deeds: STORED_CHANGES,
  /** These are on someone else's actor, and wait for its owner. */
  others: STORED_CHANGES,
  /** A supporting character that a player asks the GM to create. */
  wanted: v.optional(v.object({ id: v.string(), house: v.string(), recipe: RECIPE })),
});

type Act = v.InferOutput<typeof ACT>;

interface PaidOffer extends Pick<Offer, "step" | "id" | "label"> {
  /** In Momentum. Default: the usual cost of a spend. */
  price?: number;
  /** Default: the card's actor. */
  payer?: DuneActor | null;
  withThreat?: boolean;
}

/** Makes a button that has a price. `callWith` names its action, given the payment. There is none if the payer is gone. */
export function paidOffer(card: Card, offer: PaidOffer, callWith: (payment: Payment) => ActionCall): Offer[] {
  const { step, id, label, price = SPEND_COST, payer = duneActorAt(card.actor.uuid), withThreat } = offer;
  if (!payer) return [];
  const payment = { ...payer.priceOf({ momentum: price, withThreat }), roll: card.id };
  const hint = priceText(payment);
  const refusal = cannotPay(costsOf(payer.ref, payment));
  return [{ step, id, label, hint, refusal, by: payer.ref, ...callWith(payment) }];
}

/** Offers to move one more zone, or one more asset. */
export function furtherOffer(card: Card): Offer[] {
  const step = "further";
  return paidOffer(card, { step, label: t("QUINTE.dune.acts.further") }, (payment) =>
    call("extraMove", { step, payment }),
  );
}

/** Joins costs and stored changes into one card change, so that they are applied and undone together. */
export function appliedTogether(changes: readonly StoredChange[], costs: readonly CardChange[] = []): CardChange[] {
  const [lead, ...parts] = [...costs, ...changes.map((change, index) => cardChangeOf(change, "cost", index))];
  return lead ? [{ ...lead, parts }] : [];
}

/** Gives the moments that an action marks for timed effects. In a conflict, a character's turn is their one action. */
export function turnMoments({ uuid }: Ref): [Moment, string][] {
  return [
    ["turnStart", uuid],
    ["turnEnd", uuid],
  ];
}

/** Offers each character who starts an adventure to settle the statements that are still challenged. */
function rewriteOffers({ deeds }: Act): Offer[] {
  const characters = deeds.flatMap((deed) => (deed.do === "refresh" && duneActorAt(deed.target.uuid)) || []);
  return characters.flatMap((actor) =>
    DRIVES.filter((drive) => actor.challengedDrive(drive)).map((drive) => ({
      step: `rewrite-${actor.actor.id ?? ""}-${drive}`,
      label: t("QUINTE.dune.acts.rewrite"),
      hint: `${actor.ref.name} · ${driveName(drive)}`,
      by: actor.ref,
      ...call("rewriteStatement", { drive }),
    })),
  );
}

function actOffers(card: Card<Act>): Offer[] {
  const { what, wanted } = card.data;
  if (wanted && !game.actors.has(wanted.id))
    return [
      { step: "create", label: t("QUINTE.dune.supporting.create"), by: "gm", ...call("createSupporting", wanted) },
    ];
  if (what === "adventure") return rewriteOffers(card.data);
  return what === "move" && !unpaid(card, costsOn(card)) ? furtherOffer(card) : [];
}

/** Anything done with no dice: a spend, a move, passing the turn, ending the scene. */
export const actCard: CardKind<Act> = {
  type: "duneAct",
  schema: ACT,
  view: ({ data: { what, text, side, wanted } }) => ({
    title: t(`QUINTE.dune.acts.${what}`),
    subtitle: side ? sideName(side) : text,
    notes: wanted && [t(game.actors.has(wanted.id) ? "QUINTE.dune.supporting.made" : "QUINTE.dune.supporting.waits")],
  }),
  changes(card) {
    const costs = costsOn(card);
    return [
      ...appliedTogether(card.data.deeds, costs),
      ...card.data.others.map((change) => cardChangeOf(change, "click")),
    ];
  },
  ends({ actor, data: { what } }) {
    if (what === "endScene") return [["scene", "dune"]];
    // The game has no rests, so the break between two adventures stands for them.
    if (what === "adventure")
      return [
        ["longRest", "dune"],
        ["session", "dune"],
      ];
    return ["move", "retrieve", "wait"].includes(what) ? turnMoments(actor) : [];
  },
  // The end of a scene drops or keeps temporary traits and assets itself, under one Undo with what keeping them costs.
  spares: ({ data: { deeds } }, uuid, { effect, item }) =>
    deeds.some((deed) => deed.do === "rest" && deed.target.uuid === uuid) &&
    isTemporary([effect]) &&
    [DuneTrait, DuneAsset].some((Model) => duneActorAt(uuid)?.itemAt(item) instanceof Model),
  offers: actOffers,
};
