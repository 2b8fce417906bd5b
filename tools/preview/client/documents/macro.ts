import type { Data } from "../../shared/data.ts";
import { host, world } from "../core/host.ts";
import { StringField } from "../data/fields.ts";
import { listedFields, optionalText, text, type Fields } from "./common-fields.ts";
import { Document } from "./document.ts";

const AsyncFunction = (async () => Promise.resolve()).constructor as new (body: string) => () => Promise<unknown>;

/** Scripts only. They get no scope: a click's `event` reaches them as the browser's global alone. */
export class Macro extends Document {
  static override documentName = "Macro";

  declare command: string;

  static override defineSchema(): Fields {
    const type = new StringField({ required: true, choices: ["script"] });
    return { ...listedFields(), type, author: optionalText(), img: optionalText(), command: text() };
  }

  get isAuthor(): boolean {
    return this._source.author === host.userId;
  }

  override load(data: Data, written?: boolean): void {
    super.load({ ...data, author: data.author ?? host.userId }, written);
  }

  execute(): Promise<unknown> | undefined {
    return this.visible && world().user.can("MACRO_SCRIPT") ? new AsyncFunction(this.command)() : undefined;
  }
}
