import { deletion } from "../foundry/version.ts";
import type { DescribedJournalled } from "../journal/ports.ts";
import { ActorModel } from "../models/actor.ts";
import { describeChange } from "../models/describe.ts";
import { modelAt, ownedBy } from "../models/lookup.ts";
import { allPools } from "../models/shared-pool.ts";
import { seesNumbers } from "../models/visibility.ts";
import type { Change } from "../rules/changes.ts";
import { ownerTag, ownJournal } from "../rules/journal.ts";

function journalledActor(found: ActorModel): DescribedJournalled {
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
      return ownJournal(model().journal, uuid);
    },
    bounds: (path, state) => model().bounds(path, model().effects.added(state)),
    toStore: (values) => model().effects.conditionsRemoved(values),
    gainSign: (path) => model().gainSign(path),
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

/** Finds the actor or the shared pool at `uuid`, as the journal reads and writes it. */
export function journalledAt(uuid: string): DescribedJournalled | null {
  const model = modelAt(uuid, ActorModel);
  return model ? journalledActor(model) : (allPools().find((pool) => pool.uuid === uuid) ?? null);
}

/** Puts the changes that this user may see into one line. */
export function describeAll(journalled: DescribedJournalled, changes: readonly Change[]): string {
  return changes.flatMap((change) => journalled.describe(change) ?? []).join(", ");
}
