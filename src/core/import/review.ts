// What is wrong with a table as a whole, before any of its rows is read.
import { OWN } from "./fields/targets.ts";
import type { Kind } from "./kind.ts";
import { candidatesFor, repeats, samplesOf, type Mapping } from "./mapping.ts";
import { shortForms } from "./names.ts";
import { excerpt, type Problem } from "./problems.ts";
import type { Table } from "./table.ts";

const SPREADSHEET_ERROR = /^#(REF!|N\/A|NAME\?|NOM\?|VALUE!|VALEUR!|DIV\/0!|NUM!|NOMBRE!|ERROR!)$/;

/** Says why a table gave no entry. */
export function noEntry({ headers }: Table): Problem {
  const found = excerpt(headers.join(", "));
  return found ? { level: "error", code: "onlyHeader", details: { found } } : { level: "error", code: "noRows" };
}

/** Finds the signs of another system's Foundry documents: a type that is not ours, and data that fits no field. */
function otherSystem(kind: Kind, table: Table, mapping: Mapping): Problem | null {
  const { headers } = table;
  const type = samplesOf(table, headers.indexOf("type")).find((each) => !each.startsWith(kind.ruleset));
  const data = headers.includes("_id") ? /^(system|data)\./ : /^system\./;
  const unread = headers.some((header, at) => data.test(header) && !mapping[at] && samplesOf(table, at, 1).length > 0);
  return type && unread ? { level: "error", code: "otherSystem", details: { type: excerpt(type) } } : null;
}

function leftOut(kind: Kind, column: string, mapping: Mapping): Problem {
  const near = [column, shortForms(column).at(-1) ?? ""].flatMap((header) => candidatesFor(kind, header));
  const guess = near.find(({ target }) => !target.hidden)?.target;
  if (guess && mapping.includes(guess.id) && !repeats(guess))
    return { level: "warning", code: "twice", details: { field: guess.label }, column };
  return guess
    ? { level: "warning", code: "unsure", details: { field: guess.label }, column }
    : { level: "warning", code: "leftOut", column };
}

/** Reports the first cell that was decoded wrongly, and each that holds a spreadsheet's error in place of text. */
function damagedCells(kind: Kind, { headers, rows }: Table, mapping: Mapping): Problem[] {
  const problems: Problem[] = [];
  const worded = mapping.map((id) => /^(text|paragraph|html)$/.test(kind.targets.byId.get(id)?.shape.kind ?? ""));
  let garbled = false;
  for (const { number: row, cells } of rows) {
    for (const [at, text] of cells.entries()) {
      const isGarbled: boolean = !garbled && /\ufffd|Ã[©¨ª§¢®´]|â€/.test(text);
      if (!isGarbled && !(worded[at] && SPREADSHEET_ERROR.test(text))) continue;
      garbled ||= isGarbled;
      const code = isGarbled ? "garbled" : "spreadsheetError";
      problems.push({ level: "warning", code, details: { text: excerpt(text) }, row, column: headers[at] });
    }
  }
  return problems;
}

/** Lists what is wrong with a table and its mapping. */
export function review(kind: Kind, table: Table, mapping: Mapping): Problem[] {
  if (table.rows.length === 0) return [noEntry(table)];
  const foreign = otherSystem(kind, table, mapping);
  if (foreign) return [foreign];
  const found = excerpt(table.headers.join(", "));
  if (!mapping.includes(OWN.name)) return [{ level: "error", code: "noNameColumn", details: { found } }];

  const problems: Problem[] = [];
  table.headers.forEach((column, at) => {
    const target = kind.targets.byId.get(mapping[at] ?? "");
    if (target && !repeats(target) && mapping.indexOf(target.id) < at)
      problems.push({ level: "error", code: "twice", details: { field: target.label }, column });
    if (target || samplesOf(table, at, 1).length === 0) return;
    problems.push(leftOut(kind, column, mapping));
  });
  return [...problems, ...damagedCells(kind, table, mapping)];
}
