// Reads a sheet on paper as lines of text, so that each ruleset's templates decide what its copy says.
import type { Markup } from "../../cards/formats.ts";

/** Holds one line of a sheet. A `detail` tells more of the `entry` above it. */
export interface SheetLine {
  kind: "heading" | "entry" | "detail" | "text";
  text: string;
}

const HEADINGS = "h1, h2, h3, h4, h5, h6, legend";
const ENTRIES = "li, tr, .q-meter, .q-stat, .q-field, .q-purse, .q-button, dl > div";
const PARAGRAPHS = "p, blockquote, pre";
const GROUPS = "div, section, header, ul, ol, table, fieldset, details";
/** Boxes repeat a number that is written beside them. */
const LEFT_OUT = ".q-pips, .q-key, .q-ruled, .q-empty, [aria-hidden=true], style, script";

function dropUnticked(sheet: Element): void {
  for (const box of sheet.querySelectorAll(".q-box:not(.q-filled)")) box.closest(".q-tick, label")?.remove();
  for (const field of sheet.querySelectorAll(".q-field"))
    if (field.querySelector(".q-blank")?.textContent.trim() === "") field.remove();
}

/** Tells whether an element starts a line. Within an entry, only a list or a paragraph does. */
function startsLine(element: Element, inEntry: boolean): boolean {
  return element.matches(inEntry ? `li, ${PARAGRAPHS}, .q-note` : [HEADINGS, ENTRIES, PARAGRAPHS, GROUPS].join());
}

/** Gives the text of one line, and adds the elements that start lines of their own to `below`. */
function ownText(element: Element, inEntry: boolean, below: Element[]): string {
  const parts = [...element.childNodes].map((node) => {
    if (node.nodeType !== node.ELEMENT_NODE) return node.nodeType === node.TEXT_NODE ? (node.textContent ?? "") : "";
    const child = node as Element;
    if (startsLine(child, inEntry)) {
      below.push(child);
      return " ";
    }
    const text = ownText(child, inEntry, below);
    if (child.matches(":is(td, th):not(:empty) ~ :is(td, th)")) return ` | ${text}`;
    if (child.matches(".q-tag") && text.trim()) return ` (${text.trim()}) `;
    // A person's prose has its own spaces, even around a word in bold.
    return child.matches(".q-rich :not(br, td, th)") ? text : ` ${text} `;
  });
  return parts.join("");
}

function linesIn(element: Element, inEntry: boolean): SheetLine[] {
  const isEntry = element.matches(ENTRIES);
  const below: Element[] = [];
  const text = ownText(element, inEntry || isEntry, below)
    .replace(/[ \t\r\n\u2028\u2029]+/g, " ")
    .replace(/× /g, "×")
    .trim();
  // A template marks a row that only tells more of the one above.
  const isDetail = inEntry || element.matches("[data-detail]");
  const kind = element.matches(HEADINGS) ? "heading" : isDetail ? "detail" : isEntry ? "entry" : "text";
  const own: SheetLine[] = text ? [{ kind, text }] : [];
  return [...own, ...below.flatMap((each) => linesIn(each, inEntry || (isEntry && !!text)))];
}

/** Lists the lines of one part of a sheet on paper. It leaves the part as it was. */
export function sheetLines(part: Element): SheetLine[] {
  const copy = part.cloneNode(true) as Element;
  for (const element of copy.querySelectorAll(LEFT_OUT)) element.remove();
  dropUnticked(copy);
  for (const label of copy.querySelectorAll(".q-stat > .q-label")) label.parentElement?.prepend(label);
  for (const count of copy.querySelectorAll(".q-quantity"))
    if (/^×\s*1$/.test(count.textContent.trim())) count.remove();
  return linesIn(copy, false);
}

const BULLETS = { entry: "• ", detail: "↳ ", text: "" };

/** Writes lines in one markup. A heading with nothing under it is left out. */
export function formatSheet(lines: readonly SheetLine[], markup: Markup): string {
  const blocks: string[][] = [];
  for (const { kind, text } of lines) {
    if (kind === "heading") blocks.push([markup.strong(markup.escape(text))]);
    else blocks.at(-1)?.push(BULLETS[kind] + markup.escape(text));
  }
  return blocks
    .filter((block) => block.length > 1)
    .map((block) => markup.join(block))
    .join("\n\n");
}
