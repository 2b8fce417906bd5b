/// <reference types="vite/types/importMeta.d.ts" />
import fs from "node:fs";
import path from "node:path";
import type { Importer, RulesetShapes } from "../../src/core/import/importer.ts";
import { findKind, kindsOf, type Kind } from "../../src/core/import/kind.ts";
import { Lexicon } from "../../src/core/import/lexicon.ts";
import { builtFolder, UsageError } from "./command.ts";

const IMPORTERS = import.meta.glob<{ importer: Importer }>("../../src/rulesets/*/import/index.ts");

function unknown(option: string, given: string | undefined, among: readonly { id: string }[]): UsageError {
  const choices = among.map(({ id }) => id).join(", ");
  return new UsageError(
    given === undefined
      ? `${option} is missing: choose from ${choices}.`
      : `Unknown ${option} "${given}": choose from ${choices}.`,
  );
}

/** A ruleset's kinds, from the schemas and words that the build left, and the one that is named. */
export async function loadKinds(
  packageDir: string,
  ruleset: string | undefined,
  name: string | undefined,
  language: string,
): Promise<{ kinds: [Kind, ...Kind[]]; kind?: Kind }> {
  const read = (folder: string, file: string): unknown =>
    JSON.parse(fs.readFileSync(path.join(builtFolder(packageDir, folder), file), "utf8"));
  const all = read("cli", "shapes.json") as RulesetShapes[];
  const shapes = all.find(({ id }) => id === ruleset?.toLowerCase());
  if (!shapes) throw unknown("--ruleset", ruleset, all);
  const words = new Lexicon({ en: read("system", "lang/en.json"), fr: read("system", "lang/fr.json") }, language);
  const loaded = await IMPORTERS[`../../src/rulesets/${shapes.id}/import/index.ts`]?.();
  const kinds = kindsOf(shapes, loaded?.importer ?? {}, words);
  const kind = findKind(kinds, name ?? "");
  const [first, ...others] = kinds;
  if (!first || (name !== undefined && !kind)) throw unknown("--kind", name, kinds);
  return { kinds: [first, ...others], kind };
}
