// All that the suite uses of Foundry's public interface, and of Quinte's.

type Plain = Record<string, unknown>;

interface Shelf<T> extends Iterable<T> {
  size: number;
  contents: T[];
  get(id: string): T | undefined;
}

interface Sheet {
  id: string;
  element: HTMLElement | null;
  render(options: { force: true }): Promise<unknown>;
  close(): Promise<unknown>;
  /** From v14. */
  detachWindow?(): Promise<unknown>;
}

interface Doc {
  id: string;
  uuid: string;
  name: string;
  type: string;
  sheet: Sheet;
  toObject(): Plain & { system: Plain };
  update(changes: Plain, options?: Plain): Promise<unknown>;
  createEmbeddedDocuments(name: string, data: Plain[]): Promise<Doc[]>;
}

interface ActorDoc extends Doc {
  items: Shelf<Doc>;
  system: Plain;
  statuses: Set<string>;
  getTokenDocument(data: Plain, context: Plain): Promise<Doc>;
}

interface PlacedToken {
  hasSight: boolean;
  control(): boolean;
  setTarget(targeted: boolean): void;
}

interface TokenDoc extends Doc {
  actor: ActorDoc;
  delta: Doc;
  lockRotation: boolean;
  object: PlacedToken | null;
  getBarAttribute(bar: string): { attribute: string; editable: boolean } | null;
}

interface MessageDoc extends Doc {
  rolls: unknown[];
  _stats: { createdTime: number | null };
}

interface CombatDoc extends Doc {
  turns: Doc[];
  combatant?: Doc;
  startCombat(): Promise<unknown>;
  nextRound(): Promise<unknown>;
}

interface Pack {
  collection: string;
  documentName: string;
  metadata: { flags?: { quinte?: { ruleset?: string } } };
  index: Shelf<{ _id: string }>;
  getIndex(options?: { fields: string[] }): Promise<Shelf<{ _id: string; name: string }>>;
  getDocument(id: string): Promise<Doc>;
  getDocuments(): Promise<Doc[]>;
}

interface WorldShelf<T> extends Shelf<T> {
  importFromCompendium(pack: Pack, id: string, changes?: Plain): Promise<T | undefined>;
}

interface DocumentClass<T = Doc> {
  create(data: Plain, options?: Plain): Promise<T | undefined>;
  deleteDocuments(ids: string[]): Promise<unknown>;
}

declare const game: {
  ready: boolean;
  release: { generation: number };
  system: { id: string; version: string; documentTypes: Record<string, Plain | undefined> };
  i18n: { lang: string };
  user: Doc & { role: number };
  users: Shelf<Doc & { active: boolean }>;
  macros: Shelf<Doc>;
  actors: WorldShelf<ActorDoc>;
  items: WorldShelf<Doc>;
  scenes: Shelf<Doc>;
  combats: Shelf<CombatDoc>;
  messages: Shelf<MessageDoc>;
  packs: Shelf<Pack>;
  settings: {
    register(scope: string, key: string, config: Plain): void;
    get(scope: string, key: string): unknown;
    set(scope: string, key: string, value: unknown): Promise<unknown>;
  };
  socket: {
    emit(event: string, data: unknown): void;
    on(event: string, listener: (...args: never[]) => void): void;
    disconnect(): void;
    connect(): void;
  };
};

declare const CONFIG: Record<
  "Actor" | "Item" | "Scene" | "Macro" | "User" | "ChatMessage",
  { documentClass: DocumentClass }
> & {
  Combat: { documentClass: DocumentClass<CombatDoc> };
};
declare const canvas: {
  ready: boolean;
  tokens: { hud: { bind(token: PlacedToken | null): Promise<unknown> } };
};
declare const Hooks: { on(hook: string, listener: (...args: never[]) => void): number };
declare const ui: Record<"combat" | "actors" | "compendium", { render(options: { force: true }): Promise<unknown> }> & {
  chat: { processMessage(text: string): Promise<unknown> };
};
declare const foundry: {
  utils: { getProperty(data: object, path: string): unknown; randomID(): string; fromUuidSync(uuid: string): Doc };
  applications: { instances: Map<string, Sheet> };
};

// Both from v14.
declare const _del: unknown;
declare function _replace(value: unknown): unknown;
