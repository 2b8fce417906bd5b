import { t } from "../foundry/i18n.ts";
import type { Patch } from "../rules/changes.ts";
import { effectRecord } from "../rules/effect-data.ts";
import { withoutShare, withShare } from "../rules/effect-share.ts";
import type { EffectRecord } from "../rules/effect.ts";
import type { ItemRecord } from "../rules/embedded.ts";
import { effectsIn, type Bearer } from "../rules/expiry.ts";
import { getAt, isData, same, type Data } from "../rules/paths.ts";
import { fieldAt, type Field } from "../rules/schema.ts";
import {
  affect,
  affectStored,
  changesByPath,
  KEY_PREFIX,
  targetOf,
  type Affected,
  type PlacedChange,
  type Problem,
  type Share,
  type Target,
  type Working,
} from "../rules/scores.ts";
import { folded } from "../rules/typed-input.ts";
import { COMMON, Model } from "./base.ts";

/** Describes something of an actor that the editor offers to change. */
export interface EffectKey {
  /** Where the value is, as in a plan. It need not be stored, if the model passes it to `withEffects`. */
  path: string;
  label: string;
  /** The key that effects store, where `system.` and the path would hold an id that no other actor has. */
  key?: string;
  /** Another key that leads here, such as one made on a sheet where the same thing has no slug. */
  alias?: string;
}

const BONUSES = "bonuses.";
const WHOLE: Target = { kind: "int" };

/** Gives the key that an effect stores to change something. */
export function keyOf({ key, path }: Pick<EffectKey, "key" | "path">): string {
  return key ?? KEY_PREFIX + path;
}

/** Reads the record of an Active Effect. */
export function recordOf(effect: ActiveEffect.Implementation): EffectRecord {
  return effectRecord(effect._source, effect.parent instanceof Actor ? "Actor" : "Item");
}

/** Lists stored values as keys, under their fields' labels. */
export function keysAt({ form }: Model, paths: readonly string[]): EffectKey[] {
  return paths.map((path) => ({ path, label: form.label(path) }));
}

/**
 * Makes the key of a number on an owned item, so that an effect finds the same item on any sheet: by its compendium
 * entry, else by its name. A slug that is not plain words is an id of one sheet's own.
 */
export function itemKey(
  item: { slug: string; ref: { name: string }; path(field: string): string },
  list: string,
  field: string,
): EffectKey {
  const { slug, ref } = item;
  const alias = `${KEY_PREFIX}${list}.${folded(ref.name)}`;
  const key = /^[a-z-]+$/.test(slug) ? `${KEY_PREFIX}${list}.${slug}` : alias;
  return { path: item.path(field), label: ref.name, key, alias };
}

/** Gives the values that keep an actor's effects and abilities on one of its items, as that item takes another name. */
export function keysRenamed(
  { effects, state }: { effects: ActorEffects; state: Bearer & { items: ItemRecord[] } },
  id: string,
  name: string,
): Patch {
  const lists = [
    ...effectsIn(state).map(({ effect, path }) => [`${path}.changes`, effect.changes] as const),
    ...state.items.map((item: ItemRecord) => [`items#${item.id}.system.abilities`, item.system.abilities] as const),
  ];
  const aliases = effects.keys.flatMap(({ path, alias }) =>
    alias && path.startsWith(`items#${id}.`) && effects.pathOf(alias) === path ? alias : [],
  );
  const renamed = (value: unknown): unknown => {
    if (Array.isArray(value)) return value.map(renamed);
    if (!isData(value)) return value;
    const alias = aliases.find((each) => each === value.key);
    if (alias) return { ...value, key: alias.split(".", 2).concat(folded(name)).join(".") };
    return Object.fromEntries(Object.entries(value).map(([field, each]) => [field, renamed(each)]));
  };
  return Object.fromEntries(
    lists.flatMap(([path, list]) => (same(renamed(list), list) ? [] : [[path, renamed(list)]])),
  );
}

/** Lists the paths of a schema's scores, maxima, flags and lists of words. */
export function scorePaths(shape: Field, path = ""): string[] {
  if (shape.kind !== "object") return typeof targetOf(shape) === "string" || path in COMMON ? [] : [path];
  return Object.entries(shape.fields).flatMap(([name, each]) => scorePaths(each, path ? `${path}.${name}` : name));
}

/** Describes what effects need of an actor's model, which itself imports them. */
interface AffectedModel extends Model {
  readonly actor: Actor.Implementation;
  readonly state: Data;
  readonly passives: readonly Working[] | undefined;
  effectKeys(): EffectKey[];
}

/** Reads the kinds of roll that a model's class declares. */
function bonusKinds({ constructor }: AffectedModel): readonly string[] {
  return Reflect.get(constructor, "bonuses") as readonly string[];
}

/** Holds the effects that count on an actor, and what they do to it. It is made anew at each preparation. */
export class ActorEffects {
  readonly working: Working[];

  readonly #actor: AffectedModel;
  readonly #byPath: Map<string, PlacedChange[]>;
  readonly #stored: Map<string, Affected>;
  readonly #derived = new Map<string, Affected>();
  #keys: EffectKey[] | undefined;

  constructor(actor: AffectedModel) {
    this.#actor = actor;
    this.working = [...actor.actor.allApplicableEffects()]
      .filter(({ active }) => active)
      .map((effect) => {
        const item = effect.parent instanceof Item ? effect.parent : null;
        const shown: unknown = item && Reflect.get(item.system, "publicName");
        return {
          effect: recordOf(effect),
          item: item?.id ?? "",
          name: typeof shown === "string" ? shown : (item ?? effect).name,
        };
      })
      .concat(actor.passives ?? []);
    this.#byPath = changesByPath(this.working, (key) => this.pathOf(key));
    this.#stored = affectStored(this.#byPath, (path) => ({ value: this.read(path), target: this.targetAt(path) }));
  }

  /** What the editor offers: the model's own keys, then its bonuses to kinds of roll. */
  get keys(): EffectKey[] {
    const { scope } = this.#actor;
    const bonus = (kind: string): EffectKey => ({ path: BONUSES + kind, label: t(`QUINTE.${scope}.bonuses.${kind}`) });
    return (this.#keys ??= [...this.#actor.effectKeys(), ...bonusKinds(this.#actor).map(bonus)]);
  }

  /** Finds the model that holds the value at a path, and the path within it. */
  #holder(path: string): [Model | null, string] {
    const [, id, within] = /^items#(\w+)\.system\.(.+)$/.exec(path) ?? [];
    if (!id || !within) return [this.#actor, path];
    const system: unknown = this.#actor.actor.items.get(id)?.system;
    return [system instanceof Model ? system : null, within];
  }

  /** Reads a stored value of the actor or of one of its items. */
  read(path: string): unknown {
    const [model, within] = this.#holder(path);
    return getAt(model?.stored, within);
  }

  /** Gives the path that one of Quinte's keys stands for. */
  pathOf(key: string): string {
    const path = key.slice(KEY_PREFIX.length);
    if (path.startsWith(BONUSES) || this.read(path) !== undefined) return path;
    return this.keys.find((each) => each.key === key || each.alias === key)?.path ?? path;
  }

  /** Tells what an effect may do to the value at a path, or why it may do nothing. */
  targetAt(path: string): Target | Problem {
    const bonuses = bonusKinds(this.#actor);
    if (path.startsWith(BONUSES)) return bonuses.includes(path.slice(BONUSES.length)) ? WHOLE : "unknownKey";
    const [model, within] = this.#holder(path);
    if (!model || /^(journal|unconverted|format1)\b/.test(within)) return "unknownKey";
    const stored = this.read(path) === undefined ? null : fieldAt(model.form.shape, within);
    if (stored) return targetOf(stored.shape);
    return this.keys.some((each) => each.path === path) ? WHOLE : "unknownKey";
  }

  /** Puts the values with effects on the actor's model and on its items', where their stored values were. */
  prepare(): void {
    for (const [path, { value }] of this.#stored) {
      const [model, within] = this.#holder(path);
      const [, parent, name = ""] = /^(?:(.*)\.)?([^.]*)$/.exec(within) ?? [];
      const holder = parent ? getAt(model, parent) : model;
      if (isData(holder) || Array.isArray(holder)) Reflect.set(holder, name, value);
    }
  }

  /** Gives a number that is not stored, with the effects on its path. */
  derive(path: string, base: number): number {
    // A stored number has had its effects already.
    if (this.#stored.has(path)) return base;
    const affected = affect(base, WHOLE, this.#byPath.get(path) ?? []);
    this.#derived.set(path, affected);
    return Number(affected.value);
  }

  /** Tells what effects do to the value at a path. Undefined for a stored value that none touches. */
  at(path: string): Affected | undefined {
    return this.#stored.get(path) ?? this.#derived.get(path);
  }

  /** Lists each effect's bonus to some kinds of roll. `counts` leaves out the effects that do not bear on this one. */
  bonuses(kinds: readonly string[], counts: (from: Working) => boolean = () => true): Share[] {
    const lines = new Map<string, Share>();
    for (const kind of new Set(kinds)) {
      const placed = this.#byPath.get(BONUSES + kind)?.filter(({ from }) => counts(from)) ?? [];
      for (const share of affect(0, WHOLE, placed).shares) {
        const id = `${share.item}.${share.effect}`;
        lines.set(id, { ...share, value: share.value + (lines.get(id)?.value ?? 0) });
      }
    }
    return [...lines.values()].filter(({ value }) => value !== 0);
  }

  /** Gives a copy of the actor's stored state with the effects' share added. */
  added(state: Data): Data {
    return withShare(state, this.#stored);
  }

  /** Gives stored data with the flags and words that effects impose, which forms show in either mode. */
  conditionsAdded(data: Data): Data {
    return withShare(data, this.#conditions());
  }

  /** Turns a plan's prepared values into those to store. */
  removed(set: Patch): Patch {
    return withoutShare(set, this.#stored, (path) => getAt(this.#actor.state, path));
  }

  /** Turns the values of an edit by hand into those to store. Its numbers are stored ones already. */
  conditionsRemoved(set: Patch): Patch {
    return withoutShare(set, this.#conditions(), (path) => getAt(this.#actor.state, path));
  }

  #conditions(): Map<string, Affected> {
    return new Map([...this.#stored].filter(([, { base }]) => typeof base !== "number"));
  }
}
