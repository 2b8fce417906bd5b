import fs from "node:fs";
import { isBuiltin } from "node:module";
import path from "node:path";
import type { Plugin } from "vite";
import { bundle } from "./bundle.ts";
import { BuildError, expectData, readJson } from "./data.ts";
import { remove, writeJson } from "./files.ts";
import { readShapes } from "./shapes.ts";

/** The `quinte` command, with the preview table's server and the schemas that it imports by. */
export async function buildCommand(root: string, outDir: string): Promise<void> {
  remove(outDir);
  await bundle(root, "tools/cli/main.ts", outDir, {
    plugins: [runtimeDependencies(root)],
    build: {
      ssr: true,
      rolldownOptions: { output: { entryFileNames: "quinte.js", chunkFileNames: "[name]-[hash].js" } },
    },
  });
  writeJson(path.join(outDir, "shapes.json"), await readShapes(root));
  fs.chmodSync(path.join(outDir, "quinte.js"), 0o755);
}

/** Packages stay outside the bundle, so one that is only a development dependency would be missing once installed. */
function runtimeDependencies(root: string): Plugin {
  const dependencies = Object.keys(expectData(readJson(root, "package.json").dependencies, "package.json"));
  return {
    name: "quinte:runtime-dependencies",
    enforce: "pre",
    resolveId(id, importer = root) {
      if (/^[.\0]/.test(id) || path.isAbsolute(id)) return undefined;
      if (isBuiltin(id) || dependencies.some((name) => `${id}/`.startsWith(`${name}/`))) return { id, external: true };
      throw new BuildError(path.relative(root, importer), `"${id}" must be in the "dependencies" of package.json.`);
    },
  };
}
