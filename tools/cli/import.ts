import fs from "node:fs";
import { withEffectDocuments } from "../../src/core/import/effects.ts";
import { ENCODINGS, findEncoding, type Encoding } from "../../src/core/import/formats/encodings.ts";
import type { Kind } from "../../src/core/import/kind.ts";
import { LANGUAGES } from "../../src/core/import/lexicon.ts";
import { isFatal, LIMITS } from "../../src/core/import/problems.ts";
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
      if ((size += (chunk as Buffer).length) > LIMITS.bytes) break;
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

async function importFile(kind: Kind, file: string, options: Map<string, string>): Promise<void> {
  const { readInput } = await import("../../src/core/import/read.ts");
  const chosen = {
    sheet: options.get("sheet"),
    columns: columnsIn(options.get("columns")),
    encoding: encodingIn(options.get("encoding")),
  };
  const { rows, problems } = await readInput(kind, await readFile(file), chosen);
  const fatal = problems.find(isFatal);
  if (fatal) throw new Error(`${file}: ${kind.words.describe(fatal, kind.ruleset)}`);
  // A file's text must not steer the terminal.
  const lines = problems.map((each) =>
    `${each.level}: ${kind.words.describe(each, kind.ruleset)}`.replace(/\p{Cc}/gu, " "),
  );
  if (lines.length > 0) console.error(lines.join("\n"));
  const entries = rows.flatMap(({ entry }) => entry ?? []);
  // Foundry v14 reads the effects of v13 too.
  const documents = entries.map((entry) => withEffectDocuments(entry, (effect) => effectDataFor(13, effect)));
  console.log(JSON.stringify(documents, null, 2));
  if (entries.length < rows.length)
    throw new Error(`${file}: ${rows.length - entries.length} of ${rows.length} rows left out.`);
}

export const importCommand: Command = {
  usage: "FILE --ruleset ID --kind KIND [--sheet NAME] [--columns LIST] [--encoding NAME] [--lang en|fr]",
  help: [
    "Prints a JSON array of Foundry documents. Warnings and errors go to standard error.",
    "FILE            CSV, TSV, JSON, xlsx or stat blocks; - for standard input",
    "--ruleset ID    the ruleset, such as daggerheart",
    "--kind KIND     one of its NPCs or items, such as adversary, weapon or armor",
    "--sheet NAME    the worksheet or JSON list to read (default: the one that suits the kind)",
    '--columns LIST  fields for headers, such as "Guard=difficulty,Page=" (empty leaves one out)',
    "--encoding NAME utf-8, windows-1252, mac-roman, utf-16, utf-16le or utf-16be (default: detected)",
    "--lang en|fr    the language of messages, and of names given in several (default: en)",
  ],
  async run(args, packageDir) {
    const known = { ruleset: TEXT, kind: TEXT, sheet: TEXT, columns: TEXT, encoding: TEXT, lang: TEXT };
    const { options, positionals } = readArguments(args, known, 1);
    const [file] = positionals;
    if (!file) throw new UsageError("Name the FILE to import.");
    const language = options.get("lang") ?? "en";
    if (!LANGUAGES.some((each) => each === language))
      throw new UsageError(`--lang must be en or fr, not "${language}".`);
    const { loadKind } = await import("./kinds.ts");
    await importFile(await loadKind(packageDir, options.get("ruleset"), options.get("kind"), language), file, options);
  },
};
