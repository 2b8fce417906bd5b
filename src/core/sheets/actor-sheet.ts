import { morphParts } from "../apps/morph.ts";
import { attachPanel, panelContext, PARTS, withHandlebars } from "../apps/window.ts";
import { t, tellRefusal } from "../foundry/words.ts";
import type { ActorModel } from "../models/actor.ts";
import { ItemModel } from "../models/item.ts";
import { actorKindOf, rulesetOf } from "../registry.ts";
import { refuse } from "../rules/refusal.ts";
import { ActorPanel } from "./actor-panel.ts";
import { contentsOf, type AnySheet } from "./definition.ts";
import { saveOpenEditor } from "./editing.ts";
import { SHEET_OPTIONS } from "./options.ts";

const Base = withHandlebars(foundry.applications.sheets.ActorSheetV2);
type Context = foundry.applications.sheets.ActorSheetV2.RenderContext;

function definitionOf({ type }: Actor.Implementation): AnySheet {
  const kind = actorKindOf(type);
  if (!kind) throw new Error(`No sheet for the actor type ${type}`);
  return kind.sheet;
}

/** The sheet of every actor type. Worlds store this class's name. */
export class QuinteActorSheet extends Base {
  static override DEFAULT_OPTIONS = SHEET_OPTIONS;
  static PARTS = PARTS;

  readonly #panel: ActorPanel;
  #detach: (() => void) | null = null;

  constructor(options: { document: Actor.Implementation }) {
    const { document } = options;
    super({ position: document.limited ? { width: 340, height: "auto" } : definitionOf(document).size, ...options });
    this.#panel = new ActorPanel(this, definitionOf(document));
  }

  get model(): ActorModel {
    const system: unknown = this.document.system;
    return system as ActorModel;
  }

  override get title(): string {
    return this.model.ref.name;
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

  protected override async _onRender(context: object, options: object): Promise<void> {
    await super._onRender(context, options);
    // Foundry disables every control for an observer, who must still get around the sheet.
    for (const control of this.element.querySelectorAll<HTMLButtonElement>("[data-always]")) control.disabled = false;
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

  protected override async _onDropItem(
    event: DragEvent,
    item: Item.Implementation,
  ): Promise<Item.Implementation | null> {
    const system: unknown = item.system;
    const ruleset = rulesetOf(this.document.type);
    if (rulesetOf(item.type) !== ruleset || !(system instanceof ItemModel)) {
      return tellRefusal(refuse("otherRuleset", { name: item.name, ruleset: t(`QUINTE.${this.model.scope}.name`) }));
    }
    const incoming = this.isEditable && item.parent?.uuid !== this.document.uuid;
    if (incoming && (await (await contentsOf(definitionOf(this.document))).receive?.(this.model, system))) return null;
    return super._onDropItem(event, item);
  }
}
