import { indexMessage } from "../cards/links.ts";
import { onTurnChange, runTurnEvents } from "../features/combat/combat.ts";
import { followBatches } from "../features/import/destination.ts";
import { syncStatuses } from "../features/statuses/statuses.ts";
import { runReportingErrors } from "../foundry/notify.ts";
import { chosenRulesets } from "../foundry/settings.ts";
import { signal } from "../foundry/signals.ts";
import { allPools } from "../models/shared-pool.ts";
import { getAt } from "../rules/paths.ts";
import { journalledAt } from "../writes/journalled.ts";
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

function actorChanged(actor: unknown, byWriter = false): void {
  signal("actors");
  const journalled = actor instanceof Actor ? journalledAt(actor.uuid) : null;
  if (!journalled) return;
  runReportingErrors(async () => {
    await coordinator()?.observe(journalled, byWriter);
    await syncStatuses(journalled.uuid);
  });
}

/** Notes how things stand on joining, so that a late write from before can be told apart. */
export function watchJournals(): void {
  const documents = [...allPools(), ...game.actors.contents.flatMap(({ uuid }) => journalledAt(uuid) ?? [])];
  for (const journalled of documents) runReportingErrors(() => coordinator()?.observe(journalled, false));
}

function hideUnplayedPacks(html: HTMLElement): void {
  const played = chosenRulesets.get();
  for (const entry of html.querySelectorAll<HTMLElement>(".directory-item[data-pack]")) {
    const ruleset = getAt(game.packs.get(entry.dataset.pack ?? "")?.metadata, "flags.quinte.ruleset");
    if (typeof ruleset === "string" && !played.includes(ruleset)) entry.remove();
  }
}

/**
 * Registers the hooks that follow changes to documents. They run on every tab, so what they write goes through the
 * write coordinator, which picks one.
 */
export function registerDocumentHooks(): void {
  for (const hook of REDRAWING) Hooks.on(hook, () => signal("actors"));
  Hooks.on("createActor", (actor) => actorChanged(actor));
  Hooks.on("updateActor", (actor, _changes, options) => actorChanged(actor, getAt(options, "quinteJournal") === true));
  for (const hook of ["createItem", "updateItem", "deleteItem"] as const) {
    Hooks.on(hook, ({ parent }: { parent: unknown }) => actorChanged(parent));
  }
  for (const hook of ["createActiveEffect", "updateActiveEffect", "deleteActiveEffect"] as const) {
    Hooks.on(hook, ({ parent }: { parent: unknown }) => actorChanged(parent instanceof Item ? parent.parent : parent));
  }
  Hooks.on("createChatMessage", (message) => {
    indexMessage(message);
    if (getAt(message._source, "system.link")) signal("cards");
  });
  for (const hook of ["updateChatMessage", "deleteChatMessage"] as const) Hooks.on(hook, () => signal("cards"));
  onTurnChange((combat, previous) => runReportingErrors(() => runTurnEvents(combat, previous.round ?? 0)));
  followBatches();
  Hooks.on("renderCompendiumDirectory", (_app, html) => hideUnplayedPacks(html));
}
