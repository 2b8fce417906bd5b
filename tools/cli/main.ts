#!/usr/bin/env node
import path from "node:path";
import { run } from "./run.ts";

// This file is two folders deep in the package, as source and once built.
process.exitCode = await run(process.argv.slice(2), path.resolve(import.meta.dirname, "../.."));
