import { itemRecord } from "../foundry/embedded.ts";
import type { Edit, FieldEdit } from "../journal/protocol.ts";
import type { Change, Patch } from "../rules/changes.ts";
import { effectRecord } from "../rules/effect-data.ts";
import type { EffectRecord } from "../rules/effect.ts";
import { embeddedAt, withPending, type ItemRecord } from "../rules/embedded.ts";
import { ownPending, type DocumentJournal, type Entries, type StoredJournal } from "../rules/journal.ts";
import type { Modifier, Named } from "../rules/modifier.ts";
import { getAt, type Data } from "../rules/paths.ts";
import type { Refusal } from "../rules/refusal.ts";
import type { GainSign } from "../rules/resources.ts";
import type { Role } from "../rules/roles.ts";
import { field, fieldAt, fieldBounds, type DataOf, type Schema } from "../rules/schema.ts";
import type { Share, Working } from "../rules/scores.ts";
import type { Bounds } from "../rules/track.ts";
import { ActorAbilities } from "./abilities.ts";
import { COMMON, Model, withFields, type ModelClass } from "./base.ts";
import { ActorEffects, keysAt, scorePaths, type EffectKey } from "./effects.ts";
import type { Form } from "./form.ts";
import { ItemModel, modelOfRecord } from "./item.ts";
import type { Class, Ref } from "./lookup.ts";
import { roleOf } from "./scope.ts";
import { tableName } from "./tokens.ts";
import { nameFor } from "./visibility.ts";

const JOURNAL_FIELDS = { entries: field.json<Entries>(), stamps: field.json<StoredJournal["stamps"]>() };

/** Defines the field in which a pool stores its journal. */
export const JOURNAL = field.object(JOURNAL_FIELDS);

/** Defines the field in which an actor or a scene stores its journal. */
export const DOCUMENT_JOURNAL = field.object({ ...JOURNAL_FIELDS, pending: field.json<DocumentJournal["pending"]>() });

/** Holds what every actor's data model shares. A ruleset extends it through `actorModel`. */
export class ActorModel extends Model {
  static override shape: Schema = {
    ...COMMON,
    slug: field.id(),
    biography: field.html(),
    notes: field.html(),
    gmNotes: field.html(),
    money: field.count(),
    journal: DOCUMENT_JOURNAL,
  };

  /** The numbers that are gained and then spent, by field name. A gain that has been spent cannot be undone. */
  static resources: Readonly<Record<string, GainSign>> = {};

  /** The paths of the tracks that count marks, up from 0. A token's bar shows what is left of them. */
  static marks: readonly string[] = [];

  /** The kinds of roll that an effect can add to, as `system.bonuses.<kind>`. Labels: `QUINTE.<ruleset>.bonuses`. */
  static bonuses: readonly string[] = [];

  declare effects: ActorEffects;
  declare abilities: ActorAbilities;
  /** The effects of its abilities that are always on. They are known only after a first preparation. */
  declare passives: Working[] | undefined;
  declare slug: string;
  declare biography: string;
  declare notes: string;
  declare gmNotes: string;
  /** The purse, in the ruleset's smallest coin. */
  declare money: number;
  declare journal: DocumentJournal;

  get actor(): Actor.Implementation {
    return this.parent as Actor.Implementation;
  }

  /** The actor's UUID, with the name that this user may know. */
  get ref(): Ref {
    const { uuid } = this.actor;
    return { uuid, name: nameFor({ uuid, name: tableName(this.actor) }) };
  }

  /** Applies effects to the stored scores. A model that derives more calls this first. */
  override prepareDerivedData(): void {
    this.effects = new ActorEffects(this);
    this.effects.prepare();
    this.abilities = new ActorAbilities(this);
  }

  /** Prepares the actor again with its abilities that are always on, now that their formulas have scores to read. */
  preparePassives(): void {
    const passives = this.abilities.passives();
    if (passives.length === 0) return;
    this.passives = passives;
    this.prepareDerivedData();
    this.passives = undefined;
  }

  /** The state with effects applied, which is what a plan works from. */
  get prepared(): Data {
    return this.effects.added(this.state);
  }

  override get form(): Form {
    const form = super.form;
    // A compendium's actor is written with no journal, which alone takes the effects' share out.
    const prepared = "effects" in this && !this.actor.pack;
    return prepared ? { ...form, data: this.effects.conditionsAdded(form.data) } : form;
  }

  /** Lists what the effect editor offers. It may read stored data and items only. */
  effectKeys(): EffectKey[] {
    return keysAt(this, scorePaths(this.form.shape));
  }

  /** Gives a derived number with the effects on its path, which `effectKeys` lists. */
  withEffects(path: string, base: number): number {
    return this.effects.derive(path, base);
  }

  /** Lists each effect's bonus to any of these kinds of roll. */
  bonusesTo(...kinds: string[]): Share[] {
    return this.effects.bonuses(kinds);
  }

  /** Lists what a number is made of: its value without effects, named as `base` says, then each effect's share. */
  sourcesOf(path: string, base: Named = { key: "QUINTE.core.effects.base" }): Modifier[] {
    const affected = this.effects.at(path);
    const value = Number(affected?.base ?? this.effects.read(path) ?? getAt(this, path) ?? 0);
    return [{ ...base, value }, ...(affected?.shares ?? [])];
  }

  /** What the actor is at the table. An NPC that a player owns is a companion. */
  get tableRole(): Role {
    const role = roleOf(this.actor.type);
    return role === "npc" && this.actor.hasPlayerOwner ? "companion" : role;
  }

  /**
   * What the journal sees: the stored data, with the records of the `items` and `effects`, and any write to them that is
   * still pending. It shares objects with Foundry's data, so copy what you keep.
   */
  get state(): Data & { items: ItemRecord[]; effects: EffectRecord[] } {
    const state = { ...this.stored, ...this.embedded };
    return withPending(state, ownPending(this.journal, this.actor.uuid)) as typeof state;
  }

  /** The records of the items and the effects as they are stored, without what is pending. */
  get embedded(): { items: ItemRecord[]; effects: EffectRecord[] } {
    const { items, effects } = this.actor;
    return {
      items: items.map(({ _source }) => itemRecord(_source)),
      effects: effects.map(({ _source }) => effectRecord(_source, "Actor")),
    };
  }

  /** Finds an owned item by its id. */
  itemAt(id: string): ItemModel | null {
    const system: unknown = this.actor.items.get(id)?.system;
    return system instanceof ItemModel ? system : null;
  }

  /** Finds the item whose `system` a path leads into, with the rest of the path. Only `state` may have it yet. */
  private itemField(path: string, state?: Data): { item: ItemModel; rest: string; system: Data } | null {
    const at = embeddedAt(path);
    if (at?.list !== "items" || !at.rest.startsWith("system.")) return null;
    const record = getAt(state, at.document) as ItemRecord | undefined;
    const item = this.itemAt(at.id) ?? (record ? modelOfRecord(record) : null);
    return item && { item, rest: at.rest.slice("system.".length), system: record?.system ?? item.stored };
  }

  /** Pickers offer it as a target or as a roller. A place or a chest is neither. */
  get canBePicked(): boolean {
    return this.tableRole !== "container";
  }

  /** Out of the fight, for the combat tracker. */
  get defeated(): boolean {
    return false;
  }

  /** Tells why the actor cannot act now, such as being dead or unconscious. Null when it can. */
  cannotAct(): Refusal | null {
    return null;
  }

  /** Lists the owned items of one model, in the sheet's order. */
  itemsOf<M extends ItemModel>(of: Class<M>): M[] {
    const items = this.actor.items.filter(({ system }) => system instanceof of).sort((a, b) => a.sort - b.sort);
    return items.map(({ system }): unknown => system) as M[];
  }

  /** Lists the ids of the ruleset's statuses that the data calls for now. */
  statuses(): string[] {
    return [];
  }

  /** Gives the picture that its tokens show for now, as in another shape. Null for their own. */
  tokenImage?(): string | null;

  /**
   * Gives the range of a number in `state`, which has effects applied. A track runs from 0 to its `max`; override for one whose maximum is
   * derived.
   */
  bounds(path: string, state: Data): Bounds {
    const owned = this.itemField(path, state);
    if (owned) return owned.item.bounds(owned.rest, owned.system);
    return fieldBounds(this.form.shape, path, state);
  }

  /** Tells whether the number at `path` is one of the model's resources, and which way a gain moves it. */
  gainSign(path: string): GainSign {
    if (path === "money") return 1;
    const owned = this.itemField(path);
    if (owned) return owned.item.gainSign(owned.rest);
    const { resources } = this.constructor as typeof ActorModel;
    return resources[fieldAt(this.form.shape, path)?.name ?? ""] ?? 0;
  }

  /** Tells whether the track at `path` counts marks. */
  countsMarks(path: string): boolean {
    return (this.constructor as typeof ActorModel).marks.includes(path);
  }

  /** Tells where a token bar's value is stored, for a bar that is derived. */
  storedAs(path: string): string {
    return path;
  }

  /**
   * Turns an edit of a derived number into an edit of the stored one, such as the points lost in place of those left.
   */
  storedEdit?(path: string, edit: Edit): FieldEdit | undefined;

  /** Gives the values that a card's step stores beside those of its plan, such as a line in a log. */
  alongWith?(set: Patch, step: string): Patch;

  /** Puts a change into the ruleset's own words. Null hides it from this user, and undefined leaves it to core. */
  describe?(change: Change): string | null | undefined;
}

/** Makes the base class of an actor model that stores `schema`. `Base` is a model that several types share. */
export function actorModel<S extends Schema, B extends ActorModel = ActorModel>(
  schema: S,
  Base?: ModelClass<B>,
): ModelClass<B & DataOf<S>> {
  return withFields<B & DataOf<S>>(Base ?? ActorModel, schema);
}
