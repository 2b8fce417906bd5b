import type { GenericSchema } from "valibot";
import type { RollMode } from "../foundry/version.ts";
import { createdAt } from "../foundry/time.ts";
import { CardModel, type CardLink, type CardSource } from "../models/card.ts";
import { actorAt, type Ref } from "../models/lookup.ts";
import type { Played } from "../models/played.ts";
import { scopeOf } from "../models/scope.ts";
import { readsForAnyone, renamed, seesName } from "../models/visibility.ts";
import { entryKey, isApplied, type Entry } from "../rules/journal.ts";
import type { HeldEffect } from "../rules/expiry.ts";
import type { Moment } from "../rules/moments.ts";
import { journalledAt } from "../writes/journalled.ts";
import type { CardSituation } from "./situation.ts";
import type { CardChange } from "./change.ts";
import { childrenOf } from "./links.ts";
import type { Offer } from "./offer.ts";
import { nameOn } from "./unseen.ts";
import type { CardView } from "./view.ts";

/**
 * Defines a kind of card, which is a ChatMessage subtype. `D` is its data, in plain JSON: the roll's input, the faces
 * and the result, never a copy of an actor.
 */
export interface CardKind<D extends object = object> {
  type: string;
  /** Checks the card's data when it is posted, and when it is read. Infer `D` from it, so that the two cannot differ. */
  schema: GenericSchema<unknown, D>;
  /** A GM may amend it, so its ruleset has an amender for it. */
  amendable?: boolean;
  /** Reads the card's own data, never today's rules or settings, so that an old card stays as it was. */
  view(card: Card<D>): CardView;
  /** Lists the changes that the card can make to actors and pools. */
  changes?(card: Card<D>): CardChange[];
  /** Describes the card to abilities. Without it, none answers the card, and those used on it take it for a success. */
  situation?(card: Card<D>): CardSituation;
  /** Gives the ruleset of one of core's cards that speaks in a ruleset's words. */
  scope?(data: D): string;
  /** Lists the card's buttons. */
  offers?(card: Card<D>): Offer[];
  /** The step whose answer is built from all the other answers, and so is as private as any of them. */
  gathers?: string;
  /** Lists the actors who must still roll before a card that follows this one may be shown to their players. */
  holdsFor?(card: Card<D>, follower: Card): Ref[];
  /** Gives the roll mode that its answers take in place of their author's. */
  answerMode?(card: Card<D>): RollMode | undefined;
  /**
   * Lists the moments that this card marks, for timed effects. `who` is an actor's UUID, or the ruleset's id for all.
   */
  ends?(card: Card<D>): [moment: Moment, who: string][];
  /** Tells whether the card's own changes deal with an actor's effect, so that its moments must leave that one alone. */
  spares?(card: Card<D>, uuid: string, held: HeldEffect): boolean;
}

/** Holds what a card needs of its chat message. */
export interface MessageHeader {
  id: string;
  author: string;
  whisper: readonly string[];
  blind: boolean;
  time: number;
  /** Whether this user may read it. */
  readable: boolean;
}

/**
 * Wraps a chat message for the rulesets to read. A card never changes: what follows it is another card, or a journal
 * entry.
 */
export class Card<D extends object = object> {
  readonly kind: CardKind<D>;
  readonly source: CardSource<D>;
  readonly header: MessageHeader;

  constructor(kind: CardKind<D>, source: CardSource<D>, header: MessageHeader) {
    this.kind = kind;
    this.source = source;
    this.header = header;
  }

  get id(): string {
    return this.header.id;
  }

  /** The card's data, in which each actor has the name that this user may know. */
  get data(): D {
    // No actor has an empty UUID, so this asks whether any name at all can be hidden.
    const { data, unseen } = this.source;
    return seesName("") && !unseen?.length ? data : renamed(data, (ref) => nameOn(this.source, ref));
  }

  /** The abilities that were used on it, with the names that this user may know. */
  get abilities(): Played[] {
    const { abilities = [] } = this.source;
    return abilities.length > 0 ? renamed(abilities, (ref) => nameOn(this.source, ref)) : abilities;
  }

  /** Who acts. A card that belongs to nobody, such as a GM's request, has an empty name and UUID here. */
  get actor(): Ref {
    const { actor } = this.source;
    return actor ? { uuid: actor.uuid, name: nameOn(this.source, actor) } : { uuid: "", name: "" };
  }

  get scope(): string {
    return this.kind.scope?.(this.source.data) ?? scopeOf(this.kind.type);
  }

  /** The ids of the answers that it took over from the card that it replaces. */
  get kept(): readonly string[] {
    return this.source.amended?.kept ?? this.source.kept ?? [];
  }

  /** The card that this one follows. An answer that a replacement kept follows that replacement. */
  get parent(): Card | null {
    const { link } = this.source;
    const replacementOf = (card: Card | null): Card | null => {
      const replacement = link?.mode === "answer" ? card?.reply("replace") : null;
      return replacement?.kept.includes(this.id) ? replacementOf(replacement) : card;
    };
    return replacementOf(link && cardAt(link.card));
  }

  /** The actors who have yet to roll against the hidden difficulty that this card would give away. */
  get heldFor(): Ref[] {
    let above = this.parent;
    while (above && !above.kind.holdsFor) above = above.parent;
    return above?.kind.holdsFor?.(above, this) ?? [];
  }

  /** True while this user must not read the card, because they have yet to roll. */
  get isHeldFromReader(): boolean {
    if (readsForAnyone()) return this.heldFor.length > 0;
    return !game.user.isGM && this.heldFor.some(({ uuid }) => actorAt(uuid)?.isOwner);
  }

  /** Tells whether the card is of this kind. */
  is<K extends object>(kind: CardKind<K>): this is Card<K> {
    return this.kind.type === kind.type;
  }

  /** Makes the link for a new card that answers one of this card's steps. */
  answer(step: string): CardLink {
    return { card: this.id, step, mode: "answer" };
  }

  /** Makes the link for a new card that takes this one's place, such as a reroll. */
  replace(): CardLink {
    return { card: this.id, step: "replace", mode: "replace" };
  }

  /** Makes the link for a new card that carries this roll to other targets. */
  extend(): CardLink {
    return { card: this.id, step: "extend", mode: "extend" };
  }

  /** Lists the card's changes, without those that an amendment left as they were applied. */
  changes(): CardChange[] {
    const all = [...(this.kind.changes?.(this) ?? []), ...commonChanges.flatMap((changesOf) => changesOf(this))];
    return all.filter(({ step }) => !this.source.amended?.settled.includes(step));
  }

  /** Gives the journal key of one step on one target. */
  key(step: string, target: string): string {
    return entryKey(this.source.slot, step, target);
  }

  /** Finds the journal entry of one of this card's changes, while it is applied. */
  applied(step: string, target: string): Entry | null {
    if (this.source.amended?.settled.includes(step)) return this.parent?.applied(step, target) ?? null;
    const entry = journalledAt(target)?.journal.entries[this.key(step, target)];
    return entry && isApplied(entry) ? entry : null;
  }

  /** Lists every card that links to this one, earliest first. */
  children(): Card[] {
    const cards = [...childrenOf(this.id), ...this.kept].flatMap((id) => cardAt(id) ?? []);
    return cards.sort((a, b) => a.header.time - b.header.time || (a.id < b.id ? -1 : 1));
  }

  /**
   * Finds the answer that counts for a step. Among several, it is the one whose changes were applied, else the
   * earliest.
   */
  reply(step: string): Card | null {
    const rivals = this.children().filter(({ source: { link } }) => link?.step === step && link.mode !== "extend");
    return (rivals.length > 1 ? rivals.find((rival) => rival.#hasAppliedChange()) : undefined) ?? rivals[0] ?? null;
  }

  /** Lists the answer that counts for each step answered. */
  replies(): Card[] {
    const steps = new Set(this.children().map(({ source }) => source.link?.step ?? ""));
    return [...steps].flatMap((step) => this.reply(step) ?? []);
  }

  /** Gives this card, or the last of those that replaced it. */
  latest(): Card {
    return this.reply("replace")?.latest() ?? this;
  }

  /** Lists the cards whose place this one took, nearest first. */
  replaced(): Card[] {
    const parent = this.source.link?.mode === "replace" ? this.parent : null;
    return parent ? [parent, ...parent.replaced()] : [];
  }

  /** True when another answer counts in place of this card, when it was replaced, or when it follows such a card. */
  get superseded(): boolean {
    return this.reply("replace") !== null || this.#isOutOfChain();
  }

  #isOutOfChain(): boolean {
    const { link } = this.source;
    const { parent } = this;
    if (!link || !parent) return false;
    if (link.mode !== "extend" && (parent.reply(link.step)?.id ?? this.id) !== this.id) return true;
    return link.mode === "replace" ? parent.#isOutOfChain() : parent.superseded;
  }

  #hasAppliedChange(): boolean {
    const isOwnChange = ({ step, target }: CardChange): boolean => this.applied(step, target.uuid)?.card === this.id;
    // Working out a card's changes may ask again which answer counts, which would never end.
    if (examining.has(this.id)) return false;
    examining.add(this.id);
    try {
      return this.changes().some(isOwnChange) || this.children().some((child) => child.#hasAppliedChange());
    } finally {
      examining.delete(this.id);
    }
  }
}

/** Holds the ids of the rival answers whose changes are being looked up. */
const examining = new Set<string>();
const kinds = new Map<string, CardKind>();
const commonChanges: ((card: Card) => CardChange[])[] = [];

/** Records changes that a card of any kind may have, after its own. */
export function registerCommonChanges(changesOf: (card: Card) => CardChange[]): void {
  commonChanges.push(changesOf);
}

/** Records kinds of card under their ChatMessage subtypes. */
export function registerCardKinds(added: readonly CardKind[]): void {
  for (const kind of added) kinds.set(kind.type, kind);
}

/** Lists core's kinds of card, and those of every ruleset. */
export function allCardKinds(): CardKind[] {
  return [...kinds.values()];
}

/** Reads a message as a card. Null for any other message, and for a card whose data has the wrong shape. */
export function cardOf(message: ChatMessage.Implementation): Card | null {
  const kind = kinds.get(message.type);
  const system: unknown = message.system;
  if (!kind || !(system instanceof CardModel) || !system.wellFormed) return null;
  const source = system as CardModel & CardSource;
  const { author, whisper, blind } = message;
  // Foundry promises to hide a blind roll from its author, but a card may have no dice.
  const isAddressed = readsForAnyone()
    ? whisper.length === 0
    : message.isContentVisible && (!blind || whisper.includes(game.user.id));
  const card: Card = new Card(kind, source, {
    id: message.id ?? "",
    author: (author?.isGM ? source.amended?.author : null) ?? author?.id ?? "",
    whisper: whisper.filter((id) => typeof id === "string"),
    blind,
    // The author's clock may be wrong; the server's is the same for everyone.
    time: createdAt(message),
    get readable() {
      return isAddressed && !card.isHeldFromReader;
    },
  });
  return card;
}

/** Finds a card by its message's id. */
export function cardAt(id: string): Card | null {
  const message = game.messages.get(id);
  return message ? cardOf(message) : null;
}

/** Gives a card's message, for hooks and the API. Null once it is deleted. */
export function messageOf(card: Card | null): ChatMessage.Implementation | null {
  return game.messages.get(card?.id ?? "") ?? null;
}
