import path from "node:path";
import { expect, it, onTestFinished, vi } from "vitest";
import { unzipSystem } from "../../tools/build/zip.ts";
import { runRelease } from "../../tools/release/run.ts";
import { sampleProject } from "./sample-project.ts";
import { contents, read, readJson, scratch, unpack, type Files } from "./scratch.ts";

const zipOf = (version: string) => `https://example.com/${version}/quinte.zip`;
const ZIP = zipOf("2.0.0");
const LATEST = "https://example.com/latest/system.json";
const lockOf = (version: string) => ({
  version,
  packages: { "": { version }, "node_modules/a": { version: "1.2.3" } },
});

function project(changes: Files = {}) {
  const system = { id: "quinte", compatibility: { minimum: "13" } };
  return sampleProject({
    "package-lock.json": lockOf("1.2.3"),
    "system.json": system,
    "template.json": {},
    ...changes,
  });
}

async function release(root: string, ...args: string[]) {
  const [log, error] = (["log", "error"] as const).map((name) => vi.spyOn(console, name).mockReset().mockReturnValue());
  onTestFinished(() => void vi.restoreAllMocks());
  const code = await runRelease(args, root);
  return { code, out: log.mock.calls.join("\n"), errors: error.mock.calls.join("\n") };
}

it("sets the version everywhere, and makes a zip and a manifest that agree", async () => {
  const root = project();
  const result = await release(root, "1.10.0", "--download", zipOf("1.10.0"));
  expect(result).toEqual({ code: 0, out: expect.stringContaining(zipOf("1.10.0")), errors: "" });
  expect(readJson(root, "package.json")).toEqual({ version: "1.10.0", type: "module" });
  expect(readJson(root, "package-lock.json")).toEqual(lockOf("1.10.0"));
  expect(readJson(root, "dist/system.json")).toMatchObject({
    id: "quinte",
    version: "1.10.0",
    download: zipOf("1.10.0"),
    manifest: "https://example.com/1.10.0/system.json",
  });
  const unpacked = scratch({ "stale.txt": "" });
  unzipSystem(path.join(root, "dist/quinte.zip"), unpacked);
  expect(contents(unpacked)).toEqual(contents(path.join(root, "dist/system")));
  expect([read(unpacked, "system.json"), read(root, "system.json")]).toEqual(
    Array(2).fill(read(root, "dist/system.json")),
  );
  expect((await unpack(path.join(unpacked, "packs/chess-pieces"))).rook._stats.systemVersion).toBe("1.10.0");
});

it("moves the manifest's address with the zip until one is chosen, then keeps that", async () => {
  const root = project();
  const addresses = [];
  for (const [version, ...more] of [["1.2.3"], ["1.3.0"], ["1.3.0", "--manifest", LATEST], ["1.4.0"]]) {
    await release(root, version, "--download", zipOf(version), ...more);
    addresses.push(readJson(root, "dist/system.json").manifest);
  }
  const first = ["https://example.com/1.2.3/system.json", "https://example.com/1.3.0/system.json"];
  expect(addresses).toEqual([...first, LATEST, LATEST]);
});

it.each([
  [[], 2, /^Name the version\. Usage: npm run release/],
  [["2.0.0"], 2, /--download must give the address/],
  [["2.0.0", "--download"], 2, /--download needs a value/],
  [["2.0.0", ZIP], 2, /Unexpected argument .* Usage: npm run release -- /],
  [["2.0.0", "--url", ZIP], 2, /Unknown option --url/],
  [["v2.0.0", "--download", ZIP], 1, /three numbers.*"v2\.0\.0"/],
  [["2.0", "--download", ZIP], 1, /three numbers/],
  [["2.00.0", "--download", ZIP], 1, /three numbers/],
  [["2.0.0-beta", "--download", ZIP], 1, /no suffix/],
  [["1.2.2", "--download", ZIP], 1, /1\.2\.2 is older than the present one, 1\.2\.3/],
  [["2.0.0", "--download", "example.com/quinte.zip"], 1, /--download must be a full http/],
  [["2.0.0", "--download", "file:///quinte.zip"], 1, /--download must be a full http/],
  [["2.0.0", "--download", "https://example.com/my zip"], 1, /--download must be a full http/],
  [["2.0.0", "--download", "https://me:word@example.com/quinte.zip"], 1, /^--download holds a login[^@]*$/],
  [["2.0.0", "--download", LATEST], 1, /address of the zip/],
  [["2.0.0", "--download", ZIP, "--manifest", "latest"], 1, /--manifest must be a full http/],
])("refuses %j, and changes nothing", async (args, code, message) => {
  const root = project();
  const before = contents(root);
  expect(await release(root, ...args)).toEqual({ code, out: "", errors: expect.stringMatching(message) });
  expect(contents(root)).toEqual(before);
});

it("puts every file back when the build fails", async () => {
  const root = project({ "assets/chess/chessPlayer.svg": null, "dist/quinte.zip": "last" });
  const before = contents(root);
  const result = await release(root, "2.0.0", "--download", ZIP);
  expect(result).toEqual({ code: 1, out: "", errors: expect.stringContaining("chessPlayer.svg is missing") });
  expect(contents(root)).toEqual(before);
});
