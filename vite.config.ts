// Builds the Foundry system into dist/system. docs/dev/building.md describes what goes where.
import { defineConfig } from "vite";
import { fonts } from "./tools/build/plugins/fonts.ts";
import { inventory, updateInPlace } from "./tools/build/plugins/output.ts";
import { hotReload, refuseHandlebars, styles } from "./tools/build/plugins/scripts.ts";
import { copyFolders, languages, manifestAndPacks, pictures } from "./tools/build/plugins/sources.ts";

// Foundry stores the names of sheet and roll classes.
const keepNames = { class: true, function: false };

export default defineConfig(({ mode }) => {
  const watching = mode === "watch";
  return {
    cacheDir: ".cache/vite",
    envDir: false,
    publicDir: false,
    logLevel: "warn",
    plugins: [
      manifestAndPacks(),
      languages(),
      copyFolders("templates", "assets"),
      pictures(),
      styles(),
      fonts(),
      refuseHandlebars(),
      inventory(),
      watching && [hotReload(), updateInPlace()],
    ],
    css: { preprocessorMaxWorkers: 0 },
    build: {
      outDir: "dist/system",
      // A running Foundry watches the folder, and holds its compendia open.
      emptyOutDir: !watching,
      lib: { entry: "src/main.ts", formats: ["es"], cssFileName: "quinte" },
      target: "es2023",
      sourcemap: true,
      // Vite's own `minify` keeps the white space of a library, so Rolldown's is used below.
      minify: false,
      reportCompressedSize: false,
      rolldownOptions: {
        // A style's `url("assets/…")` stays as written: it starts from the system's root, where quinte.css is.
        external: /^assets\//,
        checks: { bundlerTimings: false },
        output: {
          entryFileNames: "quinte.js",
          chunkFileNames: "chunks/[name]-[hash].js",
          keepNames: true,
          comments: false,
          minify: !watching && { compress: { keepNames }, mangle: { keepNames }, codegen: { removeWhitespace: true } },
          // Each `import()` gives a chunk, and so does the code that several share. A group here merges them.
          codeSplitting: {
            groups: [
              { name: "start", tags: ["$initial"] },
              { name: "shared", test: /src[\\/]core[\\/](?!features|import)/, minShareCount: 2 },
              { name: "importers", test: /rulesets[\\/]\w+[\\/]import[\\/]/ },
            ],
          },
        },
      },
    },
  };
});
