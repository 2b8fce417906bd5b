export * from "./board.ts";
export * from "./character.ts";
export * from "./defeat.ts";
export * from "./momentum.ts";
export * from "./test.ts";
export * from "./turns.ts";
