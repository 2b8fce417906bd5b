import { loadCardTemplate } from "../features/chat/live.ts";
import { convertedIfInModule, convertedJson, convertedOrKept } from "../features/migrations/arrivals.ts";
import { cannotToggle } from "../features/statuses/statuses.ts";
import { editBar, shownBar } from "../features/tokens/bars.ts";
import { prepareRenaming, withDuplicateName } from "../features/tokens/renaming.ts";
import { notifyRefusal } from "../foundry/notify.ts";
import { translatedIfShipped } from "../foundry/translations.ts";
import { ActorModel } from "../models/actor.ts";
import { getAt } from "../rules/paths.ts";
import { rulesetOf } from "../ruleset/registry.ts";
import { edit } from "../writes/submit.ts";
import { playedOnly, prepared, withTokenDefaults } from "./new-documents.ts";

function artwork(type: unknown): string | null {
  const ruleset = rulesetOf(String(type));
  return ruleset ? `systems/quinte/assets/${ruleset.id}/${String(type)}.svg` : null;
}

/** Adds the rulesets' defaults to Foundry's actor, and sends changes made from a token through the journal. */
export class QuinteActor extends Actor {
  protected override _initializeSource(data: this, options?: object): ReturnType<Actor["_initializeSource"]> {
    return super._initializeSource(convertedIfInModule("Actor", translatedIfShipped(data, options), options), options);
  }

  override importFromJSON(json: string): Promise<this> {
    return super.importFromJSON(convertedJson("Actor", json));
  }

  static override getDefaultArtwork(data?: Actor.CreateData): Actor.GetDefaultArtworkReturn {
    const img = artwork(data?.type);
    return img ? { img, texture: { src: img } } : super.getDefaultArtwork(data);
  }

  static override async createDialog(
    ...[data, create, options]: Parameters<typeof Actor.createDialog>
  ): ReturnType<typeof Actor.createDialog> {
    const played = playedOnly("actors", options);
    return played && super.createDialog(data, create, played);
  }

  static override async createDocuments<Temporary extends boolean | undefined = undefined>(
    ...[data, operation]: Parameters<typeof Actor.createDocuments<Temporary>>
  ): ReturnType<typeof Actor.createDocuments<Temporary>> {
    return super.createDocuments(
      prepared(data, (source) => withDuplicateName(withTokenDefaults(convertedOrKept("Actor", source)))),
      operation,
    );
  }

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    const system: unknown = this.system;
    if (system instanceof ActorModel) system.preparePassives();
  }

  protected override async _preUpdate(...args: Parameters<Actor["_preUpdate"]>): ReturnType<Actor["_preUpdate"]> {
    prepareRenaming(this, args[0], args[1]);
    return super._preUpdate(...args);
  }

  override async modifyTokenAttribute(
    attribute: string,
    value: number,
    isDelta = false,
    isBar = true,
  ): Promise<this | undefined> {
    const system: unknown = this.system;
    if (!(system instanceof ActorModel)) return super.modifyTokenAttribute(attribute, value, isDelta, isBar);
    await editBar(system, { attribute, value, isDelta, isBar });
    return this;
  }

  /** Toggles the stored value behind a status, if it has one. The icon then follows the value. */
  override async toggleStatusEffect(
    ...[id, options]: Parameters<Actor["toggleStatusEffect"]>
  ): ReturnType<Actor["toggleStatusEffect"]> {
    const path = rulesetOf(this.type)?.statuses?.find((each) => each.id === id)?.path;
    const holds = path && getAt(this.system, path);
    const to = options?.active ?? !holds;
    const system: unknown = this.system;
    const derived = !path && system instanceof ActorModel;
    const refusal = derived && cannotToggle(system, id, options?.active ?? !this.statuses.has(id));
    if (refusal) return void notifyRefusal(refusal);
    if (!path || to === holds) return super.toggleStatusEffect(id, options);
    await edit(this.uuid, path, { to });
    return undefined;
  }
}

/** Adds the rulesets' pictures and the packs' translations to Foundry's item. */
export class QuinteItem extends Item {
  protected override _initializeSource(data: this, options?: object): ReturnType<Item["_initializeSource"]> {
    return super._initializeSource(convertedIfInModule("Item", translatedIfShipped(data, options), options), options);
  }

  override importFromJSON(json: string): Promise<this> {
    return super.importFromJSON(convertedJson("Item", json));
  }

  static override getDefaultArtwork(data?: Item.CreateData): Item.GetDefaultArtworkReturn {
    const img = artwork(data?.type);
    return img ? { img } : super.getDefaultArtwork(data);
  }

  static override async createDialog(
    ...[data, create, options]: Parameters<typeof Item.createDialog>
  ): ReturnType<typeof Item.createDialog> {
    const played = playedOnly("items", options);
    return played && super.createDialog(data, create, played);
  }

  static override async createDocuments<Temporary extends boolean | undefined = undefined>(
    ...[data, operation]: Parameters<typeof Item.createDocuments<Temporary>>
  ): ReturnType<typeof Item.createDocuments<Temporary>> {
    return super.createDocuments(
      prepared(data, (source) => convertedOrKept("Item", source)),
      operation,
    );
  }
}

/** Shows what is left of a track in a token's bar. */
export class QuinteToken extends TokenDocument {
  override getBarAttribute(
    ...args: Parameters<TokenDocument["getBarAttribute"]>
  ): ReturnType<TokenDocument["getBarAttribute"]> {
    return shownBar(super.getBarAttribute(...args), this.actor?.system);
  }
}

/** Waits for the template of cards, which are drawn during Foundry's `renderChatMessageHTML` hook. */
export class QuinteMessage extends ChatMessage {
  override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
    await loadCardTemplate();
    return super.renderHTML(options);
  }
}
