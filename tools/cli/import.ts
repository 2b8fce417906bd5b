import { withEffectDocuments } from "../../src/core/import/effects.ts";
import { ENCODINGS, findEncoding, type Encoding } from "../../src/core/import/formats/encodings.ts";
import type { Entry } from "../../src/core/import/importer.ts";
import type { Kind } from "../../src/core/import/kind.ts";
import { LANGUAGES } from "../../src/core/import/lexicon.ts";
import { isFatal, type Problem } from "../../src/core/import/problems.ts";
import type { Reading } from "../../src/core/import/read.ts";
import { effectDataFor } from "../../src/core/rules/effect-data.ts";
import type { Data } from "../../src/core/rules/paths.ts";
import { readArguments } from "./arguments.ts";
import { UsageError, type Command } from "./command.ts";

const TEXT = { type: "string" } as const;

function columnsIn(text = ""): Record<string, string> {
  const pairs = text
    .split(/(?<==[^,]*),/)
    .filter(Boolean)
    .map((pair) => /^(.+)=(.*)$/.exec(pair)?.slice(1));
  if (pairs.includes(undefined)) throw new UsageError("--columns takes HEADER=FIELD pairs, parted by commas.");
  return Object.fromEntries(pairs.map(([header = "", field = ""] = []) => [header.trim(), field.trim()]));
}

function encodingIn(name?: string): Encoding | undefined {
  const encoding = findEncoding(name ?? "");
  if (name && !encoding) throw new UsageError(`Unknown --encoding "${name}": choose from ${ENCODINGS.join(", ")}.`);
  return encoding;
}

/** Gives an entry as Foundry takes it. One that was a document notes its place, for the dialog to read. */
function documentOf(entry: Entry): Data {
  const { whole, folders = [], inWorld = false } = entry;
  // Foundry v14 reads the effects of v13 too.
  const data = withEffectDocuments(entry, (effect) => effectDataFor(13, effect));
  return whole ? { ...data, flags: { quinte: { place: { folders, inWorld } } } } : data;
}

function print(kind: Kind, { rows, problems }: Reading, what: string): void {
  // A file's text must not steer the terminal.
  const say = (problem: Problem): string => kind.words.describe(problem, kind.ruleset).replace(/\p{Cc}/gu, " ");
  const fatal = problems.find(isFatal);
  if (fatal && rows.length === 0) {
    // That nothing was found is no cause, so the first warning follows it.
    const said = (fatal.code === "emptyBundle" ? problems.slice(0, 2) : [fatal]).map(say).join(" ");
    throw new Error(fatal.file ? said : `${what}: ${said}`);
  }
  if (problems.length > 0) console.error(problems.map((each) => `${each.level}: ${say(each)}`).join("\n"));
  const entries = rows.flatMap(({ entry }) => entry ?? []);
  console.log(JSON.stringify(entries.map(documentOf), null, 2));
  if (entries.length < rows.length)
    throw new Error(`${what}: ${rows.length - entries.length} of ${rows.length} rows left out.`);
  if (problems.some(({ level }) => level === "error")) throw new Error(`${what}: not everything could be read.`);
}

async function importFiles(
  { kinds, kind }: { kinds: [Kind, ...Kind[]]; kind?: Kind },
  files: readonly string[],
  options: Map<string, string>,
): Promise<void> {
  const chosen = {
    sheet: options.get("sheet"),
    columns: columnsIn(options.get("columns")),
    encoding: encodingIn(options.get("encoding")),
  };
  const [{ readNamed }, { isBundle, readBundle }, { readInput }] = await Promise.all([
    import("./import-files.ts"),
    import("../../src/core/import/bundle/read.ts"),
    import("../../src/core/import/input.ts"),
  ]);
  const { inputs, databases } = await readNamed(files, kinds[0].words.language);
  const [only] = inputs;
  if (kind && only?.data instanceof Uint8Array && databases.length === 0 && !(await isBundle(kinds, inputs))) {
    print(kind, await readInput(kind, only.data, chosen), only.name);
    return;
  }
  if (options.has("sheet") || options.has("columns"))
    throw new UsageError("--sheet and --columns need --kind, and one file that is a table.");
  const { rows, problems } = await readBundle(kinds, inputs, { only: kind, encoding: chosen.encoding, databases });
  print(kinds[0], { rows: [...rows.values()].flat(), problems }, files.join(", "));
}

export const importCommand: Command = {
  usage: "FILE… --ruleset ID [--kind KIND] [--sheet NAME] [--columns LIST] [--encoding NAME] [--lang en|fr]",
  help: [
    "Prints a JSON array of Foundry documents. Warnings and errors go to standard error.",
    "FILE            CSV, TSV, JSON, xlsx, stat blocks, Foundry's documents (JSON, YAML, .db),",
    "                a zip or a folder of them, a LevelDB pack or a world's folder; - for standard input",
    "--ruleset ID    the ruleset, such as daggerheart",
    "--kind KIND     one of its actors or items, such as adversary (default: each entry's shape decides)",
    "--sheet NAME    the worksheet or JSON list to read (default: the one that suits the kind)",
    '--columns LIST  fields for headers, such as "Guard=difficulty,Page=" (empty leaves one out)',
    "--encoding NAME utf-8, windows-1252, mac-roman, utf-16, utf-16le or utf-16be (default: detected)",
    "--lang en|fr    the language of messages, and of names given in several (default: en)",
  ],
  async run(args, packageDir) {
    const known = { ruleset: TEXT, kind: TEXT, sheet: TEXT, columns: TEXT, encoding: TEXT, lang: TEXT };
    const { options, positionals } = readArguments(args, known, Infinity);
    if (positionals.length === 0) throw new UsageError("Name the FILE to import.");
    const language = options.get("lang") ?? "en";
    if (!LANGUAGES.some((each) => each === language))
      throw new UsageError(`--lang must be en or fr, not "${language}".`);
    const { loadKinds } = await import("./kinds.ts");
    const kinds = await loadKinds(packageDir, options.get("ruleset"), options.get("kind"), language);
    await importFiles(kinds, positionals, options);
  },
};
