import { plural, t } from "../../foundry/i18n.ts";
import { notifyRefusal, runReportingErrors } from "../../foundry/notify.ts";
import { onSignal } from "../../foundry/signals.ts";
import { ItemModel } from "../../models/item.ts";
import { actorAt } from "../../models/lookup.ts";
import { roleOf, scopeOf } from "../../models/scope.ts";
import { refuse } from "../../rules/refusal.ts";
import { confirm } from "../../ui/dialog.ts";
import { dataOf, type Click } from "../../ui/events.ts";
import { itemRow } from "../../ui/sheet-parts.ts";
import { openWindow, type Panel, type QuinteWindow } from "../../ui/window.ts";
import { lastImport } from "../import/history.ts";
import { openImport } from "../import/open.ts";
import { askingBeforeUnload, showProgress, Task } from "../../ui/task.ts";
import { undoLastImport } from "../import/undo.ts";
import { documentsOf, readCatalogue } from "./catalogue.ts";
import {
  choicesOf,
  FACETS,
  filtered,
  withoutStaleFilters,
  type CatalogueEntry,
  type Facet,
  type Filters,
} from "./search.ts";
import { giveItem, importEntries, inWorld, mayImport, missing } from "./take.ts";

const PAGE = 50;
const CHANGES = ["createActor", "updateActor", "deleteActor", "createItem", "updateItem", "deleteItem"] as const;

const LABELS: Record<Facet, (entry: CatalogueEntry) => string> = {
  ruleset: ({ ruleset }) => t(`QUINTE.${ruleset}.name`),
  type: ({ documentName, type }) => t(`TYPES.${documentName}.${type}`),
  tier: ({ tier }) => (tier === null ? "" : t("QUINTE.core.browser.tierOf", { tier })),
  pack: ({ source }) => source,
};

interface FacetContext {
  name: Facet;
  label: string;
  options: { value: string; label: string; selected: boolean }[];
}

interface BrowserRow extends CatalogueEntry {
  tags?: string[];
  text?: string;
  kind: string;
  /** The name of the actor that would receive the item. */
  taker: string | false | undefined;
  /** The world already has it. */
  held: boolean;
  importable: boolean;
}

interface BrowserContext {
  search: string;
  facets: FacetContext[];
  count: string;
  rows: BrowserRow[];
  more: boolean;
  takers: { uuid: string; name: string; selected: boolean }[];
  importable: boolean;
  gm: boolean;
  status: string;
  undoable: boolean;
  progress: Task | null;
}

function snapshot(actor: Actor.Implementation): string {
  return JSON.stringify(actor.toObject());
}

class BrowserPanel implements Panel {
  readonly scope = "core";
  readonly template = "core/content/browser";
  readonly #window: QuinteWindow;
  readonly #details = new Map<string, { tags: string[]; text: string }>();
  readonly #stops: (() => void)[] = [];
  #catalogue: Promise<CatalogueEntry[]> | null = null;
  #filters: Filters = { search: "", ruleset: "", type: "", tier: "", pack: "" };
  #limit = PAGE;
  #taker = "";
  #status = "";
  /** The import or undo that is under way. */
  #task: Task | null = null;

  constructor(window: QuinteWindow) {
    this.#window = window;
  }

  #entries(): Promise<CatalogueEntry[]> {
    return (this.#catalogue ??= readCatalogue());
  }

  /** Lists the actors that can take what is listed, and the one that will. */
  #takers(found: readonly CatalogueEntry[]): { all: Actor.Implementation[]; chosen?: Actor.Implementation } {
    const rulesets = new Set(found.filter((each) => each.documentName === "Item").map(({ ruleset }) => ruleset));
    const all = game.actors.filter(({ isOwner, type }) => isOwner && rulesets.has(scopeOf(type)));
    const rank = ({ type, hasPlayerOwner }: Actor.Implementation): number =>
      hasPlayerOwner ? Number(roleOf(type) !== "character") : 2;
    all.sort((a, b) => rank(a) - rank(b) || a.name.localeCompare(b.name));
    const chosen = all.find(({ uuid }) => uuid === this.#taker) ?? all.find((each) => each === game.user.character);
    return { all, chosen: chosen ?? all[0] };
  }

  async #describe(shown: readonly CatalogueEntry[]): Promise<void> {
    const unknown = shown.filter(({ documentName, uuid }) => documentName === "Item" && !this.#details.has(uuid));
    for (const document of await documentsOf(unknown)) {
      const system: unknown = document.system;
      if (!(system instanceof ItemModel)) continue;
      const { tags, text } = itemRow(system);
      this.#details.set(document.uuid, { tags, text });
    }
  }

  #facet(entries: readonly CatalogueEntry[], facet: Facet): FacetContext {
    const options = [...choicesOf(entries, this.#filters, facet)]
      .map(([value, entry]) => ({ value, label: LABELS[facet](entry), selected: value === this.#filters[facet] }))
      .sort((a, b) => a.label.localeCompare(b.label, game.i18n.lang, { numeric: true }));
    return { name: facet, label: t(`QUINTE.core.browser.facets.${facet}`), options };
  }

  async context(): Promise<BrowserContext> {
    const entries = await this.#entries();
    this.#filters = withoutStaleFilters(entries, this.#filters);
    const found = filtered(entries, this.#filters);
    const shown = found.slice(0, this.#limit);
    await this.#describe(shown);
    const { all, chosen } = this.#takers(found);
    const held = inWorld();
    return {
      search: this.#filters.search,
      facets: FACETS.map((facet) => this.#facet(entries, facet)),
      count: plural("QUINTE.core.browser.count", found.length),
      rows: shown.map((entry) => ({
        ...entry,
        ...this.#details.get(entry.uuid),
        kind: [LABELS.type, LABELS.tier].flatMap((label) => label(entry) || []).join(" · "),
        taker: entry.documentName === "Item" && chosen && scopeOf(chosen.type) === entry.ruleset && chosen.name,
        held: mayImport(entry) && held(entry),
        importable: mayImport(entry),
      })),
      more: found.length > shown.length,
      takers: all.map((actor) => ({ uuid: actor.uuid, name: actor.name, selected: actor === chosen })),
      importable: found.some(mayImport),
      gm: game.user.isGM,
      status: this.#status,
      undoable: !this.#task && !!(await lastImport("compendium")),
      progress: this.#task?.fill === null ? null : this.#task,
    };
  }

  async #give(item: Item.Implementation): Promise<void> {
    const { chosen } = this.#takers(filtered(await this.#entries(), this.#filters));
    const actor = actorAt(chosen?.uuid ?? "");
    if (!actor) return;
    const before = snapshot(actor);
    await giveItem(actor, item);
    // A sheet that refuses the item says why itself.
    const names = { name: item.name, actor: actor.name };
    this.#status = snapshot(actor) === before ? "" : t("QUINTE.core.browser.given", names);
  }

  async #import(wanted: readonly CatalogueEntry[], asking: boolean, task: Task): Promise<void> {
    const count = missing(wanted).length;
    const skipped = count < wanted.length ? plural("QUINTE.core.browser.skipped", wanted.length - count) : "";
    const question = `${plural("QUINTE.core.browser.importAsk", count)} ${skipped}`;
    if (asking && count > 0 && !(await confirm("core", t("QUINTE.core.browser.importAll"), question))) return;
    this.#status = t("QUINTE.core.browser.nothingNew");
    let total = 0;
    const onCreated = (made: number): void => {
      total += made;
      if (total > 0) this.#status = `${plural("QUINTE.core.browser.imported", total)} ${skipped}`;
    };
    // Read again: another GM may have imported while the question was open.
    await askingBeforeUnload(() => importEntries(missing(wanted), task, onCreated));
    if (task.cancelled && total === 0) this.#status = t("QUINTE.core.import.cancelled");
  }

  async #write(action: string, uuid: string | undefined, task: Task): Promise<void> {
    const entries = await this.#entries();
    if (action === "undo") this.#status = (await undoLastImport("compendium", task)) ?? this.#status;
    else if (action === "importAll") await this.#import(filtered(entries, this.#filters).filter(mayImport), true, task);
    else
      await this.#import(
        entries.filter((each) => each.uuid === uuid),
        false,
        task,
      );
  }

  async #act(action: string, uuid: string | undefined): Promise<unknown> {
    const entries = await this.#entries();
    if (action === "more") return (this.#limit += PAGE);
    if (action === "files") return openImport();
    const entry = entries.find((each) => each.uuid === uuid);
    if (!entry) return undefined;
    const [document] = await documentsOf([entry]);
    if (!document) return notifyRefusal(refuse("gone", { name: entry.name }));
    if (action === "give") return document instanceof Item && this.#give(document);
    const { sheet } = document;
    return sheet instanceof foundry.applications.api.ApplicationV2 && sheet.render({ force: true });
  }

  async click({ action, data }: Click): Promise<void> {
    const writes = action.startsWith("import") || action === "undo";
    if (action === "cancel" && this.#task) this.#task.cancelled = true;
    if (writes && this.#task) return;
    const task = writes ? (this.#task = new Task((fill) => showProgress(this.#window, fill))) : null;
    try {
      await (task ? this.#write(action, data.uuid, task) : this.#act(action, data.uuid));
    } finally {
      if (task) this.#task = null;
      await this.#window.render();
    }
  }

  async #filter(name: string, value: string): Promise<void> {
    this.#filters = { ...this.#filters, [name]: value };
    this.#limit = PAGE;
    await this.#window.render();
    this.#window.element.querySelector(".q-pane")?.scrollTo({ top: 0 });
  }

  change({ dataset: { field = "" }, value }: HTMLInputElement): Promise<unknown> {
    if (field !== "taker") return this.#filter(field, value);
    this.#taker = value;
    return this.#window.render();
  }

  /** Redraws when a document changes. It waits a moment, since a batch of writes calls a hook for each document. */
  #follow(): void {
    const redraw = foundry.utils.debounce(() => runReportingErrors(() => this.#window.render()), 100);
    const changed = (reread: boolean): void => {
      if (reread) this.#catalogue = null;
      if (reread) this.#details.clear();
      redraw();
    };
    const onDocument = ({ pack, parent }: { pack: string | null; parent: unknown }): void => {
      if (!parent) changed(!!pack);
    };
    for (const hook of CHANGES) {
      const id = Hooks.on(hook, onDocument);
      this.#stops.push(() => Hooks.off(hook, id));
    }
    this.#stops.push(onSignal((signal) => signal === "settings" && changed(true)));
  }

  opened(frame: HTMLElement): void {
    this.#follow();
    const search = frame.querySelector<HTMLInputElement>(".q-search");
    search?.addEventListener("input", () => runReportingErrors(() => this.#filter("search", search.value)));
    search?.focus();
    frame.addEventListener("dragstart", ({ target, dataTransfer }) => {
      const { uuid, documentName: type } = dataOf((target as HTMLElement).closest("[data-uuid]"), frame);
      if (uuid) dataTransfer?.setData("text/plain", JSON.stringify({ type, uuid }));
    });
  }

  closed(): void {
    for (const stop of this.#stops) stop();
  }
}

/** Opens the compendium browser: one list of the system's, the world's and the modules' packs. */
export function openBrowser(): Promise<void> {
  const window = { title: t("QUINTE.core.browser.title"), resizable: true };
  return openWindow("browser", { window, position: { width: 620, height: 680 } }, (self) => new BrowserPanel(self));
}
