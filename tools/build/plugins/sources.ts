// These plugins work in `buildStart`, so a mistake in the sources stops the build before anything is written.
import fs from "node:fs";
import path from "node:path";
import type { Plugin } from "vite";
import { formatJson, listFiles } from "../files.ts";
import { LANGUAGES, nest, readLanguage } from "../lang.ts";
import { deriveManifest } from "../manifest.ts";
import { readPacks } from "../pack-sources.ts";
import { compilePacks } from "../packs.ts";
import { drawPictures } from "../pictures.ts";

/** Emits system.json and the compiled compendia. A watch leaves those that exist alone: Foundry has them open. */
export function manifestAndPacks(): Plugin {
  return {
    name: "quinte:manifest-and-packs",
    async buildStart() {
      const { root, build } = this.environment.config;
      // If a script is broken, the build stops here, before Vite has begun to watch the scripts.
      for (const name of ["system.json", "package.json", "src"]) this.addWatchFile(path.join(root, name));
      const manifest = await deriveManifest(root);
      this.emitFile({ type: "asset", fileName: "system.json", source: formatJson(manifest) });
      const wanted = readPacks(root).filter(
        ({ name }) => !build.watch || !fs.existsSync(path.resolve(root, build.outDir, "packs", name)),
      );
      if (wanted.length === 0) return;
      for (const [fileName, source] of await compilePacks(root, manifest, wanted)) {
        this.emitFile({ type: "asset", fileName, source });
      }
    },
  };
}

/** Emits one file for each language, merged from the folders of lang/. */
export function languages(): Plugin {
  return {
    name: "quinte:languages",
    buildStart() {
      const { root } = this.environment.config;
      this.addWatchFile(path.join(root, "lang"));
      for (const language of LANGUAGES) {
        const source = JSON.stringify(nest(readLanguage(root, language)));
        this.emitFile({ type: "asset", fileName: `lang/${language}.json`, source });
      }
    },
  };
}

/** Emits the pictures that the rulesets list. */
export function pictures(): Plugin {
  return {
    name: "quinte:pictures",
    buildStart() {
      for (const [fileName, source] of drawPictures(this.environment.config.root)) {
        this.emitFile({ type: "asset", fileName, source });
      }
    },
  };
}

/** Emits folders as they are. Going through the bundle lets a watch write only the files that changed. */
export function copyFolders(...folders: string[]): Plugin {
  return {
    name: "quinte:copy",
    buildStart() {
      for (const folder of folders) {
        const dir = path.join(this.environment.config.root, folder);
        this.addWatchFile(dir);
        for (const file of listFiles(dir)) {
          this.emitFile({
            type: "asset",
            fileName: `${folder}/${file}`,
            source: fs.readFileSync(path.join(dir, file)),
          });
        }
      }
    },
  };
}
