import { gzipSync } from "node:zlib";
import { expect, test } from "../browser/support/table.ts";
import { printTable } from "./figures.ts";

test("start-up", async ({ table }) => {
  const page = await table.join("Gamemaster");
  const bodies: Promise<Buffer>[] = [];
  page.on("response", (response) => {
    if (/\/systems\/quinte\/.*\.js$/.test(response.url())) bodies.push(response.body());
  });
  await table.reload(page);
  await table.settle();
  const bytes = (await Promise.all(bodies)).reduce((sum, body) => sum + gzipSync(body).length, 0);
  printTable([{ "Scripts fetched at start-up": bodies.length, "Gzipped bytes": bytes }]);
  expect(bodies.length).toBeGreaterThan(0);
  expect(bytes).toBeLessThanOrEqual(100_000);
});
