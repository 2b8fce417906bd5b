export { RulesError } from "./core/rules/check.ts";
export type { Refusal } from "./core/rules/refusal.ts";
export * as pool from "./rulesets/pool/rules/index.ts";
