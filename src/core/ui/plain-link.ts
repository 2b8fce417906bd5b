// Words the roll links of a text that is shown without Foundry's enrichers.
import { t } from "../foundry/i18n.ts";
import { parseCommand, type Grammar } from "../rules/command.ts";
import { isRefusal } from "../rules/refusal.ts";

/** Matches a command's link, bar Foundry's own inline rolls. */
const LINK =
  /\[\[\/(?!(?:r|roll|gmr|gmroll|br|broll|blindroll|sr|selfroll|pr|publicroll)\b)\w+(\s[^\]]*)?]](?:\{([^}]+)})?/gi;

/** Words a roll link that is not understood. It keeps no difficulty or number, and no word at all beside "hidden". */
export function plainLink(text: string, grammar: Grammar = { terms: [] }): string {
  const command = parseCommand(text, { ...grammar, open: true });
  const words = isRefusal(command) || command.flags.includes("hidden") ? [] : command.unknown;
  return words.join(" ") || t("QUINTE.core.request.any");
}

/** Replaces each roll link in a text with its label, else its words. */
export function withPlainLinks(text: string): string {
  return text.replace(LINK, (_, command?: string, label?: string) => label ?? plainLink(command ?? ""));
}

/** Turns a description into one line of text. Its secret sections are left out unless `secrets` is true. */
export function plainText(html: string, secrets: boolean): string {
  if (!html) return "";
  // Parsed apart from the page, so that nothing in it loads or runs.
  const { body } = new DOMParser().parseFromString(html, "text/html");
  if (!secrets) for (const secret of body.querySelectorAll("section.secret:not(.revealed)")) secret.remove();
  for (const block of body.querySelectorAll("p, li, br, div, h1, h2, h3, h4, td, th")) block.after(" ");
  return withPlainLinks(body.textContent)
    .replace(/[ \n]+/g, " ")
    .trim();
}
