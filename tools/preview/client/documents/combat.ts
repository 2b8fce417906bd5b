import { applyChanges, type Data } from "../../shared/data.ts";
import { LEVELS, type DocumentChange } from "../../shared/protocol.ts";
import { config } from "../core/config.ts";
import { Hooks } from "../core/hooks.ts";
import { host, world } from "../core/host.ts";
import { Roll } from "../core/roll.ts";
import { label } from "../ui/labels.ts";
import type { Actor } from "./actor.ts";
import { applyMode, ChatMessage } from "./chat-message.ts";
import type { DocumentCollection } from "./collection.ts";
import {
  baseFields,
  flag,
  optionalNumber,
  optionalText,
  text,
  typedFields,
  whole,
  type Fields,
} from "./common-fields.ts";
import { Document } from "./document.ts";
import type { TokenDocument } from "./scene.ts";
import type { User } from "./user.ts";

interface TurnState {
  round: number;
  turn: number | null;
  combatantId: string | null;
  tokenId: string | null;
}

export class Combatant extends Document {
  static override documentName = "Combatant";

  declare actorId: string | null;
  declare tokenId: string | null;
  declare sceneId: string | null;
  declare initiative: number | null;
  declare hidden: boolean;
  declare defeated: boolean;

  static override defineSchema(): Fields {
    const ids = { actorId: optionalText(), tokenId: optionalText(), sceneId: optionalText() };
    const own = { name: text(), img: optionalText(), initiative: optionalNumber(), hidden: flag(), defeated: flag() };
    return { ...baseFields(), ...typedFields("base"), ...ids, ...own };
  }

  get combat(): Combat | null {
    return this.parent as Combat | null;
  }

  get token(): TokenDocument | null {
    return host.world?.scenes.get(this.sceneId)?.tokens.get(this.tokenId) ?? null;
  }

  get actor(): Actor | null {
    return this.token?.actor ?? host.world?.actors.get(this.actorId) ?? null;
  }

  get isDefeated(): boolean {
    return this.defeated || (this.actor?.statuses.has("dead") ?? false);
  }

  override get visible(): boolean {
    return !this.hidden || this.isOwner;
  }

  override getUserLevel(user: User): number {
    return this.actor?.getUserLevel(user) ?? LEVELS.NONE;
  }

  override prepareDerivedData(): void {
    this.name ||= this.token?.name ?? this.actor?.name ?? "";
    this.img ||= this.token?.texture.src ?? this.actor?.img ?? "icons/svg/mystery-man.svg";
  }

  getInitiativeRoll(formula?: string | null): Roll {
    const chosen = formula ?? config.Combat.initiative.formula;
    if (!chosen) throw new Error("The system gives no initiative formula.");
    return new Roll(chosen);
  }
}

export class Combat extends Document {
  static override documentName = "Combat";

  declare combatants: DocumentCollection<Combatant>;
  declare turns: Combatant[];
  declare round: number;
  declare turn: number | null;
  declare active: boolean;
  declare current: TurnState;
  declare previous: TurnState;

  static override defineSchema(): Fields {
    const own = { scene: optionalText(), active: flag(), round: whole(), turn: optionalNumber(), sort: whole() };
    return { ...baseFields(), ...typedFields("base"), ...own };
  }

  get combatant(): Combatant | undefined {
    return this.turn === null ? undefined : this.turns[this.turn];
  }

  get started(): boolean {
    return this.round > 0;
  }

  override get visible(): boolean {
    return true;
  }

  override prepareDerivedData(): void {
    this.setupTurns();
  }

  setupTurns(): Combatant[] {
    // Foundry hands the method to `sort` unbound, so it has no `this`.
    const compare = Reflect.get(this, "_sortCombatants") as (a: Combatant, b: Combatant) => number;
    this.turns = this.combatants.contents.sort(compare);
    if (this.turn !== null) this.turn = Math.max(0, Math.min(this.turn, this.turns.length - 1));
    const { round, turn, combatant } = this;
    const state = { round, turn, combatantId: combatant?.id ?? null, tokenId: combatant?.tokenId ?? null };
    this.previous = "current" in this ? this.current : state;
    this.current = state;
    return this.turns;
  }

  _sortCombatants(a: Combatant, b: Combatant): number {
    return (b.initiative ?? -Infinity) - (a.initiative ?? -Infinity) || (String(a.id) > String(b.id) ? 1 : -1);
  }

  /** Where the one acting will stand after a write to the combatants, which carries that turn with it. */
  turnAfter(action: DocumentChange["action"], entries: Data[]): number | undefined {
    const acting = this.started ? this.combatant?.id : undefined;
    if (!acting) return undefined;
    const combatants = this.combatants.contents.flatMap((each) => {
      const entry = entries.find(({ _id }) => _id === each.id);
      return entry && action === "delete" ? [] : applyChanges(each.toObject(), entry ?? {});
    });
    const data = { ...this.toObject(), combatants: [...combatants, ...(action === "create" ? entries : [])] };
    const turn = (new this.kind(data) as Combat).turns.findIndex(({ id }) => id === acting);
    return turn < 0 ? undefined : turn;
  }

  /** The hook fires when the marker only follows its combatant to a new place, too. */
  reordered(before: TurnState, options: Data): void {
    const moved = before.turn !== this.current.turn || before.combatantId !== this.current.combatantId;
    if (this.started && moved && options.turnEvents !== false)
      Hooks.callAll("combatTurnChange", this, before, this.current);
  }

  async startCombat(): Promise<this> {
    const changes = { round: 1, turn: 0 };
    Hooks.callAll("combatStart", this, changes);
    await this.update(changes);
    return this;
  }

  nextTurn(): Promise<this> {
    const turn = (this.turn ?? -1) + 1;
    return this.started && turn < this.turns.length ? move(this, "combatTurn", this.round, turn, 1) : this.nextRound();
  }

  previousTurn(): Promise<this> {
    return this.turn ? move(this, "combatTurn", this.round, this.turn - 1, -1) : this.previousRound();
  }

  nextRound(): Promise<this> {
    return move(this, "combatRound", this.round + 1, this.turn === null ? null : 0, 1);
  }

  previousRound(): Promise<this> {
    const round = Math.max(0, this.round - 1);
    return move(this, "combatRound", round, round === 0 ? null : Math.max(0, this.turns.length - 1), -1);
  }

  async setInitiative(id: string, initiative: number | null): Promise<void> {
    await this.combatants.get(id, { strict: true })?.update({ initiative });
  }

  async rollInitiative(ids: string | string[], { formula }: { formula?: string | null } = {}): Promise<this> {
    const updates: Data[] = [];
    const messages: Data[] = [];
    for (const id of [ids].flat()) {
      const combatant = this.combatants.get(id);
      if (!combatant?.isOwner) continue;
      const roll = await combatant.getInitiativeRoll(formula).evaluate();
      const speaker = ChatMessage.getSpeaker({ actor: combatant.actor, token: combatant.token, alias: combatant.name });
      updates.push({ _id: id, initiative: roll.total });
      messages.push(applyMode({ speaker, flavor: label("initiative"), rolls: [roll] }));
    }
    await this.updateEmbeddedDocuments("Combatant", updates);
    await ChatMessage.implementation.createDocuments(messages);
    return this;
  }

  rollAll(options: { formula?: string | null } = {}): Promise<this> {
    const waiting = this.combatants.filter(({ isOwner, initiative }) => isOwner && initiative === null);
    return this.rollInitiative(
      waiting.map(({ id }) => String(id)),
      options,
    );
  }

  override _onUpdate(changed: Data, options: Data, userId: string): void {
    super._onUpdate(changed, options, userId);
    if (!("round" in changed || "turn" in changed) || options.turnEvents === false) return;
    const { previous, current } = this;
    // Each tab of the active GM passes this test, so a GM with two tabs runs the events twice.
    if (world().user.isActiveGM) void turnEvents(this, previous, current);
    Hooks.callAll("combatTurnChange", this, previous, current);
  }

  _onEndTurn(_combatant: Combatant, _context: Data): Promise<void> {
    return Promise.resolve();
  }

  _onEndRound(_context: Data): Promise<void> {
    return Promise.resolve();
  }

  _onStartRound(_context: Data): Promise<void> {
    return Promise.resolve();
  }

  _onStartTurn(_combatant: Combatant, _context: Data): Promise<void> {
    return Promise.resolve();
  }
}

async function move<T extends Combat>(
  combat: T,
  hook: string,
  round: number,
  turn: number | null,
  direction: number,
): Promise<T> {
  const [changes, options] = [{ round, turn }, { direction }];
  Hooks.callAll(hook, combat, changes, options);
  await combat.update(changes, options);
  return combat;
}

/** Only going forward runs the events. */
async function turnEvents(combat: Combat, from: TurnState, to: TurnState): Promise<void> {
  const newRound = to.round > from.round;
  if (!newRound && (to.round < from.round || (to.turn ?? -1) <= (from.turn ?? -1))) return;
  const [ending, starting] = [combat.combatants.get(from.combatantId), combat.combatants.get(to.combatantId)];
  if (ending && from.round > 0) await combat._onEndTurn(ending, { round: from.round, turn: from.turn, skipped: false });
  if (newRound && from.round > 0) await combat._onEndRound({ round: from.round, skipped: false });
  if (newRound) await combat._onStartRound({ round: to.round, skipped: false });
  if (starting) await combat._onStartTurn(starting, { round: to.round, turn: to.turn, skipped: false });
}
