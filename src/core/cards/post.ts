import type { Dice } from "../foundry/dice.ts";
import { atAGlance } from "../foundry/glance.ts";
import { ledgerAt } from "../foundry/ledgers.ts";
import { isBusy } from "../foundry/orders.ts";
import { forAnyone, renamed, trueName } from "../foundry/references.ts";
import { rollMode, type RollMode } from "../foundry/version.ts";
import { tellRefusal } from "../foundry/words.ts";
import type { ActorModel } from "../models/actor.ts";
import type { CardLink, CardSource } from "../models/card.ts";
import { changesOf } from "../rules/changes.ts";
import { hash } from "../rules/hash.ts";
import { isRefusal, refuse } from "../rules/refusal.ts";
import { Card, cardAt, type Envelope } from "./card.ts";
import { drawAhead } from "./drawing.ts";
import { exportCard } from "./export.ts";
import { HTML } from "./formats.ts";
import type { CardKind } from "./kind.ts";
import { hasWriter, land } from "./landing.ts";
import { leftovers, stepsOf, type CardStep } from "./steps.ts";

export interface Post<D> extends Pick<CardSource, "amended" | "caption"> {
  actor: ActorModel | null;
  data: D;
  dice?: Dice;
  link?: CardLink | null;
  /** Names an event that must give one card however often it comes up, such as a turn. */
  once?: string;
  /** Overrides the user's roll mode. */
  mode?: RollMode;
}

/** The cards that a new one tells something of. */
function sourcesOf(link: CardLink | null): Card[] {
  const parent = link && cardAt(link.card);
  return parent ? [parent, ...(parent.kind.gathers === link.step ? parent.replies() : [])] : [];
}

/** Whether a card with this link will be blind, because it is built on one that its author may not read. */
function blindsAuthor(link: CardLink | null): boolean {
  return sourcesOf(link).some(({ envelope }) => envelope.blind || !envelope.readable);
}

function audience(mode: RollMode, link: CardLink | null): Pick<Envelope, "whisper" | "blind"> {
  const gms = game.users.filter(({ isGM }) => isGM).map(({ id }) => id);
  if (mode === "blind" || blindsAuthor(link)) return { whisper: gms, blind: true };
  if (mode !== "public") return { whisper: mode === "gm" ? gms : [game.user.id], blind: false };
  // An answer tells what it answers, so it stays among those who saw all of that.
  const circles = sourcesOf(link).flatMap(({ envelope: { whisper, author } }) =>
    whisper.length > 0 ? [[...whisper, author]] : [],
  );
  return { whisper: [...new Set(circles[0])].filter((id) => circles.every((each) => each.includes(id))), blind: false };
}

function slotOf(own: string, link: CardLink | null, parent: Card | null): string {
  if (!link || !parent) return own;
  return link.mode === "extend" ? parent.source.slot : hash(parent.source.slot, link.step);
}

/** A gain lost to a cap is lost: without this mark it would need a write, or come back once there is room. */
function changesNothing(step: CardStep): boolean {
  const ledger = ledgerAt(step.target);
  if (!ledger || isBusy(step.target) || step.effect.choices().length > 0) return false;
  const plan = step.plan("");
  return !isRefusal(plan) && plan.parts.length === 0 && changesOf(ledger.state, plan.set).length === 0;
}

/** The card as it will be stored. Null, with the reason told, if it cannot be paid for or made. */
function draftOf<D extends object>(kind: CardKind<D>, post: Post<D>): Card<D> | null {
  const { actor, data, dice, link = null, once, amended, caption } = post;
  const id = once ? hash(kind.type, once) : foundry.utils.randomID(16);
  if (game.messages.has(id)) return null;
  if (actor?.actor.pack) return tellRefusal(refuse("inCompendium"));
  const parent = link && cardAt(link.card);
  if (link && !parent) return tellRefusal(refuse("noCard"));
  if (link && link.mode !== "extend" && parent?.reply(link.step)) return tellRefusal(refuse("answered"));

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
    caption,
    data,
  };
  const { whisper, blind } = audience(post.mode ?? parent?.kind.answerMode?.(parent) ?? rollMode(), link);
  const draft = new Card(kind, source, { id, author: game.user.id, whisper, blind, time: Date.now(), readable: true });
  const automatic = stepsOf(draft).filter((step) => step.automatic);
  const costs = automatic.filter(({ effect }) => effect.lands === "cost");
  // A replacement first gets back what its parent took, so only the writer can tell what it can pay.
  const unpaid = (leftovers(draft).length > 0 ? [] : costs)
    .map(({ effect }) => effect.plan(effect.choices()[0]?.id ?? ""))
    .find(isRefusal);
  if (unpaid) return tellRefusal(unpaid, draft.scope);
  // A cost changes what a gain on the same document has room for.
  const settled = automatic.filter((step) => !costs.some((cost) => cost !== step && cost.target === step.target));
  source.idle = settled.filter(changesNothing).map(({ key }) => key);
  const touched = [...automatic.filter(({ idle }) => !idle), ...leftovers(draft)];
  source.waited = touched.flatMap((step) => [step, ...step.parts()]).some(({ target }) => !hasWriter(target));
  return draft;
}

function messageOf(draft: Card, { actor, dice }: Post<object>): object {
  const { whisper, blind } = draft.envelope;
  return {
    _id: draft.id,
    type: draft.kind.type,
    speaker: actor ? { ...ChatMessage.getSpeaker({ actor: actor.actor }), alias: forAnyone(() => actor.ref.name) } : {},
    content: exportCard(draft, HTML),
    rolls: dice?.rolls ?? [],
    whisper,
    blind,
    system: renamed(draft.source, trueName),
  };
}

/** Makes a card and lands what needs no click. Null, with the reason told, if it cannot be paid for or made. */
export async function postCard<D extends object>(kind: CardKind<D>, post: Post<D>): Promise<Card<D> | null> {
  const made = atAGlance(() => {
    const draft = draftOf(kind, post);
    return draft && { draft, message: messageOf(draft, post) };
  });
  if (!made) return null;
  const { draft, message } = made;
  drawAhead(draft);
  await ChatMessage.implementation.create(message, { keepId: true });
  const card = cardAt(draft.id);
  if (!card?.is(kind)) return tellRefusal(refuse("notStored"));
  await land(card);
  return card;
}
