import type { Data } from "./data.ts";

export type Generation = 13 | 14;

export const ROLES = { NONE: 0, PLAYER: 1, TRUSTED: 2, ASSISTANT: 3, GAMEMASTER: 4 } as const;
export const LEVELS = { INHERIT: -1, NONE: 0, LIMITED: 1, OBSERVER: 2, OWNER: 3 } as const;

export const PRIMARY = [
  "User",
  "Actor",
  "Item",
  "Scene",
  "ChatMessage",
  "Combat",
  "Macro",
  "JournalEntry",
  "Folder",
] as const;

/** For each kind of parent, the field that holds each kind of child. */
export const EMBEDDED: Record<string, Record<string, string> | undefined> = {
  Actor: { Item: "items", ActiveEffect: "effects" },
  Item: { ActiveEffect: "effects" },
  Scene: { Token: "tokens" },
  JournalEntry: { JournalEntryPage: "pages" },
  Combat: { Combatant: "combatants" },
};

/** The world setting in which packs are locked and unlocked. */
export const PACK_CONFIGURATION = "core.compendiumConfiguration";

/** The world setting that names the game chosen on the start page: a ruleset's id, or `ALL_GAMES`. */
export const DEMO_GAME = "core.demoGame";
export const ALL_GAMES = "*";

/** The id of the scene that every new world has. */
export const FIRST_SCENE = "previewScene0000";

export interface Game {
  id: string;
  /** By language. */
  names: Record<string, string | undefined>;
  icon: string;
}

export interface PackMetadata {
  id: string;
  name: string;
  label: string;
  type: string;
  packageType: "system" | "world";
  packageName: string;
  flags: Data;
  ownership: Record<string, string>;
}

export interface Pack {
  metadata: PackMetadata;
  documents: Data[];
  folders?: Data[];
}

export interface Manifest {
  id: string;
  title: string;
  version: string;
  esmodules: string[];
  styles: { src: string; layer: string }[];
  languages: { lang: string; path: string }[];
  documentTypes: Record<string, Record<string, { htmlFields?: string[] } | undefined> | undefined>;
  socket: boolean;
  grid: Data;
  primaryTokenAttribute: string | null;
  flags: Data;
}

export interface Address {
  documentName: string;
  /** The parent's UUID in pieces, without its pack: `["Scene", id, "Token", id]`. */
  parent: string[];
  pack: string | null;
}

export interface DocumentChange extends Address {
  kind: "documents";
  action: "create" | "update" | "delete";
  /** Whole documents to create, differences to apply, or bare ids to delete; each names its `_id`. */
  entries: Data[];
  options: Data;
}

export type Change =
  DocumentChange | { kind: "setting"; key: string; value: unknown } | { kind: "pack"; metadata: PackMetadata };

export interface Snapshot {
  documents: Record<string, Data[]>;
  settings: Data;
  packs: Pack[];
}

export interface Welcome {
  type: "welcome";
  userId: string;
  generation: Generation;
  manifest: Manifest;
  world: Snapshot;
  active: string[];
  /** True for the one tab that must lay the demo table. */
  seedDemo: boolean;
}

export type TabMessage =
  | { type: "request"; id: number; change: Change | null }
  | { type: "emit"; event: string; data: unknown }
  | { type: "seeded" }
  | { type: "pong"; id: number };

export type ServerMessage =
  | Welcome
  | { type: "change"; change: Change; userId: string; id?: number }
  | { type: "reply"; id: number; error?: string }
  | { type: "emit"; event: string; data: unknown; senderId: string }
  | { type: "presence"; userId: string; active: boolean }
  | { type: "link"; up: boolean }
  | { type: "ping"; id: number };

export function uuidOf({ documentName, parent, pack }: Address, id: string): string {
  return [...(pack ? ["Compendium", pack] : []), ...parent, documentName, id].join(".");
}
