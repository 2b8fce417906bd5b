import type { LazySheet } from "../../../core/sheets/definition.ts";
import type { Adversary } from "../models/adversary.ts";
import type { Character } from "../models/character.ts";

export const characterSheet: LazySheet<Character> = {
  size: { width: 760, height: 780 },
  header: "daggerheart/character-header",
  tabs: { fight: "daggerheart/character", cards: "daggerheart/cards", growth: "daggerheart/growth" },
  load: async () => (await import("./character.ts")).contents,
};

export const adversarySheet: LazySheet<Adversary> = {
  size: { width: 600, height: 700 },
  header: "daggerheart/adversary-header",
  tabs: { fight: "daggerheart/adversary" },
  load: async () => (await import("./adversary.ts")).contents,
};
