// Installs the dependencies if they are missing or stale. It runs before they exist, so it is plain JavaScript.
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";

/** @typedef {{ version?: string, optional?: boolean }} Package */
/** @typedef {Package & { packages?: Record<string, Package> }} PackageFile */

const root = path.resolve(import.meta.dirname, "../..");

/** @type {(text: string) => PackageFile} */
const parse = JSON.parse;

/** @param {string} file */
function read(file) {
  try {
    return parse(fs.readFileSync(path.join(root, file), "utf8"));
  } catch {
    return {};
  }
}

function isInstalled() {
  const { packages } = read("package-lock.json");
  if (!packages) return false;
  return Object.entries(packages).every(([folder, locked]) => {
    if (folder === "") return true;
    const { version } = read(`${folder}/package.json`);
    // Optional packages are mostly binaries for other platforms.
    return version === undefined ? locked.optional : version.replace(/^v/, "") === locked.version;
  });
}

function install() {
  // `npm ci` would empty the folder that the link points to.
  if (fs.lstatSync(path.join(root, "node_modules"), { throwIfNoEntry: false })?.isSymbolicLink()) {
    console.error("node_modules is a link to an install that does not match package-lock.json: update or unlink it.");
    return 1;
  }
  console.error("Installing the dependencies...");
  // The caller builds next, so the variable stops the `prepare` script from building too.
  const env = { ...process.env, QUINTE_INSTALL_ONLY: "1" };
  return spawnSync("npm ci --include=dev", { cwd: root, env, shell: true, stdio: "inherit" }).status ?? 1;
}

if (!isInstalled()) process.exitCode = install();
