import base from "../../playwright.config.ts";

// One worker, so that nothing else runs while a figure is taken.
export default {
  ...base,
  testDir: ".",
  testMatch: "*.bench.ts",
  outputDir: "../../test-results",
  workers: 1,
  timeout: 900_000,
  projects: [{ name: "v14" }],
};
