import { abilityCard } from "../cards/abilities/card.ts";
import { abilityChanges } from "../cards/abilities/outcomes.ts";
import { allCardKinds, registerCardKinds, registerCommonChanges } from "../cards/card.ts";
import { changeCard } from "../cards/change-card.ts";
import { giftCard } from "../cards/gift.ts";
import { registerOutbox, resumeSending } from "../cards/outbox.ts";
import { world } from "../cards/steps.ts";
import { drawCardsFirst, redrawCardsOnChange } from "../features/chat/live.ts";
import { followUp } from "../features/chat/taking.ts";
import { QuinteCombat, QuinteCombatant } from "../features/combat/combat.ts";
import { hideCombatantNames } from "../features/combat/hidden-names.ts";
import { turnCard } from "../features/combat/turn-card.ts";
import { api } from "../features/macros/api.ts";
import { registerEntryPoints } from "../features/macros/entry.ts";
import { watchArrivals } from "../features/migrations/arrivals.ts";
import { allConversions } from "../features/migrations/sources.ts";
import { unlockedPacks } from "../features/migrations/walk.ts";
import { migrateWorld } from "../features/migrations/world.ts";
import { requestCard } from "../features/requests/card.ts";
import { releaseOnLastAnswer, revealAnswers } from "../features/requests/release.ts";
import { QuinteSettings } from "../features/settings/window.ts";
import { QuinteActorSheet } from "../features/sheets/actor-sheet.ts";
import { QuinteItemSheet } from "../features/sheets/item-sheet.ts";
import { registerStatuses } from "../features/statuses/statuses.ts";
import { expiryCard } from "../features/effects/expiry-card.ts";
import { watchMoments } from "../features/effects/hooks.ts";
import { numberNamesakes } from "../features/tokens/numbers.ts";
import { followRenaming } from "../features/tokens/renaming.ts";
import { registerTrackerPlace } from "../features/tracker/moving.ts";
import { openTracker } from "../features/tracker/tracker.ts";
import { takeDropsOnTokens } from "../features/trade/drop.ts";
import { registerWithItemPiles } from "../features/trade/item-piles.ts";
import { watchGifts } from "../features/trade/settle.ts";
import { treasureCard } from "../features/trade/treasure-card.ts";
import { followThrownDice, TYPE_DICE } from "../foundry/dice.ts";
import { runReportingErrors } from "../foundry/notify.ts";
import { chosenRulesets, coreSettings, formatSetting } from "../foundry/settings.ts";
import { signal } from "../foundry/signals.ts";
import { registerTemplates } from "../foundry/templates.ts";
import type { Model, ModelClass } from "../models/base.ts";
import { cardModel } from "../models/card.ts";
import type { Migration } from "../models/migration.ts";
import { allPools } from "../models/shared-pool.ts";
import { forType } from "../rules/conversion/conversion.ts";
import { forCard, opensWindow, type Action } from "../ruleset/action.ts";
import { allRulesets, playedRulesets, register } from "../ruleset/registry.ts";
import type { Ruleset } from "../ruleset/ruleset.ts";
import { registerCoreActions, registerFollowUp } from "../ruleset/run-action.ts";
import { nameManualDice } from "../ui/dice.ts";
import { registerFieldHelper } from "../ui/form-input.ts";
import { nextRegion } from "../ui/keyboard.ts";
import { coordinator, startCoordinator } from "../writes/submit.ts";
import { QuinteActor, QuinteItem, QuinteMessage, QuinteToken } from "./documents.ts";
import { registerEffects } from "./effect-document.ts";
import { registerDocumentHooks, watchJournals } from "./hooks.ts";
import { addSidebarTools } from "./sidebar.ts";
import { extendTokenHud } from "./token-hud.ts";

function abilityAction(name: "useAbility" | "answerWithAbility" | "resistAbility"): Action {
  return async (args, context) => (await import("../features/windows.ts")).abilityActions[name](args, context);
}

function allMigrations(): Migration[] {
  return allRulesets().flatMap(({ migrations }) => migrations ?? []);
}

function registerModels(target: object, models: [type: string, model: ModelClass<Model>][]): string[] {
  const { actors, items, cards } = allConversions();
  for (const [type, model] of models) {
    model.migrations = allMigrations().filter((each) => each.type === type);
    model.oldFields = [...forType(actors, type), ...forType(items, type), ...forType(cards, type).map(() => ({}))];
  }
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
    allCardKinds().map(({ type, schema }) => [type, cardModel(schema)]),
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
    if (coordinator()) runReportingErrors(() => ui.compendium.render());
  });
  for (const { each } of [coreSettings, ...allRulesets().map(({ settings }) => settings)]) {
    for (const setting of each.values()) setting.register();
  }
  for (const pool of allPools()) {
    pool.register(() => {
      signal("pools");
      runReportingErrors(() => coordinator()?.observe(pool, true));
    });
  }
  registerOutbox();
  registerTrackerPlace();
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

/**
 * Registers the rulesets, and sets the system up at Foundry's `init` and `ready`. `rules` becomes
 * `game.system.api.rules`.
 */
export function start(rulesets: readonly Ruleset[], rules: object): void {
  registerCardKinds([abilityCard, turnCard, changeCard, expiryCard, requestCard, giftCard, treasureCard]);
  registerCommonChanges(abilityChanges);
  registerCoreActions({
    useAbility: abilityAction("useAbility"),
    answerWithAbility: abilityAction("answerWithAbility"),
    resistAbility: abilityAction("resistAbility"),
    answerRequest: async (args, context) =>
      forCard(requestCard, (await import("../features/windows.ts")).answerRequest)(args, context),
    revealAnswers: forCard(requestCard, revealAnswers),
    dealHarm: opensWindow(async () => (await import("../features/windows.ts")).dealHarm()),
    openForecast: async (args) => (await import("../features/windows.ts")).openForecast(args),
    openParty: opensWindow(async () => (await import("../features/windows.ts")).openParty()),
    openTimers: opensWindow(async () => (await import("../features/effects/dialogs.ts")).openTimers()),
  });
  registerFollowUp(followUp);
  register(rulesets);
  drawCardsFirst();

  Hooks.once("init", () => {
    registerDocuments();
    registerEffects();
    registerSettings();
    registerTemplates();
    registerFieldHelper();
    registerStatuses();
    registerDocumentHooks();
    followThrownDice();
    nameManualDice();
    watchArrivals();
    watchMoments();
    hideCombatantNames();
    followRenaming();
    watchGifts();
    takeDropsOnTokens();
    registerWithItemPiles();
    registerEntryPoints();
    redrawCardsOnChange();
    addSidebarTools();
    extendTokenHud();
    for (const ruleset of rulesets) ruleset.init?.();
    Object.assign(game.system, { api: { rules, ...api } });
  });

  Hooks.once("ready", () => {
    startCoordinator(world);
    watchJournals();
    releaseOnLastAnswer();
    numberNamesakes();
    resumeSending();
    runReportingErrors(openTracker);
    addEventListener("keydown", (event) => {
      if (event.key !== "F6") return;
      event.preventDefault();
      nextRegion(document, event.shiftKey);
    });
    runReportingErrors(() => migrateWorld(allMigrations()));
    if (game.user.isGM && playedRulesets().length === 0)
      runReportingErrors(() => new QuinteSettings().render({ force: true }));
  });
}
