import fc from "fast-check";
import { expect, it } from "vitest";
import { changesOf, reverse, withChanges } from "../../../src/core/rules/changes.ts";
import { differences } from "../../../src/core/rules/paths.ts";
import { rdd } from "../../../src/rules.ts";
import { firstAid, fullCare } from "../../../src/rulesets/rdd/rules/care.ts";
import { addWound, rollHarm, takeHarm } from "../../../src/rulesets/rdd/rules/health.ts";
import { dose, healByMagic } from "../../../src/rulesets/rdd/rules/remedies.ts";
import { passAlone } from "../../../src/rulesets/rdd/rules/spans.ts";

const passRounds = (draft, amount, scene) => passAlone(draft, { span: "rounds", amount }, scene);

/** Vie 12, Endurance 24, SC 4. */
const body = (more = {}) => rdd.draftOf({ carac: { taille: 12, constitution: 12 }, ...more });
const hit = (draft, total, faces = [], settings = {}, more = {}) =>
  takeHarm(draft, { total, lethal: true, faces, ...more }, "x", settings);
const levels = ({ wounds }) => wounds.map(({ level }) => level);
const run = (script, draft, amount, faces, settings = {}) => {
  const scene = { settings, log: [] };
  rdd.play(script(draft, amount, scene), faces);
  return scene.log;
};
const tended = (pvLost, ...wounds) => {
  const draft = body({ pvLost });
  for (const level of wounds) addWound(draft, level, "x", true);
  return draft;
};

it.each([
  [-3, "none"],
  [0, "none"],
  [1, "eraflure"],
  [10, "eraflure"],
  [11, "legere"],
  [15, "legere"],
  [16, "grave"],
  [19, "grave"],
  [20, "critique"],
])("reads %i as %s", (total, wound) => expect(rdd.wound({ total })).toEqual({ wound }));

it("overflows a 6th légère and a 3rd grave, and kills with a 2nd critique", () => {
  const draft = body({ carac: { taille: 20, constitution: 20 } });
  for (let blow = 0; blow < 6; blow++) hit(draft, 11, [1, 2]);
  expect([levels(draft).at(-1), rdd.vitals(draft).pe, draft.pvLost]).toEqual(["grave", 40 - 5 - 3, 2]);
  hit(draft, 16, [1, 1]);
  hit(draft, 16, [1, 1]);
  expect([levels(draft).at(-1), rdd.vitals(draft).pe, draft.pvLost]).toEqual(["critique", 0, 8]);
  hit(draft, 5, [3]);
  expect(rdd.vitals(draft)).toMatchObject({ pv: 9, etat: -11, dead: false });
  hit(draft, 20);
  expect(rdd.vitals(draft).dead).toBe(true);
});

it("falls into a coma at 0 PV, dies below −SC, and caps PE", () => {
  expect([11, 12, 16, 17].map((pvLost) => rdd.vitals(body({ pvLost }))).map(({ coma, dead }) => [coma, dead])).toEqual([
    [false, false],
    [true, false],
    [true, false],
    [false, true],
  ]);
  expect([{}, { bookHealth: true }].map((settings) => rdd.vitals(tended(2, "grave"), settings).ceiling)).toEqual([
    20, 12,
  ]);
});

it("bruises without wounding, unless the setting says so, and stuns", () => {
  const [plain, book] = [body(), body()];
  hit(plain, 22, [], {}, { lethal: false });
  hit(book, 17, [6, 6], { nonLethalWounds: true, fatigue: true }, { lethal: false, stun: 13 });
  expect([rdd.vitals(plain).pe, plain.pvLost, levels(plain)]).toEqual([0, 0, []]);
  expect([levels(book), book.fatigue, book.stunned]).toEqual([["legere"], 12, 2]);
});

it("bleeds a PE a round, faints for 1 PV, then rolls for life every SC minutes", () => {
  const draft = body();
  hit(draft, 16, [6, 6]);
  run(passRounds, draft, 12, []);
  expect(rdd.vitals(draft)).toMatchObject({ pe: 0, pv: 9, unconscious: true });
  run(passRounds, draft, 39, []);
  run(passRounds, draft, 1, [10]);
  expect(rdd.vitals(draft).pv).toBe(8);
});

it("heals a grave in 6 days and a critique in 12 at best, and PV only after", () => {
  const [grave, critique] = [tended(2, "grave"), tended(4, "critique")];
  expect(run(rdd.passDays, grave, 6, [30, 30]).at(-1)).toMatchObject({ code: "healed", day: 6 });
  expect(
    run(rdd.passDays, critique, 12, [30, 30, 30])
      .filter(({ face }) => face)
      .map(({ day }) => day),
  ).toEqual([6, 10, 12]);
  expect(critique).toMatchObject({ wounds: [], pvLost: 4 });
  run(rdd.passDays, critique, 2, [1, 20]);
  expect(critique.pvLost).toBe(1);
});

it("tests at 24 % with a grave and a critique, and makes two légères take 2 + 2 days", () => {
  expect(run(rdd.passDays, tended(6, "grave", "critique"), 4, [50])).toMatchObject([{ day: 4, chance: 24 }]);
  const days = (settings) =>
    run(rdd.passDays, tended(0, "legere", "legere"), 4, [30, 30], settings)
      .filter(({ face }) => face)
      .map(({ day }) => day);
  expect([days({}), days({ bookHealth: true })]).toEqual([
    [2, 4],
    [2, 2],
  ]);
});

it("cures illness before wounds", () => {
  const draft = body({ ...tended(0, "legere"), ills: [{ id: "a", name: "Fever", malignite: 2 }] });
  const log = run(rdd.passDays, draft, 2, [60, 20]);
  expect([log.map(({ code }) => code), draft.pvLost, draft.wounds[0].days]).toEqual([["ill", "ill", "cured"], 1, 1]);
});

it("doses herbs, and spends a potion worst wound first, never in part", () => {
  const doses = [
    [10, 5],
    [4, 6],
    [4, 4],
  ].map(([bonus, quantity]) => dose({ use: "soin", bonus, quantity, name: "" }));
  expect(doses).toMatchObject([{ used: 2, bonus: 10 }, { used: 6, bonus: 2 }, { refused: "tooFewBrins" }]);
  const draft = tended(6, "legere", "grave", "critique");
  expect([healByMagic(draft, 9), levels(draft), draft.pvLost]).toEqual([8, ["grave"], 6]);
  expect([healByMagic(draft, 9), levels(draft), draft.pvLost]).toEqual([8, [], 4]);
});

const step = fc.record({
  kind: fc.constantFrom("hit", "hit", "hit", "aid", "care", "magic", "rounds", "days", "undo", "undo"),
  n: fc.integer({ min: 0, max: 23 }),
  faces: fc.array(fc.nat(99), { minLength: 1, maxLength: 5 }),
});
const switches = fc.record({
  bookHealth: fc.boolean(),
  fatigue: fc.boolean(),
  stun: fc.boolean(),
  nonLethalWounds: fc.boolean(),
});

function act(draft, { kind, n, faces }, settings, stamp) {
  const finish = (script) => {
    let next = script.next();
    for (let index = 0; !next.done; index++) next = script.next((faces[index % faces.length] % next.value) + 1);
    return next.value;
  };
  const scene = { settings, log: [] };
  if (kind === "hit") takeHarm(draft, finish(rollHarm(n, faces[0] > 20, settings)), stamp, settings);
  else if (kind === "magic") healByMagic(draft, n);
  else if (kind === "rounds" || kind === "days")
    finish((kind === "days" ? rdd.passDays : passRounds)(draft, (n % 7) + 1, scene));
  else if (draft.wounds.length > 0) {
    const index = n % draft.wounds.length;
    const result = rdd.test({ characteristic: 14, adjustment: 2, face: faces[0] + 1 });
    const after = (kind === "aid" ? firstAid : fullCare)(draft.wounds[index], result, 3);
    if (!after.refused) draft.wounds[index] = after;
  }
}

it("reaches no impossible state by any run of wounds, care, time and undo", () => {
  const bounds = (path) => ({
    min: path === "reveLost" ? -Infinity : 0,
    max: { peLost: 24, fatigue: 48 }[path] ?? Infinity,
  });
  const property = fc.property(fc.array(step, { maxLength: 40, size: "max" }), switches, (steps, settings) => {
    let state = body();
    const journal = [];
    steps.forEach((each, index) => {
      if (each.kind === "undo" && journal.length > 0) {
        const at = each.n % journal.length;
        const back = reverse(state, journal[at], bounds);
        if (!back.conflict) [state] = [withChanges(state, back), journal.splice(at, 1)];
      } else if (each.kind !== "undo") {
        const draft = rdd.draftOf(state);
        act(draft, each, settings, String(index));
        const changes = changesOf(state, differences(state, draft));
        expect(withChanges(state, changes)).toEqual(draft);
        // Undone at once, an action leaves no trace.
        const undone = withChanges(draft, reverse(draft, changes, bounds));
        const sorted = (each) => ({
          ...each,
          xp: each.xp.constitution ?? 0,
          wounds: [...each.wounds].sort((a, b) => a.id.localeCompare(b.id)),
        });
        expect(sorted(undone)).toEqual(sorted(state));
        journal.push(changes);
        state = draft;
      }
      const { pv, pe, unconscious } = rdd.vitals(state, settings);
      const count = (level) => levels(state).filter((each) => each === level).length;
      expect(count("legere") <= 5 && count("grave") <= 2 && count("critique") <= 1).toBe(true);
      expect(
        pv <= 12 && pe >= 0 && pe <= Math.max(0, 24 - 2 * (12 - pv)) && state.fatigue >= 0 && state.fatigue <= 48,
      ).toBe(true);
      expect(unconscious || (pv > 0 && pe > 0)).toBe(true);
    });
  });
  fc.assert(property, { seed: 3, numRuns: 60 });
});
