import { asData, deepClone, type Data } from "../../shared/data.ts";
import { config, configOf } from "../core/config.ts";
import { Hooks } from "../core/hooks.ts";
import { host, world } from "../core/host.ts";
import { i18n } from "../core/i18n.ts";
import { getProperty, mergeObject } from "../core/utils.ts";
import { SchemaField } from "../data/fields.ts";
import { placeables, type Token } from "../ui/canvas.ts";
import type { DocumentCollection } from "./collection.ts";
import { listedFields, optionalText, tokenFields, typedFields, type Fields } from "./common-fields.ts";
import { Document, type DocumentContext } from "./document.ts";
import { applyPhase } from "./effect-changes.ts";
import { copiesEffects, type ActiveEffect } from "./effect.ts";
import type { Item } from "./item.ts";
import type { TokenDocument } from "./scene.ts";

export class Actor extends Document {
  static override documentName = "Actor";
  static DEFAULT_ICON = "icons/svg/mystery-man.svg";

  declare items: DocumentCollection<Item>;
  declare effects: DocumentCollection<ActiveEffect>;
  declare statuses: Set<string>;
  declare overrides: Data;
  declare prototypeToken: Data;

  static override defineSchema(): Fields {
    const prototypeToken = new SchemaField(tokenFields(host.manifest.primaryTokenAttribute));
    return { ...listedFields(), ...typedFields(), img: optionalText(), prototypeToken };
  }

  static getDefaultArtwork(_data: Data): { img: string; texture?: { src: string } } {
    return { img: this.DEFAULT_ICON, texture: { src: this.DEFAULT_ICON } };
  }

  get isToken(): boolean {
    return this.parent !== null;
  }

  get token(): TokenDocument | null {
    return this.parent as TokenDocument | null;
  }

  override load(data: Data, written?: boolean): void {
    const artwork = (Actor.implementation as typeof Actor).getDefaultArtwork(data);
    const token = asData(data.prototypeToken);
    const texture = { ...asData(token.texture), src: asData(token.texture).src ?? artwork.texture?.src };
    const prototypeToken = { ...token, name: token.name ?? data.name, texture };
    super.load({ ...data, img: data.img ?? artwork.img, prototypeToken }, written);
  }

  protected override _initialize(): void {
    super._initialize();
    // Filled only once the effects are prepared, so base data cannot rely on it.
    this.statuses = new Set();
  }

  override prepareEmbeddedDocuments(): void {
    super.prepareEmbeddedDocuments();
    this.statuses = new Set(this.appliedEffects.flatMap(({ statuses }) => [...statuses]));
    this.overrides = {};
    this.applyActiveEffects("initial");
  }

  override prepareData(): void {
    super.prepareData();
    if (host.generation === 14) this.applyActiveEffects("final");
  }

  applyActiveEffects(phase: string): void {
    mergeObject(this.overrides, applyPhase(this, this.appliedEffects, phase));
  }

  *allApplicableEffects(): Generator<ActiveEffect> {
    yield* this.effects;
    if (copiesEffects()) return;
    for (const item of this.items) yield* item.effects.filter(({ transfer }) => transfer);
  }

  get appliedEffects(): ActiveEffect[] {
    return [...this.allApplicableEffects()].filter(({ active }) => active);
  }

  get temporaryEffects(): ActiveEffect[] {
    return this.appliedEffects.filter(({ isTemporary }) => isTemporary);
  }

  getActiveTokens(linked = false, asDocuments = false): (Token | TokenDocument)[] {
    const mine = placeables().filter(({ document }) =>
      this.isToken ? document === this.token : document.actorId === this.id && (!linked || document.actorLink),
    );
    return mine.map((token) => (asDocuments ? token.document : token));
  }

  /** A token's own actor has only that token. */
  getDependentTokens({ linked = false }: { linked?: boolean } = {}): TokenDocument[] {
    if (this.token) return [this.token];
    const mine = ({ actorId, actorLink }: TokenDocument): boolean => actorId === this.id && (actorLink || !linked);
    return world().scenes.contents.flatMap(({ tokens }) => tokens.filter(mine));
  }

  getTokenDocument(data: Data = {}, context: DocumentContext = {}): Promise<Document> {
    const source = mergeObject({ ...deepClone(asData(this._source.prototypeToken)), actorId: this.id }, data);
    return Promise.resolve(new (configOf("Token").documentClass)(source, context));
  }

  async toggleStatusEffect(id: string, { active }: { active?: boolean } = {}): Promise<Document | boolean | undefined> {
    const status = config.statusEffects.find((each) => each.id === id);
    if (!status) throw new Error(`Invalid status ID "${id}" provided to Actor#toggleStatusEffect`);
    const present = this.effects.filter(({ statuses }) => statuses.size === 1 && statuses.has(id));
    if (present.length > 0) {
      if (active) return true;
      await this.deleteEmbeddedDocuments(
        "ActiveEffect",
        present.map((effect) => String(effect.id)),
      );
      return false;
    }
    if (active === false) return undefined;
    const shown = host.generation === 14 ? { showIcon: 2 } : {};
    const data = { _id: status._id, name: i18n.localize(status.name), img: status.img, statuses: [id], ...shown };
    return (await this.createEmbeddedDocuments("ActiveEffect", [data], { keepId: true }))[0];
  }

  modifyTokenAttribute(attribute: string, value: number, isDelta = false, isBar = true): Promise<unknown> {
    const path = isBar ? `${attribute}.value` : attribute;
    const total = isDelta ? Number(getProperty(this.system, path)) + value : value;
    const max = Number(getProperty(this.system, `${attribute}.max`));
    const updates = { [`system.${path}`]: isBar ? Math.min(max, Math.max(0, total)) : total };
    const allowed = Hooks.call("modifyTokenAttribute", { attribute, value, isDelta, isBar }, updates, this);
    return allowed ? this.update(updates) : Promise.resolve(this);
  }
}
