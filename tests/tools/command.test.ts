import fs from "node:fs";
import path from "node:path";
import { afterEach, describe, expect, it, vi } from "vitest";
import { findDataFolder, usualDataFolders } from "../../tools/cli/data-folder.ts";
import { run } from "../../tools/cli/run.ts";
import { contents, scratch } from "./scratch.ts";

const NEW = { "system.json": '{"id":"quinte"}', "lang/en.json": "new" };
const SYSTEM = "Data/systems/quinte";
const OLD = { [`${SYSTEM}/system.json`]: '{"id":"quinte"}', [`${SYSTEM}/old.js`]: "old" };

const packageDir = scratch({
  "package.json": { version: "1.2.3" },
  ...Object.fromEntries(Object.entries(NEW).map(([file, text]) => [`dist/system/${file}`, text])),
});

afterEach(() => vi.restoreAllMocks());

async function quinte(...args: string[]) {
  const out: string[] = [];
  const errors: string[] = [];
  vi.spyOn(console, "log").mockImplementation((line) => out.push(line));
  vi.spyOn(console, "error").mockImplementation((line) => errors.push(...line.split("\n")));
  return { code: await run(args, packageDir), out: out.join("\n"), errors };
}

const failure = (code: number, text: string) => ({ code, out: "", errors: [expect.stringContaining(text)] });

describe("the command line", () => {
  it("prints the version", async () => {
    expect(await quinte("--version")).toEqual({ code: 0, out: "1.2.3", errors: [] });
  });

  it("prints help for all commands, or for one", async () => {
    expect((await quinte("--help")).out).toMatch(/quinte preview \[--port N\][^]*quinte install \[DATA_DIR\]/);
    expect(await quinte("install", "-h")).toMatchObject({ code: 0, out: expect.stringMatching(/^quinte install/) });
  });

  it.each([
    [[], "Name a command: preview, install, import."],
    [["play"], 'Unknown command "play"'],
    [["constructor"], 'Unknown command "constructor"'],
    [["two\nlines"], 'Unknown command "two lines"'],
    [["--fast"], "Unknown option --fast"],
    [["--version", "2"], 'Unexpected argument "2"'],
    [["preview", "--prot", "1"], "Unknown option --prot"],
    [["preview", "now"], 'Unexpected argument "now"'],
    [["preview", "--port"], "--port needs a value"],
    [["preview", "--data", "--no-open"], "--data needs a value"],
    [["preview", "--data="], "--data needs a value"],
    [["preview", "--port", "1", "--port", "2"], "--port is given twice"],
    [["preview", "--port", "http"], 'from 0 to 65535, not "http"'],
    [["preview", "--port", "-1"], 'from 0 to 65535, not "-1"'],
    [["preview", "--port=80.5"], 'from 0 to 65535, not "80.5"'],
    [["preview", "--port", "65536"], 'from 0 to 65535, not "65536"'],
    [["preview", "--foundry", "12"], 'must be 13 or 14, not "12"'],
    [["preview", "--no-open=yes"], "--no-open takes no value"],
    [["install", "a", "b"], 'Unexpected argument "b"'],
    [["install", ""], "DATA_DIR is empty"],
  ])("refuses %j in one line", async (args, text) => {
    expect(await quinte(...args)).toEqual(failure(2, text));
  });

  it("says when the package is not built", async () => {
    expect(await quinte("preview")).toEqual(failure(1, 'run "npm run build"'));
  });
});

describe("quinte install", () => {
  it("installs in an empty folder", async () => {
    const data = scratch();
    expect(await quinte("install", data)).toMatchObject({ code: 0, out: expect.stringContaining(data), errors: [] });
    expect(contents(path.join(data, SYSTEM))).toEqual(NEW);
  });

  it("replaces an older Quinte whole, and touches nothing else", async () => {
    const data = scratch({ ...OLD, "Data/systems/other/system.json": "other", "Data/worlds/mine/world.json": "mine" });
    expect((await quinte("install", data)).code).toBe(0);
    expect(contents(path.join(data, SYSTEM))).toEqual(NEW);
    expect(fs.readdirSync(path.join(data, "Data/systems")).sort()).toEqual(["other", "quinte"]);
    expect(contents(data)).toMatchObject({
      "Data/systems/other/system.json": "other",
      "Data/worlds/mine/world.json": "mine",
    });
  });

  it.each([
    [{ [`${SYSTEM}/notes.txt`]: "mine" }, "", "is not a Quinte system"],
    [{ [`${SYSTEM}/system.json`]: '{"id":"other"}' }, "", "is not a Quinte system"],
    [{ [`${SYSTEM}/system.json`]: "{" }, "", "is not a Quinte system"],
    [{ ...OLD, [`${SYSTEM}/.git/HEAD`]: "main" }, "", "is a git checkout"],
    [{ [SYSTEM]: "a file" }, "", "is not a folder"],
    [{ Data: "a file" }, "", "Could not install"],
    [{}, "typo", "typo is not a folder"],
    [OLD, "Data", "is inside Foundry's data folder"],
    [OLD, "Data/systems", "is inside Foundry's data folder"],
  ])("leaves %j alone when given '%s'", async (files, subfolder, text) => {
    const data = scratch(files);
    const before = contents(data);
    expect(await quinte("install", path.join(data, subfolder))).toEqual(failure(1, text));
    expect(contents(data)).toEqual(before);
  });

  it("leaves a symbolic link alone", async () => {
    const data = scratch({ "Data/systems/other/system.json": "other" });
    const linked = scratch({ "system.json": '{"id":"quinte"}' });
    fs.symlinkSync(linked, path.join(data, SYSTEM), "junction");
    expect(await quinte("install", data)).toEqual(failure(1, "is a symbolic link"));
    expect(fs.realpathSync(path.join(data, SYSTEM))).toBe(linked);
  });

  it.each(["mkdtempSync", "cpSync", "renameSync"] as const)("keeps the old system if %s fails", async (step) => {
    const data = scratch(OLD);
    const fail = () => {
      throw Object.assign(new Error("EACCES: permission denied"), { syscall: step });
    };
    // The second rename is the worst moment: the old system has already been moved aside.
    if (step === "renameSync") {
      const rename = fs.renameSync;
      vi.spyOn(fs, step).mockImplementationOnce(rename).mockImplementationOnce(fail);
    } else vi.spyOn(fs, step).mockImplementationOnce(fail);
    expect(await quinte("install", data)).toEqual(failure(1, "permission denied"));
    expect(contents(data)).toEqual(OLD);
    expect(fs.readdirSync(path.join(data, "Data/systems"))).toEqual(["quinte"]);
  });
});

describe("Foundry's data folder", () => {
  it.each([
    ["linux", "/home/jo/.local/share/FoundryVTT"],
    ["darwin", "/home/jo/Library/Application Support/FoundryVTT"],
    ["win32", "/apps/FoundryVTT"],
  ] as const)("on %s is usually %s", (platform, folder) => {
    expect(usualDataFolders(platform, "/home/jo", { LOCALAPPDATA: "/apps" })[0]).toBe(path.normalize(folder));
  });

  it("is the first usual place that Foundry has used", () => {
    const used = scratch(OLD);
    expect(findDataFolder([scratch(), used, scratch(OLD)])).toBe(used);
  });

  it("follows Foundry's own setting", () => {
    const moved = scratch(OLD);
    expect(findDataFolder([scratch({ ...OLD, "Config/options.json": { dataPath: moved } })])).toBe(moved);
  });

  it("is asked for when there is none", () => {
    expect(() => findDataFolder([scratch()])).toThrow("quinte install DATA_DIR");
  });
});
