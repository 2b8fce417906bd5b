import fs from "node:fs";
import path from "node:path";
import { readArguments } from "./arguments.ts";
import { builtFolder, readJsonText, UsageError, type Command } from "./command.ts";
import { findDataFolder, usualDataFolders } from "./data-folder.ts";

export const install: Command = {
  usage: "[DATA_DIR]",
  help: [
    "Puts the built system in DATA_DIR/Data/systems/quinte, and touches nothing else.",
    "DATA_DIR  Foundry's user data folder (default: its usual place on this machine)",
  ],
  run(args, packageDir) {
    const [given] = readArguments(args, {}, 1).positionals;
    if (given === "") throw new UsageError("DATA_DIR is empty.");
    const systemDir = builtFolder(packageDir, "system");
    const dataDir = given === undefined ? findDataFolder(usualDataFolders()) : path.resolve(given);
    const target = path.join(dataDir, "Data/systems/quinte");
    try {
      checkDataFolder(dataDir);
      checkReplaceable(target);
      swapIn(systemDir, target);
    } catch (error) {
      if (!(error instanceof Error && "syscall" in error)) throw error;
      throw new Error(`Could not install in ${target} (${error.message}).`, { cause: error });
    }
    console.log(`Installed Quinte in ${target}. Restart Foundry to load it.`);
  },
};

function checkDataFolder(dataDir: string): void {
  if (!fs.statSync(dataDir, { throwIfNoEntry: false })?.isDirectory()) throw new Error(`${dataDir} is not a folder.`);
  if (fs.existsSync(path.join(dataDir, "Data"))) return;
  // The commonest slip is to name Data, or Data/systems, itself.
  const parent = /^(.*)[\\/]Data([\\/]systems)?$/.exec(dataDir)?.[1];
  if (parent !== undefined && fs.existsSync(path.join(parent, "Data/systems"))) {
    throw new Error(`${dataDir} is inside Foundry's data folder: name ${parent} instead.`);
  }
}

function checkReplaceable(target: string): void {
  const stats = fs.lstatSync(target, { throwIfNoEntry: false });
  if (!stats) return;
  const refusal = (reason: string): Error =>
    new Error(`${target} ${reason}, so it was left alone. Move it away first.`);
  if (stats.isSymbolicLink()) throw refusal("is a symbolic link");
  if (!stats.isDirectory()) throw refusal("is not a folder");
  const names = fs.readdirSync(target);
  if (names.includes(".git")) throw refusal("is a git checkout");
  if (names.length > 0 && readJsonText(path.join(target, "system.json"), "id") !== "quinte") {
    throw refusal("is not a Quinte system");
  }
}

/** Copies beside the target, then renames, so that the target is always whole: the old system or the new. */
function swapIn(source: string, target: string): void {
  fs.mkdirSync(path.dirname(target), { recursive: true });
  const work = fs.mkdtempSync(path.join(path.dirname(target), ".quinte-"));
  const fresh = path.join(work, "new");
  const old = path.join(work, "old");
  try {
    fs.cpSync(source, fresh, { recursive: true });
    if (fs.existsSync(target)) fs.renameSync(target, old);
    fs.renameSync(fresh, target);
  } catch (error) {
    // If this fails too, the work folder stays, with the old system in it.
    if (fs.existsSync(old)) fs.renameSync(old, target);
    fs.rmSync(work, { recursive: true, force: true });
    throw error;
  }
  fs.rmSync(work, { recursive: true, force: true });
}
