import { expect, it } from "vitest";
import { deriveManifest, deriveTemplate } from "../../tools/build/manifest.ts";
import { readJson, ROOT } from "./scratch.ts";

const STALE = 'stale: run "npm run manifest"';

it("keeps system.json in step with package.json, the rulesets and packs/", async () => {
  expect(readJson(ROOT, "system.json"), STALE).toEqual(await deriveManifest(ROOT));
});

it("keeps template.json in step with the manifest", async () => {
  expect(readJson(ROOT, "template.json"), STALE).toEqual(deriveTemplate(await deriveManifest(ROOT)));
});

it("asks for a socket, and shuts out no later version of Foundry", () => {
  const { id, title, socket, compatibility } = readJson(ROOT, "system.json");
  expect({ id, title, socket }).toEqual({ id: "quinte", title: "Quinte", socket: true });
  // Nobody has run Quinte on Foundry, so no version is verified.
  expect(Object.keys(compatibility)).toEqual(["minimum"]);
});

it("puts each pack in the folder of its ruleset", () => {
  const { packs, packFolders } = readJson(ROOT, "system.json");
  expect(packFolders.flatMap((folder) => folder.packs)).toEqual(packs.map(({ name }) => name));
  expect(packFolders.find((folder) => folder.packs.includes("rdd-gear")).name).toBe("Rêve de Dragon");
});

it("locks the packages without tying them to one registry", () => {
  const packages = Object.entries<object>(readJson(ROOT, "package-lock.json").packages);
  expect(packages.filter(([, entry]) => "resolved" in entry).map(([name]) => name)).toEqual([]);
});
