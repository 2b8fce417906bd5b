import { asData, asText, type Data } from "../../shared/data.ts";
import { Hooks } from "../core/hooks.ts";
import { world } from "../core/host.ts";
import { i18n } from "../core/i18n.ts";
import { expandObject, getProperty } from "../core/utils.ts";
import { Actor } from "../documents/actor.ts";
import type { Document } from "../documents/document.ts";
import { ActiveEffect } from "../documents/effect.ts";
import { Item } from "../documents/item.ts";
import { fromUuid } from "../documents/uuid.ts";
import { dragData } from "../ui/dom.ts";
import { chooseImage } from "../ui/image-dialog.ts";
import { label } from "../ui/labels.ts";
import { notifications } from "../ui/notifications.ts";
import { ApplicationV2, type Configuration, type RenderOptions } from "./application.ts";
import type { FormDataExtended } from "./form-data.ts";

async function editImage(this: DocumentSheetV2, _event: Event, target: HTMLElement): Promise<void> {
  const path = target.dataset.edit;
  if (!(target instanceof HTMLImageElement) || !path) throw new Error("The editImage action needs an <img data-edit>.");
  const chosen = this.isEditable && (await chooseImage(asText(getProperty(this.document._source, path))));
  if (!chosen) return;
  // The image is only saved with the rest of the form.
  target.setAttribute("src", chosen);
  if (this.options.form.submitOnChange) await this._onSubmitForm(this.options.form, new SubmitEvent("submit"));
}

async function submitDocument(
  this: DocumentSheetV2,
  event: Event,
  form: HTMLElement,
  data: FormDataExtended,
): Promise<void> {
  if (this.isEditable) await this._processSubmitData(event, form, this._prepareSubmitData(event, form, data));
}

export class DocumentSheetV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    id: "{id}",
    tag: "form",
    classes: ["sheet"],
    actions: { editImage },
    form: { handler: submitDocument },
  };

  get document(): Document {
    return this.options.document as Document;
  }

  override get title(): string {
    const { documentName, type, name } = this.document;
    return `${i18n.localize(`TYPES.${documentName}.${type}`)}: ${name}`;
  }

  get isVisible(): boolean {
    return this.document.visible;
  }

  get isEditable(): boolean {
    return !world().packs.get(this.document.pack)?.locked && this.document.isOwner;
  }

  override _initializeApplicationOptions(options: Data): Configuration {
    const uniqueId = `${this.constructor.name}-${(options.document as Document).uuid.replaceAll(".", "-")}`;
    return { ...super._initializeApplicationOptions(options), uniqueId };
  }

  override _canRender(options: RenderOptions): boolean {
    if (!this.isVisible && options.force) notifications.plain("warning", label("mayNotView"));
    return this.isVisible;
  }

  override _configureRenderOptions(options: RenderOptions): void {
    super._configureRenderOptions(options);
    if (options.renderContext) options.window = { title: this.title };
  }

  override _prepareContext(_options: RenderOptions): Promise<Data> {
    const { document, isEditable: editable, id: rootId } = this;
    return Promise.resolve({
      document,
      source: document._source,
      fields: document.schema.fields,
      editable,
      rootId,
      user: world().user,
    });
  }

  override _onFirstRender(_context: Data, _options: RenderOptions): Promise<void> {
    this.document.apps[this.id] = this;
    return Promise.resolve();
  }

  override _onRender(_context: Data, _options: RenderOptions): Promise<void> {
    if (!this.isEditable) this._toggleDisabled(true);
    return Promise.resolve();
  }

  override _onClose(_options: Data): void {
    Reflect.deleteProperty(this.document.apps, this.id);
  }

  /** Buttons are form controls too; any other element with an action still fires. */
  _toggleDisabled(disabled: boolean): void {
    const controls = this.window.content?.querySelectorAll("input, select, textarea, button, fieldset, prose-mirror");
    for (const control of controls ?? []) control.toggleAttribute("disabled", disabled);
  }

  _processFormData(_event: Event, _form: HTMLElement, data: FormDataExtended): Data {
    return expandObject(data.object);
  }

  _prepareSubmitData(event: Event, form: HTMLElement, data: FormDataExtended): Data {
    return this._processFormData(event, form, data);
  }

  async _processSubmitData(_event: Event, _form: HTMLElement, changes: Data): Promise<void> {
    await this.document.update(changes);
  }
}

export class ItemSheetV2 extends DocumentSheetV2 {
  get item(): Item {
    return this.options.document as Item;
  }

  get actor(): Actor | null {
    return this.item.actor;
  }
}

export class ActorSheetV2 extends DocumentSheetV2 {
  get actor(): Actor {
    return this.options.document as Actor;
  }

  get token(): Document | null {
    return this.actor.token;
  }

  /** Handlers are assigned, not added, so an element that outlives a render gets only one. */
  override async _onRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    const { element, isEditable } = this;
    if (!element) return;
    for (const row of element.querySelectorAll<HTMLElement>(".draggable")) {
      row.draggable = this._canDragStart(".draggable");
      row.ondragstart = (event) => void this._onDragStart(event);
    }
    element.ondragover = isEditable ? (event) => event.preventDefault() : null;
    element.ondrop = (event) => {
      event.preventDefault();
      if (isEditable) void this._onDrop(event);
    };
  }

  _canDragStart(_selector: string): boolean {
    return this.isEditable;
  }

  _onDragStart(event: DragEvent): Promise<void> {
    const item = this.actor.items.get((event.currentTarget as HTMLElement).dataset.itemId);
    if (item) event.dataTransfer?.setData("text/plain", JSON.stringify(item.toDragData()));
    return Promise.resolve();
  }

  async _onDrop(event: DragEvent): Promise<void> {
    const data = dragData(event);
    if (!Hooks.call("dropActorSheetData", this.actor, this, data)) return;
    const dropped = await fromUuid(data.uuid);
    if (dropped instanceof Item) await this._onDropItem(event, dropped);
    if (dropped instanceof Actor) await this._onDropActor(event, dropped);
    if (dropped instanceof ActiveEffect) await this._onDropActiveEffect(event, dropped);
    if (dropped?.documentName === "Folder") await this._onDropFolder(event, dropped);
  }

  _onDropFolder(_event: DragEvent, _folder: Document): Promise<Document | null> {
    return Promise.resolve(null);
  }

  /** Copies an effect, unless it is for this actor already. */
  async _onDropActiveEffect(_event: DragEvent, effect: ActiveEffect): Promise<Document | null> {
    if (!this.actor.isOwner || effect.target === this.actor) return null;
    const keepId = !this.actor.effects.has(asText(effect.id));
    return (await this.actor.createEmbeddedDocuments("ActiveEffect", [effect.toObject()], { keepId }))[0] ?? null;
  }

  _onDropActor(_event: DragEvent, _actor: Actor): Promise<Document | null> {
    return Promise.resolve(null);
  }

  /** Copies an item of any type; one that the actor already holds is sorted instead. */
  async _onDropItem(event: DragEvent, item: Item): Promise<Document | null> {
    if (!this.actor.isOwner) return null;
    if (item.parent?.uuid === this.actor.uuid) return (await this._onSortItem(event, item)).length > 0 ? item : null;
    const data = item.pack ? world().items.fromCompendium(item, { keepId: true }) : asData(item.toObject());
    const keepId = !this.actor.items.has(asText(item.id));
    return (await this.actor.createEmbeddedDocuments("Item", [data], { keepId }))[0] ?? null;
  }

  _onSortItem(event: DragEvent, item: Item): Promise<Document[]> {
    const row = (event.target as Element).closest<HTMLElement>("[data-item-id]");
    const order = this.actor.items.contents.sort((a, b) => a.sort - b.sort);
    const to = order.findIndex(({ id }) => id === row?.dataset.itemId);
    if (to < 0) return Promise.resolve([]);
    const sorted = order.filter((each) => each !== item).toSpliced(to, 0, item);
    return this.actor.updateEmbeddedDocuments(
      "Item",
      sorted.map(({ id }, index) => ({ _id: id, sort: (index + 1) * 100_000 })),
    );
  }
}
