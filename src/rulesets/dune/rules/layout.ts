// Where the board's zones are drawn. They stand in two columns, so that every link can run between them and never
// passes behind a third zone.
import { linkId, type Board } from "./board.ts";

/** The middle and the inner edge of each column, in hundredths of the board's width. The styles use the same figures. */
const LEFT = { middle: 21, edge: 42 };
const RIGHT = { middle: 79, edge: 58 };

/** Holds a zone's place in the grid, counted from 1. */
export interface Cell {
  row: number;
  column: number;
}

/** Gives the cell of the zone at `index`. The rows run to and fro, so that each zone is beside the one before it. */
export function cellOf(index: number): Cell {
  return { row: Math.floor(index / 2) + 1, column: [1, 2].includes(index % 4) ? 2 : 1 };
}

function pathBetween(a: Cell, b: Cell): string {
  const [from, to] = [a.column === 1 ? LEFT : RIGHT, b.column === 1 ? LEFT : RIGHT];
  const [top, bottom] = [a.row * 100 - 50, b.row * 100 - 50];
  if (from !== to) return `M${from.edge} ${top}L${to.edge} ${bottom}`;
  if (b.row - a.row === 1) return `M${from.middle} ${top}V${bottom}`;
  return `M${from.edge} ${top}C50 ${top} 50 ${bottom} ${from.edge} ${bottom}`;
}

/** Gives an SVG path for each link, on a drawing that is 100 wide and 100 high for each row. */
export function linkPaths({ zones, links }: Pick<Board, "zones" | "links">): string[] {
  const linked = new Set(links.map(({ id }) => id));
  return zones.flatMap((a, first) =>
    zones.flatMap((b, second) =>
      first < second && linked.has(linkId(a.id, b.id)) ? pathBetween(cellOf(first), cellOf(second)) : [],
    ),
  );
}
