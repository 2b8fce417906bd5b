// `npm run types [project...]`: checks every TypeScript project of the source, or those named.
import { spawnSync } from "node:child_process";
import { createRequire } from "node:module";
import path from "node:path";
import { listFiles } from "../build/files.ts";

const root = path.resolve(import.meta.dirname, "../..");
const tsc = createRequire(import.meta.url).resolve("typescript/bin/tsc");
const wanted = process.argv.slice(2);

const toolProjects = listFiles(path.join(root, "tools")).filter((file) => path.basename(file) === "tsconfig.json");
const projects = [
  { name: "rules", config: "tsconfig.rules.json" },
  { name: "src", config: "tsconfig.json" },
  ...toolProjects.map((file) => ({
    name: path.posix.join("tools", path.posix.dirname(file)),
    config: `tools/${file}`,
  })),
];

const unknown = wanted.find((name) => !projects.some((project) => project.name === name));
if (unknown !== undefined) {
  console.error(`Unknown project "${unknown}". Choose from: ${projects.map(({ name }) => name).join(", ")}.`);
  process.exit(2);
}

for (const { name, config } of projects) {
  if (wanted.length > 0 && !wanted.includes(name)) continue;
  const cache = `.cache/tsc/${name.replaceAll("/", "-")}.tsbuildinfo`;
  const args = [tsc, "--project", config, "--noEmit", "--incremental", "--tsBuildInfoFile", cache];
  if (spawnSync(process.execPath, args, { cwd: root, stdio: "inherit" }).status !== 0) process.exitCode = 1;
}
