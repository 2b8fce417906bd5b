/**
 * Says what an actor is at the table. A companion goes with the party, and takes no share of its coin. A container only
 * holds things.
 */
export type Role = "character" | "npc" | "companion" | "container";
