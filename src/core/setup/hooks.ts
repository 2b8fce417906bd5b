import { indexMessage } from "../cards/links.ts";
import { onTurnChange, runTurnEvents } from "../features/combat/combat.ts";
import { followBatches } from "../features/import/sidebar.ts";
import { syncStatuses } from "../features/statuses/statuses.ts";
import { syncTokenImages } from "../features/tokens/image.ts";
import { runReportingErrors } from "../foundry/notify.ts";
import { chosenRulesets } from "../foundry/settings.ts";
import { onSignal, signal } from "../foundry/signals.ts";
import type { Cause } from "../journal/ports.ts";
import { journalOf } from "../models/scene.ts";
import { allPools } from "../models/shared-pool.ts";
import { ownerTag } from "../rules/journal.ts";
import { getAt, isList } from "../rules/paths.ts";
import { causeOf } from "../writes/document-journal.ts";
import { journalledAt } from "../writes/journalled.ts";
import { actorsWhoseJournal } from "../writes/search.ts";
import { coordinator } from "../writes/submit.ts";

const REDRAWING = [
  "deleteActor",
  "createToken",
  "updateToken",
  "deleteToken",
  "deleteScene",
  "updateCombat",
  "deleteCombat",
  "createCombatant",
  "updateCombatant",
  "deleteCombatant",
] as const;

function actorChanged(actor: unknown, cause: Cause = false): void {
  signal("actors");
  const journalled = actor instanceof Actor ? journalledAt(actor.uuid) : null;
  if (!journalled) return;
  runReportingErrors(async () => {
    await coordinator()?.observe(journalled, cause);
    await syncStatuses(journalled.uuid);
    await syncTokenImages(journalled.uuid);
  });
}

interface Owned {
  parent: unknown;
}

let lastBatch: object | null = null;
let lastTokens: object | null = null;

/** Follows a write to an item or an effect. Foundry calls the hook for each document of a batch, and once is enough. */
function ownedChanged({ parent }: Owned, options: object): void {
  if (options === lastBatch) return;
  lastBatch = options;
  actorChanged(parent instanceof Item ? parent.parent : parent, causeOf(options));
}

function sceneChanged({ uuid }: Scene.Implementation, cause: Cause): void {
  const journalled = journalledAt(uuid);
  if (journalled) runReportingErrors(() => coordinator()?.observe(journalled, cause));
}

/** Follows a write to a token. One that its actor's journal made is an outside write for its scene. */
function tokenChanged({ parent: scene }: TokenDocument.Implementation, options: object): void {
  if (!scene || options === lastTokens || Object.keys(journalOf(scene).stamps).length === 0) return;
  lastTokens = options;
  const cause = causeOf(options);
  sceneChanged(scene, isList(cause) && cause.every((key) => key.startsWith(ownerTag(scene.uuid))) && cause);
}

/** Takes up the writes that a tab left pending as it went. Only a document's writer acts. */
function finishInterrupted(): void {
  const actors = actorsWhoseJournal(({ pending }) => Object.keys(pending ?? {}).length > 0);
  const scenes = game.scenes.filter((scene) => Object.keys(journalOf(scene).pending).length > 0);
  for (const uuid of [...actors, ...scenes.map((scene) => scene.uuid)]) {
    const journalled = journalledAt(uuid);
    if (journalled) runReportingErrors(() => coordinator()?.finish(journalled));
  }
}

/** Notes how things stand on joining, so that a late write from before can be told apart. */
export function watchJournals(): void {
  const stored = [...game.actors.contents, ...game.scenes.contents];
  const documents = [...allPools(), ...stored.flatMap(({ uuid }) => journalledAt(uuid) ?? [])];
  for (const journalled of documents) runReportingErrors(() => coordinator()?.observe(journalled, false));
}

function hideUnplayedPacks(html: HTMLElement): void {
  const played = chosenRulesets.get();
  for (const entry of html.querySelectorAll<HTMLElement>(".directory-item[data-pack]")) {
    const ruleset = getAt(game.packs.get(entry.dataset.pack ?? "")?.metadata, "flags.quinte.ruleset");
    if (typeof ruleset !== "string" || played.includes(ruleset)) continue;
    const folder = entry.closest(".folder");
    entry.remove();
    if (!folder?.querySelector(".directory-item")) folder?.remove();
  }
}

/**
 * Registers the hooks that follow changes to documents. They run on every tab, so what they write goes through the
 * write coordinator, which picks one.
 */
export function registerDocumentHooks(): void {
  for (const hook of REDRAWING) Hooks.on(hook, () => signal("actors"));
  Hooks.on("createActor", (actor) => actorChanged(actor));
  Hooks.on("updateActor", (actor, _changes, options) => actorChanged(actor, causeOf(options)));
  for (const name of ["Item", "ActiveEffect"] as const) {
    Hooks.on(`create${name}`, ownedChanged);
    Hooks.on(`update${name}`, (document: Owned, _changes: unknown, options: object) => ownedChanged(document, options));
    Hooks.on(`delete${name}`, ownedChanged);
  }
  Hooks.on("createScene", (scene) => sceneChanged(scene, false));
  Hooks.on("updateScene", (scene, _changes, options) => {
    if (causeOf(options)) signal("cards");
    sceneChanged(scene, causeOf(options));
  });
  Hooks.on("createToken", tokenChanged);
  Hooks.on("createToken", ({ actorLink, actorId }) => {
    if (actorLink) runReportingErrors(() => syncTokenImages(`Actor.${actorId ?? ""}`));
  });
  Hooks.on("updateToken", (token, _changes, options) => tokenChanged(token, options));
  Hooks.on("deleteToken", tokenChanged);
  onSignal((what) => {
    if (what === "tabs") finishInterrupted();
  });
  Hooks.on("createChatMessage", (message) => {
    indexMessage(message);
    if (getAt(message._source, "system.link")) signal("cards");
  });
  for (const hook of ["updateChatMessage", "deleteChatMessage"] as const) Hooks.on(hook, () => signal("cards"));
  onTurnChange((combat, previous) => runReportingErrors(() => runTurnEvents(combat, previous.round ?? 0)));
  followBatches();
  Hooks.on("renderCompendiumDirectory", (_app, html) => hideUnplayedPacks(html));
}
