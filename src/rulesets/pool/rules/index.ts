export * from "./conflict.ts";
export * from "./evolution.ts";
export * from "./healing.ts";
export * from "./settings.ts";
export * from "./test.ts";
