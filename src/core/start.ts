import { QuinteSettings } from "./apps/settings.ts";
import { openTracker } from "./apps/tracker.ts";
import { keepCardsLive } from "./cards/live.ts";
import { world } from "./cards/steps.ts";
import { turnCard } from "./cards/turn.ts";
import { offerContent } from "./content/sidebar.ts";
import { QuinteCombat, QuinteCombatant } from "./foundry/combat.ts";
import { TYPE_DICE } from "./foundry/dice.ts";
import { QuinteActor, QuinteItem, QuinteMessage, QuinteToken } from "./foundry/documents.ts";
import { followDocuments, watchLedgers } from "./foundry/hooks.ts";
import { desk, openDesk } from "./foundry/orders.ts";
import { chosenRulesets, coreSettings, playedRulesets } from "./foundry/settings.ts";
import { signal } from "./foundry/signals.ts";
import { registerStatuses } from "./foundry/statuses.ts";
import { registerTemplates } from "./foundry/templates.ts";
import { attempt } from "./foundry/words.ts";
import type { Migration } from "./migrations/migration.ts";
import { formatSetting, migrateWorld, unlockedPacks } from "./migrations/world.ts";
import { withFields, type Model, type ModelClass } from "./models/base.ts";
import { CardModel } from "./models/card.ts";
import { changeCard, expiryCard } from "./referee/cards.ts";
import { followTheTable } from "./referee/hooks.ts";
import { allCardKinds, allPools, allRulesets, register } from "./registry.ts";
import type { Ruleset } from "./ruleset.ts";
import { QuinteActorSheet } from "./sheets/actor-sheet.ts";
import { QuinteItemSheet } from "./sheets/item-sheet.ts";
import { requestCard } from "./table/cards.ts";
import { openEntries } from "./table/entry.ts";

function allMigrations(): Migration[] {
  return allRulesets().flatMap(({ migrations }) => migrations ?? []);
}

function registerModels(target: object, models: [type: string, model: ModelClass<Model>][]): string[] {
  for (const [type, model] of models) model.migrations = allMigrations().filter((each) => each.type === type);
  Object.assign(target, Object.fromEntries(models));
  return models.map(([type]) => type);
}

// Every ruleset is registered, played or not, so that its stored documents still open.
function registerDocuments(): void {
  Object.assign(CONFIG.Actor, { documentClass: QuinteActor });
  Object.assign(CONFIG.Item, { documentClass: QuinteItem });
  Object.assign(CONFIG.Token, { documentClass: QuinteToken });
  Object.assign(CONFIG.ChatMessage, { documentClass: QuinteMessage });
  Object.assign(CONFIG.Combat, { documentClass: QuinteCombat });
  Object.assign(CONFIG.Combatant, { documentClass: QuinteCombatant });

  const actors = allRulesets().flatMap((ruleset) => Object.entries(ruleset.actors));
  const actorTypes = registerModels(
    CONFIG.Actor.dataModels,
    actors.map(([type, { model }]) => [type, model]),
  );
  const itemTypes = registerModels(
    CONFIG.Item.dataModels,
    allRulesets().flatMap(({ items }) => Object.entries(items)),
  );
  registerModels(
    CONFIG.ChatMessage.dataModels,
    allCardKinds().map(({ type }) => [type, withFields(CardModel, {})]),
  );
  for (const [type, { token }] of actors) CONFIG.Actor.trackableAttributes[type] = { bar: [...token.bars], value: [] };

  const { DocumentSheetConfig } = foundry.applications.apps;
  const options = { makeDefault: true, label: "QUINTE.core.sheet.label" };
  DocumentSheetConfig.registerSheet(Actor, "quinte", QuinteActorSheet, { ...options, types: actorTypes });
  DocumentSheetConfig.registerSheet(Item, "quinte", QuinteItemSheet, { ...options, types: itemTypes });
}

function registerSettings(): void {
  formatSetting.register();
  unlockedPacks.register();
  chosenRulesets.register(() => {
    signal("settings");
    if (desk()) attempt(() => ui.compendium.render());
  });
  for (const { each } of [coreSettings, ...allRulesets().map(({ settings }) => settings)]) {
    for (const setting of each.values()) setting.register();
  }
  for (const pool of allPools()) {
    pool.register(() => {
      signal("pools");
      attempt(() => desk()?.see(pool, true));
    });
  }
  game.settings.register("quinte", TYPE_DICE, {
    name: "QUINTE.core.typed.setting",
    hint: "QUINTE.core.typed.hint",
    scope: "client",
    config: true,
    type: Boolean,
    default: false,
  });
  game.settings.registerMenu("quinte", "setup", {
    name: "QUINTE.core.setup.title",
    label: "QUINTE.core.setup.open",
    hint: "QUINTE.core.setup.hint",
    icon: "fa-solid fa-dice",
    type: QuinteSettings,
    restricted: true,
  });
}

export function start(rulesets: readonly Ruleset[], rules: object): void {
  register(rulesets, [turnCard, changeCard, expiryCard, requestCard]);

  Hooks.once("init", () => {
    registerDocuments();
    registerSettings();
    registerTemplates();
    rulesets.forEach(registerStatuses);
    followDocuments();
    followTheTable();
    keepCardsLive();
    offerContent();
    for (const ruleset of rulesets) ruleset.init?.();
    Object.assign(game.system, { api: { rules, ...openEntries() } });
  });

  Hooks.once("ready", () => {
    openDesk(world);
    watchLedgers();
    attempt(openTracker);
    addEventListener("keydown", (event) => {
      if (event.key !== "F6") return;
      event.preventDefault();
      attempt(async () => (await import("./apps/keyboard.ts")).nextRegion(document, event.shiftKey));
    });
    attempt(() => migrateWorld(allMigrations()));
    if (game.user.isGM && playedRulesets().length === 0) attempt(() => new QuinteSettings().render({ force: true }));
  });
}
