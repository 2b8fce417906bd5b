import { numeral } from "../foundry/i18n.ts";
import type { DescribedJournalled } from "../journal/ports.ts";
import { ActorModel } from "../models/actor.ts";
import { describePurse } from "../models/currency.ts";
import { describeOwned } from "../models/describe-owned.ts";
import { describeChange } from "../models/describe.ts";
import { modelAt, ownedBy } from "../models/lookup.ts";
import { sceneAt } from "../models/scene.ts";
import { allPools } from "../models/shared-pool.ts";
import { seesNumbers } from "../models/visibility.ts";
import { isAmount, type Change } from "../rules/changes.ts";
import { isEmbedded } from "../rules/embedded.ts";
import { ownJournal, ownPending } from "../rules/journal.ts";
import { finishPending, writeEntry, type JournalHolder } from "./document-journal.ts";
import { journalledScene } from "./scene.ts";

function journalledActor(found: ActorModel): DescribedJournalled {
  const { uuid, name } = found.ref;
  // Foundry may rebuild the model, and an unlinked token's whole actor, at any update.
  const model = (): ActorModel => modelAt(uuid, ActorModel) ?? found;
  const owns = (user: string): boolean => ownedBy(model().actor, user);
  const holder: JournalHolder = {
    uuid,
    path: "system.journal",
    document: () => model().actor,
    stored: () => model().journal,
    state: () => model().state,
  };
  return {
    uuid,
    name,
    get state() {
      return model().state;
    },
    get embedded() {
      return model().embedded;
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
      // A card or an entry that is still in format 1 may name a field that is gone.
      if (!isEmbedded(change[0]) && !(change[0].replace(/[.#].*/, "") in model().stored)) return null;
      const own = model().describe?.(change);
      if (own !== undefined) return own;
      if (change[0] === "money" && isAmount(change)) return describePurse(model().scope, change[1], change[2]);
      return isEmbedded(change[0]) ? describeOwned(model(), change) : describeChange(model().form, change);
    },
    write: (values, patch) => writeEntry(holder, values, patch),
    get pending() {
      return ownPending(model().journal, uuid);
    },
    finish: () => finishPending(holder),
  };
}

/** Finds the actor, the scene or the shared pool at `uuid`, as the journal reads and writes it. */
export function journalledAt(uuid: string): DescribedJournalled | null {
  const scene = sceneAt(uuid);
  if (scene) return journalledScene(scene);
  const model = modelAt(uuid, ActorModel);
  return model ? journalledActor(model) : (allPools().find((pool) => pool.uuid === uuid) ?? null);
}

/** Puts the changes that this user may see into one line. Those that read the same are counted. */
export function describeAll(journalled: DescribedJournalled, changes: readonly Change[]): string {
  const texts = changes.flatMap((change) => journalled.describe(change) ?? []);
  const isScene = !!sceneAt(journalled.uuid);
  const counted = (text: string): string => {
    // A token that moves changes two fields, which read the same.
    const count = isScene && !/^[+−] /.test(text) ? 1 : texts.filter((each) => each === text).length;
    return count > 1 ? `${text} ×${numeral(count)}` : text;
  };
  return [...new Set(texts)].map(counted).join(", ");
}
