import { asData, asText, deepClone, type Data } from "../../shared/data.ts";
import { LEVELS } from "../../shared/protocol.ts";
import { mergeDelta } from "../../shared/store.ts";
import { host, world } from "../core/host.ts";
import { readSetting } from "../core/settings.ts";
import { strict } from "../core/strict.ts";
import { getProperty } from "../core/utils.ts";
import { NumberField, ObjectField, SchemaField } from "../data/fields.ts";
import { modelOf } from "../data/source.ts";
import { placed, viewScene, type Token } from "../ui/canvas.ts";
import type { Actor } from "./actor.ts";
import { DocumentCollection } from "./collection.ts";
import type { Combatant } from "./combat.ts";
import {
  baseFields,
  flag,
  listedFields,
  optionalText,
  real,
  text,
  tokenFields,
  whole,
  type Fields,
} from "./common-fields.ts";
import { Document } from "./document.ts";
import { Grid, GRID_TYPES, type GridData } from "./grid.ts";
import type { User } from "./user.ts";
import type { WriteOptions } from "./writes.ts";

export class Scene extends Document {
  static override documentName = "Scene";

  declare active: boolean;
  declare tokens: DocumentCollection<TokenDocument>;

  declare width: number;
  declare height: number;
  declare padding: number;
  declare grid: Grid;

  /** A new scene has Foundry's default size, and takes its scale from the system's manifest. */
  static override defineSchema(): Fields {
    const { distance = 1, units } = host.manifest.grid;
    const scale = { distance: real(Number(distance)), units: text(asText(units)) };
    const grid = new SchemaField({ type: whole(GRID_TYPES.SQUARE), size: whole(100), ...scale });
    const light = { tokenVision: flag(true), environment: new ObjectField() };
    return {
      ...listedFields(),
      ...light,
      active: flag(),
      width: whole(4000),
      height: whole(3000),
      padding: real(0.25),
      grid,
    };
  }

  override prepareBaseData(): void {
    this.grid = new Grid(this._source.grid as GridData, () => Number(readSetting("core.gridDiagonals")));
  }

  /** Shows the scene in this tab alone, until another is made active. */
  view(): Promise<this> {
    viewScene(this);
    return Promise.resolve(this);
  }

  override _onUpdate(changed: Data, options: Data, userId: string): void {
    super._onUpdate(changed, options, userId);
    if (changed.active === true) viewScene(this);
  }

  /** The padding is rounded up to whole squares. */
  get dimensions(): Record<"size" | "sceneX" | "sceneY" | "sceneWidth" | "sceneHeight", number> {
    const { width, height, padding } = this;
    const { size } = this.grid;
    const margin = (side: number): number => Math.ceil((side * padding) / size) * size;
    const corner = { sceneX: margin(width), sceneY: margin(height) };
    return strict("SceneDimensions", { size, ...corner, sceneWidth: width, sceneHeight: height });
  }
}

interface BarAttribute {
  type: "bar" | "value";
  attribute: string;
  value: number;
  max?: number;
  editable: boolean;
}

const built = new WeakMap<TokenDocument, DocumentCollection<Actor>>();
const dependants = new Map<string, Set<TokenDocument>>();

/** The unlinked tokens whose actors must follow a change to this world actor. */
export function tokensBuiltOn(actorId: string): TokenDocument[] {
  return [...(dependants.get(actorId) ?? [])];
}

export class TokenDocument extends Document {
  static override documentName = "Token";

  declare actorId: string | null;
  declare actorLink: boolean;
  declare hidden: boolean;
  declare x: number;
  declare y: number;
  declare rotation: number;
  declare lockRotation: boolean;
  declare elevation: number;
  declare width: number;
  declare height: number;
  declare disposition: number;
  declare texture: { src: string | null };
  declare bar1: { attribute: string | null };
  declare bar2: { attribute: string | null };

  static override defineSchema(): Fields {
    const own = { actorId: optionalText(), delta: new ObjectField(), hidden: flag() };
    const place = { x: whole(), y: whole(), elevation: real() };
    return { ...baseFields(), ...tokenFields(host.manifest.primaryTokenAttribute), ...own, ...place };
  }

  /** In pixels. */
  getSize({ width = this.width, height = this.height } = {}): { width: number; height: number } {
    const { size } = (this.parent as Scene).grid;
    return { width: width * size, height: height * size };
  }

  getCenterPoint(): { x: number; y: number; elevation: number } {
    const { width, height } = this.getSize();
    return { x: this.x + width / 2, y: this.y + height / 2, elevation: this.elevation };
  }

  get baseActor(): Actor | null {
    return world().actors.get(this.actorId) ?? null;
  }

  /** An unlinked token's actor is its own, and shares the id of its base. */
  get actor(): Actor | null {
    if (this.actorLink || !this.baseActor) return this.baseActor;
    return this.builtActor ?? buildActor(this) ?? null;
  }

  get builtActor(): Actor | undefined {
    return built.get(this)?.get(this.actorId);
  }

  get object(): Token | null {
    return placed(this);
  }

  get combatant(): Combatant | null {
    return world().combats.active?.combatants.find(({ tokenId }) => tokenId === this.id) ?? null;
  }

  /** Only what the token overrides, raw: no data model cleans or migrates it. */
  get delta(): object | null {
    if (this.actorLink) return null;
    const source = asData(this._source.delta);
    return strict("ActorDelta", {
      _source: source,
      system: deepClone(source.system),
      items: this.actor?.items,
      parent: this,
      updateSyntheticActor: (): unknown => buildActor(this),
      toObject: (): Data => deepClone(source),
      update: (delta: Data, options: WriteOptions = {}): Promise<unknown> =>
        this.update({ delta: options.recursive === false ? { ...source, ...delta } : delta }, options),
    });
  }

  /** A bar takes a typed value only if that value is a stored number: one that is derived is read-only. */
  getBarAttribute(name: "bar1" | "bar2", { alternative }: { alternative?: string } = {}): BarAttribute | null {
    const [attribute, { actor }] = [alternative ?? this[name].attribute, this];
    if (!actor || !attribute) return null;
    const held = getProperty(actor.system, attribute);
    const { value, max } = typeof held === "number" ? { value: held, max: undefined } : asData(held);
    if (typeof value !== "number") return null;
    const isBar = typeof max === "number";
    const field = modelOf("Actor", actor.type)?.schema.getField(isBar ? `${attribute}.value` : attribute);
    const editable = field instanceof NumberField;
    return isBar ? { type: "bar", attribute, value, max, editable } : { type: "value", attribute, value, editable };
  }

  override getUserLevel(user: User): number {
    return this.actor?.getUserLevel(user) ?? LEVELS.NONE;
  }

  override load(data: Data, written?: boolean): void {
    const delta = { _id: data._id, system: {}, items: [], effects: [], flags: {}, ...asData(data.delta) };
    super.load({ ...data, delta }, written);
    if (built.has(this)) buildActor(this);
  }

  /** Reads the token again after a write to its actor or to the base of its actor. */
  reload(): Actor | undefined {
    const data = host.store.read(
      { documentName: "Token", parent: this.parent?.path ?? [], pack: this.pack },
      this.id ?? "",
    );
    if (data) this.load(data);
    else dependants.get(this.actorId ?? "")?.delete(this);
    return this.builtActor;
  }
}

function buildActor(token: TokenDocument): Actor | undefined {
  const id = token.actorId ?? "";
  const base = host.store.world("Actor", id);
  if (!base) return undefined;
  const holder = built.get(token) ?? new DocumentCollection<Actor>("Actor");
  built.set(token, holder);
  dependants.set(id, (dependants.get(id) ?? new Set<TokenDocument>()).add(token));
  return holder.admit(mergeDelta(base, asData(token._source.delta)), { parent: token });
}
