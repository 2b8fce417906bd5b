import { Store } from "../shared/store.ts";
import { documentConfigs } from "./core/config.ts";
import { connect, startReceiving } from "./core/connection.ts";
import { Hooks } from "./core/hooks.ts";
import { host, type World } from "./core/host.ts";
import { fetchTranslations, useTranslations } from "./core/i18n.ts";
import { mistake } from "./core/strict.ts";
import { htmlPaths } from "./data/fields.ts";
import { rewordDemoTable } from "./demo-language.ts";
import { layDemoTable } from "./demo.ts";
import type { Actor } from "./documents/actor.ts";
import type { ChatMessage } from "./documents/chat-message.ts";
import { Collection, WorldCollection } from "./documents/collection.ts";
import type { Combat } from "./documents/combat.ts";
import { CompendiumCollection } from "./documents/compendium.ts";
import type { Folder } from "./documents/folder.ts";
import type { Item } from "./documents/item.ts";
import type { JournalEntry } from "./documents/journal.ts";
import type { Macro } from "./documents/macro.ts";
import { receiver } from "./documents/receive.ts";
import type { Scene } from "./documents/scene.ts";
import { Users } from "./documents/user.ts";
import { game, installGlobals } from "./globals.ts";
import { canvas } from "./ui/canvas.ts";
import { h } from "./ui/dom.ts";
import { drawInterface } from "./ui/interface.ts";
import type { Seat } from "./ui/seat.ts";

class Scenes extends WorldCollection<Scene> {
  get active(): Scene | undefined {
    return this.contents.findLast((scene) => scene.active);
  }

  /** The scene on view: with no canvas there is none, and the active one stands in. */
  get current(): Scene | undefined {
    return (host.noCanvas ? undefined : this.get(host.viewedScene)) ?? this.active;
  }
}

class Combats extends WorldCollection<Combat> {
  get active(): Combat | undefined {
    const here = this.filter(({ _source }) =>
      [null, host.world?.scenes.current?.id].includes(_source.scene as string | null),
    );
    return here.findLast((combat) => combat.active) ?? here.at(-1);
  }
}

function loadStyles(): Promise<unknown> {
  const { id, styles } = host.manifest;
  if (styles.length === 0) return Promise.resolve();
  const imports = styles.map(({ src, layer }) => `@import "/systems/${id}/${src}" layer(${layer});`);
  return new Promise((resolve) => document.head.append(h("style", { load: resolve, error: resolve }, ...imports)));
}

/** Labels each type, and checks that the manifest and the data models tell the same story. */
function checkTypes(): void {
  for (const [name, { dataModels, typeLabels }] of documentConfigs) {
    const declared = host.manifest.documentTypes[name] ?? {};
    for (const type of Object.keys(declared)) {
      typeLabels[type] ??= `TYPES.${name}.${type}`;
      if (!dataModels[type]) mistake(`the type ${name}.${type} has no data model.`);
    }
    for (const [type, model] of Object.entries(dataModels)) {
      const entry = declared[type];
      if (!entry) mistake(`the type ${name}.${type} is missing from the manifest's documentTypes.`);
      for (const path of entry && model ? htmlPaths(model.schema) : []) {
        if (!entry?.htmlFields?.includes(path))
          mistake(`${name}.${type} does not list "${path}" in htmlFields, so it is not sanitised.`);
      }
    }
  }
}

function buildWorld(active: string[]): World {
  const users = new Users("User");
  for (const user of users) user.active = active.includes(String(user.id));
  const user = users.get(host.userId);
  if (!user) throw new Error("The server seated a user that the world does not hold.");
  const packs = new Collection<CompendiumCollection>();
  for (const [id, { metadata }] of host.store.packs) packs.set(id, new CompendiumCollection(metadata));
  return {
    user,
    users,
    packs,
    actors: new WorldCollection<Actor>("Actor"),
    items: new WorldCollection<Item>("Item"),
    scenes: new Scenes("Scene"),
    messages: new WorldCollection<ChatMessage>("ChatMessage"),
    combats: new Combats("Combat"),
    folders: new WorldCollection<Folder>("Folder"),
    macros: new WorldCollection<Macro>("Macro"),
    journal: new WorldCollection<JournalEntry>("JournalEntry"),
  };
}

/** Foundry's start-up, in Foundry's order. */
export async function launch(seat: Seat): Promise<void> {
  const { userId, generation, manifest, world, active, seedDemo } = await connect(seat.user);
  Object.assign(host, { userId, generation, manifest, store: new Store(world), noCanvas: seat.noCanvas });
  installGlobals();
  const [translations, styles] = [fetchTranslations(), loadStyles()];
  for (const path of manifest.esmodules) await import(/* @vite-ignore */ `/systems/${manifest.id}/${path}`);
  Hooks.callAll("init");
  checkTypes();
  useTranslations(await translations);
  Hooks.callAll("i18nInit");
  host.world = buildWorld(active);
  // Combatants take their names and order from tokens and actors, which exist only now.
  for (const combat of host.world.combats) {
    for (const combatant of combat.combatants) combatant.reset();
    combat.reset();
  }
  Hooks.callAll("setup");
  await styles;
  await drawInterface(seat);
  if (canvas.ready) Hooks.callAll("canvasReady", canvas);
  startReceiving(receiver);
  game.ready = true;
  Hooks.callAll("ready");
  if (seedDemo) await layDemoTable();
  await rewordDemoTable();
}
