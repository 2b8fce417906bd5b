import path from "node:path";
import { readArguments } from "./arguments.ts";
import { readJsonText, UsageError, type Command } from "./command.ts";
import { importCommand } from "./import.ts";
import { install } from "./install.ts";
import { preview } from "./preview.ts";

const COMMANDS = new Map<string, Command>([
  ["preview", preview],
  ["install", install],
  ["import", importCommand],
]);

/** Runs a command line, and gives the exit code: 2 for a wrong argument, 1 for any other failure. */
export async function run(args: string[], packageDir: string): Promise<number> {
  try {
    await dispatch(args, packageDir);
    return 0;
  } catch (error) {
    const message = (error instanceof Error ? error.message : String(error)).replace(/\s*[\r\n]\s*/g, " ");
    const isUsage = error instanceof UsageError;
    console.error(`quinte: ${message}${isUsage ? ' See "quinte --help".' : ""}`);
    return isUsage ? 2 : 1;
  }
}

async function dispatch([name, ...args]: string[], packageDir: string): Promise<void> {
  if (name === undefined) throw new UsageError(`Name a command: ${[...COMMANDS.keys()].join(", ")}.`);
  const command = COMMANDS.get(name);
  if (command) {
    if (args.some(isHelp)) console.log(describe(name, command));
    else await command.run(args, packageDir);
  } else if (isHelp(name)) {
    const sections = [...COMMANDS].map((entry) => describe(...entry));
    console.log([...sections, "quinte --help\nquinte --version"].join("\n\n"));
  } else if (name === "--version" || name === "-v") {
    readArguments(args, {}, 0);
    console.log(readJsonText(path.join(packageDir, "package.json"), "version"));
  } else {
    throw new UsageError(name.startsWith("-") ? `Unknown option ${name}.` : `Unknown command "${name}".`);
  }
}

function isHelp(arg: string): boolean {
  return arg === "--help" || arg === "-h";
}

function describe(name: string, { usage, help }: Command): string {
  return [`quinte ${name} ${usage}`, ...help.map((line) => `  ${line}`)].join("\n");
}
