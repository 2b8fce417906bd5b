// The geometry of distances between tokens. The scene's grid measures the path; this finds its two ends.

/** Holds a point in pixels, with its elevation in the scene's units. */
export interface Point {
  x: number;
  y: number;
  elevation: number;
}

/** Holds the room that a token takes: its top left corner and its size in pixels, and its height in cells. */
export interface Body extends Point {
  width: number;
  height: number;
  depth: number;
}

/** Holds the size of a grid's cells: in pixels each way, and in the scene's units. */
export interface Cell {
  sizeX: number;
  sizeY: number;
  distance: number;
}

/** Holds how far apart two tokens are. */
export interface Gap {
  metres: number;
  /** They stand in neighbouring cells, or closer. */
  adjacent: boolean;
}

/** Holds a ruleset's named ranges, nearest first, each with the metres that it reaches. */
export type Bands = Readonly<Record<string, number>>;

/** The metres in a foot, as games count them: a square of 5 ft is one of 1.5 m. */
export const FOOT = 0.3;

const UNITS: [units: RegExp, metres: number][] = [
  [/^(m|m[eè]t(re|er)s?)\.?$/i, 1],
  [/^(ft|feet|foot|pieds?|pi|['’′])\.?$/i, FOOT],
  [/^(yds?|yards?|verges?)\.?$/i, 3 * FOOT],
];

/** Two centres this many cells apart are still neighbours, for tokens that are not snapped to the grid. */
const NEIGHBOURS = 1.25;
/** A hundredth of a metre covers the errors of floating point. */
const SLACK = 0.01;

/** Gives the metres in one of a scene's units. Null for any that no fight is measured in, such as miles. */
export function metresIn(units: string): number | null {
  return UNITS.find(([pattern]) => pattern.test(units.trim()))?.[1] ?? null;
}

type Span = [first: number, last: number];

/** Gives the centres of the first and last cells that a length covers. One shorter than a cell has only its middle. */
function centres(start: number, length: number, cell: number): Span {
  const inset = Math.min(length, cell) / 2;
  return [start + inset, start + length - inset];
}

function nearest([oneFirst, oneLast]: Span, [otherFirst, otherLast]: Span): Span {
  if (oneLast < otherFirst) return [oneLast, otherFirst];
  if (otherLast < oneFirst) return [oneFirst, otherLast];
  const shared = Math.max(oneFirst, otherFirst);
  return [shared, shared];
}

/** Gives the centres of the nearest two cells that two tokens fill, so that a large token is measured from its edge. */
export function nearestPoints(one: Body, other: Body, { sizeX, sizeY, distance }: Cell): [Point, Point] {
  const along = (span: (body: Body) => Span): Span => nearest(span(one), span(other));
  const xs = along(({ x, width }) => centres(x, width, sizeX));
  const ys = along(({ y, height }) => centres(y, height, sizeY));
  const zs = along(({ elevation, depth }) => [elevation, elevation + Math.max(0, depth - 1) * distance]);
  return [
    { x: xs[0], y: ys[0], elevation: zs[0] },
    { x: xs[1], y: ys[1], elevation: zs[1] },
  ];
}

/** Tells whether two points lie in neighbouring cells, whatever a diagonal costs. */
export function areAdjacent([one, other]: [Point, Point], { sizeX, sizeY, distance }: Cell): boolean {
  const cells = [(one.x - other.x) / sizeX, (one.y - other.y) / sizeY, (one.elevation - other.elevation) / distance];
  return cells.every((each) => Math.abs(each) <= NEIGHBOURS);
}

/** Tells whether a gap is within so many metres. */
export function isWithin({ metres }: Pick<Gap, "metres">, most: number): boolean {
  return metres <= most + SLACK;
}

/** Tells whether a range reaches across a gap. Any range reaches a neighbour, however large the cells are. */
export function isInRange(gap: Gap, range: number): boolean {
  return gap.adjacent || isWithin(gap, range);
}

/** Names the first band that reaches across a gap. */
export function bandOf(gap: Gap, bands: Bands = {}): string | undefined {
  return Object.entries(bands).find(([, range]) => isInRange(gap, range))?.[0];
}
