// Guesses which field each column holds: by its header, and by its values where the header could mean several.
import { EXACT } from "./effects.ts";
import { RowDraft } from "./draft.ts";
import { inner, readPicture } from "./fields/stored.ts";
import { OWN } from "./fields/targets.ts";
import type { Target } from "./importer.ts";
import type { Kind } from "./kind.ts";
import { shortForms, wordsOf } from "./names.ts";
import { ImportError } from "./problems.ts";
import type { Table } from "./table.ts";

/** Gives each column the id of its target. The id is empty for a column that is left out. */
export type Mapping = string[];

interface Candidate {
  target: Target;
  rank: number;
}

const SAMPLES = 12;
const LANGUAGE = /^(.+?)[\s._([-]+(en|fr|vo|vf)[)\]]?$/i;

/** The outer keys that only group a JSON record's fields, and say nothing of them. */
const WRAPPER =
  /^(system|data|stats?|statistics|statblock|attributes|properties|fields|details|info|general|core|resources|vitals|combat|defen[cs]es?|statistiques|attributs|ressources)$/i;
/** The words in a header's brackets that leave its meaning as it is. */
const REMARK = new Set(
  wordsOf(
    "optional required optionnel facultatif obligatoire number text integer points pts dice d m metres meters max total yes no oui non y n o",
  ),
);

/** Lists the forms that a header may be known by, the surest first: "stats.hp.value" is also "hp.value" and "hp". */
function formsOf(header: string): string[] {
  const segments = header.slice(0, 200).split(".");
  const first = segments.findIndex((each, at) => !WRAPPER.test(each) || at === segments.length - 1);
  const tails = segments.slice(0, first + 1).map((_, at) => segments.slice(at).join("."));
  const bare = tails.map((tail) => tail.replace(/(?<!\.\d+)\.(value|valeur)$|\.(text|name)$/i, ""));
  return [...new Set([...tails, ...bare].flatMap(shortForms))];
}

/** Tells whether a header still means `target` with its aside: "Health (HP)" does, and "Health (per head)" may not. */
function fitsAside(kind: Kind, target: Target, aside: string): boolean {
  if (target.id.startsWith("@") || /^(html|paragraph|list)$/.test(target.shape.kind)) return true;
  const shape = inner(target.shape);
  const isKnown = (word: string): boolean =>
    /^\d/.test(word) ||
    REMARK.has(word) ||
    target.units.includes(word) ||
    (shape.kind === "choice" && !!kind.choose(shape, word));
  const named = (name: string): boolean =>
    kind.targets.names.find(name).some(({ value }) => value === target || value.id.startsWith(`${target.id}.`));
  return wordsOf(aside).every((word) => isKnown(word) || named(word)) || named(aside);
}

/** Lists the targets that a header may mean, the surest first. */
export function candidatesFor(kind: Kind, header: string): Candidate[] {
  const { names, byId } = kind.targets;
  const exact = byId.get(header.replace(/^system\./, ""));
  const found: Candidate[] = exact && /[.A-Z]/.test(header.slice(1)) ? [{ target: exact, rank: -1 }] : [];
  const [, unmarked, language] = LANGUAGE.exec(header.slice(0, 200)) ?? [];
  const foreign = language?.toLowerCase().replace("vo", "en").replace("vf", "fr") !== kind.words.language;
  const forms = [...formsOf(header), ...(unmarked ? formsOf(unmarked) : [])];
  const aside = /[(:[](.*)/.exec((unmarked ?? header).slice(0, 200))?.[1];
  forms.forEach((form, order) => {
    const doubt = order * 10 + (unmarked && foreign ? 5 : 0);
    // A part of a list's entry is never one of the document's own fields.
    if (order > 0 && /\.\d+\./.test(header) && !/^\D.*\d/.test(form)) return;
    for (const { value, rank } of names.find(form)) {
      if (!aside || form.includes(aside) || fitsAside(kind, value, aside))
        found.push({ target: value, rank: rank + doubt });
    }
    if (!/\d/.test(form)) return;
    for (const { value, rank } of names.find(form.replace(/(n°|#)? ?\d+/g, " "))) {
      if (repeats(value)) found.push({ target: value, rank: rank + doubt });
    }
  });
  return found.sort((a, b) => a.rank - b.rank);
}

/** Gives the shortest label that can mean this field only. */
export function headerFor(kind: Kind, target: Target): string {
  const { label, id } = target;
  const means = (header: string): boolean => {
    const [first, second] = candidatesFor(kind, header).filter(
      (each, at, all) => at === 0 || each.target !== all[0]?.target,
    );
    return first?.target === target && first.rank < 10 && second?.rank !== first.rank;
  };
  const last = (text: string): string => text.replace(/.* › /, "");
  // A part goes by its own label, unless another field has the same.
  const alone = [...kind.targets.byId.values()].every((each) => each === target || last(each.label) !== last(label));
  const forms = [...(alone && last(label).includes(" ") ? [last(label)] : []), label.replaceAll(" › ", " - ")];
  return forms.find((each) => !target.hidden && means(each)) ?? (id.startsWith("@") ? id.slice(1) : `system.${id}`);
}

/** Tells whether several columns may fill one target. */
export function repeats({ id, list, shape }: Target): boolean {
  return list !== undefined || shape.kind === "list" || shape.kind === "html" || id === OWN.more;
}

/** Counts the fields that a row's cells name, to tell how much it looks like a header. */
export function headerScore(kind: Kind, cells: readonly string[]): number {
  const known = cells
    .slice(0, 80)
    .flatMap((cell) => (cell && cell.length < 80 ? (candidatesFor(kind, cell)[0] ?? []) : []));
  return new Set(known.map(({ target }) => target)).size;
}

/** Gives a column's first distinct values. */
export function samplesOf({ rows }: Table, column: number, most = SAMPLES): string[] {
  const samples = new Set<string>();
  for (const { cells } of rows) {
    if (cells[column]) samples.add(cells[column]);
    if (samples.size === most) break;
  }
  return [...samples];
}

function accepts(kind: Kind, target: Target, text: string): boolean {
  try {
    if (target.id === OWN.type) return /^[a-z]+[A-Z]/.test(text) || kind.siblings.some((each) => each.isCalled(text));
    if (target.id === OWN.items) return text.startsWith("[");
    if (target.id === OWN.img) readPicture(text);
    else new RowDraft(kind).parse(target.id, text);
    return true;
  } catch (error) {
    if (error instanceof ImportError) return false;
    throw error;
  }
}

/** Tells whether a header names two fields equally well, so that neither is sure. */
function isTied([first, ...others]: readonly Candidate[]): boolean {
  return others.some(({ target, rank }) => rank === first?.rank && target !== first.target);
}

/** Guesses the target of every column. */
export function guessMapping(kind: Kind, table: Table): Mapping {
  const claims = table.headers.flatMap((header, column) => {
    const named = candidatesFor(kind, header);
    const samples = named.length > 0 ? samplesOf(table, column) : [];
    // A column of "Abilities" that people typed is text, and no list in its exact form.
    const candidates = named.filter(
      ({ target }) => !EXACT.includes(target.id) || samples.every((text) => /^[[{]/.test(text)),
    );
    const fitting = candidates.filter(
      ({ target }) => 2 * samples.filter((text) => accepts(kind, target, text)).length >= samples.length,
    );
    if (isTied(fitting)) return [];
    // A sure header over values that do not fit is kept, so that each of them gets its message. That of a group on the
    // side is not, unless one value fits: a "Roll" of 7 may be a row's number on a random table, and a "Cost" a price.
    const { cells, needs } = kind.rules;
    const isMeant = (target: Target): boolean =>
      inner(target.shape).kind !== "object" ||
      Boolean(cells?.[target.id] ?? needs?.includes(target.id)) ||
      samples.some((text) => accepts(kind, target, text));
    const sure = candidates
      .slice(0, 1)
      .filter(({ target, rank }) => rank < 10 && !target.id.startsWith("@") && isMeant(target));
    const doubt = (fitting.length > 0 ? 0 : 100) + (samples.length > 0 ? 0 : 0.5);
    return (fitting.length > 0 ? fitting : sure).map(({ target, rank }) => ({ column, target, rank: rank + doubt }));
  });
  const mapping: Mapping = table.headers.map(() => "");
  const taken = new Map<Target, number>();
  const settled = new Set<number>();
  for (const { column, target, rank } of claims.sort((a, b) => a.rank - b.rank)) {
    const header = table.headers[column] ?? "";
    const first = taken.get(target);
    if (settled.has(column)) continue;
    if (first !== undefined && (!repeats(target) || (LANGUAGE.test(header) && rank > first))) {
      // The same header twice, or in two languages, does not come to mean something else.
      if (Math.abs(rank - first) < 1e-9 || LANGUAGE.test(header)) settled.add(column);
      continue;
    }
    mapping[column] = target.id;
    settled.add(column);
    taken.set(target, first ?? rank);
  }
  return mapping;
}
