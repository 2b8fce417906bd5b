import { getAt, isList, type Data } from "../rules/paths.ts";
import { conform, field, type DataOf, type Field, type Schema } from "../rules/schema.ts";
import { signal } from "./signals.ts";

type Storable = object | string | number | boolean;

/** Reads and writes one world setting. Quinte's own window edits these, so none shows in Foundry's list. */
export class WorldSetting<T> {
  readonly #key: string;
  readonly #shape: Field<T>;

  constructor(key: string, shape: Field<T>) {
    this.#key = key;
    this.#shape = shape;
  }

  /** Registers the setting with Foundry. */
  register(onChange: () => void = () => signal("settings")): void {
    const initial = conform(this.#shape) as Storable;
    const primitives: Record<string, unknown> = { string: String, number: Number, boolean: Boolean };
    const typed: object = { type: isList(initial) ? Array : (primitives[typeof initial] ?? Object), default: initial };
    game.settings.register("quinte", this.#key, { scope: "world", config: false, onChange, ...typed });
  }

  /** Reads the value, with defaults for whatever is missing. */
  get(): T {
    return conform(this.#shape, game.settings.get("quinte", this.#key));
  }

  /** Stores a new value. */
  async set(value: T): Promise<void> {
    await game.settings.set("quinte", this.#key, value as Storable);
  }
}

/** Holds a group of world settings: core's, or one ruleset's. */
export interface Settings<T = Data> {
  scope: string;
  schema: Schema;
  each: ReadonlyMap<string, WorldSetting<unknown>>;
  get(): T;
}

const byScope = new Map<string, Settings>();

/** Declares a group of world settings. Each field is stored as `quinte.<scope>.<name>`, with its words under `QUINTE.<scope>.settings.<name>`. */
export function defineSettings<S extends Schema>(scope: string, schema: S): Settings<DataOf<S>> {
  const each = new Map(Object.entries(schema).map(([name, of]) => [name, new WorldSetting(`${scope}.${name}`, of)]));
  const read = (): DataOf<S> => Object.fromEntries([...each].map(([name, one]) => [name, one.get()])) as DataOf<S>;
  const settings = { scope, schema, each, get: read };
  byScope.set(scope, settings);
  return settings;
}

/** Holds the settings that apply to every ruleset. */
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

/**
 * Makes a ruleset's `auto` setting, with a switch for each of these steps. A step whose switch is off waits for a
 * click.
 */
export function automations(...steps: string[]): Field<Record<string, boolean>> {
  return field.object(Object.fromEntries(steps.map((step) => [step, field.bool(true)])));
}

/** Records the ids of the rulesets that this world plays. */
export const chosenRulesets = new WorldSetting("rulesets", field.list(field.text()));

/** Tells whether the GM turned off the automation of one step in a ruleset's `auto` setting. */
export function isTurnedOff(scope: string, step: string): boolean {
  return getAt(byScope.get(scope)?.each.get("auto")?.get(), step) === false;
}

/** Records the format of the world's stored data. */
export const formatSetting = new WorldSetting("format", field.int(0));
