import fs from "node:fs";
import path from "node:path";
import { compile } from "sass";
import { BuildError } from "./data.ts";
import { listFolders, writeFile } from "./files.ts";

/** One style sheet: core's, then each ruleset's. Sass leaves `url()` as written, relative to the system's root. */
export function buildStyles(root: string, systemDir: string): void {
  const styles = path.join(root, "styles");
  const sheets = listFolders(styles).map((folder) => {
    const entry = path.join(styles, folder, "index.scss");
    if (!fs.existsSync(entry)) throw new BuildError(`styles/${folder}/index.scss`, "the file is missing.");
    // A byte order mark in mid-file would spoil the selector after it, so the charset is declared once, below.
    return compile(entry, { style: "compressed", charset: false, loadPaths: [styles] }).css;
  });
  writeFile(path.join(systemDir, "quinte.css"), ['@charset "UTF-8";', ...sheets, ""].join("\n"));
}
