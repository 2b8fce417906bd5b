import type { Ledger } from "../actions/world.ts";
import { describeChange } from "../forms/describe.ts";
import { ActorModel } from "../models/actor.ts";
import { allPools } from "../registry.ts";
import type { Change } from "../rules/changes.ts";
import { ownerTag, ownJournal } from "../rules/journal.ts";
import { glimpse } from "./glance.ts";
import { modelAt, ownedBy, seesNumbers } from "./references.ts";
import { deletion } from "./version.ts";

/** A ledger that can also put its changes into words. */
export interface ShownLedger extends Ledger {
  /** Null when this user may not see the change. */
  describe(change: Change): string | null;
}

function actorLedger(found: ActorModel): ShownLedger {
  const { uuid, name } = found.ref;
  // Foundry may rebuild the model, and an unlinked token's whole actor, at any update.
  const model = (): ActorModel => modelAt(uuid, ActorModel) ?? found;
  const owns = (user: string): boolean => ownedBy(model().actor, user);
  return {
    uuid,
    name,
    get state() {
      return model().stored;
    },
    get journal() {
      return glimpse(uuid, "journal", () => ownJournal(model().journal, uuid));
    },
    bounds: (path, state) => model().bounds(path, state),
    writableBy: owns,
    editableBy: owns,
    describe(change) {
      if (!seesNumbers(uuid)) return null;
      if (change[0].startsWith("timers")) return describeChange({ ...model().form, label: () => "" }, change);
      const own = model().describe?.(change);
      return own === undefined ? describeChange(model().form, change) : own;
    },
    async write(values, { put, drop, ...stamp }) {
      const { actor, journal } = model();
      const tag = ownerTag(uuid);
      const update: Record<string, unknown> = {};
      for (const [path, value] of Object.entries(values)) update[`system.${path}`] = structuredClone(value);
      for (const [key, entry] of Object.entries(put)) update[`system.journal.entries.${key}`] = structuredClone(entry);
      update[`system.journal.stamps.${tag}`] = [stamp];
      // A copy sheds its original's entries. A token cannot: its base would give them back.
      const inherited = actor.isToken ? [] : Object.keys(journal.entries).filter((key) => !key.startsWith(tag));
      for (const key of [...drop, ...inherited]) Object.assign(update, deletion("system.journal.entries", key));
      // Options reach every client's hooks.
      const options: object = { quinteJournal: true };
      await actor.update(update, options);
    },
  };
}

export function ledgerAt(uuid: string): ShownLedger | null {
  const model = modelAt(uuid, ActorModel);
  return model ? actorLedger(model) : (allPools().find((pool) => pool.uuid === uuid) ?? null);
}

/** The changes that this user may see, in one line. */
export function describeAll(ledger: ShownLedger, changes: readonly Change[]): string {
  return changes.flatMap((change) => ledger.describe(change) ?? []).join(", ");
}
