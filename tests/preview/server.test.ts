import { once } from "node:events";
import * as fs from "node:fs";
import { get } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, describe, expect, it } from "vitest";
import { WebSocket } from "ws";
import { startPreview } from "../../tools/preview/server/index.ts";
import { buildSample, editManifest } from "./sample-system.ts";

let folder;
let options;
const started = [];

async function start(changes = {}) {
  started.push(await startPreview({ ...options, ...changes }));
  return started.at(-1);
}

const data = (name) => join(options.dataDir, name);
const contents = (dir) => fs.readdirSync(dir).map((name) => [name, fs.readFileSync(join(dir, name), "utf8")]);
const setPool = (preview, value) => preview.hub.commit({ kind: "setting", key: "sample.pool", value }, "");

async function refusal(changes = {}) {
  const { message } = await start(changes).then(
    () => ({ message: "It started" }),
    (error) => error,
  );
  expect(message).not.toContain("\n");
  return message;
}

async function status({ port }, path, headers = {}) {
  const [response] = await once(get({ host: "127.0.0.1", port, path, headers }), "response");
  response.resume();
  return response.statusCode;
}

beforeEach(async () => {
  folder = fs.mkdtempSync(join(tmpdir(), "quinte-server-"));
  const clientDir = join(folder, "client");
  fs.mkdirSync(clientDir);
  fs.writeFileSync(join(clientDir, "index.html"), "<p>Table</p>");
  const systemDir = await buildSample(join(folder, "system"));
  options = { systemDir, clientDir, dataDir: join(folder, "data"), port: 0, generation: 13 };
});

afterEach(async () => {
  for (const preview of started.splice(0)) await preview.close();
  fs.rmSync(folder, { recursive: true });
});

describe("bad input", () => {
  it("names a busy port, and makes no data folder", async () => {
    const { port } = await start();
    expect(await refusal({ port, dataDir: join(folder, "other") })).toBe(`Port ${port} is already in use.`);
    expect(fs.existsSync(join(folder, "other"))).toBe(false);
  });

  it("names a folder that cannot be written", async () => {
    expect(await refusal({ dataDir: join(options.clientDir, "index.html", "data") })).toMatch(
      /cannot be written \(ENOTDIR\)/,
    );
  });

  it("refuses a folder that another preview holds, until that one stops", async () => {
    const first = await start();
    const before = contents(options.dataDir);
    expect(await refusal()).toMatch(/in use by another preview/);
    expect(contents(options.dataDir)).toEqual(before);
    await first.close();
    expect(await status(await start(), "/")).toBe(200);
  });

  it.each([
    ["world.json", '{"serial": 0,\n"world'],
    ["world.json", ""],
    ["world.json", "[]"],
    ["world.json", '{"serial":0,"world":{"documents":{"Actor":3}}}'],
    ["changes.jsonl", "garbage\n"],
    ["changes.jsonl", '{"serial":5,"change":{"kind":"setting","key":"a","value":1}}\n'],
  ])("leaves a damaged %s as it is: %j", async (name, text) => {
    await (await start()).close();
    fs.writeFileSync(data(name), text);
    const before = contents(options.dataDir);
    expect(await refusal()).toContain(`${data(name)} is damaged`);
    expect(contents(options.dataDir)).toEqual(before);
  });

  it.each(["systemDir", "clientDir"])("asks for a build when %s is missing", async (key) => {
    expect(await refusal({ [key]: join(folder, "nowhere") })).toMatch(/npm run build/);
  });

  it.each(["lang/fr.json", "packs/gear", "sample.js", "sample.css"])(
    "mistake 2: %s is missing from the build",
    async (path) => {
      fs.rmSync(join(options.systemDir, path), { recursive: true });
      expect(await refusal()).toContain(`names "${path}", which is missing`);
    },
  );

  it("refuses a pack that names no system", async () => {
    editManifest(options.systemDir, { packs: [{ name: "gear", path: "packs/gear", type: "Item" }] });
    expect(await refusal()).toMatch(/must name its system/);
  });
});

describe("saving", () => {
  it("appends a write, and recovers it after a crash that cut the next one short", async () => {
    const preview = await start();
    const snapshot = fs.readFileSync(data("world.json"), "utf8");
    setPool(preview, 4);
    expect(fs.readFileSync(data("world.json"), "utf8")).toBe(snapshot);
    const crashed = join(folder, "crashed");
    fs.cpSync(options.dataDir, crashed, { recursive: true });
    fs.appendFileSync(join(crashed, "changes.jsonl"), '{"serial":2,"cha');
    // Higher than any process id.
    fs.writeFileSync(join(crashed, "preview.lock"), "99999999");
    expect((await start({ dataDir: crashed })).store.settings.get("sample.pool")).toBe(4);
  });

  it("applies nothing twice when a log outlives its snapshot", async () => {
    const preview = await start();
    setPool(preview, 1);
    const log = fs.readFileSync(data("changes.jsonl"));
    setPool(preview, 2);
    await preview.close();
    fs.writeFileSync(data("changes.jsonl"), log);
    expect((await start()).store.settings.get("sample.pool")).toBe(2);
  });

  it("leaves the system's packs untouched, and presets rulesets only for the demo", async () => {
    const before = contents(join(options.systemDir, "packs/cast"));
    expect((await start()).store.settings.get("sample.rulesets")).toEqual(["basic"]);
    expect((await start({ demo: false, dataDir: join(folder, "bare") })).store.settings.size).toBe(0);
    expect(contents(join(options.systemDir, "packs/cast"))).toEqual(before);
  });
});

describe("what is served", () => {
  it("is only what lies under its two roots", async () => {
    const preview = await start();
    fs.symlinkSync(data("world.json"), join(options.systemDir, "link.json"));
    expect(await status(preview, "/systems/sample/lang/en.json")).toBe(200);
    for (const path of [
      "/../data/world.json",
      "/systems/sample/../data/world.json",
      "/systems/sample/%2e%2e/data/world.json",
      "/systems/sample/link.json",
      "/%zz",
      "/systems/sample/lang",
    ]) {
      expect(await status(preview, path), path).toBe(404);
    }
  });

  it("goes to no foreign page or name", async () => {
    const preview = await start();
    expect(await status(preview, "/table.json", { origin: "http://example.test" })).toBe(403);
    expect(await status(preview, "/table.json", { host: "example.test" })).toBe(403);
    for (const [user, origin] of [
      ["Alice", "http://example.test"],
      ["Nobody", preview.url],
    ]) {
      const socket = new WebSocket(`ws://127.0.0.1:${preview.port}/socket?user=${user}`, { origin });
      expect((await once(socket, "error"))[0].message).toContain("403");
    }
  });

  it("survives a tab that sends nonsense", async () => {
    const preview = await start();
    const socket = new WebSocket(`ws://127.0.0.1:${preview.port}/socket?user=Alice`);
    await once(socket, "message");
    socket.send("{");
    expect((await once(socket, "close"))[0]).toBe(1007);
    expect(await status(preview, "/")).toBe(200);
  });
});
