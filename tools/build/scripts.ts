import path from "node:path";
import type { Plugin } from "vite";
import { bundle } from "./bundle.ts";
import { BuildError } from "./data.ts";
import { templateList } from "./templates.ts";

const keepNames = { class: true, function: false };
const MINIFY = { compress: { keepNames }, mangle: { keepNames }, codegen: { removeWhitespace: true } };

/** quinte.js, and a chunk for each `import()`. */
export async function buildScripts(root: string, systemDir: string): Promise<void> {
  await bundle(root, "src/main.ts", systemDir, {
    plugins: [templateList(root), refuseHandlebars(root)],
    build: {
      sourcemap: true,
      // Vite's own `minify` keeps the white space of a library.
      rolldownOptions: {
        output: {
          minify: MINIFY,
          comments: false,
          entryFileNames: "quinte.js",
          chunkFileNames: "chunks/[name]-[hash].js",
          // What start-up needs compresses better as one file than as the pieces that lazy chunks share.
          codeSplitting: { groups: [{ name: "start", tags: ["$initial"] }] },
        },
      },
    },
  });
}

/** A bundled copy would not know Foundry's helpers and partials. */
function refuseHandlebars(root: string): Plugin {
  return {
    name: "quinte:no-handlebars",
    enforce: "pre",
    resolveId: {
      filter: { id: /^handlebars(\/|$)/ },
      handler(_id, importer = root) {
        throw new BuildError(path.relative(root, importer), "Foundry supplies Handlebars: use the global.");
      },
    },
  };
}
