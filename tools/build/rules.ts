import path from "node:path";
import ts from "typescript";
import { bundle } from "./bundle.ts";
import { BuildError } from "./data.ts";
import { remove } from "./files.ts";

/** `quinte/rules`: one readable module, and its type declarations. */
export async function buildRules(root: string, outDir: string): Promise<void> {
  remove(outDir);
  await bundle(root, "src/rules.ts", outDir, {
    build: { rolldownOptions: { output: { entryFileNames: "rules.js" } } },
  });
  emitDeclarations(root, outDir);
}

function emitDeclarations(root: string, outDir: string): void {
  const configFile = ts.readJsonConfigFile(path.join(root, "tsconfig.rules.json"), (file) => ts.sys.readFile(file));
  const { options } = ts.parseJsonSourceFileConfigFileContent(configFile, ts.sys, root);
  const program = ts.createProgram([path.join(root, "src/rules.ts")], {
    ...options,
    rootDir: path.join(root, "src"),
    outDir,
    noEmit: false,
    declaration: true,
    emitDeclarationOnly: true,
    incremental: false,
    tsBuildInfoFile: undefined,
    // Checking is the job of `npm run types`.
    noCheck: true,
  });
  const [problem] = program.emit().diagnostics;
  if (problem) {
    const where = problem.file ? path.relative(root, problem.file.fileName) : "src/rules.ts";
    throw new BuildError(where, ts.flattenDiagnosticMessageText(problem.messageText, " "));
  }
}
