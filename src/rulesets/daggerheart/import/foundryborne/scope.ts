// What the parts of this converter share while they read one document.
import { paragraphs, textOf } from "../../../../core/import/fields/html.ts";
import type { PeerDocument } from "../../../../core/import/peers/document.ts";
import type { PeerFields } from "../../../../core/import/peers/fields.ts";
import { safeHtml } from "../../../../core/import/peers/markup.ts";
import type { PeerContext } from "../../../../core/import/peers/peer.ts";
import type { Details } from "../../../../core/import/problems.ts";
import { getAt } from "../../../../core/rules/paths.ts";
import { TRAITS, type Trait } from "../../rules/equipment.ts";

/** Holds the import, and the actor or the lone item that is being read. */
export interface Scope extends PeerContext {
  top: PeerDocument;
  /** Tells whether a UUID is that of a feature which becomes part of another item. */
  isPart(uuid: string): boolean;
  /** What a text may look up, by its path, where the file does not store it. */
  lookups?: Record<string, string>;
}

/** The peer's ranges, which are also ours. */
export const RANGES = ["melee", "veryClose", "close", "far", "veryFar"];

const ENRICHER = /@(Lookup|Template|Damage|Effect)\[([^\]]{0,200})\](?:\{([^}]{0,200})\})?/g;
const LINK = /@UUID\[([^\]]{0,200})\]\{([^}]{0,200})\}/g;
const DUALITY = /\[\[\/dr\b([^\]]{0,200})\]\](?:\{([^}]{0,200})\})?/g;
const ROLL = /\[\[\/(?:r|roll|fr) ?([^\]]{0,200})\]\](?:\{([^}]{0,200})\})?/g;

/** Gives our word for one of the peer's. */
export function word({ words }: Scope, key: string, details?: Details): string {
  return words.text(`QUINTE.daggerheart.import.peer.${key}`, details);
}

/** Reads a value if it is one of `values`. */
export function oneOf<T extends string>(fields: PeerFields, path: string, values: readonly T[]): T | undefined {
  return fields.choice(path, Object.fromEntries(values.map((each) => [each, each])));
}

/** Reads a trait. */
export function traitAt(fields: PeerFields, path: string): Trait | undefined {
  return oneOf(fields, path, TRAITS);
}

/** Reads a list of texts. */
export function textsAt(fields: PeerFields, path: string): string[] {
  const list = fields.peek(path);
  return Array.isArray(list) ? list.flatMap((_, at) => fields.text(`${path}.${at}`) || []) : [];
}

function lookUp({ top, lookups }: Scope, path: string, name: string): string {
  const key = path.replace(/^@/, "");
  const value = key === "name" ? name : (lookups?.[key] ?? getAt(top.source, key));
  return typeof value === "string" || typeof value === "number" ? String(value) : (key.split(".").at(-1) ?? "");
}

function dualityText(scope: Scope, options: string): string {
  const [, trait = ""] = /trait=(\w+)/.exec(options) ?? [];
  const [, difficulty] = /difficulty=(\d+)/.exec(options) ?? [];
  const name = scope.words.find(`QUINTE.daggerheart.stats.${trait.toLowerCase()}`) ?? "";
  const roll = word(scope, options.includes("reaction") ? "reactionRoll" : "dualityRoll");
  return [roll, name, difficulty && `(${difficulty})`].filter(Boolean).join(" ");
}

/**
 * Turns the peer's buttons and look-ups into words. A template's button only repeats the range in its text. `name`
 * stands for the actor's.
 */
export function readable(scope: Scope, text: string, name?: string): string {
  const { top } = scope;
  const owner = name ?? (top.isActor ? top.name : word(scope, "adversary"));
  const html = safeHtml(text)
    .replace(ENRICHER, (_, tag: string, inside: string, label: string | undefined) => {
      if (tag === "Lookup") return paragraphs(lookUp(scope, inside, owner)).replace(/<\/?p>/g, "");
      return label ?? (tag === "Damage" ? (/value:([^|]*)/.exec(inside)?.[1] ?? "") : "");
    })
    .replace(LINK, (link, uuid: string, label: string) => (scope.isPart(uuid) ? label : link))
    .replace(DUALITY, (_, options: string, label: string | undefined) => label ?? dualityText(scope, options))
    .replace(ROLL, (_, dice: string, label: string | undefined) => label ?? dice);
  return html.replace(/<p>(\s|<br>)*<\/p>/g, "");
}

/** Gives the words of a rich text, with each link as its label. */
export function wordsOf(html: string): string {
  return textOf(html.replace(/@\w{1,30}\[[^\]]{0,500}\]\{([^}]{0,500})\}/g, "$1"));
}

/** Writes a paragraph that opens with a label in bold, or puts that label before a longer text. */
export function titled(label: string, html: string): string {
  const title = paragraphs(html ? `${label}:` : label).replace(/^<p>(.*)<\/p>$/, "<p><strong>$1</strong>");
  return html.startsWith("<p>") ? `${title} ${html.slice("<p>".length)}` : `${title}</p>${html}`;
}

/** Reads a document's description, and follows it with its source and its artist. */
export function describe(scope: Scope, document: PeerDocument): string {
  return readable(scope, document.text("description")) + creditOf(scope, document);
}

/** Reads a document's source and its artist, as a paragraph. */
export function creditOf(scope: Scope, document: PeerDocument): string {
  const [source, page, artist] = ["source", "page", "artist"].map((key) => document.text(`attribution.${key}`));
  const credit = [source, page && `p. ${page}`, artist].filter(Boolean).join(", ");
  return credit && paragraphs(word(scope, "credit", { credit }));
}
