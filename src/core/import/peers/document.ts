import { effectRecord } from "../../rules/effect-data.ts";
import type { EffectRecord } from "../../rules/effect.ts";
import { hash } from "../../rules/hash.ts";
import { getAt, isData, isList, type Data } from "../../rules/paths.ts";
import type { Details } from "../problems.ts";
import { tidy } from "../table.ts";
import { dataOf, isBlank, PeerFields } from "./fields.ts";

/** Describes an actor or an item that a converter makes. Fields that it leaves out get their defaults. */
export interface Converted {
  /** One of the ruleset's subtypes. */
  type: string;
  name: string;
  system: Data;
  /** The id that it keeps, so that a field can name it. */
  id?: string;
  items?: Converted[];
  effects?: EffectRecord[];
  /** The document that gives it its picture, its token and its folder, and whose losses go to its notes. */
  from?: PeerDocument;
}

/** Holds something that has no place in Quinte. */
export interface Loss {
  /** What a GM calls it. */
  label: string;
  /** Plain or rich text. */
  value: string;
  /** Only a GM may read it. */
  secret: boolean;
  /** The name of the actor's item whose notes keep it. */
  item?: string;
}

function textOf(value: unknown): string {
  return typeof value === "string" ? value : "";
}

function listOf(value: unknown): Data[] {
  return isList(value) ? value.filter(isData) : [];
}

/** Tells whether a value is an id of Foundry's. */
export function isId(value: unknown): value is string {
  return typeof value === "string" && /^[a-zA-Z0-9]{16}$/.test(value);
}

/** Gives the id of the game system that Foundry marked a document with, or "". */
export function systemOf(source: Data): string {
  const paths = ["_stats.systemId", "_stats.exportSource.systemId", "flags.exportSource.system"];
  return paths.map((path) => textOf(getAt(source, path))).find(Boolean) ?? "";
}

/** Presents an actor or an item of any version of Foundry to a converter. Its readers start at its `system`. */
export class PeerDocument extends PeerFields {
  /** The whole document, as the file holds it. */
  readonly source: Data;
  /** Its own id, or one that is made from its name. */
  readonly id: string;
  readonly name: string;
  readonly type: string;
  /** An actor and an item may share a type's name. Only an actor has a list of items. */
  readonly isActor: boolean;
  readonly items: PeerDocument[];
  /** Its Active Effects. Take out those that are converted: the rest go to the notes. */
  readonly effects: EffectRecord[];
  readonly losses: Loss[] = [];
  readonly warnings: { code: string; details?: Details }[] = [];
  /** Its values went to another entry. */
  absorbed = false;

  /** `rank` tells apart the namesakes that have no id. */
  constructor(source: Data, rank = 0) {
    // Before v10, Foundry said `data` for `system`.
    super(dataOf(source.system ?? source.data));
    this.source = source;
    this.name = tidy(textOf(source.name)).replace(/\s+/g, " ");
    this.type = textOf(source.type);
    this.id = isId(source._id) ? source._id : hash(this.type, this.name, String(rank));
    this.isActor = isList(source.items) || isData(source.prototypeToken ?? source.token);
    this.items = listOf(source.items)
      .sort((a, b) => (Number(a.sort) || 0) - (Number(b.sort) || 0))
      .map((item, at) => new PeerDocument(item, at));
    // Before v11, an effect had a `label` and an `icon`.
    this.effects = listOf(source.effects).map((each, at) =>
      effectRecord(
        { name: each.label, img: each.icon, ...each, _id: isId(each._id) ? each._id : hash(this.id, String(at)) },
        this.isActor ? "Actor" : "Item",
      ),
    );
  }

  /** Lists its items of these types. */
  itemsOf(...types: string[]): PeerDocument[] {
    return this.items.filter(({ type }) => types.includes(type));
  }

  /** Makes the entry that stands for it, with its name, its id and its pictures. */
  into(type: string, system: Data, more: Partial<Pick<Converted, "name" | "items" | "effects">> = {}): Converted {
    return { type, name: this.name, system, id: this.id, from: this, ...more };
  }

  /** Says that its values went to another entry, as a skill's go to its owner. What it leaves unread is still kept. */
  absorb(): void {
    this.absorbed = true;
  }

  /** Keeps something in the notes, and names it in the report. */
  lose(label: string, value: string | number = "", { secret = false } = {}): void {
    this.losses.push({ label, value: String(value), secret });
  }

  /** Does so for the value at `path` of `fields`, unless it is blank. A switch leaves only its label. */
  loseAt(label: string, path: string, fields: PeerFields = this): void {
    const value = fields.peek(path);
    if (!isBlank(value) && typeof value !== "object") this.lose(label, value === true ? "" : fields.text(path));
    if (value === true) fields.ignore(path);
  }

  /** Adds a line to the report. `code` is a key under the ruleset's or core's `import.problems`. */
  warn(code: string, details?: Details): void {
    this.warnings.push({ code, details });
  }

  /** Reports a derived value that Quinte works out otherwise than the file shows it. */
  compare(label: string, theirs: number | undefined, ours: number, reason: string): void {
    if (theirs !== undefined && theirs !== ours) this.warn("derived", { label, theirs, ours, reason });
  }

  /**
   * Takes the effects whose every change has a meaning here. `keyOf` gives our key for one of theirs, or undefined.
   * Only plain numbers and switches are taken, since a formula names the other system's data.
   */
  takeEffects(keyOf: (key: string) => string | undefined): EffectRecord[] {
    const taken = this.effects.filter(({ changes }) =>
      changes.every(({ key, type, value }) => keyOf(key) && !type.startsWith("custom") && typeof value !== "string"),
    );
    this.effects.splice(0, Infinity, ...this.effects.filter((each) => !taken.includes(each)));
    return taken.map(({ changes, foundry, ...effect }) => ({
      ...effect,
      changes: changes.map((change) => ({ ...change, key: keyOf(change.key) ?? "" })),
      origin: "",
      statuses: [],
      foundry: foundry.transfer === false ? { transfer: false } : {},
    }));
  }
}
