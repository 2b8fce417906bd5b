import * as v from "valibot";
import type { Card, CardKind } from "../../../core/cards/card.ts";
import { askerName, readableReplies } from "../../../core/cards/secrets.ts";
import { titleWithTargets } from "../../../core/cards/view.ts";
import { t } from "../../../core/foundry/i18n.ts";
import { hidesDifficulty } from "../../../core/models/visibility.ts";
import { driveName, DuneActor, skillName } from "../models/actors.ts";
import { areAllies, duneActorAt, pieceOf } from "../models/conflict.ts";
import { SKILLS } from "../rules/character.ts";
import { appliedTogether } from "./act.ts";
import { call } from "./calls.ts";
import { STORED_CHANGES } from "./changes.ts";
import {
  ASSIST,
  difficultyOf,
  DRIVE_ID,
  opponentOf,
  REQUEST,
  requestTitle,
  TARGET_SOURCES,
  type TestRequest,
} from "./request.ts";
import { dieView, rollOffer, SCORED, targetLines } from "./roll.ts";
import { scoresUsed } from "./situation.ts";

const HELP = v.object({
  skill: v.picklist(SKILLS),
  drive: DRIVE_ID,
  assist: ASSIST,
  sources: v.optional(TARGET_SOURCES),
  scored: SCORED,
  deeds: STORED_CHANGES,
  /** The name of whoever is helped, which outlives their card. */
  leader: v.string(),
});

const CALL = v.object({ request: REQUEST });

/** Tells whether an actor may assist a roll. Nobody helps an enemy on the board, or helps against their own side. */
export function mayAssist({ actor, data }: Card<{ request: TestRequest }>, helper: DuneActor): boolean {
  const leader = duneActorAt(actor.uuid);
  const opponent = opponentOf(data.request);
  if (!leader || [actor.uuid, opponent?.ref.uuid].includes(helper.ref.uuid)) return false;
  if (areAllies(helper, leader)) return true;
  if (pieceOf(helper.ref.uuid) && pieceOf(actor.uuid)) return false;
  // Off the board, only the GM knows which NPCs are the party's friends.
  return helper.npc || !opponent || !areAllies(helper, opponent);
}

/** Tells whether this user has anyone who could assist. A GM may also use a token's own actor. */
function hasAssistant(card: Card<{ request: TestRequest }>): boolean {
  const fits = (system: unknown): boolean => system instanceof DuneActor && mayAssist(card, system);
  return game.user.isGM || game.actors.some((actor) => actor.isOwner && fits(actor.system));
}

/** One helper's die. */
export const assistCard: CardKind<v.InferOutput<typeof HELP>> = {
  type: "duneAssist",
  schema: HELP,
  view(card) {
    const { leader, skill, drive, scored, assist, sources } = card.data;
    return {
      title: titleWithTargets(t("QUINTE.dune.card.assist"), [{ name: askerName(card, leader) }]),
      subtitle: `${skillName(skill)} + ${driveName(drive)}`,
      dice: [{ dice: [dieView(scored)] }],
      lines: [
        ...targetLines(sources),
        { label: t("QUINTE.dune.test.target"), value: String(assist.skill + assist.drive) },
      ],
    };
  },
  changes: ({ data }) => appliedTogether(data.deeds),
  situation: ({ data: { skill, drive, assist, scored } }) => ({
    facts: { roll: ["assist"], score: scoresUsed({ skill, drive, focus: !!assist.focus }) },
    success: scored.successes > 0,
    settled: true,
  }),
};

/** A roll that is about to be made, and that others may assist. */
export const callCard: CardKind<v.InferOutput<typeof CALL>> = {
  type: "duneCall",
  schema: CALL,
  gathers: "roll",
  view(card) {
    const names = readableReplies(card, assistCard).map(({ actor }) => actor.name);
    const note =
      names.length > 0 ? t("QUINTE.dune.card.helpers", { names: names.join(", ") }) : t("QUINTE.dune.card.call");
    const { request } = card.data;
    const { chosen } = request;
    const approach = chosen && `${skillName(chosen.skill)} + ${driveName(chosen.drive)}`;
    const plain = request.action === "test" && approach;
    const difficulty =
      !request.against &&
      !hidesDifficulty(request) &&
      t("QUINTE.dune.card.difficulty", { difficulty: difficultyOf(request) });
    return {
      title: plain || requestTitle(request),
      subtitle: [request.text, !plain && approach, difficulty].filter(Boolean).join(" · "),
      sentence: chosen && t("QUINTE.dune.card.asks", { name: card.actor.name }),
      notes: [note],
    };
  },
  offers(card) {
    if (card.reply("roll")) return [];
    const assists = readableReplies(card, assistCard).map(({ actor, data }) => ({ ...data.assist, ...actor }));
    return [
      rollOffer(card.actor, { ...card.data.request, assists }),
      ...(hasAssistant(card) ? [{ step: "assist", label: t("QUINTE.dune.card.assist"), ...call("assist", {}) }] : []),
    ];
  },
};
