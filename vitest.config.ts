import { defineConfig } from "vitest/config";

// These install the package from scratch, so they run apart from the quick tests.
const PACKAGE_TESTS = "tests/tools/package/**/*.test.ts";
const CHAOS_TABLE = "tests/chaos/table.test.ts";
// These share a worker, so that the rulesets are loaded and compiled once.
const PURE_TESTS = "tests/{rulesets,import,core/import,core/rules}/**/*.test.ts";

// These wait out races, play at length, or repeat a scenario for each ruleset, so they run with the slow checks.
const LONG_SCENARIOS = [
  "tests/core/races.spec.ts",
  "tests/table/*.spec.ts",
  "tests/rulesets/dune/play/conflict.spec.ts",
  "tests/rulesets/rdd/play/{dream,moments,edges,encounters,bestiary,journey}.spec.ts",
  "tests/rulesets/daggerheart/play/{downtime,gm,falling}.spec.ts",
  "tests/rulesets/npq/play/deck.spec.ts",
  "tests/stored/format1.spec.ts",
];

function scenarios(name: string, mode: string, include: string[], exclude: string[]) {
  return {
    extends: true as const,
    resolve: { alias: { "./chromium.ts": "./node/runner.ts" } },
    test: {
      name,
      include,
      exclude,
      globalSetup: "tests/support/node/set-up.ts",
      provide: { generation: mode.startsWith("v13") ? 13 : 14, onlyNeeded: mode === "v13-needed" },
      // A file may have no test that needs playing again.
      passWithNoTests: mode === "v13-needed",
      // Each test has its own server and windows, so files can share a worker and its compiled code.
      isolate: false,
      // With a worker on each core, the garbage collector's own threads only add work.
      execArgv: ["--max-semi-space-size=64", "--single-threaded-gc"],
      testTimeout: 120_000,
    },
  };
}

export default defineConfig(({ mode }) => ({
  cacheDir: ".cache/vite",
  test: {
    allowOnly: false,
    reporters: ["dot", "./tools/test/vitest-reporter.ts"],
    testTimeout: 30_000,
    hookTimeout: 60_000,
    projects: [
      {
        extends: true,
        test: { name: "pure", include: [PURE_TESTS], isolate: false, setupFiles: "tests/support/unstub.ts" },
      },
      {
        extends: true,
        test: { name: "unit", include: ["tests/**/*.test.ts"], exclude: [PURE_TESTS, PACKAGE_TESTS, CHAOS_TABLE] },
      },
      scenarios("scenarios", mode, ["tests/**/*.spec.ts"], ["tests/{browser,preview,smoke}/**", ...LONG_SCENARIOS]),
      scenarios("long", mode, LONG_SCENARIOS, []),
      { extends: true, test: { name: "package", include: [PACKAGE_TESTS], hookTimeout: 900_000 } },
      { extends: true, test: { name: "chaos", include: [CHAOS_TABLE, "tests/chaos/long.run.ts"] } },
    ],
  },
}));
