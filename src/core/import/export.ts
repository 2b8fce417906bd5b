// Writes entries back as files that the reader takes. With no entries, the same files are templates.
import { getAt, isData, isList, same, type Data } from "../rules/paths.ts";
import { conform, type Field } from "../rules/schema.ts";
import { RowDraft } from "./draft.ts";
import { EFFECTS, EXACT } from "./effects.ts";
import { cleanHtml, readRichText, textOf } from "./fields/html.ts";
import { mainNumber } from "./fields/records.ts";
import { canonical, inner } from "./fields/stored.ts";
import { OWN } from "./fields/targets.ts";
import { writeDelimited } from "./formats/delimited.ts";
import type { Entry, Target } from "./importer.ts";
import type { Kind } from "./kind.ts";
import { headerFor } from "./mapping.ts";
import { comparable } from "./plan.ts";
import { ImportError } from "./problems.ts";
import { readTable } from "./read.ts";
import { numberText, tidy } from "./table.ts";

/** Gives an entry with only what a file may hold. */
function exported(kind: Kind, { name, type, img, system, items }: Entry): Entry {
  const owned = items?.flatMap((item) => {
    const own = kind.siblings.find((each) => each.type === item.type);
    return own ? [exported(own, item)] : [];
  });
  const picture = img && !img.endsWith(`/${type}.svg`) ? { img } : {};
  return { name, type, ...picture, system: conform(kind.shape, system) as Data, ...(owned && { items: owned }) };
}

/** Gives a stored document with all that another world can use: what belongs to play, its ids, effects and token. */
function exportedWhole(kind: Kind, stored: Entry & { effects?: unknown[] }): Data {
  const { _id, name, type, img, prototypeToken, effects, items } = stored;
  const owned = items?.flatMap((item) => {
    const own = kind.siblings.find((each) => each.type === item.type);
    return own ? [exportedWhole(own, item)] : [];
  });
  // Its effects are given as Foundry stores them, if it comes from there.
  const system = { ...(conform(kind.whole, stored.system) as Data), ...(effects && { [EFFECTS]: undefined }) };
  return { _id, name, type, img, system, prototypeToken, effects, items: owned };
}

/** Writes entries as JSON. A character is written whole. With no entries, it writes a blank one as a template. */
export function exportJson(kind: Kind, entries: readonly Entry[]): string {
  const write = (kind.role ?? "npc") === "npc" || entries.length === 0 ? exported : exportedWhole;
  const blank: Entry = { name: "", type: kind.type, system: {}, ...(kind.document === "Actor" && { items: [] }) };
  const all = entries.length > 0 ? entries : [blank];
  return `${JSON.stringify(
    all.map((entry) => write(kind, entry)),
    null,
    2,
  )}\n`;
}

/** Writes a value as a person would type it. */
export function readableText(kind: Kind, id: string, field: Field, value: unknown): string {
  const shape = inner(field);
  if (typeof value === "number") return numberText(value).replace(".", kind.words.language === "fr" ? "," : ".");
  if (typeof value === "boolean") return kind.words.text(`QUINTE.core.import.${value ? "yes" : "no"}`);
  if (typeof value === "string") {
    return shape.kind === "choice" ? kind.labelOf(shape, value) : shape.kind === "html" ? textOf(value) : value;
  }
  if (shape.kind === "list" && isList(value)) {
    return (
      value.map((each) => readableText(kind, id, shape.of, each)).join("; ") || (shape.initial.length > 0 ? "–" : "")
    );
  }
  if (shape.kind !== "object" || !isData(value)) return "";
  const number = mainNumber(shape.fields);
  const parts = Object.entries(shape.fields).filter(([key, each]) => key !== number && each.kind !== "id");
  const [head, ...others] = parts;
  const tags = others.flatMap(([key, each]) => {
    if (same(value[key], conform(each)) && !(each.kind === "choice" && "name" in value)) return [];
    const [text, label] = [
      readableText(kind, `${id}.${key}`, each, value[key]),
      kind.targets.byId.get(`${id}.${key}`)?.label,
    ];
    const title = label?.replace(/.* › /, "") ?? key;
    return value[key] === true ? [title] : inner(each).kind === "choice" ? [text] : [`${title}: ${text}`];
  });
  const lead = "name" in value ? String(value.name) : head ? readableText(kind, id, head[1], value[head[0]]) : "";
  const chosen = "name" in value && head && head[0] !== "name" ? [readableText(kind, id, head[1], value[head[0]])] : [];
  const aside = [...chosen, ...tags].filter((tag) => !tag.endsWith(`: ${lead}`)).join(", ");
  const amount = number ? Number(value[number]) : null;
  return [lead, amount === null ? "" : `${amount < 0 ? "" : "+"}${amount}`, aside && `(${aside})`]
    .filter(Boolean)
    .join(" ");
}

/** Writes a value for a cell: in its readable form if that reads back the same, else in its exact form. */
function cellFor(kind: Kind, { id, shape }: Target, value: unknown): string {
  if (value === null || value === undefined) return "";
  if (EXACT.includes(id)) return same(value, []) ? "" : JSON.stringify(value);
  const text = readableText(kind, id, shape, value);
  if (shape.kind === "html" && typeof value === "string") return readRichText(text) === cleanHtml(value) ? text : value;
  if (!isList(value) && inner(shape).kind !== "choice") return text;
  try {
    const back = text ? new RowDraft(kind).parse(id, tidy(text)) : undefined;
    if (same(canonical(shape, back), canonical(shape, value))) return text;
  } catch (error) {
    if (!(error instanceof ImportError)) throw error;
  }
  return typeof value === "string" ? value : JSON.stringify(value);
}

/** Writes entries as CSV. With no entries, it writes the headers as a template. */
export function exportCsv(kind: Kind, given: readonly Entry[]): string {
  const entries = given.map((entry) => exported(kind, entry));
  const { spell, needs, extra = {} } = kind.rules;
  const stored = (target: Target): boolean => !target.id.startsWith("@") && !(target.id.replace(/\..*/, "") in extra);
  const all = [...kind.targets.byId.values()];
  const own = (id: string | undefined): Target[] => all.filter((target) => target.id === id);
  // A template spreads the list that makes the kind what it is over a column for each part.
  const spread = entries.length > 0 ? undefined : all.find(({ list }) => list && needs?.includes(list))?.list;
  const isLeaf = ({ id, list, shape }: Target): boolean =>
    (!list || list === spread) && id !== spread && (inner(shape).kind !== "object" || EXACT.includes(id));
  const leaves = all.filter((target) => stored(target) && isLeaf(target));
  const isLast = ({ id, hidden }: Target): number => (hidden ? 2 : Number(id === kind.prose));
  const targets = [
    ...own(OWN.name),
    ...leaves.sort((a, b) => isLast(a) - isLast(b)),
    ...own(spell?.field),
    ...own(OWN.items),
    ...own(OWN.img),
  ];
  const mapping = targets.map(({ id }) => id);

  const rows = entries.map((entry) => {
    const items = entry.items ?? [];
    const base = targets.map((target) => (stored(target) ? cellFor(kind, target, getAt(entry.system, target.id)) : ""));
    const cellsWith = (id: string, text: string): string[] => {
      const texts = { [OWN.name]: entry.name, [OWN.img]: entry.img, [id]: text };
      return mapping.map((each, at) => texts[each] ?? base[at] ?? "");
    };
    if (spell && items.length > 0) {
      const cells = cellsWith(spell.field, spell.text(items));
      const back = readTable(kind, { headers: mapping, rows: [{ number: 1, cells }], problems: [] }, mapping).rows[0]
        ?.entry;
      const slugged = back && { ...back, system: { ...back.system, slug: entry.system.slug } };
      if (slugged && same(comparable(kind, slugged), comparable(kind, entry))) return cells;
    }
    return cellsWith(OWN.items, items.length > 0 ? JSON.stringify(items) : "");
  });
  const shown = targets.map(
    (target, at) => !(target.hidden || target.id === OWN.img) || rows.some((cells) => cells[at]),
  );
  const lines = [targets.map((target) => headerFor(kind, target)), ...rows].map((cells) =>
    cells.filter((_, at) => shown[at]),
  );
  // A French spreadsheet expects semicolons.
  return writeDelimited(lines, kind.words.language === "fr" ? ";" : ",");
}
