// The ESLint rule that keeps the layers of src/ apart. It works from paths alone, so a new ruleset needs no entry here.
import path from "node:path";

const ENTRIES = ["src/main.ts", "src/rules.ts"];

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
    if (isPure(from)) return "impure";
    return /^handlebars(\/|$)/.test(specifier) ? "handlebars" : undefined;
  }
  const to = path.posix.join(path.posix.dirname(from), specifier);
  if (/^(tools|tests|\.\.)\//.test(to)) return "outside";
  if (isPure(from) && !isPure(to)) return "impure";
  if (ENTRIES.includes(from)) return undefined;
  // The entry files import every ruleset, so they would be a way round.
  if (ENTRIES.includes(to.replace(/(\.[jt]s)?$/, ".ts"))) return "entry";
  const ruleset = rulesetOf(to);
  return ruleset !== undefined && ruleset !== rulesetOf(from) ? "ruleset" : undefined;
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
      ":matches(ImportDeclaration, ImportExpression, ExportAllDeclaration, ExportNamedDeclaration, TSImportType) > Literal.source":
        check,
    };
  },
};
