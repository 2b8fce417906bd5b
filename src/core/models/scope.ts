import type { Role } from "../rules/roles.ts";

const scopes = new Map<string, string>();

/** Records which ruleset an actor, item or card subtype belongs to. */
export function registerScope(type: string, ruleset: string): void {
  scopes.set(type, ruleset);
}

/** Gives the id of a subtype's ruleset, or "core". The subtype's words are under `QUINTE.<scope>`. */
export function scopeOf(type: string): string {
  return scopes.get(type) ?? "core";
}

const roles = new Map<string, Role>();

/** Records the role of an actor subtype. */
export function registerRole(type: string, role: Role): void {
  roles.set(type, role);
}

/** Gives the role of an actor subtype. */
export function roleOf(type: string): Role {
  return roles.get(type) ?? "npc";
}
