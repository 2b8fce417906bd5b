import type { Ability, Tokens } from "../rules/abilities/ability.ts";

/** Holds a stretch of rules text. `fiction` has no rule in it, and `unread` has one that is left to the table. */
export interface Stretch {
  text: string;
  is: "read" | "fiction" | "unread";
}

/** Holds what a ruleset's reader made of a rules text. */
export interface Power {
  abilities: Ability[];
  tokens: Tokens | null;
  /** The whole text, in order. */
  stretches: Stretch[];
}

/** Says whose text is being read: its name, the subtype of its item, and that of the item's actor. */
export interface PowerHolder {
  name: string;
  type: string;
  owner?: string;
}

/** Reads a rules text. */
export type PowerReader = (text: string, holder: PowerHolder) => Power;
