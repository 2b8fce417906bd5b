import { drawCard } from "../cards/live.ts";
import { ActorModel } from "../models/actor.ts";
import { actorKindOf, rulesetOf } from "../registry.ts";
import { getAt, withValues, type Data } from "../rules/paths.ts";
import { refuse } from "../rules/refusal.ts";
import { edit } from "./orders.ts";
import { playedRulesets } from "./settings.ts";
import { asRead, translated } from "./translations.ts";
import { tellRefusal } from "./words.ts";

function artwork(type: unknown): string | null {
  const ruleset = rulesetOf(String(type));
  return ruleset ? `systems/quinte/assets/${ruleset.id}/${String(type)}.svg` : null;
}

/** Rewrites the data given to `create`, before Foundry fills in defaults that would pass for choices. */
function prepared<T>(data: T[] | undefined, prepare: (source: Data) => Data = (source) => source): T[] | undefined {
  return data?.map((each) => {
    const source =
      each instanceof foundry.abstract.Document ? each.toObject() : foundry.utils.expandObject(each as object);
    return prepare(translated(source as Data, game.i18n.lang)) as T;
  });
}

/** The dialog's options, limited to the rulesets in play; null when that leaves nothing to create. */
function playedOnly<O extends object>(kind: "actors" | "items", options: O | undefined): O | null {
  const asked = getAt(options, "types") as string[] | undefined;
  const types = playedRulesets()
    .flatMap((ruleset) => Object.keys(ruleset[kind]))
    .filter((type) => asked?.includes(type) ?? true);
  return types.length > 0 ? ({ ...options, types } as O) : tellRefusal(refuse("noRuleset"));
}

function withTokenDefaults(source: Data): Data {
  const token = actorKindOf(String(source.type))?.token;
  if (!token) return source;
  const { TOKEN_DISPLAY_MODES, TOKEN_DISPOSITIONS } = CONST;
  const defaults = {
    "prototypeToken.actorLink": token.linked,
    "prototypeToken.disposition": token.linked ? TOKEN_DISPOSITIONS.FRIENDLY : TOKEN_DISPOSITIONS.HOSTILE,
    "prototypeToken.displayBars": TOKEN_DISPLAY_MODES.OWNER,
    "prototypeToken.bar1.attribute": token.bars[0] ?? null,
    "prototypeToken.bar2.attribute": token.bars[1] ?? null,
  };
  // Our packs leave tokens to the ruleset, but Foundry fills in every field on the way out of a pack.
  if (getAt(source, "flags.quinte.defaultToken"))
    return withValues(source, { ...defaults, "flags.quinte.defaultToken": false });
  const unset = Object.entries(defaults).filter(([path]) => getAt(source, path) === undefined);
  return withValues(source, Object.fromEntries(unset));
}

export class QuinteActor extends Actor {
  protected override _initializeSource(data: this, options?: object): ReturnType<Actor["_initializeSource"]> {
    return super._initializeSource(asRead(data, options), options);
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
    return super.createDocuments(prepared(data, withTokenDefaults), operation);
  }

  /** A token bar's change is an action like any other: queued, journalled and undoable. */
  override async modifyTokenAttribute(
    attribute: string,
    value: number,
    isDelta = false,
    isBar = true,
  ): Promise<this | undefined> {
    const path = isBar ? `${attribute}.value` : attribute;
    const system: unknown = this.system;
    if (!(system instanceof ActorModel)) return super.modifyTokenAttribute(attribute, value, isDelta, isBar);
    await edit(this.uuid, system.storedAs(path), isDelta ? { by: value } : { to: value });
    return this;
  }

  /** A status that is stored changes its value, and the icon then follows. */
  override async toggleStatusEffect(
    ...[id, options]: Parameters<Actor["toggleStatusEffect"]>
  ): ReturnType<Actor["toggleStatusEffect"]> {
    const path = rulesetOf(this.type)?.statuses?.find((each) => each.id === id)?.path;
    const stored = path && getAt(this._source, `system.${path}`);
    const to = options?.active ?? !stored;
    if (!path || to === stored) return super.toggleStatusEffect(id, options);
    await edit(this.uuid, path, { to });
    return undefined;
  }
}

export class QuinteItem extends Item {
  protected override _initializeSource(data: this, options?: object): ReturnType<Item["_initializeSource"]> {
    return super._initializeSource(asRead(data, options), options);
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
    return super.createDocuments(prepared(data), operation);
  }
}

export class QuinteMessage extends ChatMessage {
  override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
    const html = await super.renderHTML(options);
    await drawCard(this, html);
    return html;
  }
}
