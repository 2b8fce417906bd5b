import { asData, type Data } from "../../shared/data.ts";
import { host } from "../core/host.ts";
import type { Fields } from "./common-fields.ts";
import { Document } from "./document.ts";
import { effectFields, toV14 } from "./effect-schema.ts";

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
