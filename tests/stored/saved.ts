import fs from "node:fs";
import path from "node:path";
import { ROOT } from "../support/client.ts";
import { expect, type Table } from "../support/table.ts";

export const FOLDER = path.join(import.meta.dirname, "worlds");

export const readJson = (file: string) => JSON.parse(fs.readFileSync(file, "utf8"));

export const manifest = readJson(path.join(ROOT, "system.json"));

export const subtypes = (documentName: string) => Object.keys(manifest.documentTypes[documentName]);

/** Runs in a tab. */
export function worldSettings(): string[] {
  const ours = [...game.settings.settings].filter(([id, { scope }]) => id.startsWith("quinte.") && scope === "world");
  return ours.map(([id]) => id.slice("quinte.".length));
}

/** Waits until the world is in format 2, and checks that no document still holds format 1's fields. */
export async function converted(table: Table) {
  await expect.poll(() => table.store.settings.get("quinte.format"), { timeout: 60_000 }).toBe(2);
  await table.settle();
  const { documents, packs } = table.store.snapshot();
  const own = packs.filter(({ metadata }) => metadata.packageType === "world");
  const stored = JSON.stringify([documents.Actor, documents.Item, documents.Scene, own]);
  expect(stored.match(/"format1":\{|"timers[#"]/g)).toBeNull();
}
