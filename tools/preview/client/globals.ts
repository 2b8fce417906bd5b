import Handlebars from "handlebars";
import { deepClone, isEqual, randomID, type Data } from "../shared/data.ts";
import { LEVELS, ROLES } from "../shared/protocol.ts";
import { ApplicationV2, instances } from "./apps/application.ts";
import { FormDataExtended } from "./apps/form-data.ts";
import { HandlebarsApplicationMixin } from "./apps/handlebars-mixin.ts";
import { ProseMirrorElement } from "./apps/prose-mirror.ts";
import { DocumentSheetConfig } from "./apps/sheet-config.ts";
import { ActorSheetV2, DocumentSheetV2, ItemSheetV2 } from "./apps/sheets.ts";
import { getTemplate, loadTemplates, renderTemplate } from "./apps/templates.ts";
import { config, documentConfigs } from "./core/config.ts";
import { socket } from "./core/connection.ts";
import { EnrichedContentElement, enrichHTML } from "./core/enrich.ts";
import { Hooks } from "./core/hooks.ts";
import { host } from "./core/host.ts";
import { i18n } from "./core/i18n.ts";
import { Roll } from "./core/roll.ts";
import { settings } from "./core/settings.ts";
import { strict, unsupported } from "./core/strict.ts";
import { registerTime, time } from "./core/time.ts";
import * as utils from "./core/utils.ts";
import * as fields from "./data/fields.ts";
import { TypeDataModel } from "./data/model.ts";
import { Actor } from "./documents/actor.ts";
import { applyMode, ChatMessage, modeNames } from "./documents/chat-message.ts";
import { Combat, Combatant } from "./documents/combat.ts";
import { CompendiumCollection } from "./documents/compendium.ts";
import { Document } from "./documents/document.ts";
import { installApply } from "./documents/effect-changes.ts";
import { ActiveEffect } from "./documents/effect.ts";
import { Folder } from "./documents/folder.ts";
import { Item } from "./documents/item.ts";
import { JournalEntry, JournalEntryPage } from "./documents/journal.ts";
import { Macro } from "./documents/macro.ts";
import { Scene, TokenDocument } from "./documents/scene.ts";
import { User } from "./documents/user.ts";
import { fromUuid, fromUuidSync } from "./documents/uuid.ts";
import { canvas } from "./ui/canvas.ts";
import { dragData } from "./ui/dom.ts";
import { ui } from "./ui/interface.ts";
import { keyboard } from "./ui/keyboard.ts";
import { offerManualDice } from "./ui/roll-resolver.ts";

const DOCUMENTS = {
  Actor,
  Item,
  ActiveEffect,
  ChatMessage,
  Combat,
  Combatant,
  Scene,
  TokenDocument,
  User,
  Folder,
  Macro,
  JournalEntry,
  JournalEntryPage,
};

/** Globals that v13 warns about and a later version removes. */
const DEPRECATED =
  `mergeObject duplicate deepClone getProperty setProperty expandObject randomID debounce renderTemplate
  loadTemplates TextEditor Actors Items ActorSheet ItemSheet Application FormApplication Dialog DocumentSheetConfig
  CompendiumCollection FormDataExtended Token`.split(/\s+/);

/** Makes a tree of plain objects strict at every level. */
function namespace(name: string, tree: Data): object {
  const isBranch = (value: unknown): value is Data => typeof value === "object" && value?.constructor === Object;
  const entries = Object.entries(tree).map(([key, value]) => [
    key,
    isBranch(value) ? namespace(`${name}.${key}`, value) : value,
  ]);
  return strict(name, Object.fromEntries(entries) as Data);
}

function saveDataToFile(data: string, type: string, filename: string): void {
  const href = URL.createObjectURL(new Blob([data], { type }));
  Object.assign(document.createElement("a"), { href, download: filename }).click();
}

function foundry(): object {
  const { getProperty, setProperty, expandObject, mergeObject, escapeHTML, debounce } = utils;
  const { NumberField, StringField, BooleanField, HTMLField, SchemaField, ArrayField, ObjectField, TypedObjectField } =
    fields;
  const equality = { [host.generation === 13 ? "objectsEqual" : "equals"]: isEqual };
  return namespace("foundry", {
    abstract: { Document, TypeDataModel },
    data: {
      fields: {
        NumberField,
        StringField,
        BooleanField,
        HTMLField,
        SchemaField,
        ArrayField,
        ObjectField,
        TypedObjectField,
      },
    },
    dice: { Roll },
    documents: { ...DOCUMENTS, collections: { CompendiumCollection } },
    utils: {
      randomID,
      getProperty,
      setProperty,
      deepClone,
      mergeObject,
      expandObject,
      fromUuid,
      fromUuidSync,
      escapeHTML,
      debounce,
      saveDataToFile,
      ...equality,
    },
    applications: {
      instances,
      api: { ApplicationV2, DocumentSheetV2, HandlebarsApplicationMixin },
      sheets: { ActorSheetV2, ItemSheetV2 },
      apps: { DocumentSheetConfig },
      handlebars: { getTemplate, renderTemplate, loadTemplates },
      ux: { FormDataExtended, TextEditor: { implementation: { enrichHTML, getDragEventData: dragData } } },
    },
  });
}

function CONFIG(): object {
  const { modes } = modeNames();
  const extras: Record<string, object | undefined> = {
    Actor: { trackableAttributes: {} },
    ActiveEffect: host.generation === 13 ? config.ActiveEffect : {},
    Combat: config.Combat,
    ChatMessage: host.generation === 14 ? { modes } : {},
  };
  const result: Data = {
    specialStatusEffects: config.specialStatusEffects,
    TextEditor: strict("CONFIG.TextEditor", config.TextEditor),
    Dice: strict("CONFIG.Dice", Object.assign(config.Dice, host.generation === 13 ? { rollModes: modes } : {})),
  };
  for (const kind of Object.values(DOCUMENTS)) {
    const name = kind.documentName;
    const entry = Object.assign(extras[name] ?? {}, {
      documentClass: kind,
      dataModels: {},
      typeLabels: {},
      typeIcons: {},
    });
    documentConfigs.set(name, entry);
    result[name] = strict(`CONFIG.${name}`, entry);
  }
  const guardSplice = (): void => {
    if (host.generation === 14) config.statusEffects.splice = () => unsupported("CONFIG.statusEffects.splice");
  };
  guardSplice();
  Object.defineProperty(result, "statusEffects", {
    get: () => config.statusEffects,
    set(list: typeof config.statusEffects) {
      config.statusEffects = [...list];
      guardSplice();
    },
  });
  return strict("CONFIG", result);
}

export const game: Data = { ready: false, i18n, settings, socket, keyboard, time, dice3d: undefined };

function describeGame(): void {
  const { generation, manifest, userId } = host;
  const { id, title, version, documentTypes, flags } = manifest;
  Object.assign(game, {
    userId,
    release: strict("game.release", { generation }),
    system: strict("game.system", { id, title, version, documentTypes, flags }),
    modules: new Map(),
    clipboard: strict("game.clipboard", { copyPlainText: (text: string) => navigator.clipboard.writeText(text) }),
  });
  for (const name of [
    "users",
    "actors",
    "items",
    "scenes",
    "messages",
    "combats",
    "folders",
    "macros",
    "journal",
    "packs",
  ] as const) {
    Object.defineProperty(game, name, { get: () => host.world?.[name] });
  }
  Object.defineProperties(game, {
    user: { get: () => host.world?.user ?? null },
    combat: { get: () => host.world?.combats.active ?? null },
  });
}

/** Puts on `window` what a system finds there when its module loads. */
export function installGlobals(): void {
  describeGame();
  const { key, modes } = modeNames();
  settings.register("core", key, { type: String, default: Object.keys(modes)[0] });
  const diagonals = host.manifest.grid.diagonals ?? 0;
  settings.register("core", "gridDiagonals", { scope: "world", type: Number, default: diagonals });
  settings.register("core", "noCanvas", { type: Boolean, default: host.noCanvas });
  settings.register("core", "diceConfiguration", { type: Object, default: {} });
  offerManualDice();
  registerTime();
  const [current, other] = host.generation === 13 ? ["applyRollMode", "applyMode"] : ["applyMode", "applyRollMode"];
  Object.assign(ChatMessage, { [current]: applyMode, [other]: () => unsupported(`ChatMessage.${other}`) });
  installApply(ActiveEffect);
  const CONST = namespace("CONST", {
    DOCUMENT_OWNERSHIP_LEVELS: LEVELS,
    USER_ROLES: ROLES,
    TOKEN_DISPOSITIONS: { SECRET: -2, HOSTILE: -1, NEUTRAL: 0, FRIENDLY: 1 },
    TOKEN_DISPLAY_MODES: { NONE: 0, CONTROL: 10, OWNER_HOVER: 20, HOVER: 30, OWNER: 40, ALWAYS: 50 },
  });
  Object.assign(window, DOCUMENTS, { Roll, Hooks, Handlebars, CONST, fromUuid, fromUuidSync, canvas });
  Object.assign(window, { foundry: foundry(), CONFIG: CONFIG(), game: strict("game", game), ui: strict("ui", ui) });
  if (host.generation === 14)
    Object.assign(window, { _del: utils.DELETE, _replace: (value: unknown) => new utils.Operator("==", value) });
  for (const name of DEPRECATED)
    Object.defineProperty(window, name, { get: () => unsupported(`The deprecated global ${name}`) });
  customElements.define("enriched-content", EnrichedContentElement);
  customElements.define("prose-mirror", ProseMirrorElement);
}
