// Imported text stays text. Markdown, and HTML that a rich-text editor wrote, keep their layout and nothing else.
import { decodeHTML, escapeText } from "entities";
import { Marked, type Token } from "marked";
import xss, { type IFilterXSSOptions } from "xss";

const TAGS = "p br hr h1 h2 h3 h4 h5 h6 ul ol li strong em b i u s del sub sup code pre blockquote section div span table thead tbody tr th td"; // prettier-ignore
const RICH = /^<(p|h[1-6]|ul|ol|table|blockquote|section|div)[\s>]/i;
const BLOCK = /^(p|li|h[1-6]|tr|div|pre)$/;
/** Stands unseen inside `[[` and after the `@` of `@UUID[`, so that Foundry makes no link or roll of them. */
const JOINER = "\u2060";

/** The Markdown parser recurses on each nested mark, and takes quadratic time on those left open. */
const MOST_MARKS = 600;

const LAYOUT: IFilterXSSOptions = {
  whiteList: Object.fromEntries(TAGS.split(" ").map((tag) => [tag, []])),
  escapeHtml: (text) => escapeText(decodeHTML(text)),
  onTag: (tag) => (tag === "br" || tag === "hr" ? `<${tag}>` : undefined),
  onIgnoreTagAttr(tag, name, value) {
    // Without its class, a secret would show to the players.
    if (name === "class" && /\bsecret\b/.test(value)) return 'class="secret"';
    return tag === "ol" && name === "start" && /^\d+$/.test(value) ? `start="${value}"` : undefined;
  },
};

const NO_TAGS: IFilterXSSOptions = {
  whiteList: {},
  onIgnoreTag(tag, _html, { isClosing }) {
    if (tag === "br" || (isClosing && BLOCK.test(tag))) return "\n";
    return isClosing && (tag === "td" || tag === "th") ? " " : "";
  },
};

/** Tells whether a tag is one of those that `cleanHtml` keeps. */
export function isLayoutTag(tag: string): boolean {
  return Object.hasOwn(LAYOUT.whiteList ?? {}, tag);
}

function inert(html: string): string {
  return html.replace(/\[(?=\[)|@(?=\w{1,30}\[)/g, `$&${JOINER}`);
}

function linesOf(tokens: readonly Token[]): Token[][] {
  const lines: Token[][] = [[]];
  for (const token of tokens) {
    if (token.type === "br") lines.push([]);
    else lines.at(-1)?.push(token);
  }
  return lines;
}

// A tokenizer that gives `undefined` leaves its syntax as text, and one that gives `false` reads it as usual.
const off = (): undefined => undefined;
const unless = (isText: boolean): false | undefined => (isText ? undefined : false);

const markdown = new Marked({
  breaks: true,
  tokenizer: {
    ...{ html: off, tag: off, code: off, def: off, link: off, reflink: off, autolink: off, url: off },
    // These marks are also arithmetic: "2*3*4", "~5 m", "> 10" and "- 1 to Evasion".
    emStrong: (_text, _masked, before = "") => unless(/\d/.test(before)),
    del: (text) => unless(!text.startsWith("~~")),
    blockquote: (text) => unless(!/^> (?!\d)/.test(text)),
    list: (text) => unless(/^[+-] \d.*$/.test(text)),
  },
  renderer: {
    text(token) {
      return "tokens" in token && token.tokens ? this.parser.parseInline(token.tokens) : escapeText(token.text);
    },
    checkbox: ({ checked }) => (checked ? "☑" : "☐"),
    // In a cell, each line is a paragraph.
    paragraph({ tokens }) {
      return linesOf(tokens)
        .map((line) => `<p>${this.parser.parseInline(line).trim()}</p>`)
        .join("");
    },
  },
});

/** Turns text into HTML, with a paragraph for each line. */
export function paragraphs(text: string): string {
  const lines = text.split("\n").map((line) => line.trim());
  return inert(lines.map((line) => line && `<p>${escapeText(line)}</p>`).join(""));
}

/** Keeps the tags of plain layout, and turns any other into text. Cleaning twice changes nothing. */
export function cleanHtml(html: string): string {
  return xss(html, LAYOUT);
}

/** Reads a cell as rich text: HTML is cleaned, and anything else is read as Markdown. */
export function readRichText(text: string): string {
  if (RICH.test(text) && text.endsWith(">")) return cleanHtml(text);
  if ((text.match(/[*_~>]|(?<=^|\s)([-+]|\d{1,9}[.)])\s/g)?.length ?? 0) > MOST_MARKS) return paragraphs(text);
  return inert(cleanHtml(markdown.parse(text, { async: false }).replace(/>\n+(?=<|$)/g, ">")));
}

/** Gives the text that `html` shows, a line for each block. */
export function textOf(html: string): string {
  return decodeHTML(xss(html, NO_TAGS)).replaceAll(JOINER, "").trim();
}
