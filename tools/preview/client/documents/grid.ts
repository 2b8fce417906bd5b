import { onlyOptions, strictInstances, unsupported } from "../core/strict.ts";

export const GRID_TYPES = { GRIDLESS: 0, SQUARE: 1 } as const;

interface Waypoint {
  x: number;
  y: number;
  elevation?: number;
}

export interface GridData {
  type: number;
  size: number;
  distance: number;
  units: string;
}

/** For Foundry's first four diagonal rules, the length of a step across two axes, and across three. */
const DIAGONALS: [number, number][] = [
  [1, 1],
  [Math.SQRT2, Math.sqrt(3)],
  [1.5, 1.75],
  [2, 3],
];

/** A scene's grid: squares, or none. */
export class Grid {
  readonly type: number;
  readonly size: number;
  readonly sizeX: number;
  readonly sizeY: number;
  readonly distance: number;
  readonly units: string;
  readonly #diagonals: () => number;

  constructor({ type, size, distance, units }: GridData, diagonals: () => number) {
    if (type !== GRID_TYPES.GRIDLESS && type !== GRID_TYPES.SQUARE) unsupported("A hexagonal grid");
    this.type = type;
    this.size = this.sizeX = this.sizeY = size;
    this.distance = distance;
    this.units = units;
    this.#diagonals = diagonals;
  }

  get isGridless(): boolean {
    return this.type === GRID_TYPES.GRIDLESS;
  }

  /** Points are in pixels. Elevations and the result are in the scene's units. */
  measurePath(waypoints: Waypoint[], options: object = {}): { distance: number } {
    onlyOptions("measurePath", options, []);
    const cells = waypoints.slice(1).map((to, index) => this.#cellsBetween(waypoints[index] ?? to, to));
    return { distance: cells.reduce((sum, each) => sum + each, 0) * this.distance };
  }

  #cellsBetween(from: Waypoint, to: Waypoint): number {
    const rise = ((to.elevation ?? 0) - (from.elevation ?? 0)) / this.distance;
    const sides = [(to.x - from.x) / this.size, (to.y - from.y) / this.size, rise].map(Math.abs);
    if (this.isGridless) return Math.hypot(...sides);
    const [long = 0, middle = 0, short = 0] = sides.sort((a, b) => b - a);
    const [flat, steep] = DIAGONALS[this.#diagonals()] ?? unsupported("This rule for diagonals");
    return long - middle + (middle - short) * flat + short * steep;
  }
}

strictInstances("BaseGrid", Grid.prototype);
