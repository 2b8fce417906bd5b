// Finds room for new tokens on a scene. Every figure is in pixels.

/** Describes a rectangle by its top left corner. */
export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** Sets how many cells away from its anchor a token may land. */
const REACH = 12;

function overlap(a: Box, b: Box): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

function inside(box: Box, area: Box): boolean {
  const [right, bottom] = [area.x + area.width, area.y + area.height];
  return box.x >= area.x && box.y >= area.y && box.x + box.width <= right && box.y + box.height <= bottom;
}

function distance(a: Box, b: Box): number {
  return Math.hypot(a.x + a.width / 2 - b.x - b.width / 2, a.y + a.height / 2 - b.y - b.height / 2);
}

/** Gives the cell at the middle of an area. */
export function middleCell(area: Box, cell: number): Box {
  const half = (length: number): number => Math.floor(length / cell / 2) * cell;
  return { x: area.x + half(area.width), y: area.y + half(area.height), width: cell, height: cell };
}

/** Finds the free place nearest to `anchor`, a whole number of cells from it. With no room left, it is the anchor's. */
export function freePlace(
  { width, height }: Pick<Box, "width" | "height">,
  anchor: Box,
  { area, cell, taken }: { area: Box; cell: number; taken: readonly Box[] },
): Box {
  const steps = Array.from({ length: 2 * REACH + 1 }, (_, index) => (REACH - index) * cell);
  const places = steps
    .flatMap((dx) => steps.map((dy) => ({ x: anchor.x + dx, y: anchor.y + dy, width, height })))
    .sort((a, b) => distance(a, anchor) - distance(b, anchor));
  const isFree = (box: Box): boolean => inside(box, area) && !taken.some((other) => overlap(box, other));
  return places.find(isFree) ?? { x: anchor.x, y: anchor.y, width, height };
}
