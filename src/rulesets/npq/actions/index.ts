export * from "./amend.ts";
export * from "./deck.ts";
export * from "./harm.ts";
export * from "./help.ts";
export * from "./reserves.ts";
export * from "./roll.ts";
export * from "./scene.ts";
