import { coreSettings, isTurnedOff } from "../foundry/settings.ts";
import type { JournalStep, Plan, World } from "../journal/ports.ts";
import { actorAt, ownedBy } from "../models/lookup.ts";
import { changesOf, type Patch } from "../rules/changes.ts";
import { hash } from "../rules/hash.ts";
import { entryKey, isApplied, type Entry } from "../rules/journal.ts";
import { isRefusal, refuse, type Refusal } from "../rules/refusal.ts";
import { cappedGains } from "../rules/resources.ts";
import { journalledAt } from "../writes/journalled.ts";
import { hasWriter } from "../writes/submit.ts";
import { cardAt, type Card } from "./card.ts";
import { defencesOn, followers } from "./chain.ts";
import type { CardChange } from "./change.ts";
import { deletedGift, strandedEntry } from "./gift.ts";

/** Joins one change to its card, and adds the rights and conditions that every ruleset shares. */
export class CardStep implements JournalStep {
  readonly owner: Card;
  readonly change: CardChange;
  /** The step that this one is a part of. */
  readonly lead: CardStep | null;
  readonly key: string;

  /** The costs of the same card, which must be paid first. */
  readonly #costs: readonly CardChange[];

  constructor(owner: Card, change: CardChange, costs: readonly CardChange[], lead: CardStep | null = null) {
    this.#costs = costs;
    this.owner = owner;
    this.change = change;
    this.lead = lead;
    this.key = owner.key(change.step, change.target.uuid);
  }

  get card(): string {
    return this.owner.id;
  }

  get step(): string {
    return this.change.step;
  }

  get target(): string {
    return this.change.target.uuid;
  }

  /**
   * When the roll was made. An extension takes its roll's time, or it could be applied again after the journal dropped
   * the roll's entry.
   */
  get time(): number {
    let roll = this.owner;
    while (roll.source.link?.mode === "extend" && roll.parent) roll = roll.parent;
    return roll.header.time;
  }

  get secret(): boolean {
    return this.owner.header.whisper.length > 0;
  }

  get entry(): Entry | undefined {
    return journalledAt(this.target)?.journal.entries[this.key] ?? strandedEntry(this.target, this.key);
  }

  /** True while its entry is stored, but not all that it writes to embedded documents. */
  get pending(): boolean {
    return journalledAt(this.target)?.pending?.some(({ key }) => key === this.key) ?? false;
  }

  get related(): string[] {
    return this.lead?.related ?? [this, ...this.parts()].map(({ target }) => target);
  }

  get missingParts(): boolean {
    return this.owedParts().some(({ entry, tooOld }) => !isApplied(entry) && !tooOld);
  }

  get isNoOp(): boolean {
    return this.owner.source.idle.includes(this.key);
  }

  /** True when the journal may have dropped its entry, so that nobody can tell whether it was applied. */
  get tooOld(): boolean {
    return !this.entry && !this.isNoOp && this.time <= (journalledAt(this.target)?.journal.horizon ?? 0);
  }

  /** True while applying it would give a hidden difficulty away to those who have yet to roll. */
  get held(): boolean {
    const { applies, anyDifficulty } = (this.lead ?? this).change;
    return applies !== "cost" && !anyDifficulty && this.owner.heldFor.length > 0;
  }

  get isCost(): boolean {
    return this.change.applies === "cost";
  }

  /** True when this card's own change was applied, then undone. */
  get undone(): boolean {
    const { entry } = this;
    return entry?.card === this.card && !isApplied(entry);
  }

  /** True when what is applied came from another card for the same step, which has since been deleted. */
  get appliedByDeletedCard(): boolean {
    const { entry } = this;
    return !!entry && isApplied(entry) && entry.card !== this.card && !game.messages.has(entry.card);
  }

  /**
   * True for a cost that is not paid in full. One that waits for a GM, or that may have left the journal, counts as
   * paid.
   */
  get unpaid(): boolean {
    if (!this.isCost || this.isNoOp || this.tooOld) return false;
    if (isApplied(this.entry)) return this.owedParts().some(({ unpaid }) => unpaid);
    return !!this.entry || hasWriter(this.target);
  }

  /** Whether it is applied with no click. */
  get automatic(): boolean {
    const { applies = "click" } = this.change;
    const { autoCosts, autoGains } = coreSettings.get();
    if (applies === "always") return true;
    if (isTurnedOff(this.owner.scope, this.step)) return false;
    if (applies === "cost") return autoCosts;
    if (this.owner.header.blind) return false;
    return applies === "roll" ? autoGains : this.#reachesAnother();
  }

  /** Lists the changes to other documents that go with this one. */
  parts(): CardStep[] {
    return (this.change.parts ?? []).map((part) => new CardStep(this.owner, part, this.#costs, this));
  }

  /** Lists the parts that the applied entry calls for. */
  owedParts(): CardStep[] {
    const { entry } = this;
    return isApplied(entry) ? this.parts().filter(({ key }) => entry?.parts.includes(key)) : [];
  }

  /**
   * Tells whether a player's card may change another's actor at once. A setting allows it, unless that actor has a
   * choice to make.
   */
  #reachesAnother(): boolean {
    const actor = actorAt(this.target);
    if (!actor || this.change.by === "gm" || ownedBy(actor, this.owner.header.author)) return false;
    return coreSettings.get().playersApply && this.change.choices().length < 2;
  }

  /** Tells why this user may neither apply nor undo it. Null when they may. */
  denies(user: string): Refusal | null {
    if (game.users.get(user)?.isGM) return null;
    const { header, actor } = this.owner;
    if (this.change.by === "gm" || (header.blind && this.change.applies !== "cost")) return refuse("gmOnly");
    const notYours = refuse("notYours", { name: this.change.target.name });
    if (this.secret && user !== header.author && !header.whisper.includes(user)) return notYours;
    if (this.change.allows) return this.change.allows(user) ? null : notYours;
    const target = actorAt(this.target);
    if (target) return ownedBy(target, user) || (user === header.author && this.#reachesAnother()) ? null : notYours;
    if (this.lead) return this.lead.denies(user);
    const theirs = user === header.author || ownedBy(actorAt(actor.uuid), user);
    return theirs || this.change.by === "anyone" ? null : notYours;
  }

  /** Tells why it must not be undone, whatever its own document holds. */
  undoObstacle(among: World): Refusal | null {
    // A part's journal may have dropped its entry, and then only half of the action would be undone.
    const isForgotten = this.owedParts().some(({ tooOld }) => tooOld);
    return this.change.undoObstacle?.(among) ?? (isForgotten ? refuse("tooOld") : null);
  }

  /** Works out what applying it with `choice` would write now. */
  plan(choice: string): Required<Omit<Plan, "stored">> | Refusal {
    const plan = this.#obstacle(choice) ?? this.change.plan(this.lead?.entry?.note ?? choice);
    if (isRefusal(plan)) return plan;
    const parts = this.parts().filter(({ step }) => plan.parts?.includes(step) ?? true);
    const note = plan.note ?? choice;
    // A cost is taken only if the rest of its action can land.
    const waiting = this.isCost ? parts.filter(({ entry }) => !isApplied(entry)) : [];
    const blocked = waiting.map(({ change }) => change.plan(note)).find(isRefusal);
    return blocked ?? { set: this.#withinUndoneGains(plan.set), parts: parts.map(({ key }) => key), note };
  }

  #withinUndoneGains(set: Patch): Patch {
    const journalled = this.undone && this.change.choices().length === 0 ? journalledAt(this.target) : null;
    if (!journalled) return set;
    const planned = changesOf(journalled.state, set);
    return { ...set, ...cappedGains(planned, this.entry?.changes ?? [], journalled.gainSign) };
  }

  /** Tells whether the target still has a change from a card that replaced this one, even if that card was deleted. */
  #replacementStands(): boolean {
    if (!this.undone) return false;
    const slot = hash(this.owner.source.slot, "replace");
    const entries = Object.entries(journalledAt(this.target)?.journal.entries ?? {});
    return entries.some(([key, entry]) => isApplied(entry) && key === entryKey(slot, entry.step, this.target));
  }

  #obstacle(choice: string): Refusal | null {
    if (this.owner.superseded || this.#replacementStands()) return refuse("superseded");
    if (this.isNoOp) return refuse("nothing");
    if (this.held) return refuse("held");
    if (!this.lead && lostItsCost(this.owner)) return refuse("unpaid");
    if (this.lead) return this.lead.owedParts().some(({ key }) => key === this.key) ? null : refuse("leadFirst");
    const left = stepsToReverse(this.owner);
    // What waits for a GM does not hold up the rest. Anything else that is left holds up the cost.
    const holdsUp = ({ target }: CardStep): boolean => target === this.target || (this.isCost && hasWriter(target));
    if (left.some(holdsUp)) return refuse("reverseFirst");
    if (!this.isCost && this.#costs.some((cost) => new CardStep(this.owner, cost, []).unpaid)) return refuse("unpaid");
    const offered = this.change.choices().map(({ id }) => id);
    return (offered.length === 0 ? choice === "" : offered.includes(choice)) ? null : refuse("choiceGone");
  }
}

/** Lists a card's steps, one for each of its changes. */
export function stepsOf(card: Card): CardStep[] {
  const changes = card.changes();
  const costs = changes.filter(({ applies }) => applies === "cost");
  return changes.map((change) => new CardStep(card, change, costs));
}

/** Lists the steps of a card that must be paid before anything that it buys. */
export function costStepsOf(card: Card): CardStep[] {
  return stepsOf(card).filter(({ isCost }) => isCost);
}

/** Tells whether a cost that was paid once and for all, on a card that this one replaces or extends, has been undone. */
export function lostItsCost({ source, parent }: Card): boolean {
  if (!parent || source.link?.mode === "answer") return false;
  return costStepsOf(parent).some(({ change, undone }) => change.stays && undone) || lostItsCost(parent);
}

/**
 * Lists what is still applied of a roll that is being replaced, and of the cards that were built on it. `chain` is the
 * roll, then the cards that it replaced. `next` is the card that takes its place, once there is one.
 */
export function stepsLeftBy(chain: readonly Card[], next?: Card): CardStep[] {
  const { settled = [] } = next?.source.amended ?? {};
  const kept = next?.kept ?? chain.slice(0, 1).flatMap(defencesOn);
  const except = [...chain.map(({ id }) => id), next?.id ?? "", ...kept];
  const own = chain.flatMap(stepsOf).filter(({ change, step }) => !change.stays && !settled.includes(step));
  const built = chain.flatMap((old) => followers(old, except)).flatMap(stepsOf);
  const applied = [...own, ...built.filter(({ entry, card }) => entry?.card === card)].filter(({ entry }) =>
    isApplied(entry),
  );
  // Latest first, or a cost given back could be lost to a cap that the gain after it had reached.
  return [...new Map(applied.map((step) => [step.key, step])).values()].sort(
    (a, b) => (b.entry?.seq ?? 0) - (a.entry?.seq ?? 0),
  );
}

/** Lists the steps that this card must undo, since it replaces the cards that applied them. */
export function stepsToReverse(card: Card): CardStep[] {
  return stepsLeftBy(card.replaced(), card);
}

/** Finds a card's step, or a part of one, by its name and its target. */
export function stepAt(cardId: string, step: string, target: string): CardStep | null {
  const card = cardAt(cardId) ?? deletedGift(cardId, step);
  const all = card ? stepsOf(card).flatMap((lead) => [lead, ...lead.parts()]) : [];
  return all.find((each) => each.step === step && each.target === target) ?? null;
}

/** Gives the journal its access to Foundry's users, documents and cards. */
export const world: World = {
  person(id) {
    const user = game.users.get(id);
    return user ? { id, role: user.role, isGM: user.isGM } : null;
  },
  journalled: journalledAt,
  step: stepAt,
};
