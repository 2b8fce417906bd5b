import fs from "node:fs";
import { isArchive, type Input } from "../../src/core/import/bundle/files.ts";
import { withEffectDocuments } from "../../src/core/import/effects.ts";
import { ENCODINGS, findEncoding, type Encoding } from "../../src/core/import/formats/encodings.ts";
import type { Kind } from "../../src/core/import/kind.ts";
import { LANGUAGES } from "../../src/core/import/lexicon.ts";
import { isFatal, LIMITS, type Problem } from "../../src/core/import/problems.ts";
import type { Reading } from "../../src/core/import/read.ts";
import { isZip } from "../../src/core/import/source.ts";
import { effectDataFor } from "../../src/core/rules/effect-data.ts";
import { readArguments } from "./arguments.ts";
import { UsageError, type Command } from "./command.ts";

const TEXT = { type: "string" } as const;
const CAUSES: Record<string, string> = {
  ENOENT: "there is no such file",
  EISDIR: "it is a folder",
  EACCES: "permission is denied",
};

/** One byte past the limit is enough for the reader to refuse it. */
async function readFile(file: string): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of file === "-" ? process.stdin : fs.createReadStream(file)) {
      chunks.push(chunk as Buffer);
      if ((size += (chunk as Buffer).length) > (isZip(chunks[0] as Buffer) ? LIMITS.archive : LIMITS.bytes)) break;
    }
  } catch (error) {
    const { code = "", message } = error as NodeJS.ErrnoException;
    throw new Error(`Could not read ${file}: ${CAUSES[code] ?? message}.`, { cause: error });
  }
  return Buffer.concat(chunks);
}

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

function print(kind: Kind, { rows, problems }: Reading, what: string): void {
  // A file's text must not steer the terminal.
  const say = (problem: Problem): string => kind.words.describe(problem, kind.ruleset).replace(/\p{Cc}/gu, " ");
  const fatal = problems.find(isFatal);
  if (fatal && rows.length === 0) throw new Error(fatal.file ? say(fatal) : `${what}: ${say(fatal)}`);
  if (problems.length > 0) console.error(problems.map((each) => `${each.level}: ${say(each)}`).join("\n"));
  const entries = rows.flatMap(({ entry }) => entry ?? []);
  // Foundry v14 reads the effects of v13 too.
  const documents = entries.map((entry) => withEffectDocuments(entry, (effect) => effectDataFor(13, effect)));
  console.log(JSON.stringify(documents, null, 2));
  if (entries.length < rows.length)
    throw new Error(`${what}: ${rows.length - entries.length} of ${rows.length} rows left out.`);
  if (fatal) throw new Error(`${what}: not everything could be read.`);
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
  const inputs: (Input & { data: Uint8Array })[] = [];
  for (const name of files) inputs.push({ name, data: await readFile(name) });
  const [only] = inputs;
  if (kind && only && inputs.length === 1 && !(await isArchive(only.data))) {
    const { readInput } = await import("../../src/core/import/read.ts");
    print(kind, await readInput(kind, only.data, chosen), only.name);
    return;
  }
  if (options.has("sheet") || options.has("columns"))
    throw new UsageError("--sheet and --columns need --kind, and one file that is not a zip.");
  const { readBundle } = await import("../../src/core/import/bundle/read.ts");
  const { rows, problems } = await readBundle(kinds, inputs, { only: kind, encoding: chosen.encoding });
  print(kinds[0], { rows: [...rows.values()].flat(), problems }, files.join(", "));
}

export const importCommand: Command = {
  usage: "FILE… --ruleset ID [--kind KIND] [--sheet NAME] [--columns LIST] [--encoding NAME] [--lang en|fr]",
  help: [
    "Prints a JSON array of Foundry documents. Warnings and errors go to standard error.",
    "FILE            CSV, TSV, JSON, xlsx, stat blocks, or a zip of them; - for standard input",
    "--ruleset ID    the ruleset, such as daggerheart",
    "--kind KIND     one of its NPCs or items, such as adversary (default: each entry's shape decides)",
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
