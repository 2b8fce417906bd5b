import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import tseslint from "typescript-eslint";
import { boundaries } from "./tools/test/boundaries.js";

const root = import.meta.dirname;
const unusedVariables = ["error", { argsIgnorePattern: "^_", varsIgnorePattern: "^_", ignoreRestSiblings: true }];

// tsconfig.rules.json refuses every DOM, Foundry and Node name; this list gives the commonest a clearer message.
const impureGlobals = [
  ...["Date", "Intl", "globalThis", "window", "document", "crypto", "performance", "fetch", "console", "process"],
  ...["game", "foundry", "ui", "canvas", "CONFIG", "CONST", "Hooks", "Roll", "Actor", "Item", "ChatMessage"],
];

// `object` and `Promise<object>`, as a function's return type.
const bareObjectReturns = [
  ".returnType > TSObjectKeyword",
  ".returnType > [typeName.name='Promise'] > .typeArguments > TSObjectKeyword",
];

export default defineConfig(
  globalIgnores(["dist/", ".cache/", ".preview/", "test-results/"]),
  { linterOptions: { reportUnusedDisableDirectives: "error" } },
  js.configs.recommended,
  {
    files: ["{src,tools}/**/*.{ts,js}"],
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: root } },
    rules: {
      "no-undef": "off",
      "@typescript-eslint/no-unused-vars": unusedVariables,
      "@typescript-eslint/restrict-template-expressions": [
        "error",
        { allowNumber: true, allowAny: false, allowBoolean: false, allowNullish: false, allowRegExp: false },
      ],
      "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
      // The project declares no enum, and this compares the types of every assignment to find one.
      "@typescript-eslint/no-unsafe-enum-assignment": "off",
      // It takes every mixin and every Foundry document for a forged instance.
      "@typescript-eslint/no-unsafe-class-instance-assignment": "off",
    },
  },
  {
    files: ["tests/**/*.ts", "*.config.ts"],
    extends: [tseslint.configs.recommended],
    rules: {
      "@typescript-eslint/no-unused-vars": unusedVariables,
      // Playwright reads a fixture's needs from its first parameter, which must be a pattern even when empty.
      "no-empty-pattern": ["error", { allowObjectPatternsAsParameters: true }],
    },
  },
  {
    files: ["src/**/*.ts"],
    plugins: { quinte: { rules: { boundaries } } },
    rules: {
      "quinte/boundaries": ["error", root],
      "no-restricted-syntax": [
        "error",
        ...bareObjectReturns.map((selector) => ({
          selector,
          message: "Name an interface for what this function returns.",
        })),
      ],
    },
  },
  {
    files: ["src/rules.ts", "src/**/rules/**/*.ts"],
    rules: {
      "no-restricted-globals": [
        "error",
        ...impureGlobals.map((name) => ({ name, message: "Rules are pure: pass the value in as an argument." })),
      ],
      "no-restricted-properties": [
        "error",
        { object: "Math", property: "random", message: "Rules are pure: dice faces come in as arguments." },
      ],
    },
  },
);
