import path from "node:path";
import { readArguments } from "./arguments.ts";
import { builtFolder, UsageError, type Command } from "./command.ts";
import { openInBrowser } from "./open.ts";

// Not 30000, so that a real Foundry can run beside it.
const DEFAULT_PORT = "31000";
const DEFAULT_DATA = ".preview";
const DEFAULT_FOUNDRY = "14";

const OPTIONS = {
  port: { type: "string" },
  data: { type: "string" },
  foundry: { type: "string" },
  "no-open": { type: "boolean" },
} as const;

export const preview: Command = {
  usage: "[--port N] [--data DIR] [--foundry 13|14] [--no-open]",
  help: [
    "Serves the preview table and prints its address.",
    `--port N         The port; 0 takes any free one (default ${DEFAULT_PORT})`,
    `--data DIR       The folder that holds the saved world (default ${DEFAULT_DATA})`,
    `--foundry 13|14  The Foundry version to imitate (default ${DEFAULT_FOUNDRY})`,
    "--no-open        Do not open a browser",
  ],
  async run(args, packageDir) {
    const { options } = readArguments(args, OPTIONS, 0);
    const port = readPort(options.get("port") ?? DEFAULT_PORT);
    const generation = readGeneration(options.get("foundry") ?? DEFAULT_FOUNDRY);
    const dataDir = path.resolve(options.get("data") ?? DEFAULT_DATA);
    const systemDir = builtFolder(packageDir, "system");
    const clientDir = builtFolder(packageDir, "preview");

    const { startPreview } = await import("../preview/server/index.ts");
    const server = await startPreview({ systemDir, clientDir, dataDir, port, generation, demo: true });
    const stopped = stopSignal();
    console.log(`Quinte's preview table (as Foundry v${generation}): ${server.url}`);
    console.log(`The world is saved in ${dataDir}. Press Ctrl+C to stop.`);
    if (!options.has("no-open")) openInBrowser(server.url);
    await stopped;
    await server.close();
  },
};

function readPort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65535) return Number(text);
  throw new UsageError(`--port must be a whole number from 0 to 65535, not "${text}".`);
}

function readGeneration(text: string): 13 | 14 {
  if (text === "13") return 13;
  if (text === "14") return 14;
  throw new UsageError(`--foundry must be 13 or 14, not "${text}".`);
}

function stopSignal(): Promise<void> {
  return new Promise((stop) => {
    // The listeners stay on: under npm, Ctrl+C arrives twice, and the second must not cut the save short.
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => stop());
    // A signal sent to npm alone ends the shell between us, and goes no further.
    if (["start", "npx"].includes(process.env.npm_lifecycle_event ?? "")) {
      const parent = process.ppid;
      setInterval(() => {
        if (process.ppid !== parent) stop();
      }, 200).unref();
    }
  });
}
