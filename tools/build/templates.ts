import path from "node:path";
import type { Plugin } from "vite";
import { listFiles } from "./files.ts";

const MODULE = "virtual:quinte/templates";
const RESOLVED = `\0${MODULE}`;

/** Gives src/ the list of templates, so that no file has to name them all. */
export function templateList(root: string): Plugin {
  return {
    name: "quinte:templates",
    resolveId: (id) => (id === MODULE ? RESOLVED : undefined),
    load(id) {
      if (id !== RESOLVED) return undefined;
      const templates = listFiles(path.join(root, "templates")).filter((file) => file.endsWith(".hbs"));
      return `export default ${JSON.stringify(templates)};`;
    },
  };
}
