import { itemData, itemRecord } from "../foundry/embedded.ts";
import { t } from "../foundry/i18n.ts";
import { translated } from "../foundry/translations.ts";
import { ABILITY, TOKENS, type Ability, type Tokens } from "../rules/abilities/ability.ts";
import type { Scores } from "../rules/abilities/formula.ts";
import { offsetBounds } from "../rules/abilities/supply.ts";
import type { Change } from "../rules/changes.ts";
import type { EffectRecord } from "../rules/effect.ts";
import type { ItemRecord } from "../rules/embedded.ts";
import type { Data } from "../rules/paths.ts";
import type { GainSign } from "../rules/resources.ts";
import { field, fieldAt, fieldBounds, type DataOf, type Schema } from "../rules/schema.ts";
import type { Bounds } from "../rules/track.ts";
import { COMMON, Model, withFields, type ModelClass } from "./base.ts";
import { recordOf } from "./effects.ts";
import type { Ref } from "./lookup.ts";
import { knowsSecrets } from "./visibility.ts";

/** Defines the fields in which any item stores its abilities, which have an editor of their own. */
export const ABILITY_FIELDS = {
  abilities: field.list(ABILITY),
  used: field.keyed(field.count()),
  tokens: field.nullable(TOKENS),
};

/** Holds what every item's data model shares. A ruleset extends it through `itemModel`. */
export class ItemModel extends Model {
  static override shape: Schema = {
    ...COMMON,
    slug: field.id(),
    description: field.html(),
    gmNotes: field.html(),
    ...ABILITY_FIELDS,
  };

  /** The numbers that are gained and then spent, by field name. `quantity` always is one. */
  static resources: Readonly<Record<string, GainSign>> = {};

  /** Names a compendium entry in any language. */
  declare slug: string;
  declare description: string;
  declare gmNotes: string;
  declare abilities: Ability[];
  /** The uses that are gone, by ability. */
  declare used: Record<string, number>;
  declare tokens: Tokens | null;

  get item(): Item.Implementation {
    return this.parent as Item.Implementation;
  }

  get id(): string {
    return this.item.id ?? "";
  }

  get ref(): Ref {
    return { uuid: this.item.uuid, name: this.item.name };
  }

  /** The name in this user's language, for an entry still in its compendium. */
  get localName(): string {
    const { name, flags } = this.item;
    return String(translated({ name, flags }, game.i18n.lang).name);
  }

  /** Tells apart the entries of one type that rightly share a name. */
  get variant(): string {
    return "";
  }

  /** Whether an actor can hold it. Otherwise it has no use for abilities or effects. */
  get canBeHeld(): boolean {
    return true;
  }

  /** Whether only its owners and GMs may know what it is. It may only read what is stored. */
  get isSecret(): boolean {
    return false;
  }

  /** Whether it is a secret that this reader may not know. */
  get isHidden(): boolean {
    return this.isSecret && !knowsSecrets(this.item);
  }

  /** The name under which cards tell of it. */
  get publicName(): string {
    return this.isSecret ? t("QUINTE.core.owned.secret") : this.item.name;
  }

  /** Whether its effects count. It is read before its owner's derived data, so it may only read what is stored. */
  get inPlay(): boolean {
    return true;
  }

  /** Tells whether its owner has one of its abilities now. Some can be used from the bag, such as a potion's. */
  hasInPlay(_ability: Ability): boolean {
    return this.inPlay;
  }

  /** Whether its abilities have Use buttons on its owner's sheet. One whose row has a button of its own needs none. */
  get showsUse(): boolean {
    return true;
  }

  /** Its effects, those that are switched off included. */
  get effects(): EffectRecord[] {
    return this.item.effects.map(recordOf);
  }

  /** The numbers that its formulas may name. Empty while nobody holds it. */
  get ownerScores(): Scores {
    const holder = this.item.parent?.system as { abilities?: { scores: Scores } } | undefined;
    return holder?.abilities?.scores ?? {};
  }

  /** A copy of the item whole, as the journal holds it. */
  get record(): ItemRecord {
    return structuredClone(itemRecord(this.item._source));
  }

  /** Gives the path of one of the item's fields in its actor's state. With no field, it gives the item's own. */
  path(name?: string): string {
    return name ? `items#${this.id}.system.${name}` : `items#${this.id}`;
  }

  /** Gives the range of a number in `system`. Override it for one whose maximum is derived. */
  bounds(path: string, system: Data): Bounds {
    if (path === "tokens.offset" && this.tokens) return offsetBounds(this.tokens, this.ownerScores);
    return path === "quantity" ? { min: 0, max: Infinity } : fieldBounds(this.form.shape, path, system);
  }

  /** Tells whether the number at `path` is one of the item's resources, and which way a gain moves it. */
  gainSign(path: string): GainSign {
    const { resources } = this.constructor as typeof ItemModel;
    return path === "quantity" || path === "tokens.offset"
      ? 1
      : (resources[fieldAt(this.form.shape, path)?.name ?? ""] ?? 0);
  }

  /**
   * Puts a change to the item's `system` into the ruleset's own words, with the item's name. Its path starts inside
   * `system`. Null hides it from this user, and undefined leaves it to core.
   */
  describe?(change: Change): string | null | undefined;

  /** Lists short facts for the item's row on a sheet. */
  tags(): string[] {
    return [];
  }
}

/** Builds the model of an item that exists only as a record. It is never stored. */
export function modelOfRecord(record: ItemRecord): ItemModel | null {
  const data: object = itemData(record);
  const system: unknown = new Item.implementation(data as Item.CreateData).system;
  return system instanceof ItemModel ? system : null;
}

/** Makes the base class of an item model that stores `schema`. `Base` is a model that several types share. */
export function itemModel<S extends Schema, B extends ItemModel = ItemModel>(
  schema: S,
  Base?: ModelClass<B>,
): ModelClass<B & DataOf<S>> {
  return withFields<B & DataOf<S>>(Base ?? ItemModel, schema);
}
