import { runReportingErrors } from "../../foundry/notify.ts";
import type { ItemModel } from "../../models/item.ts";
import { handleAction } from "../../ui/events.ts";
import { morphParts } from "../../ui/morph.ts";
import { clearOfChat } from "../../ui/placement.ts";
import { attachPanel, panelContext, PARTS, withHandlebars, type Panel } from "../../ui/window.ts";
import { enableAlways, SHEET_OPTIONS } from "./options.ts";

const Base = withHandlebars(foundry.applications.sheets.ItemSheetV2);
type Context = foundry.applications.sheets.ItemSheetV2.RenderContext;

/** Shows an item of any type, from its schema. Worlds store this class's name. */
export class QuinteItemSheet extends Base {
  static override DEFAULT_OPTIONS = SHEET_OPTIONS;
  static PARTS = PARTS;

  #loading: Promise<Panel> | null = null;
  #detach: (() => void) | null = null;

  constructor(options: { document: Item.Implementation }) {
    super({ position: clearOfChat({ width: 480, height: 660 }), ...options });
  }

  #panel(): Promise<Panel> {
    return (this.#loading ??= import("../windows.ts").then(({ itemPanel }) => itemPanel(this)));
  }

  get model(): ItemModel {
    const system: unknown = this.document.system;
    return system as ItemModel;
  }

  override get title(): string {
    return this.document.name;
  }

  protected override async _prepareContext(): Promise<Context> {
    runReportingErrors(() => this.#panel());
    return (await panelContext(await this.#panel())) as Context;
  }

  protected override _replaceHTML(result: Record<string, HTMLElement>, content: HTMLElement, options: object): void {
    super._replaceHTML(morphParts(result, content), content, options);
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    this.#detach = attachPanel(await this.#panel(), this);
  }

  protected override async _onRender(context: object, options: object): Promise<void> {
    await super._onRender(context, options);
    enableAlways(this.element);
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
}
