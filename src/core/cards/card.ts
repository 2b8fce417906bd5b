import { ledgerAt } from "../foundry/ledgers.ts";
import { nameFor, readsForAnyone, renamed, seesName, type Ref } from "../foundry/references.ts";
import { CardModel, type CardLink, type CardSource } from "../models/card.ts";
import { cardKindOf, scopeOf } from "../registry.ts";
import { entryKey, isApplied, type Entry } from "../rules/journal.ts";
import { childrenOf } from "./links.ts";
import type { CardKind, Effect } from "./kind.ts";

/** What a card knows of its message. */
export interface Envelope {
  id: string;
  author: string;
  whisper: readonly string[];
  blind: boolean;
  time: number;
  /** Whether this user may read it. */
  readable: boolean;
}

/** A card as rulesets read it. It never changes: what follows it is another card, or a journal entry. */
export class Card<D extends object = object> {
  readonly kind: CardKind<D>;
  readonly source: CardSource<D>;
  readonly envelope: Envelope;

  constructor(kind: CardKind<D>, source: CardSource<D>, envelope: Envelope) {
    this.kind = kind;
    this.source = source;
    this.envelope = envelope;
  }

  get id(): string {
    return this.envelope.id;
  }

  /** The actors in it bear the names that this user may know. */
  get data(): D {
    // No actor has an empty UUID, so this asks whether any name at all can be hidden.
    return seesName("") ? this.source.data : renamed(this.source.data, nameFor);
  }

  /** Who acts. A card that belongs to nobody, such as a GM's request, has an empty name and UUID here. */
  get actor(): Ref {
    const { actor } = this.source;
    return actor ? { uuid: actor.uuid, name: nameFor(actor) } : { uuid: "", name: "" };
  }

  get scope(): string {
    return scopeOf(this.kind.type);
  }

  get parent(): Card | null {
    const { link } = this.source;
    const heirOf = (card: Card | null): Card | null => {
      const heir = link?.mode === "answer" ? card?.reply("replace") : null;
      return heir?.source.amended?.kept.includes(this.id) ? heirOf(heir) : card;
    };
    return heirOf(link && cardAt(link.card));
  }

  is<K extends object>(kind: CardKind<K>): this is Card<K> {
    return this.kind.type === kind.type;
  }

  answer(step: string): CardLink {
    return { card: this.id, step, mode: "answer" };
  }

  replace(): CardLink {
    return { card: this.id, step: "replace", mode: "replace" };
  }

  extend(): CardLink {
    return { card: this.id, step: "extend", mode: "extend" };
  }

  effects(): Effect[] {
    return (this.kind.effects?.(this) ?? []).filter(({ step }) => !this.source.amended?.settled.includes(step));
  }

  key(step: string, target: string): string {
    return entryKey(this.source.slot, step, target);
  }

  /** The journal entry of one of this card's effects, while it is applied. */
  applied(step: string, target: string): Entry | null {
    if (this.source.amended?.settled.includes(step)) return this.parent?.applied(step, target) ?? null;
    const entry = ledgerAt(target)?.journal.entries[this.key(step, target)];
    return entry && isApplied(entry) ? entry : null;
  }

  /** Every card that points at this one, earliest first. */
  children(): Card[] {
    const cards = [...childrenOf(this.id), ...(this.source.amended?.kept ?? [])].flatMap((id) => cardAt(id) ?? []);
    return cards.sort((a, b) => a.envelope.time - b.envelope.time || (a.id < b.id ? -1 : 1));
  }

  /** The answer that counts: the one in a journal, else the earliest. */
  reply(step: string): Card | null {
    const rivals = this.children().filter(({ source: { link } }) => link?.step === step && link.mode !== "extend");
    return (rivals.length > 1 ? rivals.find((rival) => rival.#hasLanded()) : undefined) ?? rivals[0] ?? null;
  }

  /** The answer that counts for each step answered. */
  replies(): Card[] {
    const steps = new Set(this.children().map(({ source }) => source.link?.step ?? ""));
    return [...steps].flatMap((step) => this.reply(step) ?? []);
  }

  /** This card, or the last of those that replaced it. */
  latest(): Card {
    return this.reply("replace")?.latest() ?? this;
  }

  /** The cards whose place this one took, nearest first. */
  replaced(): Card[] {
    const parent = this.source.link?.mode === "replace" ? this.parent : null;
    return parent ? [parent, ...parent.replaced()] : [];
  }

  /** Beaten by a rival, replaced, or following a card that was. */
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

  #hasLanded(): boolean {
    const landed = ({ step, target }: Effect): boolean => this.applied(step, target.uuid)?.card === this.id;
    return this.effects().some(landed) || this.children().some((child) => child.#hasLanded());
  }
}

export function cardOf(message: ChatMessage.Implementation): Card | null {
  const kind = cardKindOf(message.type);
  const system: unknown = message.system;
  if (!kind || !(system instanceof CardModel)) return null;
  const source = system as CardModel & CardSource;
  const { author, whisper, blind } = message;
  return new Card(kind, source, {
    id: message.id ?? "",
    author: (author?.isGM ? source.amended?.author : null) ?? author?.id ?? "",
    whisper: whisper.filter((id) => typeof id === "string"),
    blind,
    // The author's clock may be wrong; the server's is the same for everyone.
    time: message._stats.createdTime ?? message.timestamp,
    // Foundry promises to hide a blind roll from its author, but a card may have no dice.
    readable: readsForAnyone()
      ? whisper.length === 0
      : message.isContentVisible && (!blind || whisper.includes(game.user.id)),
  });
}

export function cardAt(id: string): Card | null {
  const message = game.messages.get(id);
  return message ? cardOf(message) : null;
}
