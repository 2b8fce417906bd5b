import { t } from "../foundry/i18n.ts";
import { WorldSetting } from "../foundry/settings.ts";
import type { DescribedJournalled } from "../journal/ports.ts";
import type { BoundsOf, Change, Patch } from "../rules/changes.ts";
import { ownJournal, withPatch, type Journal, type JournalPatch, type StoredJournal } from "../rules/journal.ts";
import { withValues, type Data } from "../rules/paths.ts";
import type { GainSignOf } from "../rules/resources.ts";
import { field, type Field } from "../rules/schema.ts";
import { UNBOUNDED } from "../rules/track.ts";
import { JOURNAL } from "./actor.ts";
import { describeChange } from "./describe.ts";
import type { Form } from "./form.ts";
import type { Ref } from "./lookup.ts";

interface PoolOptions<S> {
  /** The pool's name is `QUINTE.<scope>.pools.<id>`. */
  scope: string;
  id: string;
  shape: Field<S>;
  /** Shows the pool on the tracker, as the number stored under `value`. */
  counter?: { max: number | null; icon: string; shown?(): boolean };
  /** Whether players may change it by hand. */
  open?: boolean;
  describe?(change: Change): string | null | undefined;
  /** Runs after each write, an undo included, in the one tab that made it. */
  written?(before: S, after: S): void;
}

/** Holds a value that all the players share, in a world setting with a journal of its own. */
export class SharedPool<S extends Data = Data> implements DescribedJournalled {
  readonly uuid: string;
  readonly options: PoolOptions<S>;
  readonly #setting: WorldSetting<{ state: S; journal: StoredJournal }>;

  constructor(options: PoolOptions<S>) {
    this.options = options;
    this.uuid = `Pool.${options.scope}.${options.id}`;
    const stored: Field<{ state: S; journal: StoredJournal }> = field.object({
      state: options.shape,
      journal: JOURNAL,
    });
    this.#setting = new WorldSetting(`${options.scope}.pools.${options.id}`, stored);
  }

  /** Registers the pool's setting with Foundry. */
  register(onChange: () => void): void {
    this.#setting.register(onChange);
  }

  get name(): string {
    return t(`QUINTE.${this.options.scope}.pools.${this.options.id}`);
  }

  get ref(): Ref {
    return { uuid: this.uuid, name: this.name };
  }

  get state(): S {
    return this.#setting.get().state;
  }

  get journal(): Journal {
    return ownJournal(this.#setting.get().journal, this.uuid);
  }

  readonly bounds: BoundsOf = (path) =>
    path === "value" ? { min: 0, max: this.options.counter?.max ?? Infinity } : UNBOUNDED;

  /** A pool on the tracker is a resource. */
  readonly gainSign: GainSignOf = (path) => (path === "value" && this.options.counter ? 1 : 0);

  /** Tells whether Foundry lets this user store the pool. */
  writableBy(user: string): boolean {
    return game.users.get(user)?.can("SETTINGS_MODIFY") ?? false;
  }

  /** Tells whether this user may change the pool by hand. */
  editableBy(user: string): boolean {
    return this.options.open === true || (game.users.get(user)?.isGM ?? false);
  }

  /** Puts a change into words. Null hides it from this user. */
  describe(change: Change): string | null {
    const own = this.options.describe?.(change);
    if (own !== undefined) return own;
    const form: Form = { shape: this.options.shape, data: this.state, label: () => this.name };
    return describeChange(form, change);
  }

  /** Stores the values and the journal in one write. */
  async write(values: Patch, patch: JournalPatch): Promise<void> {
    const { state, journal } = this.#setting.get();
    const after = withValues(state, values) as S;
    await this.#setting.set({ state: after, journal: withPatch(journal, this.uuid, patch) });
    this.options.written?.(state, after);
  }
}

const pools: SharedPool[] = [];

/** Records a ruleset's pools, so that a write request can find them by UUID. */
export function registerPools(added: readonly SharedPool[]): void {
  pools.push(...added);
}

/** Lists the pools of every ruleset, played or not. */
export function allPools(): readonly SharedPool[] {
  return pools;
}
