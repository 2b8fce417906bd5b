import base from "../../playwright.config.ts";

export default {
  ...base,
  testDir: ".",
  testMatch: "*.shots.ts",
  outputDir: "../../test-results",
  projects: [{ name: "v14" }],
};
