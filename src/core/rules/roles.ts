/**
 * Says what an actor is at the table. A companion goes with the party, and takes no share of its coin. A container only
 * holds things.
 */
export type Role = "character" | "npc" | "companion" | "container";

/** Holds what decides the role of an actor type. */
export interface RoleDeclaration {
  role?: Role;
  token: { linked?: boolean };
}

/** Gives the role of an actor type. One that declares none is a character if its token is linked, else an NPC. */
export function declaredRole({ role, token }: RoleDeclaration): Role {
  return role ?? (token.linked ? "character" : "npc");
}
