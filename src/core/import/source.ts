import { withoutGaps, type Gap } from "./formats/blank-lines.ts";
import type { Encoding } from "./formats/encodings.ts";
import { readJson } from "./formats/json.ts";
import { checkSize, fail, ImportError } from "./problems.ts";
import { AT_ONCE, type Pacer, type Steps } from "./steps.ts";
import type { Sheet } from "./table.ts";

/**
 * Holds an opened file. Plain text stays uncut until a kind is chosen, since its headers show which delimiter to use.
 */
export type Source = Content & {
  /** The encoding that its bytes were read in. A workbook and pasted text have none. */
  encoding: Encoding | null;
};

type Content = { sheets: Sheet[] } | { text: string; gaps: Gap[] };

export { ENCODINGS, findEncoding, type Encoding } from "./formats/encodings.ts";

function startsWith(bytes: Uint8Array, ...marks: number[]): boolean {
  return marks.every((mark, at) => bytes[at] === mark);
}

/** Tells whether a file begins as a zip does, which a workbook is too. */
export function isZip(bytes: Uint8Array): boolean {
  return startsWith(bytes, 0x50, 0x4b, 3, 4);
}

/** Removes the code fence that a chat or a forum puts around a text. Lines keep their numbers. */
function unfenced(text: string): string {
  return text.trimStart().startsWith("```") ? text.replace(/^```\w* *$/gm, "") : text;
}

/** Gives the text of a file, or pasted text, with one kind of line break. Without an `encoding`, it is detected. */
export async function textIn(
  input: Uint8Array | string,
  encoding: Encoding | null | undefined,
  pacer: Pacer,
): Promise<{ text: string; encoding: Encoding | null }> {
  const tidied = (raw: string): string => unfenced(raw.replace(/^\ufeff+/, "").replace(/\r\r?\n|\r/g, "\n"));
  if (typeof input === "string") return { text: tidied(input), encoding: null };
  const { decode } = await import("./formats/decode.ts");
  await pacer.pause();
  const decoded = decode(input, encoding ?? undefined);
  return { ...decoded, text: tidied(decoded.text) };
}

function* contentOf(text: string, language: string): Steps<Content> {
  const start = text.trimStart().slice(0, 200);
  if (start === "") fail("empty");
  if (start.startsWith("{\\rtf")) fail("notText");
  if (/^<(!doctype|html|head|body|meta|style|table|\?xml|workbook)\b/i.test(start))
    fail("markup", { format: /^<(\?xml|workbook)/i.test(start) ? "XML" : "HTML" });
  if (!/^([[{]|\/[/*])/.test(start)) return withoutGaps(text);
  yield;
  try {
    return { sheets: yield* readJson(text, language) };
  } catch (error) {
    // A title or a comment above a header may begin the same way.
    const titled = /^(\[ *[\p{L}\d]|\/\/(?![^]*\n\s*[[{]))/u.test(start);
    if (titled && error instanceof ImportError && error.code === "badJson") return withoutGaps(text);
    throw error;
  }
}

/**
 * Opens a file's bytes or pasted text by what it holds, whatever its name. Throws an `ImportError`. Without an
 * `encoding`, that of a text file is detected.
 */
export async function openSource(
  input: Uint8Array | string,
  language: string,
  options: { encoding?: Encoding | null } = {},
  pacer: Pacer = AT_ONCE,
): Promise<Source> {
  checkSize(input.length);
  if (input.length === 0) fail("empty");
  if (typeof input !== "string" && startsWith(input, 0xd0, 0xcf, 0x11, 0xe0)) fail("oldWorkbook");
  if (typeof input !== "string" && isZip(input)) {
    return { sheets: await (await import("./formats/zipped.ts")).readWorkbook(input), encoding: null };
  }
  const { text, encoding } = await textIn(input, options.encoding, pacer);
  return { ...(await pacer.run(contentOf(text, language))), encoding };
}
