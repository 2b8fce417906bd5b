// Features as text: where one ends and the next begins, and what kind each is.
import { plain } from "../../../core/import/fields/cells.ts";
import { paragraphs, readRichText, textOf } from "../../../core/import/fields/html.ts";
import type { Draft } from "../../../core/import/importer.ts";
import { excerpt, fail } from "../../../core/import/problems.ts";
import { finish } from "../../../core/import/steps.ts";
import { conform, field, type ValueOf } from "../../../core/rules/schema.ts";
import { unhyphenated, unmarked } from "./pasted.ts";

export const KINDS = ["passive", "action", "reaction"] as const;

const FEATURE = field.object({
  name: field.text(),
  text: field.paragraph(),
  kind: field.nullable(field.choice("QUINTE.daggerheart.kinds", KINDS)),
});
export const FEATURES = field.list(FEATURE);
export type Feature = ValueOf<typeof FEATURE>;

const MOST_FEATURES = 100;
const KIND = "(action|r[eé]action|passi(?:ve|f))";
const KINDED = new RegExp(`^([^:]{1,100}?) ?(?:[-–—] ?${KIND}|[([]${KIND}[)\\]]) ?(?:[:.] ?|$)`, "i");
/** Between two features on one line. */
const RUN_ON = /(?<=[.!;]|\.\)) (?=[^.:;!]{1,60} (?:[-–—] |\()(?:action|r[eé]action|passi(?:ve|f))\)? ?:)/i;
const NAMED = /^([^:.,;]{1,60}):/;

/** "Bite - Action: …" in its three parts. */
export function kindedHead(line: string): Feature | null {
  const [head, name = "", dashed, bracketed] = KINDED.exec(line.replace(/^[-•] /, "")) ?? [];
  if (head === undefined) return null;
  const word = plain(dashed ?? bracketed ?? "");
  const text = line.slice(line.indexOf(head) + head.length).trim();
  return { name: name.trim(), kind: KINDS.find((kind) => kind === word) ?? "passive", text };
}

function namedHead(line: string): Feature | null {
  const [head, name = ""] = NAMED.exec(line) ?? [];
  return head === undefined
    ? null
    : { name: name.replace(/^[-•] /, "").trim(), kind: null, text: line.slice(head.length).trim() };
}

/** One feature or several. A line that starts none goes on with the one before, as text copied from a page does. */
export function readFeatures(text: string): Feature[] {
  const lines = finish(unhyphenated(text.split("\n").map((line) => ({ text: unmarked(line) }))))
    .flatMap((line) => line.text.split(RUN_ON))
    .filter(Boolean);
  const kinded = lines.some(kindedHead);
  const features: Feature[] = [];
  let ended = true;
  for (const line of lines) {
    const last = features.at(-1);
    const head = kindedHead(line) ?? (kinded && last ? null : namedHead(line));
    if (head) features.push(head);
    else if (last) last.text += (last.text === "" ? "" : ended || /^[-•] /.test(line) ? "\n" : " ") + line;
    else if (/^\p{L}[^.\d]{0,40}$/u.test(line)) features.push({ name: line, kind: null, text: "" });
    else features.push({ name: "", kind: null, text: line });
    if (features.length > MOST_FEATURES) fail("tooManyEntries", { max: MOST_FEATURES });
    ended = ".:!?".includes(line.slice(-1));
  }
  return features;
}

/** The features of a row, each with its kind taken off the end of its name. */
export function featuresOf(draft: Draft, path = "features"): Feature[] {
  return conform(FEATURES, draft.list(path)).flatMap((given) => {
    const head = kindedHead(unmarked(given.name));
    if (!given.name && !given.text) return [];
    if (!head) return [given];
    // What follows the kind, such as a countdown, opens the text.
    return [
      { name: head.name, kind: given.kind ?? head.kind, text: [head.text, given.text].filter(Boolean).join("\n") },
    ];
  });
}

/** Says that a sentence of a feature holds a rule that no field was filled from. */
export function warnUnread(draft: Draft, name: string, sentence: string | undefined): void {
  if (sentence !== undefined) draft.warn("staysText", { name: excerpt(name), text: excerpt(sentence) });
}

/** Adds a row's features to its description, and gives their names and texts. */
export function describeFeatures(draft: Draft, path = "features"): { name: string; words: string }[] {
  const isGear = !!draft.kind.rules.needs;
  return featuresOf(draft, path).flatMap(({ name, text }) => {
    const html = readRichText(text);
    const words = textOf(html);
    // Where gear's features are named, a text with no name is what is left of one that was removed.
    if (!name && isGear && draft.mapped.has("features.name")) {
      draft.warn("namelessFeature", { text: excerpt(words) }, draft.mapped.get("features.name"));
      return [];
    }
    const label = paragraphs(name && words ? `${name}:` : name);
    // Gear has one short feature, and any other item has several to tell apart.
    const title = isGear ? label : label.replace(/^<p>(.*)<\/p>$/, "<p><strong>$1</strong></p>");
    draft.describe(
      title && html.startsWith("<p>") ? `${title.slice(0, -"</p>".length)} ${html.slice("<p>".length)}` : title + html,
    );
    return [{ name, words }];
  });
}
