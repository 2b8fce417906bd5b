// What can follow a test. Each user is shown only the choices that are open to them now.
import type { Card } from "../../../core/cards/card.ts";
import { cannotPay, unpaid } from "../../../core/cards/cost.ts";
import type { ActionCall, Offer } from "../../../core/cards/offer.ts";
import { t } from "../../../core/foundry/i18n.ts";
import { totalOf } from "../../../core/rules/modifier.ts";
import { same } from "../../../core/rules/paths.ts";
import { isRefusal } from "../../../core/rules/refusal.ts";
import { sum } from "../../../core/rules/track.ts";
import type { DuneActor } from "../models/actors.ts";
import { conflictPool, duneActorAt, pieceOf, undefeatedPieces } from "../models/conflict.ts";
import { settings } from "../models/settings.ts";
import { resist, resistCost } from "../rules/defeat.ts";
import { spendCost } from "../rules/momentum.ts";
import { actCard, furtherOffer, paidOffer } from "./act.ts";
import { call } from "./calls.ts";
import { costsOf, costsOn, FREE, priceText, type Payment } from "./costs.ts";
import { recordedSince } from "./momentum.ts";
import type { TestRequest } from "./request.ts";
import { exchangeOffers, rollOffer } from "./roll.ts";
import { taskOffers } from "./task.ts";
import { complicationsOf, rerollable, taskAfter, type TestData } from "./test-data.ts";

type Test = Card<TestData>;

function answered(card: Test, prefix: string): Card[] {
  return card.replies().filter(({ source }) => source.link?.step.startsWith(prefix));
}

/** Tells whether a test can still be rerolled or passed at a cost: nothing has been built on its dice. */
export function canReplace(card: Test): boolean {
  const applied = card
    .changes()
    .some(({ step, target, applies }) => applies === "click" && card.applied(step, target.uuid));
  const [, , turn] = card.applied("turn", conflictPool.uuid)?.changes[0] ?? [];
  const movedOn = turn !== undefined && !same(turn, conflictPool.state.turn);
  return !(card.data.atCost || applied || movedOn || card.replies().length > 0);
}

function replaceOffers(card: Test, actor: DuneActor): Offer[] {
  const { result, drive, request } = card.data;
  if (!canReplace(card)) return [];
  const price = actor.priceOf({ determination: 1 });
  const picks = rerollable(card.data);
  const reroll: Offer = {
    step: "replace",
    label: t("QUINTE.dune.card.reroll"),
    hint: priceText(price),
    by: card.actor,
    picks,
    ...call("reroll", {}),
  };
  const atACost: Offer = {
    step: "replace",
    id: "cost",
    label: t("QUINTE.dune.outcomes.atCost"),
    by: "gm",
    ...call("succeedAtCost", {}),
  };
  const mayReroll = picks.length > 0 && !cannotPay(costsOf(card.actor, price)) && !actor.lacksStatement(drive);
  return [...(mayReroll ? [reroll] : []), ...(result.success || request.against ? [] : [atACost])];
}

function complicationOffers(card: Test): Offer[] {
  const settled = answered(card, "complication").length;
  if (settled >= complicationsOf(card.data)) return [];
  const step = `complication${settled}`;
  const cancel = { step, id: "cancel", label: t("QUINTE.dune.acts.cancel"), withThreat: true };
  return [
    {
      step,
      label: t("QUINTE.dune.card.complicate"),
      by: card.actor,
      ...call("complicate", { what: "complication", step }),
    },
    ...(settings.get().threat
      ? paidOffer(card, cancel, (payment) => call("declare", { what: "cancel", step, payment }))
      : []),
  ];
}

/** Gives the Momentum that an NPC with no pool has left of what its roll earned. Undefined for one with a pool. */
function budgetOf(card: Test): number | undefined {
  const spent = answered(card, "spend").map((each) => (each.is(actCard) ? spendCost(each.data.what) : 0));
  return card.data.purse === "none" ? card.data.result.momentum - sum(spent) : undefined;
}

function spendOffers(card: Test): Offer[] {
  const step = `spend${answered(card, "spend").length}`;
  const budget = budgetOf(card);
  return (["question", "trait", "asset"] as const)
    .filter((what) => spendCost(what) <= (budget ?? Infinity))
    .flatMap((what) =>
      paidOffer(card, { step, id: what, label: t(`QUINTE.dune.acts.${what}`), price: spendCost(what) }, () =>
        call("spendFromRoll", { what, step, budget }),
      ).map((offer) =>
        budget === undefined ? offer : { ...offer, hint: priceText({ ...FREE, momentum: spendCost(what) }) },
      ),
    )
    .filter(({ refusal }) => !refusal);
}

function moveOffers(card: Test): Offer[] {
  const { request, result, atCost } = card.data;
  if (!request.always) return [];
  if (result.success) {
    const push = {
      step: "push",
      label: t("QUINTE.dune.acts.push"),
      by: card.actor,
      ...call("extraMove", { step: "push" }),
    };
    return [...(request.action === "bold" ? [push] : []), ...(atCost ? [] : furtherOffer(card))];
  }
  const side = pieceOf(card.actor.uuid)?.side;
  const enemies = undefeatedPieces().flatMap((piece) => (piece.side === side ? [] : (duneActorAt(piece.actor) ?? [])));
  const enemy = enemies.find((each) => each.actor.isOwner);
  if (!enemy) return [];
  return [
    { step: "react", label: t("QUINTE.dune.acts.react"), actor: enemy.ref, ...call("extraMove", { step: "react" }) },
  ];
}

function resistOffers(card: Test, target: DuneActor): Offer[] {
  const price = resistCost(target.defeat);
  const ways = settings.get().threat && !target.npc ? [false, true] : [false];
  const label = t("QUINTE.dune.acts.resist");
  return [
    ...ways.flatMap((withThreat) =>
      paidOffer(card, { step: "resist", id: String(withThreat), label, price, payer: target, withThreat }, (payment) =>
        call("complicate", { what: "resist", step: "resist", payment }),
      ),
    ),
    {
      step: "resist",
      label: t("QUINTE.dune.acts.yield"),
      by: target.ref,
      ...call("declare", { what: "yield", step: "resist" }),
    },
  ];
}

function attackOffers(card: Test): Offer[] {
  const { request, result, atCost } = card.data;
  const target = request.action === "attack" && result.success ? duneActorAt(request.target?.uuid ?? "") : null;
  if (!target) return [];
  const buy = (step: string, callWith: (answer: { step: string; payment: Payment }) => ActionCall): Offer[] =>
    atCost
      ? []
      : paidOffer(card, { step, label: t(`QUINTE.dune.acts.${step}`) }, (payment) => callWith({ step, payment }));
  if (!card.applied("hit", target.ref.uuid))
    return target.defeated ? [] : buy("sharpen", (answer) => call("declare", { ...answer, what: "sharpen" }));
  if (!target.defeated) {
    return card.reply("resist")
      ? []
      : buy("wound", (answer) => call("complicate", { ...answer, what: "wound", target: target.ref }));
  }
  if (target.defeat.card !== card.id || target.defeat.state !== "defeated") return [];
  if (!card.reply("resist") && !isRefusal(resist(target.defeat, target.defeatThreshold())))
    return resistOffers(card, target);
  return buy("lasting", (answer) => call("makeLasting", { ...answer, target: target.ref }));
}

/** Offers the attacker's roll, once the defence has set its difficulty. */
function counterOffers(card: Test): Offer[] {
  const { request, result, modifiers } = card.data;
  if (!request.against || !request.target) return [];
  const defender = totalOf(modifiers);
  const all = { ...request.against.modifiers, ...(defender !== 0 && { defender }) };
  const counter: TestRequest = { ...request.against, modifiers: all, difficulty: result.successes, set: "defence" };
  return exchangeOffers(request.target, counter, rollOffer(request.target, counter));
}

/** Lists the buttons of a test's card. */
export function testOffers(card: Test): Offer[] {
  const { request, result, atCost } = card.data;
  const actor = duneActorAt(card.actor.uuid);
  if (card.superseded) return [];
  const isUnpaid = !!unpaid(card, costsOn(card));
  // A task goes on from this card, even once its roller or its scene is gone. An unpaid attempt adds nothing to it.
  const task = isUnpaid ? request.task : taskAfter(card.data);
  const attempts = task ? taskOffers(task) : [];
  if (!actor || isUnpaid || recordedSince(card, "decay")) return attempts;
  return [
    ...counterOffers(card),
    ...attackOffers(card),
    ...moveOffers(card),
    ...attempts,
    ...replaceOffers(card, actor),
    ...complicationOffers(card),
    ...(result.success && !atCost && !request.against && !recordedSince(card, "bank") ? spendOffers(card) : []),
  ];
}
