import { notifyRefusal, runReportingErrors } from "../../foundry/notify.ts";
import type { ActorModel } from "../../models/actor.ts";
import { recordOf } from "../../models/effects.ts";
import { newDocumentId } from "../../models/records.ts";
import { refuse } from "../../rules/refusal.ts";
import { actorKindOf, sheetOf } from "../../ruleset/registry.ts";
import { handleAction } from "../../ui/events.ts";
import { morphParts } from "../../ui/morph.ts";
import { clearOfChat } from "../../ui/placement.ts";
import { attachPanel, panelContext, PARTS, withHandlebars, type Panel } from "../../ui/window.ts";
import { saveEffects } from "../effects/holder.ts";
import { draggedItem, dropItem, dropOnStack } from "../trade/drop.ts";
import { enableAlways, SHEET_OPTIONS } from "./options.ts";

const Base = withHandlebars(foundry.applications.sheets.ActorSheetV2);
type Context = foundry.applications.sheets.ActorSheetV2.RenderContext;

type SheetPanel = Panel & { readonly subtitle: string };

/** Shows an actor of any type. Worlds store this class's name. */
export class QuinteActorSheet extends Base {
  static override DEFAULT_OPTIONS = SHEET_OPTIONS;
  static PARTS = PARTS;

  #loading: Promise<SheetPanel> | null = null;
  #subtitle = "";
  #detach: (() => void) | null = null;

  constructor(options: { document: Actor.Implementation }) {
    const { document } = options;
    const size = document.limited ? ({ width: 340, height: "auto" } as const) : actorKindOf(document.type)?.size;
    super({ position: size && clearOfChat(size), ...options });
  }

  #panel(): Promise<SheetPanel> {
    this.#loading ??= Promise.all([import("../windows.ts"), sheetOf(this.document.type)]).then(
      ([{ ActorPanel }, definition]) => new ActorPanel(this, definition),
    );
    return this.#loading;
  }

  get model(): ActorModel {
    const system: unknown = this.document.system;
    return system as ActorModel;
  }

  get #name(): string {
    return this.document.isToken ? this.model.ref.name : this.document.name;
  }

  override get title(): string {
    return this.#subtitle ? `${this.#name} — ${this.#subtitle}` : this.#name;
  }

  protected override async _prepareContext(): Promise<Context> {
    runReportingErrors(() => this.#panel());
    const panel = await this.#panel();
    this.#subtitle = panel.subtitle;
    return (await panelContext(panel)) as Context;
  }

  protected override _replaceHTML(result: Record<string, HTMLElement>, content: HTMLElement, options: object): void {
    super._replaceHTML(morphParts(result, content), content, options);
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    this.#detach = attachPanel(await this.#panel(), this);
    this.#takeReadOnlyDrops();
  }

  /** Foundry ignores a drop on a sheet that the user cannot edit. This takes a gift, and explains any other refusal. */
  #takeReadOnlyDrops(): void {
    this.element.addEventListener("dragover", (event) => {
      if (!this.isEditable) event.preventDefault();
    });
    this.element.addEventListener("drop", (event) => {
      if (this.isEditable) return;
      event.preventDefault();
      const data: unknown = foundry.applications.ux.TextEditor.implementation.getDragEventData(event);
      runReportingErrors(async () => {
        const item = await draggedItem(data);
        if (!item) notifyRefusal(refuse("readOnlyDrop", { name: this.#name }));
        else if (item.parent?.uuid !== this.document.uuid) await dropItem(this.model, item, false);
      });
    });
  }

  protected override async _onRender(context: object, options: object): Promise<void> {
    await super._onRender(context, options);
    enableAlways(this.element);
    // Foundry writes the title only as the window opens and when the name changes.
    this.element.querySelector(".window-title")?.replaceChildren(this.title);
  }

  /** Foundry calls this for each `data-action` that is not one of its own. */
  protected override _onClickAction(event: PointerEvent, target: HTMLElement): void {
    handleAction(event, target, this.element, async (click) => (await this.#panel()).click?.(click));
  }

  protected override async _preClose(options: object): Promise<void> {
    await super._preClose(options);
    if (!this.#detach || !this.isEditable) return;
    await (await import("../windows.ts")).saveOpenEditor(this.model, this.element);
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    this.#detach?.();
    this.#detach = null;
  }

  protected override async _onDropActor(_event: DragEvent, actor: Actor.Implementation): Promise<null> {
    const definition = await sheetOf(this.document.type);
    if (!definition.receiveActor) return notifyRefusal(refuse("notAnItem", { name: actor.name }));
    await definition.receiveActor(this.model, actor);
    return null;
  }

  protected override async _onDropFolder(_event: DragEvent, folder: Folder.Implementation): Promise<null> {
    if (folder.type !== "Item") return notifyRefusal(refuse("notAnItem", { name: folder.name }));
    await (await import("../trade/dialogs.ts")).dropFolder(this.model, folder);
    return null;
  }

  /** Copies an effect through the journal. What it would take away belongs to its first bearer. */
  protected override async _onDropActiveEffect(
    _event: DragEvent,
    effect: ActiveEffect.Implementation,
  ): Promise<ActiveEffect.Implementation | null> {
    if (!this.isEditable || effect.target === this.document) return null;
    const id = newDocumentId();
    await saveEffects(this.model, { [`effects#${id}`]: { ...recordOf(effect), id, takes: "" } });
    return this.document.effects.get(id) ?? null;
  }

  protected override async _onDropItem(
    event: DragEvent,
    item: Item.Implementation,
  ): Promise<Item.Implementation | null> {
    if (item.parent?.uuid !== this.document.uuid) await dropItem(this.model, item, this.isEditable);
    else if (!(await dropOnStack(this.model, item.id ?? "", event))) return super._onDropItem(event, item);
    return null;
  }

  /** Lets an observer drag an item out of a container. */
  protected override _canDragStart(selector: string): boolean {
    return super._canDragStart(selector) || (this.model.tableRole === "container" && !this.document.pack);
  }
}
