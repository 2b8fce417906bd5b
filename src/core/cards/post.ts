import * as v from "valibot";
import type { Dice } from "../foundry/dice.ts";
import { notifyRefusal } from "../foundry/notify.ts";
import { rollMode, type RollMode } from "../foundry/version.ts";
import type { ActorModel } from "../models/actor.ts";
import type { CardLink, CardSource } from "../models/card.ts";
import { actorAt } from "../models/lookup.ts";
import { forAnyone, renamed, trueName } from "../models/visibility.ts";
import { changesOf } from "../rules/changes.ts";
import { hash } from "../rules/hash.ts";
import { isRefusal, refuse, type Refusal } from "../rules/refusal.ts";
import { journalledAt } from "../writes/journalled.ts";
import { hasWriter, isBusy } from "../writes/submit.ts";
import { applyAutomatic, cannotReplace, firstChoice } from "./apply.ts";
import { Card, cardAt, type CardKind, type MessageHeader } from "./card.ts";
import { defencesOn } from "./chain.ts";
import { cannotPay, overdrawn } from "./cost.ts";
import { plainContent } from "./export.ts";
import { whileSending } from "./outbox.ts";
import { costStepsOf, stepsOf, stepsToReverse, type CardStep } from "./steps.ts";
import { readersOfHidden, unseenOn } from "./unseen.ts";

/** Holds what `postCard` needs to make a card. */
export interface Post<D> extends Pick<CardSource, "amended" | "caption" | "abilities" | "distances"> {
  actor: ActorModel | null;
  data: D;
  dice?: Dice;
  link?: CardLink | null;
  /** Names an event that must give one card however often it comes up, such as a turn. */
  once?: string;
  /** Overrides the user's roll mode. A hidden actor's card is still kept from other players. */
  mode?: RollMode;
}

/** Lists the cards whose content a new card would reveal. */
function sourcesOf(link: CardLink | null): Card[] {
  const parent = link && cardAt(link.card);
  return parent ? [parent, ...(parent.kind.gathers === link.step ? parent.replies() : [])] : [];
}

/** Tells whether a card with this link will be blind, because it is built on one that its author may not read. */
function blindsAuthor(link: CardLink | null): boolean {
  return sourcesOf(link).some(({ header }) => header.blind || !header.readable);
}

function audience(mode: RollMode, link: CardLink | null): Pick<MessageHeader, "whisper" | "blind"> {
  const gms = game.users.filter(({ isGM }) => isGM).map(({ id }) => id);
  if (mode === "blind" || blindsAuthor(link)) return { whisper: gms, blind: true };
  if (mode !== "public") return { whisper: mode === "gm" ? gms : [game.user.id], blind: false };
  // An answer tells what it answers, so it stays among those who saw all of that.
  const audiences = sourcesOf(link).flatMap(({ header: { whisper, author } }) =>
    whisper.length > 0 ? [[...whisper, author]] : [],
  );
  return {
    whisper: [...new Set(audiences[0])].filter((id) => audiences.every((each) => each.includes(id))),
    blind: false,
  };
}

function audienceOf(source: CardSource, set: RollMode | undefined, parent: Card | null): ReturnType<typeof audience> {
  const mode = set ?? parent?.kind.answerMode?.(parent) ?? rollMode();
  const few = mode === "public" && !parent ? readersOfHidden(source, set === "public") : null;
  return few ? { whisper: few, blind: false } : audience(mode, source.link);
}

function slotOf(own: string, link: CardLink | null, parent: Card | null): string {
  if (!link || !parent) return own;
  return link.mode === "extend" ? parent.source.slot : hash(parent.source.slot, link.step);
}

/**
 * Tells whether a step would change nothing now, as a gain does at its cap. The card records this, or the gain would
 * come back once there is room.
 */
function changesNothing(step: CardStep): boolean {
  const journalled = journalledAt(step.target);
  // With no writer, the cards that wait before this one may yet make room.
  if (!journalled || step.held || !hasWriter(step.target) || isBusy(step.target) || step.change.choices().length > 0)
    return false;
  const plan = step.change.plan("");
  if (isRefusal(plan) || (plan.parts ?? step.parts()).length > 0) return false;
  return changesOf(journalled.state, plan.set).length === 0;
}

/** Lists the documents that these steps and their parts write. */
function targetsOf(steps: readonly CardStep[]): string[] {
  return steps.flatMap((step) => [step, ...step.parts()]).map(({ target }) => target);
}

/** Tells why a card's costs must not be taken: they cannot be paid, or what they buy cannot land. */
function cannotBuy(draft: Card): Refusal | null {
  // A replacement first gets back what its parent took, so only the writer can judge those documents.
  const reversed = targetsOf(stepsToReverse(draft));
  const steps = stepsOf(draft).filter(({ target }) => !reversed.includes(target));
  const costs = steps.filter(({ isCost, automatic }) => isCost && automatic);
  if (costs.length === 0) return null;
  const bought = steps.filter(({ isCost }) => !isCost).map(({ change }) => cannotPay([change]));
  const lost = bought.find((refusal) => refusal && ["gone", "movedSince"].includes(refusal.refused));
  const unpaid = costs.map((cost) => (reversed.length > 0 ? cannotPay([cost.change]) : cost.plan(firstChoice(cost))));
  return unpaid.find(isRefusal) ?? lost ?? overdrawn(costs.map(({ change }) => change));
}

/** Builds the card as it will be stored. If it cannot be paid for or made, tells the user why and gives null. */
function draftOf<D extends object>(kind: CardKind<D>, post: Post<D>): Card<D> | null {
  const { actor, data, dice, link = null, once, amended, caption } = post;
  const id = once ? hash(kind.type, once) : foundry.utils.randomID(16);
  if (game.messages.has(id)) return null;
  if (actor?.actor.pack) return notifyRefusal(refuse("inCompendium"));
  if (actor && !actorAt(actor.ref.uuid)) return notifyRefusal(refuse("gone", { name: actor.ref.name }));
  const parent = link && cardAt(link.card);
  if (link && !parent) return notifyRefusal(refuse("noCard"));
  if (link && link.mode !== "extend" && parent?.reply(link.step)) return notifyRefusal(refuse("answered"));
  // An amendment has already undone what it must, and keeps the rest.
  const irreversible = link?.mode === "replace" && parent && !amended ? cannotReplace(parent) : null;
  if (irreversible) return notifyRefusal(irreversible, parent?.scope);

  // A card that takes another's place, or carries it to more targets, keeps its abilities and does not pay again.
  const carried = link && link.mode !== "answer" ? (parent?.source.abilities ?? []) : [];
  const abilities = [...carried.map((each) => ({ ...each, carried: true })), ...(post.abilities ?? [])];
  const distances = post.distances ?? (link?.mode === "replace" ? parent?.source.distances : undefined);
  const source: CardSource<D> = {
    actor: actor?.ref ?? null,
    link,
    slot: slotOf(id, link, parent),
    idle: [],
    waited: false,
    // The mark follows the dice onto every card that shows them again.
    typed:
      !!dice?.typed ||
      sourcesOf(link)
        .slice(Number(link?.mode === "answer"))
        .some(({ source }) => source.typed),
    amended,
    kept: link?.mode === "replace" && parent && !amended ? defencesOn(parent) : [],
    caption,
    unseen: unseenOn({ actor: actor?.ref ?? null, data, abilities, distances }),
    abilities,
    distances,
    data,
  };
  const { whisper, blind } = audienceOf(source, post.mode, parent);
  const draft = new Card(kind, source, { id, author: game.user.id, whisper, blind, time: Date.now(), readable: true });
  const automatic = stepsOf(draft).filter((step) => step.automatic);
  const refusal = cannotBuy(draft);
  if (refusal) return notifyRefusal(refusal, draft.scope);
  // A cost, or the undoing of a replaced card, changes what a gain on the same document has room for.
  const earlier = (step: CardStep): CardStep[] => [
    ...stepsToReverse(draft),
    ...costStepsOf(draft).filter(({ key }) => key !== step.key),
  ];
  const settled = automatic.filter((step) => !targetsOf(earlier(step)).includes(step.target));
  source.idle = settled.filter(changesNothing).map(({ key }) => key);
  const touched = [...automatic.filter(({ isNoOp }) => !isNoOp), ...stepsToReverse(draft)];
  source.waited = automatic.some(({ held }) => held) || targetsOf(touched).some((target) => !hasWriter(target));
  return draft;
}

interface CardMessage {
  _id: string;
  type: string;
  speaker: Partial<ChatMessage.SpeakerData>;
  content: string;
  rolls: Roll[];
  whisper: readonly string[];
  blind: boolean;
  system: CardSource;
}

function messageData(draft: Card, { actor, dice }: Post<object>): CardMessage {
  const { whisper, blind } = draft.header;
  return {
    _id: draft.id,
    type: draft.kind.type,
    speaker: actor ? { ...ChatMessage.getSpeaker({ actor: actor.actor }), alias: forAnyone(() => actor.ref.name) } : {},
    content: plainContent(draft),
    rolls: dice?.rolls ?? [],
    whisper,
    blind,
    system: renamed(draft.source, trueName),
  };
}

/** Throws if the data, once stored as JSON, would not be read back as this kind of card. */
function checkData({ type, schema }: CardKind, data: object): void {
  const [issue] = v.safeParse(schema, JSON.parse(JSON.stringify(data))).issues ?? [];
  if (issue) throw new Error(`Wrong data for a ${type} card at "${v.getDotPath(issue) ?? ""}": ${issue.message}`);
}

/**
 * Posts a card, and applies the changes that need no click. If it cannot be paid for or made, tells the user why and
 * gives null.
 */
export async function postCard<D extends object>(kind: CardKind<D>, post: Post<D>): Promise<Card<D> | null> {
  checkData(kind, post.data);
  const draft = draftOf(kind, post);
  if (!draft) return null;
  // Foundry's types do not know Quinte's subtypes.
  const message: object = messageData(draft, post);
  const send = async (): Promise<void> => {
    await ChatMessage.implementation.create(message, { keepId: true });
    const stored = cardAt(draft.id);
    if (stored) await applyAutomatic(stored);
  };
  await whileSending(draft.id, send);
  const card = cardAt(draft.id);
  if (!card?.is(kind)) return notifyRefusal(refuse("notStored"));
  return card;
}
