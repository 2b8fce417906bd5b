import { allRulesets } from "../registry.ts";
import { getAt, isList, type Data } from "../rules/paths.ts";
import { conform, field, type DataOf, type Field, type Schema } from "../rules/schema.ts";
import type { Ruleset } from "../ruleset.ts";
import { glimpse } from "./glance.ts";
import { signal } from "./signals.ts";

type Storable = object | string | number | boolean;

/** One world setting. Quinte's own window edits them, so none shows in Foundry's list. */
export class WorldSetting<T> {
  readonly #key: string;
  readonly #shape: Field<T>;

  constructor(key: string, shape: Field<T>) {
    this.#key = key;
    this.#shape = shape;
  }

  register(onChange: () => void = () => signal("settings")): void {
    const initial = conform(this.#shape) as Storable;
    const primitives: Record<string, unknown> = { string: String, number: Number, boolean: Boolean };
    const typed: object = { type: isList(initial) ? Array : (primitives[typeof initial] ?? Object), default: initial };
    game.settings.register("quinte", this.#key, { scope: "world", config: false, onChange, ...typed });
  }

  #stored(): unknown {
    return glimpse(this, "stored", () => game.settings.get("quinte", this.#key));
  }

  get(): T {
    return glimpse(this, "value", () => conform(this.#shape, this.#stored()));
  }

  /** One field of an object, without the cost of reading the others. */
  part<P>(name: string, shape: Field<P>): P {
    return glimpse(this, `part.${name}`, () => conform(shape, getAt(this.#stored(), name)));
  }

  async set(value: T): Promise<void> {
    await game.settings.set("quinte", this.#key, value as Storable);
  }
}

export interface Settings<T = Data> {
  scope: string;
  schema: Schema;
  each: ReadonlyMap<string, WorldSetting<unknown>>;
  get(): T;
}

/** Each field is stored as `quinte.<scope>.<name>`, with its words under `QUINTE.<scope>.settings.<name>`. */
export function defineSettings<S extends Schema>(scope: string, schema: S): Settings<DataOf<S>> {
  const each = new Map(Object.entries(schema).map(([name, of]) => [name, new WorldSetting(`${scope}.${name}`, of)]));
  const read = (): DataOf<S> => Object.fromEntries([...each].map(([name, one]) => [name, one.get()])) as DataOf<S>;
  return { scope, schema, each, get: () => glimpse(each, "values", read) };
}

export const coreSettings = defineSettings("core", {
  playersApply: field.bool(false),
  showFoeNames: field.bool(true),
  showFoeNumbers: field.bool(false),
  turnCards: field.bool(true),
  autoCosts: field.bool(true),
  autoGains: field.bool(true),
  autoUpkeep: field.bool(true),
  autoExpiry: field.bool(true),
  autoStatuses: field.bool(true),
});

/** A ruleset's `auto` setting: one switch for each of these steps, where it lands by itself. */
export function automations(...steps: string[]): Field<Record<string, boolean>> {
  return field.object(Object.fromEntries(steps.map((step) => [step, field.bool(true)])));
}

export const chosenRulesets = new WorldSetting("rulesets", field.list(field.text()));

export function playedRulesets(): Ruleset[] {
  const chosen = chosenRulesets.get();
  return allRulesets().filter(({ id }) => chosen.includes(id));
}
