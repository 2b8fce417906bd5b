// What the conflict window offers to a user now, for each character of theirs.
import { cannotPay } from "../../../core/cards/cost.ts";
import type { ActionCall } from "../../../core/cards/offer.ts";
import { titleWithTargets } from "../../../core/cards/view.ts";
import { t } from "../../../core/foundry/i18n.ts";
import { isRefusal } from "../../../core/rules/refusal.ts";
import { targetsOf } from "../actions/conflict-action.ts";
import { call } from "../cards/calls.ts";
import { costsOf, priceText } from "../cards/costs.ts";
import type { DuneActor } from "../models/actors.ts";
import { conflictPool, hasTurn, sideName, undefeatedPieces } from "../models/conflict.ts";
import { settings } from "../models/settings.ts";
import { CONFLICT_ACTIONS, isMove, type ConflictAction } from "../rules/actions.ts";
import type { Piece } from "../rules/board.ts";
import type { Price } from "../rules/momentum.ts";
import { keepCost, nextTurn, passes, type TurnStep } from "../rules/turns.ts";

/** A button of the conflict window. */
export interface TurnChoice extends ActionCall {
  id: string;
  label: string;
  hint?: string;
}

function isOpen(actor: DuneActor, action: ConflictAction): boolean {
  if (isMove(action)) return conflictPool.state.zones.length > 1;
  if (action === "retrieve") return actor.heldAssets.some(({ lost }) => lost);
  return ["create", "obstacle", "inquire", "wait"].includes(action) || targetsOf(actor, action).length > 0;
}

function waysToEndTurn(actor: DuneActor, { id: who }: Piece): TurnChoice[] {
  const { turn } = conflictPool.state;
  const offer = (what: string, step: TurnStep, payment: Price): TurnChoice[] => {
    if (isRefusal(nextTurn(turn, undefeatedPieces(), step, settings.get())) || cannotPay(costsOf(actor.ref, payment)))
      return [];
    const label = titleWithTargets(
      t(`QUINTE.dune.acts.${what}`),
      "side" in step ? [{ name: sideName(step.side) }] : [],
    );
    const hint = priceText(payment);
    return [
      {
        id: `${label} ${hint}`,
        label,
        hint,
        ...call("endTurn", { what, turnStep: step, payment }),
      },
    ];
  };
  const paid = (what: string, step: TurnStep, momentum: number): TurnChoice[] =>
    (momentum > 0 && !actor.npc && settings.get().threat ? [false, true] : [false]).flatMap((withThreat) =>
      offer(what, step, actor.priceOf({ momentum, withThreat })),
    );
  return [
    ...passes(turn, undefeatedPieces()).flatMap(({ side, newRound, cost }) =>
      paid(newRound ? "round" : "pass", { op: "pass", who, side }, cost),
    ),
    ...(["keep", "handOver"] as const).flatMap((op) => paid(op, { op, who }, keepCost(turn))),
    ...(actor.lacksStatement() ? [] : offer("again", { op: "again", who }, actor.priceOf({ determination: 1 }))),
  ];
}

/** Lists what a character of this user can do now: take an action, or end the turn. */
export function choicesOf(actor: DuneActor, piece: Piece): TurnChoice[] {
  if (!actor.actor.isOwner) return [];
  if (!hasTurn(piece.actor)) return waysToEndTurn(actor, piece);
  return CONFLICT_ACTIONS.filter((action) => isOpen(actor, action)).map((action) => ({
    id: action,
    label: t(`QUINTE.dune.actions.${action}`),
    ...call("act", { kind: action }),
  }));
}
