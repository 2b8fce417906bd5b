interface DemoScene {
  name: [english: string, french: string];
  /** The scale, where it is not the manifest's. */
  grid?: { distance: number; units: string };
  /** The columns on which the party and the foes stand. */
  columns: [party: number, foes: number];
}

export const [COLUMNS, ROWS, SQUARE] = [16, 12, 100];

/** Each game's scene, by its ruleset's id. Its picture is `public/scenes/<id>.svg`. */
export const DEMO_SCENES: Record<string, DemoScene | undefined> = {
  rdd: { name: ["The ford", "Le gué"], grid: { distance: 2, units: "m" }, columns: [3, 11] },
  pool: { name: ["The depot", "Le dépôt"], columns: [4, 11] },
  daggerheart: { name: ["The clearing", "La clairière"], grid: { distance: 5, units: "ft" }, columns: [5, 10] },
  dune: { name: ["The landing field", "L’aire d’atterrissage"], columns: [6, 9] },
  npq: { name: ["The tavern", "La taverne"], columns: [6, 9] },
};
