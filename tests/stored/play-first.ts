// Runs before `npm run fixture` makes its world: plays the scenarios, and keeps the world that each one leaves.
import { execSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { ROOT } from "../support/client.ts";

export default function playFirst() {
  if (process.env.QUINTE_KEEP_WORLDS) return undefined;
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "quinte-worlds-"));
  process.env.QUINTE_KEEP_WORLDS = folder;
  const command =
    "npx vitest run --project scenarios --project long --maxWorkers 100% tests/rulesets tests/table tests/core";
  execSync(command, { cwd: ROOT, stdio: "inherit" });
  return () => fs.rmSync(folder, { recursive: true });
}
