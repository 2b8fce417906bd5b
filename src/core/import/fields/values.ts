// Reads a cell by the shape of its field, unless the ruleset has a parser of its own for it.
import { isData, isList, type Data } from "../../rules/paths.ts";
import type { Field, Schema } from "../../rules/schema.ts";
import { EXACT } from "../effects.ts";
import { parseJson } from "../formats/json.ts";
import type { Choice, Draft, Target } from "../importer.ts";
import { excerpt, fail } from "../problems.ts";
import { entriesOf, isNone, misread, partsOf, plain, readBool, readDice, readNumber } from "./cells.ts";
import { readRichText } from "./html.ts";
import { readRecord, readRecords, readTag, runOn } from "./records.ts";
import { checked, inner, isNumeric } from "./stored.ts";

const MOST_ENTRIES = 200;
/** The fields where a dash means zero, whatever a new entry would start with. */
const AMOUNT = /(^|\.)(bonus|damage|menace|protection|score|refoulement|stress\.max)$/;
const NO_AMOUNT = /^(none|nil|aucun|neant|rien|sans)/;

function withinLimits(shape: Field, value: number, draft: Draft): number {
  const { min = -Infinity, max = Infinity } = isNumeric(shape) ? shape : {};
  if (value < min) draft.warn("belowUsual", { value, min });
  if (value > max) draft.warn("aboveUsual", { value, max });
  return value;
}

function readChoice(shape: Choice, text: string, { kind }: Draft): string {
  const chosen = kind.choose(shape, text);
  if (chosen !== undefined) return chosen;
  const labels = shape.values.slice(0, 12).map((value) => kind.labelOf(shape, value));
  return fail("notChoice", { text: excerpt(text), choices: labels.join(", ") + (shape.values.length > 12 ? "…" : "") });
}

function readGroup({ id, shape }: Target, fields: Schema, text: string, draft: Draft): Data | null {
  const keys = Object.keys(fields);
  const part = (key: string, typed: string): [string, unknown] => [key, draft.parse(`${id}.${key}`, typed)];
  if (shape.kind === "nullable" && /^(yes|true|oui|vrai|x|no|false|non|faux)$/.test(plain(text))) {
    return readBool(text) ? {} : null;
  }
  if ("sides" in fields && "count" in fields) {
    const { bonus, ...dice } = readDice(text);
    return "bonus" in fields ? { ...dice, bonus } : bonus === 0 ? dice : misread("notDice", text);
  }
  const numbers = keys.filter((key) => isNumeric(inner(fields[key] ?? shape)));
  const parts = /^[^\p{L}]*$/u.test(plain(text).replace(/none|aucun|(?<=\d) ?[dm]\b/g, "")) ? partsOf(text) : [];
  if (parts.length === 1 && "max" in fields) return Object.fromEntries([part("max", text)]);
  // A number alone cannot make an optional group that begins with a choice, such as the trait of a roll.
  if (parts.length > 0 && shape.kind === "nullable" && fields[keys[0] ?? ""]?.kind === "choice")
    misread("notEntry", text);
  if (parts.length === numbers.length && parts.length > 0) {
    return Object.fromEntries(numbers.map((key, at) => part(key, parts[at] ?? "")));
  }
  const record: Data = {};
  if (
    text.length < 5000 &&
    entriesOf(text)
      .flatMap(runOn)
      .every((entry) => readTag(id, fields, entry, record, draft))
  )
    return record;
  if (numbers.length > 1)
    return parts.length > 0
      ? fail("partCount", { text: excerpt(text), count: numbers.length })
      : misread("notEntry", text);
  return readRecord(id, fields, text, draft);
}

function readList(target: Target, of: Field, text: string, draft: Draft): unknown[] {
  const whole = of.kind === "choice" && draft.kind.choose(of, text) !== undefined;
  const wordy = of.kind === "object" && Object.values(of.fields).some(({ kind }) => kind === "paragraph");
  const spaced = of.kind === "choice" ? text.slice(0, 500).replace(/[/&+]| (?:and|et) /gi, ",") : text;
  const lines = (): string[] => text.split("\n").filter((line) => line.trim());
  const entries = whole ? [text] : wordy && text.includes(":") ? lines() : entriesOf(spaced);
  if (entries.length > MOST_ENTRIES) fail("tooManyEntries", { max: MOST_ENTRIES });
  if (of.kind === "object") return readRecords(target.id, of.fields, entries, !/[\n;|]/.test(text), draft);
  return entries.map((entry) => byShape({ ...target, shape: of }, entry, draft));
}

function byShape(target: Target, text: string, draft: Draft): unknown {
  const shape = inner(target.shape);
  if (isNumeric(shape)) {
    const number = target.id === "quantity" ? text.replace(/^[x×] ?|(?<=\d) ?[x×]$/i, "") : text;
    return withinLimits(shape, readNumber(number, { whole: shape.kind !== "number", units: target.units }), draft);
  }
  switch (shape.kind) {
    case "bool":
      // A column "Quick" may hold "Quick" for yes.
      return draft.kind.targets.names.find(text)[0]?.value === target || readBool(text);
    case "choice":
      return readChoice(shape, text, draft);
    case "html":
      return readRichText(text);
    case "object":
      return readGroup(target, shape.fields, text, draft);
    case "list":
      return readList(target, shape.of, text, draft);
    case "text":
      return text.replaceAll("\n", " ");
    default:
      return text;
  }
}

/** Reads a dash or an "n/a": as nothing where the field can hold nothing, else as its default, with a warning. */
function readNone({ id, label, shape, list }: Target, text: string, draft: Draft): unknown {
  if (shape.kind === "nullable") return null;
  if (shape.kind === "list") return [];
  if (shape.kind === "bool") return false;
  const optional =
    shape.kind === "object" ? Object.keys(shape.fields).filter((key) => shape.fields[key]?.kind === "nullable") : [];
  if (optional.length > 0) return Object.fromEntries(optional.map((key) => [key, null]));
  // A needed field gets its warning once the whole row is read.
  if (draft.kind.rules.needs?.includes(id)) return undefined;
  if (isNumeric(shape) && (shape.min ?? 0) <= 0) {
    const isZero = /^[-/]/.test(plain(text)) ? shape.initial === 0 || AMOUNT.test(id) : NO_AMOUNT.test(plain(text));
    if (isZero) return 0;
  }
  // A dash in a spare column of a list, such as "Experience 2", stands for no entry.
  if (!list || draft.kind.rules.needs?.includes(list)) draft.warn("defaulted", { text, field: label });
  return undefined;
}

/** Reads the value of a cell that is not empty. Undefined leaves the field at its default. */
export function readValue(target: Target, text: string, draft: Draft): unknown {
  const shape = inner(target.shape);
  if ((shape.kind === "list" || shape.kind === "object") && /^(\[\s*[\]{["\d]|\{\s*")/.test(text)) {
    const exact = parseJson(text);
    if (isList(exact) || isData(exact)) return checked(target.shape, exact, target.id);
  }
  const own = draft.kind.rules.cells?.[target.id];
  const worded = ["text", "paragraph", "html", "id"].includes(shape.kind);
  if (!worded && isNone(text) && !(shape.kind === "choice" && draft.kind.choose(shape, text)))
    return readNone(target, text, draft);
  if (EXACT.includes(target.id)) fail("wrongShape", { path: target.label, text: excerpt(text) });
  return own ? own(text, draft) : byShape(target, text, draft);
}

/**
 * Reads a cell by its field's shape alone. A ruleset's parser calls it for the forms that it does not handle itself.
 */
export function readPlainly(id: string, text: string, draft: Draft): unknown {
  const target = draft.kind.targets.byId.get(id);
  return target && byShape(target, text, draft);
}
