// Reads the GM's list of names for the cells of the TMR.
import { isCell, typedCell } from "../tmr.ts";

/** The most characters in a cell's name. */
export const LONGEST_NAME = 60;

/** The names that a list gives, by cell, and its lines that give none. */
export interface CellList {
  names: Record<string, string>;
  unread: string[];
}

function linesOf(text: string): string[] {
  if (!/^\s*[[{]/.test(text)) return text.split(/\r\n?|\n/);
  const nameIn = (value: unknown): unknown => {
    const { name, nom, label } = Object(value) as Record<string, unknown>;
    return typeof value === "string" ? value : (name ?? nom ?? label ?? "");
  };
  try {
    return Object.entries(JSON.parse(text) as object).map(([key, value]) => {
      const { cell = key } = Object(value) as { cell?: unknown };
      return `${String(cell)}\t${String(nameIn(value))}`;
    });
  } catch {
    return text.split(/\r\n?|\n/);
  }
}

/** Reads lines such as "A1 Name" or "A1;Terrain;Name", whose last column is the name, or JSON with a name for each cell. */
export function readCellList(text: string): CellList {
  const list: CellList = { names: {}, unread: [] };
  for (const line of linesOf(text)
    .map((each) => each.trim())
    .filter(Boolean)) {
    const [, typed = "", rest = ""] = /^"?([a-z]\d{1,2})\b"?(.*)$/i.exec(line) ?? [];
    // A comma parts columns only where it follows the cell, so that a name may hold one.
    const columns = rest.startsWith(",") ? (rest.match(/"[^"]*"|[^,]+/g) ?? []) : rest.split(/[\t;|]/);
    const name = columns
      .map((each) =>
        each
          .replace(/^[\s":=·–—-]+/, "")
          .replaceAll('"', "")
          .trim(),
      )
      .findLast(Boolean);
    if (isCell(typedCell(typed)) && name && name.length <= LONGEST_NAME) list.names[typedCell(typed)] = name;
    else list.unread.push(line.slice(0, LONGEST_NAME));
  }
  return list;
}
