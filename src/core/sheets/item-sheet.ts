import { morphParts } from "../apps/morph.ts";
import { attachPanel, panelContext, PARTS, withHandlebars, type Panel } from "../apps/window.ts";
import { readListClick } from "../forms/input.ts";
import { formNodes } from "../forms/nodes.ts";
import { t } from "../foundry/words.ts";
import type { ItemModel } from "../models/item.ts";
import { commit, saveInput, saveOpenEditor } from "./editing.ts";
import { SHEET_OPTIONS } from "./options.ts";
import { richText } from "./parts.ts";

const Base = withHandlebars(foundry.applications.sheets.ItemSheetV2);
type Context = foundry.applications.sheets.ItemSheetV2.RenderContext;

function itemPanel(sheet: QuinteItemSheet): Panel {
  return {
    scope: sheet.model.scope,
    template: "core/item",
    async context() {
      const { model, isEditable: editable } = sheet;
      const { item, form } = model;
      const identity = {
        name: item.name,
        img: item.img,
        type: t(`TYPES.Item.${item.type}`),
        editable,
        editing: editable,
      };
      const description = await richText(item, "system.description", editable);
      if (item.limited) return { ...identity, description };
      const paths = Object.keys(form.data).filter((path) => path !== "unconverted");
      return { ...identity, description, tags: model.tags(), nodes: formNodes(form, paths) };
    },
    async click(click) {
      const edit = sheet.isEditable ? readListClick(sheet.model.form, click) : null;
      if (edit) await commit(sheet.model, edit);
    },
    async change(input) {
      if (sheet.isEditable) await saveInput(sheet.model, input);
      await sheet.render();
    },
  };
}

/** The sheet of every item type, drawn from its schema. Worlds store this class's name. */
export class QuinteItemSheet extends Base {
  static override DEFAULT_OPTIONS = { ...SHEET_OPTIONS, position: { width: 480, height: 560 } };
  static PARTS = PARTS;

  readonly #panel = itemPanel(this);
  #detach: (() => void) | null = null;

  get model(): ItemModel {
    const system: unknown = this.document.system;
    return system as ItemModel;
  }

  override get title(): string {
    return this.document.name;
  }

  protected override async _prepareContext(): Promise<Context> {
    return (await panelContext(this.#panel)) as Context;
  }

  protected override _replaceHTML(result: Record<string, HTMLElement>, content: HTMLElement, options: object): void {
    super._replaceHTML(morphParts(result, content), content, options);
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    this.#detach = attachPanel(this.#panel, this);
  }

  protected override async _preClose(options: object): Promise<void> {
    await super._preClose(options);
    if (this.#detach && this.isEditable) await saveOpenEditor(this.model, this.element);
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    this.#detach?.();
    this.#detach = null;
  }
}
