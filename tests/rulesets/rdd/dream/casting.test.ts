import { describe, expect, it } from "vitest";
import { rdd } from "../../../../src/rules.ts";
import { cast } from "../../../../src/rulesets/rdd/rules/dream/casting.ts";
import { master } from "../../../../src/rulesets/rdd/rules/dream/meeting.ts";
import { activate } from "../../../../src/rulesets/rdd/rules/dream/spending.ts";
import { fire, walk } from "../../../../src/rulesets/rdd/rules/dream/travel.ts";
import { passAlone } from "../../../../src/rulesets/rdd/rules/spans.ts";
import { expectRefused, facing, mark, reve, trip, up, WON } from "../dreamer.ts";

describe("casting", () => {
  const glow = { id: "s", name: "Glow", voie: "oniros", terrain: "plaines", cell: "", cost: 5, enchants: null };
  const casting = (spell = {}, more = {}) => ({
    spell: { ...glow, ...spell },
    from: "G8",
    points: 5,
    reserve: false,
    vessel: "",
    ...more,
  });

  it.each([
    ["particuliere", 2],
    ["significative", 5],
    ["normale", 5],
    ["echec", 0],
    ["echecParticulier", 0],
    ["echecTotal", 7],
  ])("spends on a %s %i of a cost of 5", (quality, spent) => {
    const [draft, success] = [up(), !quality.startsWith("echec")];
    cast(draft, casting(), { quality, success }, trip());
    expect([draft.reveLost, draft.tmr.pace, draft.cellBonus]).toEqual([spent, "", success ? { s_G8: 1 } : {}]);
  });

  it("adds a cell's bonus to the chance", () => {
    expect(rdd.test({ characteristic: 10, adjustment: 0, bonus: 3, face: 53 })).toMatchObject({
      chance: 53,
      success: true,
    });
  });

  it("fails if it would leave no rêve", () => {
    const [draft, scene] = [up({ reveLost: 10 }), trip()];
    cast(draft, casting(), WON, scene);
    expect([reve(draft), scene.spells]).toEqual([5, []]);
  });

  it.each([
    ["wrongCell", { terrain: "cite" }, {}, {}],
    ["wrongCell", { cell: "G12" }, {}, {}],
    ["noCell", { cell: "Z1" }, {}, {}],
    ["noConsent", { voie: "thanatos" }, {}, {}],
    ["badCost", {}, { points: 6 }, {}],
    ["noRitualReserve", { ritual: true }, { reserve: true }, {}],
    ["cellTaken", {}, { reserve: true }, { reserves: [{ id: "r", cell: "G8" }] }],
    ["noVessel", { enchants: "potion" }, {}, {}],
    ["forgotten", {}, {}, { marks: [mark({ rule: "spellLoss", spell: "glow" })] }],
    ["noMagic", {}, {}, { marks: [mark({ rule: "pilgrimage", cell: "A1" })] }],
  ])("refuses with %s", (reason, spell, more, system) => {
    expectRefused(up(system), (draft) => cast(draft, casting(spell, more), WON, trip()), reason);
  });

  it("casts from afar through a Messager", () => {
    const draft = facing("messager", 4);
    rdd.play(master(draft, WON, trip()), []);
    expectRefused(draft, (copy) => cast(copy, casting({ cell: "G3" }, { from: "G3" }), WON, trip()), "wrongCell");
    cast(draft, casting({ cell: "G4" }, { from: "G4" }), WON, trip());
    expect([draft.cellBonus, draft.tmr.cell]).toEqual([{ s_G4: 1 }, "G8"]);
  });

  it("stacks reserves and fires one by choice, with the têtes for it", () => {
    const [draft, scene] = [up({ marks: [mark({ rule: "stack" }, { rule: "choice" })] }), trip()];
    for (const name of ["One", "Two"]) cast(draft, casting({ name }, { reserve: true }), WON, scene);
    rdd.play(walk(draft, ["G9", "G8"], scene), [1, 1]);
    fire(draft, draft.reserves[1].id, scene);
    expect([reve(draft), scene.spells, draft.reserves.length, draft.tmr.pace]).toEqual([3, ["Two"], 1, ""]);
  });

  it("enchants a dose of herb, makes it permanent, and wins the seuil back from a Rêve de Dragon", () => {
    const draft = up({ remedies: [{ id: "h", name: "Murus", use: "soin", bonus: 8, quantity: 5 }] });
    cast(draft, casting({ enchants: "potion" }, { vessel: "h" }), WON, trip());
    draft.tmr.pace = "normal";
    cast(draft, casting({ enchants: "permanence" }, { vessel: draft.remedies[1].id }), WON, trip());
    expect(draft.remedies).toMatchObject([
      { quantity: 1 },
      { quantity: 1, bonus: 8, potion: true, reve: 5, permanent: true },
    ]);
    expect([draft.seuilShift, reve(draft)]).toEqual([-1, 5]);
    rdd.play(passAlone(draft, { span: "sleep", amount: 1 }, trip()), [7, 8, 15]);
    expect([draft.seuilShift, reve(draft)]).toEqual([0, 12]);
  });

  it("takes a vrai rêvant's rêve for a magic item, down to sleep", () => {
    const draft = rdd.draftOf({ reveLost: 7 });
    expectRefused(draft, (copy) => activate(copy, 4, trip()), "tooLittleReve");
    activate(draft, 3, trip());
    expect([reve(draft), draft.states]).toEqual([0, ["asleep"]]);
  });
});
