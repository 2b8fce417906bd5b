export * from "./character.ts";
export * from "./deck.ts";
export * from "./harm.ts";
export * from "./odds.ts";
export * from "./poignee.ts";
export * from "./settings.ts";
export * from "./test.ts";
