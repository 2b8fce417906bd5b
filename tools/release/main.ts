// `npm run release`.
import path from "node:path";
import { runRelease } from "./run.ts";

process.exitCode = await runRelease(process.argv.slice(2), path.resolve(import.meta.dirname, "../.."));
