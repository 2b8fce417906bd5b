// A gift is taken from its giver, then added to each receiver. In between, the giver's journal entry holds it.
// An undo goes the other way, and the giver gets nothing back until every receiver has given it up.
import * as v from "valibot";
import { numeral, t } from "../foundry/i18n.ts";
import type { Journalled, Plan, World } from "../journal/ports.ts";
import { ActorModel } from "../models/actor.ts";
import { BelongingModel } from "../models/belonging.ts";
import type { CardSource } from "../models/card.ts";
import { moneyText } from "../models/currency.ts";
import { actorAt, modelAt, ownedBy, type Ref } from "../models/lookup.ts";
import { receiving, shortOfMoney } from "../models/stacks.ts";
import { renamed, trueName } from "../models/visibility.ts";
import { reverse, type Patch } from "../rules/changes.ts";
import type { ItemRecord } from "../rules/embedded.ts";
import { hash } from "../rules/hash.ts";
import { isApplied, type Entries, type Entry } from "../rules/journal.ts";
import { getAt } from "../rules/paths.ts";
import { isRefusal, refuse, type Refusal } from "../rules/refusal.ts";
import { spentPath } from "../rules/resources.ts";
import { journalledAt } from "../writes/journalled.ts";
import { adding } from "../writes/owned.ts";
import { actorsWhoseJournal } from "../writes/search.ts";
import { hasWriter } from "../writes/submit.ts";
import { Card, type CardKind } from "./card.ts";
import { onActor, type CardChange } from "./change.ts";
import { REF } from "./schemas.ts";
import { titleWithTargets } from "./view.ts";

/** Names the step on the giver. */
export const GIVING = "giftOut";
/** Names the step on each receiver. */
export const RECEIVING = "giftIn";

const COUNT = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

const GIFT = v.object({
  ruleset: v.string(),
  from: REF,
  /** An item has one receiver. Money may have several. */
  to: v.array(REF),
  item: v.nullable(v.object({ id: v.string(), name: v.string(), quantity: v.pipe(COUNT, v.minValue(1)) })),
  /** What each receiver gets. */
  money: COUNT,
});

/** Holds what a gift card stores. The item itself is read when it leaves its giver. */
export type Gift = v.InferOutput<typeof GIFT>;

/** Holds what the giver's entry notes: the item as it left, and all that it takes to go on without the card. */
interface Parcel {
  author: string;
  gift: Gift;
  item: ItemRecord | null;
  /** What the item holds. */
  contents?: ItemRecord[];
}

/**
 * Holds the receivers' journal keys of the gifts that this tab saw leave and not arrive. Once a receiver is deleted,
 * nothing else can tell.
 */
export const onTheWay = new Set<string>();

/** Holds each giver's entries as this tab last saw them, so that a gift on its way outlasts its giver. */
const lastSeen = new Map<string, Entries>();

const isGiving = (entry: unknown): boolean => getAt(entry, "step") === GIVING;

/** Notes the gifts that an actor's journal holds now. */
export function noteGiftsOf(uuid: string): void {
  const entries = Object.entries(journalledAt(uuid)?.journal.entries ?? {}).filter(([, entry]) => isGiving(entry));
  if (entries.length > 0) lastSeen.set(uuid, structuredClone(Object.fromEntries(entries)));
  else if (journalledAt(uuid)) lastSeen.delete(uuid);
}

/** Gives the entry of a gift that left its giver before the giver was deleted, and has yet to arrive. */
export function strandedEntry(giver: string, key: string): Entry | undefined {
  const entry = lastSeen.get(giver)?.[key];
  return isApplied(entry) && entry?.parts.some((part) => onTheWay.has(part)) && !journalledAt(giver)
    ? entry
    : undefined;
}

/** Tells whether a user may hand over what an actor holds: they own it, or it is a container that they can observe. */
export function mayGiveFrom(giver: ActorModel, userId: string): boolean {
  const user = game.users.get(userId);
  return !!user && giver.actor.testUserPermission(user, giver.tableRole === "container" ? "OBSERVER" : "OWNER");
}

/** Works out what a gift takes from its giver, and the item as it will arrive under `id`. */
export function takenBy(
  gift: Gift,
  giver: ActorModel,
  id: string,
): ({ set: Patch } & Pick<Parcel, "item" | "contents">) | Refusal {
  const { name } = giver.ref;
  const sum = gift.money * gift.to.length;
  if (sum > giver.money) return shortOfMoney(giver);
  const set = sum > 0 ? { money: giver.money - sum } : {};
  if (!gift.item) return { set, item: null };
  const { quantity, name: item } = gift.item;
  const held = giver.itemAt(gift.item.id);
  if (!(held instanceof BelongingModel) || held.quantity < 1) return refuse("noneLeft", { name, item });
  if (held.quantity < quantity) return refuse("tooFewLeft", { name, item, count: numeral(held.quantity) });
  if (gift.to.length !== 1) return refuse("pickSomeone");
  const { left, portion } = held.parted(id, quantity);
  const inside = (quantity === held.quantity && held.contentsAs?.(id)) || [];
  const emptied = Object.fromEntries(inside.map(({ path }) => [path, null]));
  const contents = inside.length > 0 ? inside.map(({ record }) => record) : undefined;
  return { set: { ...set, ...left, ...emptied }, item: portion, contents };
}

function entryOf(
  card: Card<Gift>,
  step: string,
  { uuid }: Ref,
  find = journalledAt as World["journalled"],
): Entry | undefined {
  const key = card.key(step, uuid);
  return find(uuid)?.journal.entries[key] ?? strandedEntry(uuid, key);
}

/** Tells whether a receiver's journal may have dropped the gift's entry. */
function isForgotten(card: Card<Gift>, to: Ref): boolean {
  return !entryOf(card, RECEIVING, to) && card.header.time <= (journalledAt(to.uuid)?.journal.horizon ?? 0);
}

/** Tells why a gift must stay with its giver for now: it could not reach a receiver. */
function cannotArrive(card: Card<Gift>, to: Ref): Refusal | null {
  if (!actorAt(to.uuid)) return refuse("gone", { name: to.name });
  if (isForgotten(card, to)) return refuse("tooOld");
  return hasWriter(to.uuid) ? null : refuse("giftWaits", { name: to.name });
}

function planGiving(card: Card<Gift>, giver: ActorModel): Plan | Refusal {
  const { author } = card.header;
  if (!mayGiveFrom(giver, author)) return refuse("notYours", { name: giver.ref.name });
  const taken = takenBy(card.data, giver, hash(card.id, RECEIVING));
  if (isRefusal(taken)) return taken;
  const parcel: Parcel = {
    author,
    gift: renamed(card.source.data, trueName),
    item: taken.item,
    contents: taken.contents,
  };
  return (
    card.data.to.map((to) => cannotArrive(card, to)).find(isRefusal) ?? { set: taken.set, note: JSON.stringify(parcel) }
  );
}

/** Tells whether a receiver has given up what the giver's entry, as it now stands, had sent. */
function hasReturned(received: Entry | undefined, given: Entry | undefined): boolean {
  return !!received && !isApplied(received) && received.note === String(given?.rev);
}

function isReversible({ state, bounds, gainSign }: Journalled, { changes }: Entry): boolean {
  const undoing = reverse(state, changes, bounds);
  return !("conflict" in undoing) && !spentPath(changes, undoing, gainSign);
}

/** Tells whether a gift's undo has begun, or its receiver is gone, and nothing stops it from going back to its giver. */
export function isGoingBack(card: Card<Gift>): boolean {
  const { from, to } = card.data;
  const given = entryOf(card, GIVING, from);
  const isFree = (step: string, at: Ref): boolean => {
    const [journalled, entry] = [journalledAt(at.uuid), entryOf(card, step, at)];
    if (!journalled) return onTheWay.has(card.key(step, at.uuid));
    return entry && isApplied(entry) ? isReversible(journalled, entry) : !isForgotten(card, at);
  };
  const begun = to.some((each) => !actorAt(each.uuid) || hasReturned(entryOf(card, RECEIVING, each), given));
  return begun && isFree(GIVING, from) && to.every((each) => isFree(RECEIVING, each));
}

function planReceiving(card: Card<Gift>, receiver: ActorModel, note: string): Plan | Refusal {
  const given = entryOf(card, GIVING, card.data.from);
  if (!note || !given) return refuse("leadFirst");
  // Sent again now, it could cross the rest of its undo, and both sides would have it.
  if (hasReturned(entryOf(card, RECEIVING, receiver.ref), given) && isGoingBack(card)) return refuse("giftGoesBack");
  const { item, gift, contents = [] } = JSON.parse(note) as Parcel;
  const money = gift.money > 0 ? { money: receiver.money + gift.money } : {};
  return { set: { ...money, ...(item && receiving(receiver, item)), ...adding(contents) }, note: String(given.rev) };
}

/** Tells why the giver cannot have the gift back yet. */
function cannotTakeBack(card: Card<Gift>, world: World): Refusal | null {
  const find: World["journalled"] = (uuid) => world.journalled(uuid);
  const given = entryOf(card, GIVING, card.data.from, find);
  const holder = card.data.to.find((to) =>
    find(to.uuid)
      ? !hasReturned(entryOf(card, RECEIVING, to, find), given)
      : !onTheWay.has(card.key(RECEIVING, to.uuid)),
  );
  if (!holder) return null;
  if (!find(holder.uuid)) return refuse("gone", { name: holder.name });
  return isForgotten(card, holder) ? refuse("tooOld") : refuse("giftOnItsWay", { name: holder.name });
}

/** Tells why a receiver must keep the gift: its giver could not get it back. */
function cannotGiveUp(card: Card<Gift>): Refusal | null {
  const { from } = card.data;
  if (!actorAt(from.uuid)) return refuse("gone", { name: from.name });
  return card.applied(GIVING, from.uuid) ? null : refuse("tooOld");
}

function changesOfGift(card: Card<Gift>): CardChange[] {
  const { from, to } = card.data;
  // One player cannot undo what another took from a container.
  const allows = (user: string): boolean => {
    const giver = modelAt(from.uuid, ActorModel);
    return !!giver && (user === card.header.author ? mayGiveFrom(giver, user) : ownedBy(giver.actor, user));
  };
  const parts = to.map((target) =>
    onActor(ActorModel, {
      ...{ step: RECEIVING, label: t("QUINTE.core.trade.receives"), target },
      allows: (user) => (actorAt(from.uuid) ? allows(user) : ownedBy(actorAt(target.uuid), user)),
      undoObstacle: () => cannotGiveUp(card),
      plan: (receiver, note) => planReceiving(card, receiver, note),
    }),
  );
  const giving = onActor(ActorModel, {
    ...{ step: GIVING, label: t("QUINTE.core.trade.handsOver"), target: from, allows, parts },
    applies: "always",
    undoObstacle: (world) => cannotTakeBack(card, world),
    plan: (giver) => planGiving(card, giver),
  });
  return [giving];
}

/** Words what each receiver gets, such as "Torch ×3, 12 sols". */
export function parcelText({
  ruleset,
  to,
  item,
  money,
}: Omit<Gift, "from" | "item"> & { item: { name: string; quantity: number } | null }): string {
  const stack = item && (item.quantity > 1 ? `${item.name} ×${numeral(item.quantity)}` : item.name);
  const sum = [stack, money > 0 && moneyText(ruleset, money)].filter(Boolean).join(", ");
  return to.length > 1 ? t("QUINTE.core.trade.each", { sum }) : sum;
}

/** Defines the card that moves an item or money from one actor to another. */
export const giftCard: CardKind<Gift> = {
  type: "gift",
  schema: GIFT,
  view: ({ data }) => ({
    title: titleWithTargets(data.from.name, data.to),
    outcome: { text: parcelText(data), tone: "neutral" },
  }),
  changes: changesOfGift,
};

/** Rebuilds a gift's card from its giver's entry. */
function rebuilt({ card: id, note, time, secret }: Entry): Card<Gift> {
  const { author, gift: data } = JSON.parse(note) as Parcel;
  const source: CardSource<Gift> = { actor: null, link: null, slot: id, idle: [], waited: false, typed: false, data };
  const readable = !secret || game.user.isGM || game.user.id === author;
  return new Card(giftCard, source, { id, author, whisper: secret ? [author] : [], blind: false, time, readable });
}

/** Rebuilds the cards of the gifts that journals remember, or only the one with this id. */
export function recordedGifts(id?: string): Card<Gift>[] {
  const isGift = (entry: unknown): boolean => isGiving(entry) && (!id || getAt(entry, "card") === id);
  const stranded = [...lastSeen].flatMap(([giver, entries]) =>
    Object.keys(entries).flatMap((key) => strandedEntry(giver, key) ?? []),
  );
  return actorsWhoseJournal(({ entries }) => Object.values(entries ?? {}).some(isGift))
    .flatMap((uuid) => Object.values(journalledAt(uuid)?.journal.entries ?? {}).filter(isGift))
    .concat(stranded.filter(isGift))
    .map(rebuilt);
}

/** Rebuilds the deleted card of a gift's step, so that the gift still lands whole and is undone whole. */
export function deletedGift(id: string, step: string): Card | null {
  return step === GIVING || step === RECEIVING ? (recordedGifts(id)[0] ?? null) : null;
}
