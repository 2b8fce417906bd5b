import { expect, test, vi } from "vitest";
import { lazy } from "../../../src/core/foundry/lazy.ts";

test("a module is loaded on first use, tried again after a failure, and then kept", async () => {
  const load = vi.fn().mockRejectedValueOnce(new Error("Offline")).mockResolvedValue({ name: "dialogs" });
  const get = lazy(load);
  expect(load).not.toHaveBeenCalled();
  await expect(get()).rejects.toThrow("Offline");
  expect([await get(), await get()]).toEqual([{ name: "dialogs" }, { name: "dialogs" }]);
  expect(load).toHaveBeenCalledTimes(2);
});
