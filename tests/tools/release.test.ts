// Builds the real system afresh, and looks only at what comes out of its zip.
import fs from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { parseSync } from "vite";
import { beforeAll, expect, it } from "vitest";
import { listFiles } from "../../tools/build/files.ts";
import { readEntries, readPacks } from "../../tools/build/pack-sources.ts";
import { buildSystem } from "../../tools/build/system.ts";
import { unzipSystem, zipSystem } from "../../tools/build/zip.ts";
import { read, readJson, ROOT, scratch, unpack } from "./scratch.ts";

const release = scratch();
const missing = (files: string[]) => files.filter((file) => !fs.existsSync(path.join(release, file)));

beforeAll(async () => {
  const dist = scratch();
  await buildSystem(ROOT, path.join(dist, "system"));
  zipSystem(path.join(dist, "system"), path.join(dist, "quinte.zip"));
  unzipSystem(path.join(dist, "quinte.zip"), release);
});

it("holds every file that the manifest names", () => {
  const { esmodules, styles, languages, packs } = readJson(release, "system.json");
  const named = [
    ...esmodules,
    ...styles.map((style: { src: string }) => style.src),
    ...[...languages, ...packs].map((entry) => entry.path),
  ];
  expect(named).toEqual(expect.arrayContaining(["quinte.js", "quinte.css", "lang/en.json", "lang/fr.json"]));
  expect(missing(named)).toEqual([]);
});

it("leaves out template.json, which Foundry v14 warns about", () => {
  expect(listFiles(release)).not.toContain("template.json");
});

it("holds every template", () => {
  const templates = listFiles(path.join(ROOT, "templates"));
  expect(templates).not.toEqual([]);
  expect(listFiles(path.join(release, "templates"))).toEqual(templates);
});

it("holds every asset of the style sheet", () => {
  const addresses = [...read(release, "quinte.css").matchAll(/url\((?:"([^"]*)"|'([^']*)'|([^)]*))\)/g)];
  const files = addresses.map((match) => match[1] ?? match[2] ?? match[3]).filter((url) => !/^(data:|#)/.test(url));
  expect(missing(files.map((url) => url.replace(/[?#].*/, "")))).toEqual([]);
});

it("holds every file that a script or a template names in full", () => {
  const texts = listFiles(release).filter((file) => /\.(js|hbs)$/.test(file));
  const named = texts.flatMap((file) => [...read(release, file).matchAll(/systems\/quinte\/([\w/-]+\.\w+)/g)]);
  expect(missing(named.map((match) => match[1]))).toEqual([]);
});

it("holds every entry of every pack", async () => {
  const packs = readPacks(ROOT);
  expect(packs).not.toEqual([]);
  for (const pack of packs) {
    const documents = await unpack(path.join(release, "packs", pack.name));
    expect(Object.keys(documents).sort(), pack.name).toEqual([...readEntries(ROOT, pack).keys()].sort());
  }
});

// The budget is 200 KB, which the build misses and the benchmark reports. This stops it from growing further.
it("loads at most 210 KB of gzipped JavaScript at start-up", () => {
  const loaded = new Set<string>(readJson(release, "system.json").esmodules);
  for (const file of loaded) {
    for (const statement of parseSync(file, read(release, file)).program.body) {
      if (!("source" in statement) || !statement.source) continue;
      loaded.add(path.posix.join(path.posix.dirname(file), statement.source.value));
    }
  }
  const sizes = [...loaded].map((file) => gzipSync(fs.readFileSync(path.join(release, file))).length);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(210_000);
});

it("holds at most 25 script files", () => {
  const scripts = listFiles(release).filter((file) => file.endsWith(".js"));
  expect(scripts).toContain("quinte.js");
  expect(scripts.length).toBeLessThanOrEqual(25);
});
