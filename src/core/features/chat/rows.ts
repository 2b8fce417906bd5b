import { cannotReplace } from "../../cards/apply.ts";
import type { Card } from "../../cards/card.ts";
import type { Choice } from "../../cards/change.ts";
import type { Offer } from "../../cards/offer.ts";
import { costStepsOf, lostItsCost, world, type CardStep } from "../../cards/steps.ts";
import { reasonFor, t } from "../../foundry/i18n.ts";
import { undoDenied } from "../../journal/decide.ts";
import type { DescribedJournalled } from "../../journal/ports.ts";
import { actorAt, ownedBy } from "../../models/lookup.ts";
import { seesNumbers } from "../../models/visibility.ts";
import { changesOf } from "../../rules/changes.ts";
import { isApplied } from "../../rules/journal.ts";
import { isRefusal, refuse, type Refusal } from "../../rules/refusal.ts";
import { describeAll, journalledAt } from "../../writes/journalled.ts";
import { hasWriter, isBusy } from "../../writes/submit.ts";
import { abilityOffers } from "../abilities/offers.ts";

interface Button {
  action: "apply" | "undo" | "finish";
  label: string;
  choice?: string;
  preview?: string;
  disabled: boolean;
}

/** Describes one of a card's changes as this user sees it. */
export interface RowView {
  step: string;
  target: string;
  revision: number;
  name: string;
  label: string;
  state: "open" | "pending" | "waiting" | "applied" | "partly" | "undone" | "off";
  status: string;
  summary: string;
  buttons: Button[];
}

type RowState = Pick<RowView, "state" | "status" | "summary" | "buttons">;

function button(action: Button["action"], disabled = false): Button {
  return { action, label: t(`QUINTE.core.card.${action}`), disabled };
}

function status(state: RowView["state"]): Pick<RowView, "state" | "status"> {
  return { state, status: state === "open" ? "" : t(`QUINTE.core.card.state.${state}`) };
}

function off(step: CardStep, refusal: Refusal): RowState {
  const isFinal = ["nothing", "superseded", "tooOld"].includes(refusal.refused);
  const buttons = isFinal || step.denies(game.user.id) ? [] : [button("apply", true)];
  const reason = reasonFor(refusal, step.owner.scope);
  if (!step.undone) return { state: "off", status: reason, summary: "", buttons };
  const undone = status("undone");
  return { ...undone, status: isFinal ? undone.status : `${undone.status} · ${reason}`, summary: "", buttons };
}

function mayUndo({ target, entry }: CardStep): boolean {
  const journalled = journalledAt(target);
  return !!journalled && !!entry && !undoDenied(world, journalled, entry, game.user.id);
}

function appliedState(step: CardStep): RowState {
  const owed = step.owedParts().filter(({ entry, tooOld }) => !isApplied(entry) && !tooOld);
  // A pool's change must not read as the end of another actor's line.
  const hasLines = step.owedParts().some(({ target }) => target !== step.target && actorAt(target));
  const summaries = [step, ...step.owedParts()].map(({ target, entry, change }) => {
    const journalled = journalledAt(target);
    const text = journalled && entry && isApplied(entry) ? describeAll(journalled, entry.changes) : "";
    if (text && hasLines && !actorAt(target)) return `\n${text}`;
    // Each other actor gets a line of its own.
    return text && target !== step.target && actorAt(target) ? `\n${change.target.name} · ${text}` : text;
  });
  const unfinished = [...owed, ...[step, ...step.owedParts()].filter(({ pending }) => pending)];
  const undo = button("undo", !hasWriter(step.target));
  const mayFinish = unfinished.filter((part) => !part.denies(game.user.id));
  const buttons = [
    ...(mayFinish.length > 0 ? [button("finish", !mayFinish.some(({ target }) => hasWriter(target)))] : []),
    ...(!mayUndo(step) ? [] : [{ ...undo, label: step.change.undoLabel ?? undo.label }]),
  ];
  const earlier = step.appliedByDeletedCard && { status: t("QUINTE.core.card.state.earlier") };
  return {
    ...status(unfinished.length > 0 ? "partly" : "applied"),
    ...earlier,
    summary: summaries.filter(Boolean).join(", ").replaceAll(", \n", "\n").trim(),
    buttons,
  };
}

function openState(step: CardStep, journalled: DescribedJournalled): RowState {
  if (step.tooOld) return off(step, refuse("tooOld"));
  if (step.change.previewHidden)
    return { ...status("open"), status: t("QUINTE.core.card.veiled"), summary: "", buttons: [] };
  const offered = step.change.choices();
  const choices: Choice[] = offered.length > 0 ? offered : [{ id: "", label: t("QUINTE.core.card.apply") }];
  const plans = choices.map((choice) => ({ choice, plan: step.plan(choice.id) }));
  const [first] = plans;
  if (first && isRefusal(first.plan) && plans.every(({ plan }) => isRefusal(plan))) return off(step, first.plan);

  const waiting = !hasWriter(step.target);
  const buttons = plans.map(({ choice, plan }): Button => {
    const changes = isRefusal(plan) ? [] : changesOf(journalled.state, plan.set);
    const isEmpty = changes.length === 0 && !isRefusal(plan) && plan.parts.length === 0;
    const nothing =
      isEmpty && (!actorAt(step.target) || seesNumbers(step.target)) ? t("QUINTE.core.refused.nothing") : "";
    const preview = isRefusal(plan) ? reasonFor(plan, step.owner.scope) : describeAll(journalled, changes) || nothing;
    return { action: "apply", label: choice.label, choice: choice.id, preview, disabled: waiting || isRefusal(plan) };
  });
  const denied = step.denies(game.user.id);
  const mine = !denied;
  const whose = denied?.refused === "gmOnly" ? "gm" : "theirs";
  const single = buttons.length === 1 || !mine;
  return {
    ...status(step.undone ? "undone" : waiting ? "waiting" : "open"),
    ...(!waiting && !step.undone && !mine && { status: t(`QUINTE.core.card.state.${whose}`) }),
    summary: single ? (buttons[0]?.preview ?? "") : "",
    buttons: mine ? buttons.map((each) => (single ? { ...each, preview: "" } : each)) : [],
  };
}

/** Builds the row that shows a step's state, its preview and its buttons. */
export function rowView(step: CardStep): RowView {
  const { target, entry, change } = step;
  const journalled = journalledAt(target);
  // A rival's entry has the same key, but is not this card's doing.
  const applied = isApplied(entry) && (entry?.card === step.card || !step.owner.superseded);
  let row = !journalled
    ? {
        ...off(step, refuse("gone", { name: change.target.name })),
        buttons: step.owner.superseded ? [] : [button("apply", true)],
      }
    : applied
      ? appliedState(step)
      : openState(step, journalled);
  if ([step, ...step.parts()].some((each) => isBusy(each.target, each.key))) {
    row = {
      ...row,
      ...status("pending"),
      buttons: row.buttons.map((each) => ({ ...each, disabled: true })),
    };
  }
  const name = actorAt(target) || !journalled ? change.target.name : "";
  return { step: step.step, target, revision: entry?.rev ?? 0, name, label: change.label, ...row };
}

/** Lists the offers that this user may take, each with its refusal if it is off. */
export function openOffers(card: Card): Offer[] {
  if (card.superseded) return [];
  const { isGM, id } = game.user;
  const unpaid = costStepsOf(card).some((cost) => cost.unpaid) || lostItsCost(card);
  return [...(card.kind.offers?.(card) ?? []), ...abilityOffers(card)].flatMap((offer): Offer[] => {
    const { by, step } = offer;
    if (card.reply(step) || (by === "gm" && !isGM)) return [];
    const actor = by && by !== "gm" ? by : null;
    const found = actor && actorAt(actor.uuid);
    if (actor && !found) return [{ ...offer, refusal: refuse("gone", { name: actor.name }) }];
    if (actor && !ownedBy(found, id)) return [];
    // Its odds and its sum would give away an answer that this player may not read.
    const hasHiddenAnswer =
      !isGM && step === card.kind.gathers && card.replies().some(({ header }) => !header.readable);
    if (hasHiddenAnswer) return [{ ...offer, refusal: refuse("veiled") }];
    if (unpaid) return [{ ...offer, refusal: refuse("unpaid") }];
    return [step === "replace" ? { ...offer, refusal: cannotReplace(card) ?? offer.refusal } : offer];
  });
}
