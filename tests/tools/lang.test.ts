import path from "node:path";
import { expect, it } from "vitest";
import { listFiles } from "../../tools/build/files.ts";
import { branchesOf, readLanguage } from "../../tools/build/lang.ts";
import { read, ROOT } from "./scratch.ts";

const en = readLanguage(ROOT, "en");
const fr = readLanguage(ROOT, "fr");
const branches = new Set([...en.keys()].flatMap(branchesOf));

const placeholders = (text = "") => [...new Set(text.match(/\{[^{}]+\}/g))].sort().join(" ");

const LITERAL = /(\b(?:t|localize|format|counted)[( ]\s*["'`])?(?<![\w.])(QUINTE\.[\w.-]*)(\$\{|\{\{)?/g;

/** The `QUINTE.…` literals of `source` that name nothing. One that is completed at run time must name a branch. */
function unknownKeys(source: string, texts: Set<string>, branches: Set<string>): string[] {
  const exists = ([, call, key, open]: string[]) => {
    if (key.endsWith(".")) return branches.has(key.slice(0, -1));
    if (open) return [...texts].some((text) => text.startsWith(key));
    if (call?.startsWith("counted")) return texts.has(`${key}.one`) && texts.has(`${key}.other`);
    // A literal that is not translated on the spot may be a prefix, such as that of a field's choices.
    return texts.has(key) || (!call && branches.has(key));
  };
  return [...source.matchAll(LITERAL)].filter((match) => !exists(match)).map(([, , key]) => key);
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
  ['counted("QUINTE.Card.Hits", 2)', []],
  ['t("QUINTE.Card.Redo")', ["QUINTE.Card.Redo"]],
  ['t("QUINTE.Card")', ["QUINTE.Card"]],
  ["t(`QUINTE.Card.${name}`) + t(`QUINTE.Card.Un${name}`) + t(`QUINTE.${id}.Title`)", []],
  ["t(`QUINTE.Sheet.${name}`)", ["QUINTE.Sheet."]],
  ['{{localize (concat "QUINTE.Card.Undo." name)}}', ["QUINTE.Card.Undo."]],
  ['static LOCALIZATION_PREFIXES = ["QUINTE.Card", "QUINTE.Sheet"];', ["QUINTE.Sheet"]],
])("reads the keys of %s", (source, unknown) => {
  const texts = ["QUINTE.Card.Undo", "QUINTE.Card.Hits.one", "QUINTE.Card.Hits.other"];
  expect(unknownKeys(source, new Set(texts), new Set(texts.flatMap(branchesOf)))).toEqual(unknown);
});
