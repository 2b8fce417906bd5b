import path from "node:path";
import { expect, it } from "vitest";
import { listFiles } from "../../tools/build/files.ts";
import { branchesOf, readLanguage } from "../../tools/build/lang.ts";
import { read, ROOT } from "./scratch.ts";

const en = readLanguage(ROOT, "en");
const fr = readLanguage(ROOT, "fr");
const branches = new Set([...en.keys()].flatMap(branchesOf));

const placeholders = (text = "") => [...new Set(text.match(/\{[^{}]+\}/g))].sort().join(" ");

/** The `QUINTE.…` literals of `source` that name nothing. One that is completed at run time must name a branch. */
function unknownKeys(source: string, texts: Set<string>, branches: Set<string>): string[] {
  // Foundry adds the rest of the key to these itself.
  const prefixes = /(?:LOCALIZATION_PREFIXES\s*(?::[^=]+)?=\s*\[[^\]]*|labelPrefix:\s*["`][^"`]*["`])/g;
  const completed = source.replace(prefixes, (text) => text.replace(/(QUINTE\.[\w.-]*\w)(["`])/g, "$1.$2"));
  return [...completed.matchAll(/(?<![\w.])(QUINTE\.[\w.-]*)(\$\{|\{\{)?/g)]
    .filter(([, key, open]) => {
      if (key.endsWith(".")) return !branches.has(key.slice(0, -1));
      return open ? ![...texts].some((text) => text.startsWith(key)) : !texts.has(key);
    })
    .map(([, key]) => key);
}

it("has the same keys in English and French", () => {
  expect(en.size).toBeGreaterThan(0);
  expect({
    onlyInEnglish: [...en.keys()].filter((key) => !fr.has(key)),
    onlyInFrench: [...fr.keys()].filter((key) => !en.has(key)),
  }).toEqual({ onlyInEnglish: [], onlyInFrench: [] });
});

it("has the same placeholders in English and French", () => {
  expect([...en.keys()].filter((key) => placeholders(en.get(key)) !== placeholders(fr.get(key)))).toEqual([]);
});

it("has no key that is both a text and a prefix", () => {
  expect([...en.keys(), ...fr.keys()].filter((key) => branches.has(key))).toEqual([]);
});

it.each(["src", "templates"])("has every key that %s/ names", (folder) => {
  const texts = new Set(en.keys());
  const unknown = listFiles(path.join(ROOT, folder)).flatMap((file) => {
    // A comment may quote a pattern of keys, which is no key.
    const code = read(ROOT, folder, file).replace(/^\s*(\/\/|\/\*|\*).*$/gm, "");
    return unknownKeys(code, texts, branches).map((key) => `${file}: ${key}`);
  });
  expect(unknown).toEqual([]);
});

it.each([
  ['t("QUINTE.Card.Undo")', []],
  ['t("QUINTE.Card.Redo")', ["QUINTE.Card.Redo"]],
  ['t("QUINTE.Card")', ["QUINTE.Card"]],
  ["t(`QUINTE.Card.${name}`) + t(`QUINTE.Card.Un${name}`) + t(`QUINTE.${id}.Title`)", []],
  ["t(`QUINTE.Sheet.${name}`)", ["QUINTE.Sheet."]],
  ['{{localize (concat "QUINTE.Card.Undo." name)}}', ["QUINTE.Card.Undo."]],
  ['static LOCALIZATION_PREFIXES = ["QUINTE.Card", "QUINTE.Sheet"];', ["QUINTE.Sheet."]],
])("reads the keys of %s", (source, unknown) => {
  expect(unknownKeys(source, new Set(["QUINTE.Card.Undo"]), new Set(["QUINTE", "QUINTE.Card"]))).toEqual(unknown);
});
