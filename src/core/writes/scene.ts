// Gives a scene a journal, so that a card can place, change and remove its tokens once, and undo it.
import { t } from "../foundry/i18n.ts";
import { placementOf } from "../foundry/placing.ts";
import type { DescribedJournalled } from "../journal/ports.ts";
import { journalOf, SCENE_JOURNAL, sceneRef, sceneState, storedTokens } from "../models/scene.ts";
import { nameFor, readsForAnyone } from "../models/visibility.ts";
import type { Change } from "../rules/changes.ts";
import { embeddedAt } from "../rules/embedded.ts";
import { ownJournal, ownPending } from "../rules/journal.ts";
import { getAt } from "../rules/paths.ts";
import { UNBOUNDED } from "../rules/track.ts";
import { finishPending, writeEntry, type JournalHolder } from "./document-journal.ts";

/** Puts a change to a token into words, such as "+ Wolf". Players are told nothing of a hidden token. */
function describeToken(scene: Scene.Implementation, [path, before, after]: Change): string | null {
  const { id = "", rest } = embeddedAt(path) ?? {};
  const token = scene.tokens.get(id);
  const record: unknown = token?._source ?? (rest ? null : (after ?? before));
  if (getAt(record, "hidden") && (readsForAnyone() || !game.user.isGM)) return null;
  const known = getAt(record, "name") ?? placementOf(record)?.name;
  const name =
    typeof known === "string"
      ? nameFor({ uuid: token?.actor?.uuid ?? placementOf(record)?.uuid ?? id, name: known })
      : t("QUINTE.core.owned.gone");
  return rest ? t("QUINTE.core.history.changed", { name }) : `${after ? "+" : "−"} ${name}`;
}

/** Gives a scene as the journal reads and writes it. */
export function journalledScene(scene: Scene.Implementation): DescribedJournalled {
  const { uuid, name } = sceneRef(scene);
  const isGM = (user: string): boolean => game.users.get(user)?.isGM ?? false;
  const holder: JournalHolder = {
    uuid,
    path: SCENE_JOURNAL,
    document: () => scene,
    stored: () => journalOf(scene),
    state: () => sceneState(scene),
  };
  return {
    uuid,
    name,
    get state() {
      return sceneState(scene);
    },
    get embedded() {
      return storedTokens(scene);
    },
    get journal() {
      return ownJournal(journalOf(scene), uuid);
    },
    get pending() {
      return ownPending(journalOf(scene), uuid);
    },
    bounds: () => UNBOUNDED,
    gainSign: () => 0,
    writableBy: isGM,
    editableBy: isGM,
    describe: (change) => describeToken(scene, change),
    write: (values, patch) => writeEntry(holder, values, patch),
    finish: () => finishPending(holder),
  };
}
