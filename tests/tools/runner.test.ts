import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { ensureBrowser, type Machine } from "../../tools/test/browser.ts";
import { playwrightFaults, vitestFaults } from "../../tools/test/faults.ts";
import { failuresOf, playwrightTally, vitestTally } from "../../tools/test/tally.ts";
import { read, ROOT, scratch, type Files } from "./scratch.ts";

function program(dir: string, name: string, script = "") {
  fs.writeFileSync(path.join(dir, name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  return path.join(dir, name);
}

describe("finding a browser", () => {
  /** A machine on which the command `working` puts a browser in the usual place. */
  function machine(isRoot: boolean, working?: string) {
    const [bin, usual] = [scratch(), scratch()];
    program(bin, "apt-get");
    const ran: string[] = [];
    const fake: Machine = {
      env: { PATH: bin },
      isRoot,
      usualPlaces: [path.join(usual, "chrome")],
      run(command, args) {
        ran.push(command === "apt-get" ? `apt-get ${args[0]}` : "playwright");
        if (ran.at(-1) === working) program(usual, "chrome");
        return ran.at(-1) === working;
      },
    };
    return { fake, ran, bin, usual };
  }

  it("prefers the setting, then the PATH, then the usual places", () => {
    const { fake, ran, bin, usual } = machine(true);
    for (const add of [
      () => program(usual, "chrome"),
      () => program(bin, "google-chrome"),
      () => (fake.env.QUINTE_BROWSER = program(usual, "mine")),
    ]) {
      const browser = add();
      expect(ensureBrowser(fake)).toBe(browser);
    }
    expect(ran).toEqual([]);
  });

  it("refuses a setting that names no program", () => {
    const { fake, usual } = machine(true);
    fake.env.QUINTE_BROWSER = usual;
    expect(() => ensureBrowser(fake)).toThrow("is not a program");
  });

  it.each([
    [true, ["apt-get update", "apt-get install"]],
    [true, ["apt-get update", "apt-get install", "playwright"]],
    [false, ["playwright"]],
  ])("as root: %s, installs one by %j", (isRoot, commands) => {
    const { fake, ran, usual } = machine(isRoot, commands.at(-1));
    expect(ensureBrowser(fake)).toBe(path.join(usual, "chrome"));
    expect(ran).toEqual(commands);
  });

  it("fails with the command to run", () => {
    expect(() => ensureBrowser(machine(false).fake)).toThrow("npx playwright install chromium");
  });
});

describe("counting results", () => {
  it("reads both runners' reports", () => {
    const counts = { passed: 5, failed: 2, skipped: 1 };
    expect(vitestTally('{"numTotalTests":8,"numPassedTests":5,"numFailedTests":2}')).toEqual(counts);
    expect(playwrightTally('{"stats":{"expected":5,"unexpected":1,"flaky":1,"skipped":1}}')).toEqual(counts);
  });

  it.each([
    ["a clean check", 0, undefined, 0],
    ["a failed check", 1, undefined, 1],
    ["passing tests", 0, { passed: 5, failed: 0, skipped: 0 }, 0],
    ["failed tests", 1, { passed: 5, failed: 3, skipped: 0 }, 3],
    ["skipped tests", 0, { passed: 5, failed: 0, skipped: 2 }, 2],
    ["a runner that crashed", null, { passed: 5, failed: 0, skipped: 0 }, 1],
    ["no test at all", 0, { passed: 0, failed: 0, skipped: 0 }, 1],
  ])("counts %s", (_, exitCode, tally, failures) => {
    expect(failuresOf(exitCode, tally)).toBe(failures);
  });
});

describe("naming what failed", () => {
  it("gives a unit test's file, name and cause", () => {
    const assertionResults = [
      { fullName: "dice add up", status: "failed", failureMessages: ["expected 3\n  to be 4"] },
      { fullName: "dice roll", status: "passed", failureMessages: [] },
      { fullName: "dice wait", status: "skipped", failureMessages: null },
    ];
    const json = JSON.stringify({ testResults: [{ name: path.join(ROOT, "a.test.ts"), assertionResults }] });
    expect(vitestFaults(json, ROOT)).toEqual(["a.test.ts dice add up\n  expected 3 to be 4", "a.test.ts dice wait"]);
  });

  it("gives a browser test's version, and the step that a timeout cut short", () => {
    const location = { file: path.join(ROOT, "play.ts"), line: 7 };
    const errors = [{ message: "Timeout" }, { message: "\u001B[31mclick\u001B[39m: waiting", location }];
    const tests = [
      { projectName: "v13", status: "expected", results: [{ errors: [] }] },
      { projectName: "v14", status: "unexpected", results: [{ errors }] },
    ];
    const specs = [{ file: "a.spec.ts", line: 3, title: "undoes", tests }];
    expect(playwrightFaults(JSON.stringify({ suites: [{ specs: [], suites: [{ specs }] }] }))).toEqual([
      "[v14] a.spec.ts:3 undoes\n  play.ts:7 click: waiting",
    ]);
  });
});

describe("the bootstrap", () => {
  function bootstrap(files: Files, linkedModules?: string) {
    const root = scratch({
      "package.json": { type: "module" },
      "package-lock.json": {
        packages: {
          "": {},
          "node_modules/a": { version: "2.0.0" },
          "node_modules/b": { version: "1", optional: true },
        },
      },
      "tools/build/bootstrap.js": read(ROOT, "tools/build/bootstrap.js"),
      ...files,
    });
    if (linkedModules) fs.symlinkSync(linkedModules, path.join(root, "node_modules"));
    program(root, "npm", 'echo "$1, install only: $QUINTE_INSTALL_ONLY"');
    const options = { cwd: root, env: { PATH: root }, encoding: "utf8" } as const;
    const { status, stdout } = spawnSync(process.execPath, ["tools/build/bootstrap.js"], options);
    return { status, npm: stdout.trim() };
  }

  it.each([
    ["missing", null, "ci, install only: 1"],
    ["stale", { version: "1.0.0" }, "ci, install only: 1"],
    ["current", { version: "2.0.0" }, ""],
  ])("installs only if it must: %s packages", (_, installed, npm) => {
    expect(bootstrap({ "node_modules/a/package.json": installed })).toEqual({ status: 0, npm });
  });

  it("never reinstalls through a link", () => {
    expect(bootstrap({}, scratch())).toEqual({ status: 1, npm: "" });
  });
});
