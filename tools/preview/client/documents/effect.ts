import { asData, type Data } from "../../shared/data.ts";
import { config } from "../core/config.ts";
import { host } from "../core/host.ts";
import type { Fields } from "./common-fields.ts";
import { Document } from "./document.ts";
import { effectFields, toV14 } from "./effect-schema.ts";

/** Tells whether an item's effects are copied to its owner, rather than applied from the item. */
export const copiesEffects = (): boolean => host.generation === 13 && config.ActiveEffect.legacyTransferral;

export class ActiveEffect extends Document {
  static override documentName = "ActiveEffect";

  declare disabled: boolean;
  declare transfer: boolean;
  declare duration: Data;
  declare statuses: Set<string>;

  static override defineSchema(): Fields {
    return effectFields();
  }

  static override migrateData(source: Data): Data {
    return host.generation === 14 ? toV14(source) : source;
  }

  /** The document that its changes are for. */
  get target(): Document | null {
    const { parent } = this;
    if (parent?.documentName !== "Item") return parent;
    return this.transfer && !copiesEffects() ? parent.parent : parent;
  }

  /** v14 marks an effect whose duration has run out, and then passes over it. */
  get isSuppressed(): boolean {
    return host.generation === 14 && this.duration.expired === true;
  }

  get active(): boolean {
    return !this.disabled && !this.isSuppressed;
  }

  get isTemporary(): boolean {
    const { seconds, rounds, turns, value, expiry } = this.duration;
    if (host.generation === 14) return typeof value === "number" || expiry !== null;
    return Number(seconds ?? rounds ?? turns) > 0 || this.statuses.size > 0;
  }

  /** Whether a token draws its picture. */
  get showsOnToken(): boolean {
    if (host.generation === 13) return this.isTemporary;
    return this._source.showIcon === 2 || (this._source.showIcon === 1 && this.isTemporary);
  }

  protected override _initialize(): void {
    super._initialize();
    this.statuses = new Set(this.statuses);
  }

  /** An actor's new effect notes when it started, so what is stored is not quite what was sent. */
  override async _preCreate(data: Data, options: Data, user: Document): Promise<unknown> {
    if (this.parent?.documentName === "Actor") {
      const start =
        host.generation === 13
          ? { duration: { startTime: this.duration.startTime ?? 0 } }
          : { start: { time: 0, ...asData(this._source.start) } };
      this.updateSource({ ...start, transfer: false });
    }
    return super._preCreate(data, options, user);
  }
}
