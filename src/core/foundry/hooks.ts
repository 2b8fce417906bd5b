import { noteMessage } from "../cards/links.ts";
import { allPools } from "../registry.ts";
import { getAt } from "../rules/paths.ts";
import { onTurnChange, runTurnEvents } from "./combat.ts";
import { ledgerAt } from "./ledgers.ts";
import { desk } from "./orders.ts";
import { chosenRulesets } from "./settings.ts";
import { signal } from "./signals.ts";
import { syncStatuses } from "./statuses.ts";
import { attempt } from "./words.ts";

const REDRAWING = [
  "deleteActor",
  "createToken",
  "updateToken",
  "deleteToken",
  "deleteScene",
  "createActiveEffect",
  "updateActiveEffect",
  "deleteActiveEffect",
  "updateCombat",
  "deleteCombat",
  "updateCombatant",
] as const;

function actorChanged(actor: unknown, journalled = false): void {
  signal("actors");
  const ledger = actor instanceof Actor ? ledgerAt(actor.uuid) : null;
  if (!ledger) return;
  attempt(async () => {
    await desk()?.see(ledger, journalled);
    await syncStatuses(ledger.uuid);
  });
}

/** Notes how things stand on joining, so that a late write from before can be told apart. */
export function watchLedgers(): void {
  const ledgers = [...allPools(), ...game.actors.contents.flatMap(({ uuid }) => ledgerAt(uuid) ?? [])];
  for (const ledger of ledgers) attempt(() => desk()?.see(ledger, false));
}

function hideUnplayedPacks(html: HTMLElement): void {
  const played = chosenRulesets.get();
  for (const entry of html.querySelectorAll<HTMLElement>(".directory-item[data-pack]")) {
    const ruleset = getAt(game.packs.get(entry.dataset.pack ?? "")?.metadata, "flags.quinte.ruleset");
    if (typeof ruleset === "string" && !played.includes(ruleset)) entry.remove();
  }
}

/** These hooks run on every client. Whatever writes from them goes through the desk, which picks one tab. */
export function followDocuments(): void {
  for (const hook of REDRAWING) Hooks.on(hook, () => signal("actors"));
  Hooks.on("createActor", (actor) => actorChanged(actor));
  Hooks.on("updateActor", (actor, _changes, options) => actorChanged(actor, getAt(options, "quinteJournal") === true));
  for (const hook of ["createItem", "updateItem", "deleteItem"] as const) {
    Hooks.on(hook, ({ parent }: { parent: unknown }) => actorChanged(parent));
  }
  Hooks.on("createChatMessage", (message) => {
    noteMessage(message);
    if (getAt(message._source, "system.link")) signal("cards");
  });
  for (const hook of ["updateChatMessage", "deleteChatMessage"] as const) Hooks.on(hook, () => signal("cards"));
  onTurnChange((combat, previous) => attempt(() => runTurnEvents(combat, previous.round ?? 0)));
  Hooks.on("renderCompendiumDirectory", (_app, html) => hideUnplayedPacks(html));
}
