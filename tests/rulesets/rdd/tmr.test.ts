import { describe, expect, it } from "vitest";
import { rdd, RulesError } from "../../../src/rules.ts";
import { rollEncounter } from "../../../src/rulesets/rdd/rules/dream/encounters.ts";
import { distance } from "../../../src/rulesets/rdd/rules/dream/land.ts";
import { planRoute } from "../../../src/rulesets/rdd/rules/dream/planner.ts";
import { ddr } from "../../../src/rulesets/rdd/rules/marks.ts";
import { dreamer, mark } from "./dreamer.ts";

const MAP = `
  cite       plaines    necropole  fleuve     monts      cite       desolation lac        plaines    monts      cite       fleuve     cite
  desert     collines   marais     cite       plaines    lac        marais     collines   foret      desert     foret      fleuve     necropole
  desolation plaines    fleuve     gouffre    foret      fleuve     gouffre    foret      monts      cite       plaines    lac        monts
  foret      monts      pont       lac        plaines    fleuve     sanctuaire plaines    plaines    collines   pont       sanctuaire gouffre
  plaines    collines   marais     fleuve     monts      cite       pont       desert     desolation marais     fleuve     collines   cite
  necropole  foret      cite       fleuve     sanctuaire fleuve     marais     monts      necropole  lac        desolation foret      desolation
  plaines    marais     fleuve     plaines    foret      fleuve     cite       gouffre    plaines    fleuve     cite       gouffre    desert
  gouffre    fleuve     foret      cite       plaines    lac        plaines    foret      fleuve     monts      desert     monts      plaines
  collines   lac        monts      pont       fleuve     plaines    desolation collines   fleuve     marais     sanctuaire collines   necropole
  sanctuaire monts      marais     fleuve     gouffre    marais     cite       plaines    lac        fleuve     plaines    desert     foret
  desolation cite       pont       desolation lac        cite       fleuve     fleuve     pont       plaines    cite       collines   cite
  plaines    fleuve     lac        collines   monts      necropole  plaines    collines   gouffre    cite       desolation plaines    collines
  fleuve     gouffre    desert     cite       plaines    foret      plaines    desolation monts      gouffre    foret      monts      plaines
  collines   necropole  foret      sanctuaire monts      plaines    desert     plaines    cite       desert     necropole  plaines    desolation
  cite       -          plaines    -          foret      -          plaines    -          monts      -          collines   -          cite`;

/** Each cell with its terrain and its centre on paper, where neighbours are 1 apart. */
const cells = MAP.trim()
  .split("\n")
  .flatMap((line, row) =>
    line
      .trim()
      .split(/ +/)
      .map((terrain, x) => ({
        cell: `${"ABCDEFGHIJKLM"[x]}${row + 1}`,
        terrain,
        x: (x * Math.sqrt(3)) / 2,
        y: row + (x % 2) / 2,
      })),
  )
  .filter(({ terrain }) => terrain !== "-");
const terrain = Object.fromEntries(cells.map((each) => [each.cell, each.terrain]));
const around = Object.fromEntries(
  cells.map((a) => [
    a.cell,
    cells.filter((b) => Math.abs(Math.hypot(a.x - b.x, a.y - b.y) - 1) < 1e-9).map(({ cell }) => cell),
  ]),
);

describe("the map", () => {
  it("gives the terrain and the neighbours of all 189 cells", () => {
    expect(cells).toHaveLength(189);
    for (const { cell } of cells) {
      const found = rdd.tmrCell({ cell });
      expect([cell, found.terrain, found.neighbours.sort()]).toEqual([cell, terrain[cell], [...around[cell]].sort()]);
    }
  });

  it.each(["B15", "N1", "A0", "a1", "", 7, undefined])("refuses the cell %j", (cell) => {
    expect(() => rdd.tmrCell({ cell })).toThrow(RulesError);
  });

  it.each(["A1", "B14", "G8", "L3"])("measures from %s as many cells as a walk takes", (from) => {
    const steps = new Map([[from, 0]]);
    for (const [cell, n] of steps) for (const next of around[cell]) if (!steps.has(next)) steps.set(next, n + 1);
    expect([...steps.keys()].map((cell) => distance(from, cell))).toEqual([...steps.values()]);
  });
});

/** Runs a script on these faces, then on the highest of each die, or a 6 on the dé draconique. */
function highest(script, faces) {
  let step = script.next();
  while (!step.done) step = script.next(faces.shift() ?? step.value);
  return step.value;
}

// prettier-ignore
const SHARES = [
  [["cite", "sanctuaire"], [25, 25, 15, 5, 10, 5, 5, 4, 3, 3]],
  [["plaines", "pont"], [20, 20, 15, 5, 15, 7, 6, 5, 4, 3]],
  [["collines", "foret"], [15, 15, 12, 12, 15, 13, 6, 5, 4, 3]],
  [["monts", "desert"], [10, 10, 6, 18, 15, 16, 10, 7, 5, 3]],
  [["fleuve", "lac"], [5, 5, 3, 24, 12, 16, 14, 10, 8, 3]],
  [["marais", "gouffre"], [2, 2, 1, 24, 10, 21, 15, 11, 11, 3]],
  [["necropole", "desolation"], [0, 0, 0, 20, 10, 20, 15, 15, 17, 3]],
];

describe("encounters", () => {
  // Kind, highest force (an 8 counts 0 on the dé draconique), refoulement.
  const KINDS = [
    "messager 8 0",
    "passeur 8 0",
    "fleur 6 0",
    "mangeur 6 1",
    "changeur 12 1",
    "briseur 12 1",
    "reflet 12 1",
    "tourbillonBlanc 12 1",
    "tourbillonNoir 16 1",
    "reveDeDragon 7 2",
  ];
  const met = (where, mauvaise, face) => Object.values(highest(rollEncounter(where, mauvaise), [face])).join(" ");

  it.each(SHARES)("shares the d100 out in %j", (terrains, shares) => {
    const expected = KINDS.flatMap((kind, index) => Array(shares[index]).fill(kind));
    for (const where of terrains)
      expect(Array.from({ length: 100 }, (_, index) => met(where, false, index + 1))).toEqual(expected);
  });

  it("draws the mauvaises rencontres on a d7", () => {
    expect([1, 2, 3, 4, 5, 6, 7].map((face) => met("cite", true, face))).toEqual([
      "mangeur 6 2",
      "mangeur 12 2",
      "reflet 16 2",
      "tourbillonBlanc 16 2",
      "tourbillonNoir 20 2",
      "passeurFou 16 2",
      "tourbillonRouge 16 3",
    ]);
  });

  it("counts the dé draconique", () => {
    expect([[8], [6], [7, 8], [7, 7, 3]].map((faces) => rdd.play(ddr(), faces))).toEqual([0, 6, 7, 17]);
  });
});

describe("the route planner", () => {
  const wet = (cell) => ["fleuve", "lac", "marais"].includes(terrain[cell]);
  const under = (value, column) => Math.min(99, Math.floor((value * (column + 10)) / 2)) / 100;

  /** The best of every walk of up to `depth` cells, for Draconic +5. `hard` adds a toll of 1, and wet cells twice. */
  function brute(cell, goal, reve, hard, depth) {
    if (terrain[cell] === goal) return 1;
    const onward = (next) => {
      const left = reve - Number(hard && ["pont", "cite"].includes(terrain[next]));
      const water = wet(next) ? under(left, 5 - 7) ** (hard ? 2 : 1) : 1;
      return left > 0 ? (6 / 7) * water * brute(next, goal, left, hard, depth - 1) : 0;
    };
    return depth === 0 ? 0 : Math.max(...around[cell].map(onward));
  }

  it.each([
    ["G8", "sanctuaire", 15, false],
    ["G8", "lac", 15, false],
    ["D7", "gouffre", 6, false],
    ["D5", "necropole", 12, false],
    ["J7", "sanctuaire", 9, false],
    ["C5", "sanctuaire", 15, true],
    ["G6", "foret", 3, true],
    ["C11", "plaines", 4, true],
    ["K4", "marais", 10, true],
  ])("finds from %s the safest %s, with %i rêve", (cell, goal, reve, hard) => {
    const marks = hard ? [mark({ rule: "toll" }, { rule: "twice" })] : [];
    const goals = cells.filter((each) => each.terrain === goal).map((each) => each.cell);
    const route = planRoute(dreamer({ reveLost: 15 - reve, marks }, { cell, pace: "normal" }), goals, "normal");
    expect(route.chance).toBeCloseTo(brute(cell, goal, reve, hard, 6), 12);
    expect(route.path.every((next, index) => around[route.path[index - 1] ?? cell].includes(next))).toBe(true);
    expect([terrain[route.path.at(-1)], route.fatigue]).toEqual([goal, route.path.length]);
  });

  it("counts the climb: its cost, its encounter roll and its wet cell", () => {
    // 13 rêve at −2 is 52 %.
    const route = planRoute(dreamer({}, { cell: "F8" }), ["G8"], "rapide");
    expect(route).toMatchObject({ path: ["G8"], reve: 2, fatigue: 2 });
    expect(route.chance).toBeCloseTo((36 / 49) * 0.52, 12);
  });

  it("counts the fatigue that the way itself adds", () => {
    // Endurance 20 fills three segments with 10 PF, so the eleventh costs a column: 15 at −3.
    const body = dreamer({ fatigue: 10 }, { cell: "G8", pace: "normal" });
    expect(planRoute(body, ["F8"], "normal", { fatigue: true }).chance).toBeCloseTo((6 / 7) * 0.52, 12);
  });

  it("goes round a waiting encounter and a reserve, unless the reserve is the goal", () => {
    const body = dreamer(
      { encounters: [{ id: "a", cell: "A2" }], reserves: [{ id: "b", cell: "B1" }] },
      { cell: "A1", pace: "normal" },
    );
    expect(planRoute(body, ["A3"], "normal")).toBeNull();
    expect(planRoute(body, ["B1"], "normal")).toBeNull();
    expect(planRoute(body, ["B1"], "normal", {}, true).path).toEqual(["B1"]);
  });
});
