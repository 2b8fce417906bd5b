// `npm test`: every check in turn, then one closing line.
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { unzipSystem } from "../build/zip.ts";
import { playwrightFaults, vitestFaults } from "./faults.ts";
import { failuresOf, playwrightTally, vitestTally, type Tally } from "./tally.ts";

interface Reader {
  tally(json: string): Tally;
  faults(json: string): string[];
}

interface Stage {
  script: string;
  args?: string;
  /** For a stage that runs tests: reads the report that it leaves. */
  reader?: Reader;
  /** The later stages need what this one makes. */
  required?: boolean;
  /** Runs first, and gives the stage's own environment variables. */
  prepare?: () => Record<string, string>;
}

const root = path.resolve(import.meta.dirname, "../..");
const REPORT = `.cache/report-${process.pid}.json`;
const VITEST = `--reporter=dot --reporter=json --outputFile.json=${REPORT} ${process.stdout.isTTY ? "" : "--no-color"}`;
const FROM_VITEST: Reader = { tally: vitestTally, faults: (json) => vitestFaults(json, root) };
const FROM_PLAYWRIGHT: Reader = { tally: playwrightTally, faults: playwrightFaults };
const MOST_FAULTS = 5;

/** The browser tests play what a user downloads. */
function unpackRelease(): Record<string, string> {
  const folder = path.join(root, ".cache/release");
  unzipSystem(path.join(root, "dist/quinte.zip"), folder);
  return { QUINTE_SYSTEM_DIR: folder };
}

const STAGES: Stage[] = [
  { script: "format:check" },
  { script: "lint" },
  { script: "types" },
  { script: "build", required: true },
  { script: "test:unit", args: VITEST, reader: FROM_VITEST },
  { script: "test:browser", args: "--reporter=dot,json", reader: FROM_PLAYWRIGHT, prepare: unpackRelease },
  { script: "test:package", args: VITEST, reader: FROM_VITEST },
];

function runStage({ script, args = "", reader, prepare }: Stage): { passed: number; failed: number; faults: string[] } {
  const report = path.join(root, REPORT);
  const env = { ...process.env, ...prepare?.(), PLAYWRIGHT_JSON_OUTPUT_FILE: report };
  const { status, signal } = spawnSync(`npm run --silent ${script} -- ${args}`, {
    cwd: root,
    env,
    shell: true,
    stdio: "inherit",
  });
  if (signal === "SIGINT") process.exit(130);
  if (!reader) return { passed: 0, failed: failuresOf(status), faults: [] };

  const json = fs.existsSync(report) ? fs.readFileSync(report, "utf8") : "";
  const counts = json ? reader.tally(json) : { passed: 0, failed: 0, skipped: 0 };
  fs.rmSync(report, { force: true });
  if (counts.skipped > 0) console.log(`${script} left out ${counts.skipped} of its tests, which count as failed.`);
  return { passed: counts.passed, failed: failuresOf(status, counts), faults: json ? reader.faults(json) : [] };
}

if (process.argv.length > 2) {
  console.error('"npm test" takes no argument. To choose tests: "npm run test:unit -- FILE", or test:browser.');
  process.exit(2);
}

const summary: string[] = [];
const total = { passed: 0, failed: 0 };
for (const stage of STAGES) {
  console.log(`\n== ${stage.script}`);
  const started = performance.now();
  const { passed, failed, faults } = runStage(stage);
  const seconds = Math.round((performance.now() - started) / 1000);
  summary.push(`${failed > 0 ? "FAILED" : "ok    "} ${stage.script} (${seconds} s)`);
  summary.push(...faults.slice(0, MOST_FAULTS).map((fault) => fault.replace(/^/gm, "       ")));
  if (faults.length > MOST_FAULTS) summary.push(`       and ${faults.length - MOST_FAULTS} more, above`);
  total.passed += passed;
  total.failed += failed;
  if (failed > 0 && stage.required) break;
}
console.log(`\n${summary.join("\n")}\n\n${total.passed} passed, ${total.failed} failed`);
process.exitCode = total.failed > 0 ? 1 : 0;
