// The ESLint rule that keeps the layers of src/ apart. It works from paths alone, so a new ruleset needs no entry here.
import path from "node:path";

const ENTRIES = ["src/main.ts", "src/rules.ts"];

/** The packages that rules may import, since they touch nothing but their arguments. */
const PURE_PACKAGES = ["jsep", "pure-rand"];

/** The folders of core, lowest first. Each imports only itself and those before it. */
const CORE = [
  "rules",
  "import",
  "journal",
  "foundry",
  "models",
  "writes",
  "cards",
  "ui",
  "ruleset",
  "features",
  "setup",
];

/** The same for the folders and files of a ruleset. */
const RULESET = ["rules", "import", "models", "cards", "actions", "creation", "sheets", "gameplay.ts", "index.ts"];

/** The last layer of core that each layer of a ruleset may import. The others may go up to `ruleset`. */
const CORE_FOR_RULESET = new Map([
  ["import", "import"],
  ["models", "models"],
  ["cards", "cards"],
]);

/**
 * Gives a file's layer, and its rank among the layers of core or of its ruleset: -1 outside all of them.
 * @param {string} file
 */
function layerOf(file) {
  const [, area, first = "", second = ""] = file.split("/");
  const name = area === "core" ? first : second;
  return { name, rank: (area === "core" ? CORE : RULESET).indexOf(name) };
}

/**
 * Tells whether an import goes against the order of the layers.
 * @param {string} from
 * @param {string} to
 */
function goesUp(from, to) {
  if (!to.startsWith("src/")) return false;
  const [own, other] = [layerOf(from), layerOf(to)];
  if (rulesetOf(from) === rulesetOf(to)) return other.rank > own.rank;
  return other.rank > CORE.indexOf(CORE_FOR_RULESET.get(own.name) ?? "ruleset");
}

/** @param {string} file */
const rulesetOf = (file) => /^src\/rulesets\/([^/]+)/.exec(file)?.[1];

/** @param {string} file */
const isPure = (file) => file === "src/rules.ts" || /^src\/(.+\/)?rules\//.test(file);

/**
 * Which boundary, if any, an import crosses.
 * @param {string} from The importing file, relative to the project.
 * @param {string} specifier
 */
function crossing(from, specifier) {
  if (specifier.startsWith("/")) return "outside";
  if (!specifier.startsWith(".")) {
    if (isPure(from) && !PURE_PACKAGES.includes(specifier.replace(/\/.*/, ""))) return "impure";
    return /^handlebars(\/|$)/.test(specifier) ? "handlebars" : undefined;
  }
  const to = path.posix.join(path.posix.dirname(from), specifier);
  if (/^(tools|tests|\.\.)\//.test(to)) return "outside";
  if (isPure(from) && !isPure(to)) return "impure";
  if (ENTRIES.includes(from)) return undefined;
  // The entry files import every ruleset, so they would be a way round.
  if (ENTRIES.includes(to.replace(/(\.[jt]s)?$/, ".ts"))) return "entry";
  const ruleset = rulesetOf(to);
  if (ruleset !== undefined && ruleset !== rulesetOf(from)) return "ruleset";
  return goesUp(from, to) ? "layer" : undefined;
}

/** @type {import("eslint").Rule.RuleModule} */
export const boundaries = {
  meta: {
    type: "problem",
    schema: [{ type: "string" }],
    messages: {
      outside: "src/ imports nothing from tools/, tests/ or outside the project.",
      impure: "Rules are pure: a rules/ folder imports only its own and core's rules/.",
      entry: "Nothing imports src/main.ts or src/rules.ts, because they import every ruleset.",
      ruleset: "Only src/main.ts and src/rules.ts import a ruleset from outside its folder.",
      layer: "A layer imports only those below it: see docs/dev/architecture.md.",
      unplaced: "Every file of core or of a ruleset belongs to a layer: see docs/dev/architecture.md.",
      handlebars: "Foundry supplies Handlebars: use the global.",
    },
  },
  create(context) {
    const from = path.relative(String(context.options[0]), context.filename).replaceAll(path.sep, "/");
    /** @param {import("estree").Literal} node */
    const check = (node) => {
      const messageId = crossing(from, String(node.value));
      if (messageId) context.report({ node, messageId });
    };
    return {
      Program(node) {
        if (/^src\/(core|rulesets)\//.test(from) && layerOf(from).rank < 0)
          context.report({ node, messageId: "unplaced" });
      },
      ":matches(ImportDeclaration, ImportExpression, ExportAllDeclaration, ExportNamedDeclaration, TSImportType) > Literal.source":
        check,
    };
  },
};
