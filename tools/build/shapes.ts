// The importer reads by the data models' schemas, and a model extends Foundry's classes, which Node lacks.
import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { runnerImport, type Plugin } from "vite";
import { shapesOf, type Importer, type RulesetShapes } from "../../src/core/import/importer.ts";
import { kindsOf, type Kind } from "../../src/core/import/kind.ts";
import { Lexicon } from "../../src/core/import/lexicon.ts";
import { listFolders } from "./files.ts";
import { nest, readLanguage } from "./lang.ts";
import { templateList } from "./templates.ts";

const ENTRY = "virtual:quinte/rulesets";
const GLOBALS = ["foundry", "Actor", "Item", "ChatMessage", "Combat", "Combatant", "Roll", "CONST", "CONFIG"];

/** A class that has every member and does nothing: enough for a module to declare its own. */
function hollow(): unknown {
  return new Proxy(function () {}, {
    get: (target, key): unknown => (key in target || typeof key === "symbol" ? Reflect.get(target, key) : hollow()),
    apply: hollow,
  });
}

function rulesetList(root: string): Plugin {
  const folder = path.join(root, "src/rulesets");
  const ids = listFolders(folder).filter((id) => fs.existsSync(path.join(folder, id, "index.ts")));
  return {
    name: "quinte:rulesets",
    resolveId: (id) => (id === ENTRY ? `\0${ENTRY}` : undefined),
    load: (id) =>
      id === `\0${ENTRY}`
        ? ids.map((each) => `export { ${each} } from "/src/rulesets/${each}/index.ts";`).join("\n")
        : undefined,
  };
}

/** What each ruleset can import, as plain data. */
export async function readShapes(root: string): Promise<RulesetShapes[]> {
  for (const name of GLOBALS) Reflect.set(globalThis, name, hollow());
  try {
    const config = { root, logLevel: "warn" as const, plugins: [templateList(root), rulesetList(root)] };
    const { module } = await runnerImport<Record<string, Parameters<typeof shapesOf>[0]>>(ENTRY, config);
    return Object.values(module).map(shapesOf);
  } finally {
    for (const name of GLOBALS) Reflect.deleteProperty(globalThis, name);
  }
}

/** Every ruleset's kinds in a language, straight from the sources, for tests and benchmarks. */
export async function sourceKinds(root: string): Promise<(language: string) => Kind[]> {
  const trees = { en: nest(readLanguage(root, "en")), fr: nest(readLanguage(root, "fr")) };
  const load = async (shapes: RulesetShapes): Promise<[RulesetShapes, Importer]> => {
    const file = path.join(root, "src/rulesets", shapes.id, "import/index.ts");
    return [
      shapes,
      fs.existsSync(file) ? ((await import(pathToFileURL(file).href)) as { importer: Importer }).importer : {},
    ];
  };
  const all = await Promise.all((await readShapes(root)).map(load));
  return (language) => all.flatMap(([shapes, importer]) => kindsOf(shapes, importer, new Lexicon(trees, language)));
}
