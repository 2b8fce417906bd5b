import fs from "node:fs";
import type { Plugin } from "vite";
import { BuildError } from "../data.ts";
import { packageFile } from "../files.ts";

const FONT = /assets\/fonts\/(([a-z\d-]+)-latin-\d+-(?:normal|italic)\.woff2)/g;

/** Emits each font that the style sheet names, from its Fontsource package, with that package's licence. */
export function fonts(): Plugin {
  return {
    name: "quinte:fonts",
    generateBundle: {
      order: "post",
      handler(_options, bundle) {
        const sheet = bundle["quinte.css"];
        const css = sheet?.type === "asset" ? Buffer.from(sheet.source).toString() : "";
        const files = new Map<string, string>();
        for (const [, file = "", family = ""] of css.matchAll(FONT)) {
          files.set(file, `@fontsource/${family}/files/${file}`);
          files.set(`${family}-LICENSE.txt`, `@fontsource/${family}/LICENSE`);
        }
        for (const [file, from] of files) {
          if (!fs.existsSync(packageFile(from)))
            throw new BuildError("styles", `a font needs ${from}, which is missing.`);
          this.emitFile({
            type: "asset",
            fileName: `assets/fonts/${file}`,
            source: fs.readFileSync(packageFile(from)),
          });
        }
      },
    },
  };
}
