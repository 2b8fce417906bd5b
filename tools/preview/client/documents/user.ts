import { ROLES } from "../../shared/protocol.ts";
import { host, world } from "../core/host.ts";
import { unsupported } from "../core/strict.ts";
import { fromWire } from "../core/utils.ts";
import { ObjectField } from "../data/fields.ts";
import type { Token } from "../ui/canvas.ts";
import type { Actor } from "./actor.ts";
import { WorldCollection } from "./collection.ts";
import { baseFields, optionalText, text, whole, type Fields } from "./common-fields.ts";
import { Document } from "./document.ts";

const SLOTS = 50;

const PERMISSIONS: Record<string, number | undefined> = {
  ACTOR_CREATE: ROLES.ASSISTANT,
  ITEM_CREATE: ROLES.ASSISTANT,
  TOKEN_CREATE: ROLES.ASSISTANT,
  TOKEN_DELETE: ROLES.ASSISTANT,
  SETTINGS_MODIFY: ROLES.ASSISTANT,
  MACRO_SCRIPT: ROLES.PLAYER,
  MANUAL_ROLLS: ROLES.TRUSTED,
};

export class User extends Document {
  static override documentName = "User";

  declare role: number;
  declare color: string;
  declare hotbar: Record<number, string | undefined>;
  active = false;
  /** Filled only for this tab's own user: another's targets cannot be relied on. */
  readonly targets = new Set<Token>();

  static override defineSchema(): Fields {
    return {
      ...baseFields(),
      name: text(),
      role: whole(ROLES.PLAYER),
      color: text(),
      character: optionalText(),
      hotbar: new ObjectField(),
    };
  }

  get character(): Actor | null {
    return world().actors.get(this._source.character as string | null) ?? null;
  }

  get isGM(): boolean {
    return this.role >= ROLES.ASSISTANT;
  }

  get isSelf(): boolean {
    return this.id === host.userId;
  }

  get isActiveGM(): boolean {
    return world().users.activeGM === this;
  }

  /** Null clears the slot. With no slot, the first free one is taken. */
  async assignHotbarMacro(macro: Document | null, slot?: number | string): Promise<unknown> {
    const slots = Array.from({ length: SLOTS }, (_, index) => index + 1);
    const chosen = slots.find((each) => (slot === undefined ? !this.hotbar[each] : each === Number(slot)));
    if (!chosen) throw new Error(slot === undefined ? "The hotbar is full." : `There is no hotbar slot ${slot}.`);
    return this.update(fromWire({ hotbar: macro ? { [chosen]: macro.id } : { [`-=${chosen}`]: null } }));
  }

  can(permission: string): boolean {
    return this.role >= (PERMISSIONS[permission] ?? unsupported(`The permission "${permission}"`));
  }
}

export class Users extends WorldCollection<User> {
  /** The highest role, then the lowest id. */
  get activeGM(): User | null {
    const present = this.filter((user) => user.active && user.isGM);
    return present.sort((a, b) => b.role - a.role || String(a.id).localeCompare(String(b.id)))[0] ?? null;
  }

  get players(): User[] {
    return this.filter((user) => !user.isGM);
  }
}
