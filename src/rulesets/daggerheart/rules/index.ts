export * from "./adversary.ts";
export * from "./damage.ts";
export * from "./duality.ts";
export * from "./equipment.ts";
export * from "./harm.ts";
export * from "./settings.ts";
