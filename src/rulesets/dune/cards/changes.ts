// What a card does is stored as plain data, and turned into card changes when the card is read.
import * as v from "valibot";
import { onActor, onPool, type CardChange } from "../../../core/cards/change.ts";
import { cannotPay } from "../../../core/cards/cost.ts";
import { REF } from "../../../core/cards/schemas.ts";
import { t } from "../../../core/foundry/i18n.ts";
import type { Plan } from "../../../core/journal/ports.ts";
import type { Patch } from "../../../core/rules/changes.ts";
import { isRefusal, refuse, type Refusal } from "../../../core/rules/refusal.ts";
import { move } from "../../../core/rules/track.ts";
import { DuneActor, DuneCharacter } from "../models/actors.ts";
import { assetOf, conflictPool, undefeatedPieces } from "../models/conflict.ts";
import { momentumPool, settings, threatPool } from "../models/settings.ts";
import { movePiece, SIDES } from "../rules/board.ts";
import { DRIVES, SKILLS, STARTING_DETERMINATION } from "../rules/character.ts";
import { afterScene, hit, makeLasting, recover, resist, save, type Defeat } from "../rules/defeat.ts";
import { endScene } from "../rules/momentum.ts";
import { MARKS, nextTurn, openTurn } from "../rules/turns.ts";
import { planAdvance, planRewrite, PURCHASE, REWRITE } from "./advances.ts";
import {
  ASSET,
  itemsAtRest,
  LIST,
  planItemChange,
  planNewItem,
  TRAIT,
  withItem,
  type NewTrait,
} from "./item-changes.ts";

const SIDE = v.picklist(SIDES);
const PIECE = v.object({
  id: v.string(),
  name: v.string(),
  actor: v.string(),
  asset: v.string(),
  side: SIDE,
  zone: v.string(),
});

const TURN_STEP = v.variant("op", [
  v.object({ op: v.literal("act"), who: v.string(), mark: v.optional(v.picklist(MARKS)) }),
  v.object({ op: v.picklist(["assist", "keep", "handOver", "again"]), who: v.string() }),
  v.object({ op: v.literal("pass"), who: v.string(), side: SIDE }),
]);

const ACTOR_CHANGE = v.variant("do", [
  v.object({ do: v.literal("add"), target: REF, list: LIST, record: v.union([TRAIT, ASSET]) }),
  // A null `to` removes the item.
  v.object({ do: v.literal("change"), target: REF, list: LIST, id: v.string(), to: v.nullable(v.partial(ASSET)) }),
  v.object({
    do: v.literal("hit"),
    target: REF,
    quality: v.number(),
    skill: v.picklist(SKILLS),
    card: v.string(),
    spared: v.optional(v.number()),
  }),
  v.object({ do: v.literal("recover"), target: REF, quality: v.number() }),
  v.object({ do: v.literal("resist"), target: REF, complication: TRAIT }),
  v.object({ do: v.picklist(["lasting", "save", "refresh", "appear"]), target: REF }),
  v.object({
    do: v.literal("statement"),
    target: REF,
    strike: v.optional(v.picklist(DRIVES)),
    complication: v.optional(TRAIT),
  }),
  // `id` names the purchase's line in the log.
  v.object({ do: v.literal("advance"), target: REF, id: v.string(), bought: PURCHASE, cost: v.number() }),
  v.object({ do: v.literal("rewrite"), target: REF, choice: REWRITE }),
  v.object({ do: v.literal("rest"), target: REF, keep: v.array(v.string()) }),
]);

const POOL_CHANGE = v.variant("do", [
  v.object({ do: v.literal("turn"), step: TURN_STEP }),
  v.object({ do: v.literal("move"), piece: PIECE, to: v.string() }),
  v.object({ do: v.literal("decay"), kept: v.number() }),
  v.object({ do: v.literal("threat"), to: v.number() }),
  v.object({ do: v.literal("clear") }),
]);

/** A list of changes to actors and shared pools. Cards store it under `deeds`, `others` or `always`. */
export const STORED_CHANGES = v.array(v.variant("do", [ACTOR_CHANGE, POOL_CHANGE]));

export type StoredChange = v.InferOutput<typeof STORED_CHANGES>[number];
type ActorChange = v.InferOutput<typeof ACTOR_CHANGE>;

/** Writes a defeat track. The journal's note holds its new state, so that a card can tell that its target fell. */
function trackPlan(track: Defeat | Refusal, more: Patch = {}): Plan | Refusal {
  if (isRefusal(track)) return track;
  const set = Object.fromEntries(Object.entries(track).map(([key, value]) => [`defeat.${key}`, value]));
  return { set: { ...set, ...more }, note: track.state };
}

function withTrait(trait: NewTrait | undefined): Patch {
  return trait ? withItem("traits", trait) : {};
}

/** Works out what a stored change does to an actor as it is now. */
export function planChange(actor: DuneActor, change: ActorChange): Plan | Refusal {
  const { defeat } = actor;
  switch (change.do) {
    case "add":
      return planNewItem(actor, change.list, change.record);
    case "change":
      return planItemChange(actor, change);
    case "hit": {
      const track = hit(defeat, {
        quality: change.quality,
        spared: change.spared,
        ...actor.defeatThreshold(change.skill),
      });
      const fell = !isRefusal(track) && track.state === "defeated";
      return trackPlan(track, { "defeat.skill": change.skill, ...(fell && { "defeat.card": change.card }) });
    }
    case "resist":
      return trackPlan(resist(defeat, actor.defeatThreshold()), withTrait(change.complication));
    case "lasting":
      return trackPlan(makeLasting(defeat));
    case "save":
      return trackPlan(save(defeat));
    case "recover":
      return trackPlan(recover(defeat, change.quality));
    case "refresh":
      return { set: { "determination.value": STARTING_DETERMINATION, advances: 0 } };
    case "appear":
      return { set: { appearances: actor.appearances + 1 } };
    case "advance":
      return actor instanceof DuneCharacter ? planAdvance(actor, change) : refuse("noActor");
    case "rewrite":
      return actor instanceof DuneCharacter ? planRewrite(actor, change.choice) : refuse("noActor");
    case "statement": {
      const value = actor instanceof DuneCharacter && move(actor.determination, 1).value;
      const struck = change.strike && { [`drives.${change.strike}.challenged`]: true };
      return { set: { ...(value && { "determination.value": value }), ...struck, ...withTrait(change.complication) } };
    }
    case "rest":
      return trackPlan(afterScene(defeat), itemsAtRest(actor, change.keep));
  }
}

function planValue(path: string, value: unknown): Plan | Refusal {
  return isRefusal(value) ? value : { set: { [path]: value } };
}

/** Turns a stored change into a card change. `index` tells apart several of one kind on the same card. */
export function cardChangeOf(change: StoredChange, applies: CardChange["applies"], index = 0): CardChange {
  const base = {
    step: index > 0 ? `${change.do}${index}` : change.do,
    label: t(`QUINTE.dune.deeds.${change.do}`),
    applies,
  };
  switch (change.do) {
    case "turn":
      return onPool(conflictPool, {
        ...base,
        plan: ({ turn }) => planValue("turn", nextTurn(turn, undefeatedPieces(), change.step, settings.get())),
      });
    case "move":
      return onPool(conflictPool, {
        ...base,
        plan: (board) =>
          change.piece.asset && !assetOf(change.piece)
            ? refuse("noRecord")
            : planValue("pieces", movePiece(board, change.piece, change.to)),
      });
    case "clear":
      return onPool(conflictPool, {
        ...base,
        plan: () => ({ set: { zones: [], links: [], pieces: [], turn: openTurn("party", { round: 0 }) } }),
      });
    case "threat":
      return onPool(threatPool, { ...base, plan: () => planValue("value", change.to) });
    case "decay":
      return onPool(momentumPool, {
        ...base,
        plan({ value }) {
          const left = endScene({ pool: value, kept: change.kept }, settings.get());
          return planValue("value", isRefusal(left) ? left : left.pool);
        },
      });
    default:
      return onActor(DuneActor, { ...base, target: change.target, plan: (actor) => planChange(actor, change) });
  }
}

/** Tells why one of these changes could not be applied now. Null when they all could. */
export function cannotApply(changes: readonly StoredChange[]): Refusal | null {
  return cannotPay(changes.map((change) => cardChangeOf(change, "cost")));
}
