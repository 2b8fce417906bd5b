// What every part of the converter reads alike: names of skills and characteristics, texts, and prices.
import type { Lexicon } from "../../../../core/import/lexicon.ts";
import type { PeerDocument } from "../../../../core/import/peers/document.ts";
import { textOf } from "../../../../core/import/fields/html.ts";
import type { Data } from "../../../../core/rules/paths.ts";
import { folded } from "../../../../core/rules/typed-input.ts";
import { DENIERS_PER_SOL } from "../../rules/gear.ts";
import { SKILLS, type Skill } from "../../rules/skills.ts";

/** Matches the texts that a new document starts with. */
const PLACEHOLDER = /^(Description \.\.\.|Notes( du MJ)?|Histoire personnelle\.\.\.|Compétence : \.\.\.)$/;

/** Reduces a name to its letters and digits, in lower case. */
export function bare(name: string): string {
  return folded(name).replace(/[^a-z\d]/g, "");
}

/** Keys some of our ids by the peer's, which are the same in lower case. */
export function byLowerCase<T extends string>(ids: readonly T[]): Record<string, T> {
  return Object.fromEntries(ids.map((id) => [id.toLowerCase(), id]));
}

/** Finds one of the book's skills by its French name, such as "Epée à 1 main" or "Voie d'Oniros". */
export function skillCalled(name: string): Skill | undefined {
  const key = bare(name)
    .replace(/^(voiede?|armes?d(?=hast))/, "")
    .replace(/^survieen/, "survie")
    .replace(/a(\d)mains?$/, "$1");
  return SKILLS.find((id) => id.toLowerCase() === key);
}

/** Reads a field through `meaning`. If that makes nothing of it, it stays unread. */
export function readAs<T>(from: PeerDocument, path: string, meaning: (text: string) => T | undefined): T | undefined {
  const meant = meaning(from.peekText(path));
  if (meant !== undefined) from.ignore(path);
  return meant;
}

/** Tells whether a text is one that nobody has written. */
export function isPlaceholder(html: unknown): boolean {
  return typeof html === "string" && html.length < 100 && PLACEHOLDER.test(textOf(html));
}

/** Reads a rich text, unless nobody has written it. */
export function prose(from: PeerDocument, path: string): string {
  const html = from.text(path);
  return isPlaceholder(html) ? "" : html;
}

/** Reads an item's description and its GM's notes. */
export function texts(item: PeerDocument): Data {
  return { description: prose(item, "description"), gmNotes: prose(item, "descriptionmj") };
}

/** Gives the label of one of the peer's fields. */
export function peerLabel(words: Lexicon, key: string): string {
  return words.text(`QUINTE.rdd.import.peer.${key}`);
}

/** Reads a price, which the peer counts in sols. One that is no whole number of deniers is rounded, and stays unread. */
export function priceOf(item: PeerDocument): number {
  const deniers = Number(item.peekText("cout").replace(",", ".")) * DENIERS_PER_SOL;
  if (!(deniers >= 0)) return 0;
  if (Math.abs(deniers - Math.round(deniers)) < 1e-6) item.ignore("cout");
  return Math.round(deniers);
}
