export { RulesError } from "./core/rules/check.ts";
export type { Refusal } from "./core/rules/refusal.ts";
export * as daggerheart from "./rulesets/daggerheart/rules/index.ts";
export * as dune from "./rulesets/dune/rules/index.ts";
export * as npq from "./rulesets/npq/rules/index.ts";
export * as pool from "./rulesets/pool/rules/index.ts";
export * as rdd from "./rulesets/rdd/rules/index.ts";
