import { expect, it, vi } from "vitest";
import { runReportingErrors } from "../../src/core/foundry/notify.ts";

it.each([
  ["Failed to fetch dynamically imported module: windows.js", "notLoaded"],
  ["error loading dynamically imported module: windows.js", "notLoaded"],
  ["Importing a module script failed.", "notLoaded"],
  ["x is undefined", "failed"],
])("tells the user of the error %j as %s", async (message, key) => {
  const error = vi.fn();
  vi.stubGlobal("console", { ...console, error: vi.fn() });
  vi.stubGlobal("ui", { notifications: { error } });
  vi.stubGlobal("foundry", { utils: { escapeHTML: String } });
  vi.stubGlobal("game", { i18n: { localize: String, format: String } });
  runReportingErrors(() => Promise.reject(new TypeError(message)));
  await expect.poll(() => error.mock.calls[0]?.[0]).toBe(`QUINTE.core.refused.${key}`);
});
