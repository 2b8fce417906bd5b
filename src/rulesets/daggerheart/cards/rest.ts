import * as v from "valibot";
import type { Card, CardKind } from "../../../core/cards/card.ts";
import { onActor, onPool, type CardChange } from "../../../core/cards/change.ts";
import { REF } from "../../../core/cards/schemas.ts";
import { titleWithTargets } from "../../../core/cards/view.ts";
import { t } from "../../../core/foundry/i18n.ts";
import { lastingEffect } from "../../../core/rules/abilities/effects.ts";
import { isAmount, type Change } from "../../../core/rules/changes.ts";
import { hash } from "../../../core/rules/hash.ts";
import { isApplied } from "../../../core/rules/journal.ts";
import { refuse, type Refusal } from "../../../core/rules/refusal.ts";
import { journalledAt } from "../../../core/writes/journalled.ts";
import { DaggerheartCharacter } from "../models/character.ts";
import { cannotActAt } from "../models/creature.ts";
import { planRefresh, spendAllowances } from "../models/downtime.ts";
import { fearPool, spotlightPool } from "../models/settings.ts";
import { MAX_FEAR } from "../rules/duality.ts";
import { BREAKS, DOWNTIME_MOVES, recoveryFrom, REST_SIDES } from "../rules/rest.ts";
import { SLAYER_DIE } from "../rules/slayer.ts";
import { call } from "./calls.ts";
import { companionRelief, companionReturn } from "./companion.ts";
import { recoveryChange } from "./healing.ts";
import { fearChanges, tickChanges } from "./pools.ts";
import { FACES, TICKS } from "./schemas.ts";
import { namesOf } from "./words.ts";

const REST = v.object({
  at: v.picklist(BREAKS),
  members: v.array(REF),
  /** Their companions that had dropped out, and that a long rest brings back. */
  returning: v.optional(v.array(REF)),
  faces: FACES,
  /** What the GM gains; for a session, what Fear is set to, or 0 to carry it over. */
  fear: v.number(),
  ticks: TICKS,
});

const MOVE = v.object({
  move: v.picklist(DOWNTIME_MOVES),
  target: REF,
  faces: FACES,
  /** Null clears every mark. */
  amount: v.nullable(v.number()),
});

const DOWNTIME = v.object({
  rest: v.pick(REST, ["at", "members"]),
  moves: v.array(MOVE),
  ticks: TICKS,
  /** It clears as much Stress as its partner. */
  companion: v.optional(REF),
  /** The moves added by effects, and those made as in a long rest. `spends` ends the effects given for one rest. */
  allowed: v.optional(v.object({ more: v.number(), long: v.number(), spends: v.boolean() })),
});

/** The data of a rest's card. */
export type Rest = v.InferOutput<typeof REST>;
/** The data of one character's downtime moves. */
export type Downtime = v.InferOutput<typeof DOWNTIME>;
type Move = v.InferOutput<typeof MOVE>;

function sessionChanges(fear: number): CardChange[] {
  const label = t("QUINTE.daggerheart.rest.firstFear", { count: fear });
  const value = Math.min(MAX_FEAR, fear);
  return [
    ...(fear > 0
      ? [onPool(fearPool, { step: "fear", label, applies: "roll", by: "gm", plan: () => ({ set: { value } }) })]
      : []),
    onPool(spotlightPool, {
      step: "spotlight",
      label: t("QUINTE.daggerheart.scene.reset"),
      applies: "roll",
      by: "gm",
      plan: ({ turns }) => ({ set: Object.fromEntries(Object.keys(turns).map((key) => [`turns.${key}`, 0])) }),
    }),
  ];
}

/** A rest, or the start of a session. */
export const restCard: CardKind<Rest> = {
  type: "daggerheartRest",
  schema: REST,
  ends: ({ data: { at, members } }) =>
    at === "session" ? [[at, "daggerheart"]] : members.map(({ uuid }) => [at, uuid]),
  view: ({ data: { at, members, faces } }) => ({
    title: t(`QUINTE.daggerheart.rest.kinds.${at}`),
    subtitle: namesOf(members),
    dice: faces.map((face) => ({ label: fearPool.name, dice: [{ face, sides: REST_SIDES }] })),
  }),
  changes: ({ data: { at, members, returning = [], fear, ticks } }) => [
    ...(at === "session" ? sessionChanges(fear) : fearChanges(fear)),
    ...tickChanges(ticks),
    ...members.map((target) =>
      onActor(DaggerheartCharacter, {
        step: "refresh",
        label: t("QUINTE.daggerheart.rest.refresh"),
        target,
        applies: "roll",
        plan: (actor) => planRefresh(actor, at),
      }),
    ),
    ...returning.map(companionReturn),
  ],
  offers(card) {
    const { at, members } = card.data;
    return (at === "session" ? [] : members).map((by, index) => ({
      step: `moves${index}`,
      label: t("QUINTE.daggerheart.rest.choose"),
      hint: by.name,
      by,
      refusal: restOver(card, [by.uuid]) ?? cannotActAt(by.uuid),
      ...call("downtime", { step: `moves${index}` }),
    }));
  },
};

function moveLabel({ move }: Move): string {
  return t(`QUINTE.daggerheart.rest.moves.${move}`);
}

/** Refuses moves on actors who have rested again or been harmed since `rest`: the moves would heal later wounds. */
export function restOver({ header }: Card, uuids: readonly string[]): Refusal | null {
  const marks = (change: Change): boolean =>
    /^(hitPoints\.value|stress\.value|unarmoredMarks|items#\w+\.system\.marks)$/.test(change[0]) &&
    isAmount(change) &&
    change[2] > change[1];
  const movedOn = uuids
    .flatMap((uuid) => Object.values(journalledAt(uuid)?.journal.entries ?? {}))
    .some(
      (entry) =>
        isApplied(entry) && entry.time > header.time && (entry.step === "refresh" || entry.changes.some(marks)),
    );
  return movedOn ? refuse("restOver") : null;
}

/** Tells why a character can no longer change their downtime moves. */
export function cannotChangeMoves(card: Card<Downtime>): Refusal | null {
  const { actor, data } = card;
  return restOver(card, [actor.uuid, ...data.moves.map(({ target }) => target.uuid)]) ?? cannotActAt(actor.uuid);
}

/** Gives the Slayer Die of the move at `index` on a card. Each die is an effect of its own. */
function slayerDieChange({ target }: Move, card: string, index: number): CardChange {
  const [step, name] = [`martial${index}`, t("QUINTE.daggerheart.rest.slayerDie")];
  const id = hash(card, step);
  return onActor(DaggerheartCharacter, {
    ...{ step, label: name, target, applies: "roll" },
    plan: () => ({ set: { [`effects#${id}`]: lastingEffect(SLAYER_DIE, { id, name, origin: target.uuid }) } }),
  });
}

/** One character's downtime moves. */
export const downtimeCard: CardKind<Downtime> = {
  type: "daggerheartDowntime",
  schema: DOWNTIME,
  view: ({ actor, data: { rest, moves } }) => ({
    title: t("QUINTE.daggerheart.rest.downtime"),
    subtitle: t(`QUINTE.daggerheart.rest.kinds.${rest.at}`),
    dice: moves.map((each) => ({
      label: titleWithTargets(moveLabel(each), each.target.uuid === actor.uuid ? [] : [each.target]),
      dice: each.faces.map((face) => ({ face, sides: REST_SIDES, mark: `+${(each.amount ?? face) - face}` })),
    })),
  }),
  changes({ id, actor, data: { moves, ticks, companion, allowed } }) {
    const onActors = moves.filter(({ move }) => move !== "project" && move !== "martial");
    const dice = moves.flatMap((each, index) => (each.move === "martial" ? slayerDieChange(each, id, index) : []));
    const targets = new Map(onActors.map(({ target }) => [target.uuid, target]));
    const recoveries = [...targets.values()].map((target) => {
      const own = onActors.filter((each) => each.target.uuid === target.uuid);
      return recoveryChange(actor, target, own.map(moveLabel).join(", "), recoveryFrom(own));
    });
    const { stress } = recoveryFrom(moves);
    const row = { step: "relief", label: t("QUINTE.daggerheart.rest.moves.stress"), applies: "roll" } as const;
    const shared = companion && stress ? [companionRelief({ ...row, target: companion }, stress)] : [];
    const spent = onActor(DaggerheartCharacter, {
      ...{ step: "allowance", label: t("QUINTE.daggerheart.bonuses.downtime"), target: actor, applies: "roll" },
      plan: (hero) => ({ set: spendAllowances(hero, "downtime", "longMoves") }),
    });
    return [...recoveries, ...dice, ...shared, ...(allowed?.spends ? [spent] : []), ...tickChanges(ticks)];
  },
  offers: (card) => [
    {
      step: "replace",
      label: t("QUINTE.daggerheart.rest.change"),
      by: card.actor,
      refusal: cannotChangeMoves(card),
      ...call("changeDowntime", {}),
    },
  ],
};
