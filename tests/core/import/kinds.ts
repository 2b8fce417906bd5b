import { expect } from "vitest";
import { convertDocuments } from "../../../src/core/import/peers/convert.ts";
import { readInput } from "../../../src/core/import/input.ts";
import { finish } from "../../../src/core/import/steps.ts";
import { sourceKinds } from "../../../tools/build/shapes.ts";
import { ROOT } from "../../tools/scratch.ts";

const kindsIn = await sourceKinds(ROOT);
export const KINDS = { en: kindsIn("en"), fr: kindsIn("fr") };

export const kindOf = (type, language = "en") => KINDS[language].find((each) => each.type === type);

/** The entries of a file, and its problems in words. */
export async function read(type, input, { language = "en", ...options } = {}) {
  const kind = kindOf(type, language);
  const { rows, problems } = await readInput(kind, input, options);
  return {
    entries: rows.flatMap(({ entry }) => entry ?? []),
    problems: problems.map((each) => kind.words.describe(each, kind.ruleset)),
  };
}

/** The entries of a file that has no problem. */
export async function clean(type, input, options = {}) {
  const { entries, problems } = await read(type, input, options);
  expect(problems).toEqual([]);
  return entries;
}

/** The entries that a ruleset makes of Foundry documents, and its report in words. */
export function converted(ruleset, documents, language = "en") {
  const [first, ...others] = KINDS[language].filter((each) => each.ruleset === ruleset);
  const found = documents.map((source) => ({ source, file: "" }));
  const { rows, problems } = finish(convertDocuments([first, ...others], found));
  return {
    entries: rows.flatMap(({ entry }) => entry ?? []),
    problems: problems.map((each) => first.words.describe(each, ruleset)),
  };
}
