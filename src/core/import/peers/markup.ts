// Cleans the rich text of a Foundry document, and makes its links follow the documents that they name.
import { decodeHTML, escapeText } from "entities";
import xss, { type IFilterXSSOptions } from "xss";
import { cleanHtml, isLayoutTag, paragraphs } from "../fields/html.ts";

const LINK = /@(\w{1,30})\[([^\]]{0,500})\](?:\{([^}]{0,500})\})?/g;
const DOCUMENT_LINK = /^(UUID|Compendium|Actor|Item|JournalEntry|Scene|RollTable|Macro|Cards|Playlist|Embed)$/;

/** Drops scripts with their code, and any other tag that is no layout. A picture leaves its path. */
const STRIP: IFilterXSSOptions = {
  whiteList: {},
  onTag(tag, html) {
    if (isLayoutTag(tag)) return html;
    const path = tag === "img" && /\bsrc="([^":]*|https?:[^"]*)"/.exec(html)?.[1];
    return path ? escapeText(`[${decodeHTML(path)}]`) : undefined;
  },
  stripIgnoreTag: true,
  stripIgnoreTagBody: ["script", "style"],
};

/** Gives rich text that holds only layout. Plain text gets a paragraph for each line. */
export function safeHtml(text: string): string {
  if (!/<\/?[a-z][^>]*>|&\w+;/i.test(text)) return paragraphs(text).replaceAll("\u2060", "");
  const html = cleanHtml(xss(text, STRIP)).trim();
  return html === "" || /^<(p|h\d|ul|ol|table|blockquote|section|div|pre|hr)\b/.test(html) ? html : `<p>${html}</p>`;
}

/**
 * Rewrites the links of a text. `resolve` gives a document's new UUID, or "". A link to anything else, a macro
 * included, leaves only its label, and is passed to `dropped`.
 */
export function relinked(html: string, resolve: (uuid: string) => string, dropped: (label: string) => void): string {
  return html.replace(LINK, (_link, tag: string, target: string, label: string | undefined) => {
    if (!DOCUMENT_LINK.test(tag)) return label ?? target;
    const uuid = tag === "Macro" || target.includes("Macro.") ? "" : resolve(target);
    if (uuid) return `@UUID[${uuid}]${label ? `{${label}}` : ""}`;
    dropped(decodeHTML(label ?? target));
    return label ?? target;
  });
}
