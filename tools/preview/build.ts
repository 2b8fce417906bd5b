import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "vite";

/** Bundles the browser half of the preview table into `outDir`, with its fonts, images and styles. */
export async function buildPreviewClient(outDir: string): Promise<void> {
  await build({
    configFile: false,
    logLevel: "warn",
    root: fileURLToPath(new URL("client", import.meta.url)),
    resolve: { alias: { handlebars: "handlebars/dist/cjs/handlebars.js" } },
    build: {
      outDir: resolve(outDir),
      emptyOutDir: true,
      target: "es2023",
      // Hook names and stored sheet keys are made from class names.
      minify: false,
      cssMinify: false,
      modulePreload: false,
      reportCompressedSize: false,
      chunkSizeWarningLimit: 1000,
    },
  });
}
