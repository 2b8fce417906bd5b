import { describe, expect, it } from "vitest";
import { conform } from "../../../src/core/rules/schema.ts";
import { rdd, RulesError } from "../../../src/rules.ts";

const quality = (characteristic, adjustment, face, settings = {}, more = {}) =>
  rdd.test({ characteristic, adjustment, face, ...more }, settings).quality;

describe("the test", () => {
  it.each([
    ["the ambush", 10, 0, 50, 10, 10, 25, 90, 96],
    ["the thief", 15, 5 - 2 - 4, 67, 13, 14, 33, 94, 98],
    ["the passer-by, robbed", 12, 4 - 4 - 3, 42, 8, 9, 21, 89, 96],
    ["the passer-by, not robbed", 12, 4 - 3, 66, 13, 14, 33, 94, 98],
    ["Ahh sneaking", 13, 4 - 5, 58, 11, 12, 29, 92, 97],
    ["the camp, Ahh quiet", 13, 3 - 3 - 5, 32, 6, 7, 16, 87, 95],
    ["the camp, Ahh loud", 13, 3 - 3, 65, 13, 13, 32, 93, 98],
    ["healing with 6 PV missing", 12, -6, 24, 4, 5, 12, 85, 94],
  ])("%s", (_, characteristic, adjustment, chance, particuliere, book, significative, echecParticulier, echecTotal) => {
    expect(rdd.ranges({ characteristic, adjustment }).map(({ from, to }) => [from, to])).toEqual([
      [1, particuliere],
      [particuliere + 1, significative],
      [significative + 1, chance],
      [chance + 1, echecParticulier - 1],
      [echecParticulier, echecTotal - 1],
      [echecTotal, 100],
    ]);
    expect(rdd.test({ characteristic, adjustment, face: chance })).toEqual({
      chance,
      quality: "normale",
      success: true,
      taskPoints: 1,
      experience: 0,
    });
    expect(rdd.odds({ characteristic, adjustment }, { particuliereRounding: "ceil" }).qualities.particuliere).toBe(
      book / 100,
    );
  });

  it("counts the odds of each quality", () => {
    expect(rdd.odds({ characteristic: 10, adjustment: 0 })).toEqual({
      success: 0.5,
      qualities: {
        particuliere: 0.1,
        significative: 0.15,
        normale: 0.25,
        echec: 0.39,
        echecParticulier: 0.06,
        echecTotal: 0.05,
      },
    });
  });

  it("keeps growing over 100, where a 100 is a plain échec", () => {
    expect(rdd.test({ characteristic: 15, adjustment: 10, face: 30 })).toMatchObject({
      chance: 150,
      quality: "particuliere",
    });
    expect([75, 99, 100].map((face) => quality(15, 10, face))).toEqual(["significative", "normale", "echec"]);
    expect([quality(20, 0, 100), quality(18, 1, 100)]).toEqual(["echec", "echecTotal"]);
  });

  it("reads the lowest columns", () => {
    expect(
      [-8, -9, -10, -11, -12].map((adjustment) => rdd.test({ characteristic: 15, adjustment, face: 50 }).chance),
    ).toEqual([15, 7, 3, 1, 0]);
    expect([1, 2, 89, 90].map((face) => quality(15, -11, face))).toEqual([
      "normale",
      "echecParticulier",
      "echecParticulier",
      "echecTotal",
    ]);
    expect([quality(15, -12, 1), quality(15, -12, 100), quality(15, -12, 1, {}, { forced: "echecTotal" })]).toEqual([
      "echecParticulier",
      "echecParticulier",
      "echecTotal",
    ]);
    const book = (adjustment, face) => quality(15, adjustment, face, { belowMinus11: "book" });
    expect([book(-12, 69), book(-12, 70), book(-15, 10), book(-16, 1), book(-16, 2), book(-17, 1)]).toEqual([
      "echecParticulier",
      "echecTotal",
      "echecTotal",
      "normale",
      "echecTotal",
      "echecTotal",
    ]);
    expect(quality(0, 5, 1)).toBe("normale");
  });

  it("halves the chance for each significative needed, and punishes an attack in demi-surprise", () => {
    expect([1, 2, 3].map((halvings) => rdd.odds({ characteristic: 10, adjustment: 0, halvings }).success)).toEqual([
      0.25, 0.12, 0.06,
    ]);
    expect([1, 26, 51].map((face) => quality(10, 0, face, {}, { halvings: 1, shaky: true }))).toEqual([
      "significative",
      "echec",
      "echecTotal",
    ]);
  });

  it.each([
    [{ characteristic: "12", adjustment: 0, face: 1 }, "characteristic"],
    [{ characteristic: 12, adjustment: 0.5, face: 1 }, "adjustment"],
    [{ characteristic: 12, adjustment: 0, face: 101 }, "face"],
    [{ characteristic: 12, adjustment: -20 }, "face"],
    [null, "input"],
  ])("throws on %j", (input, field) => {
    expect(() => rdd.test(input)).toThrow(RulesError);
    expect(() => rdd.test(input)).toThrow(field);
  });

  it("builds the raft in 40 minutes alone, or 20 for two", () => {
    const raft = { needed: 4, minutes: 20 };
    const best = (rolls) => ({ points: 3 * rolls, rolls, botches: 0 });
    expect(rdd.taskProgress(raft, [best(1)]).done).toBe(false);
    expect(rdd.taskProgress(raft, [best(2)])).toMatchObject({ done: true, elapsed: 40 });
    expect(rdd.taskProgress(raft, [best(1), best(1)])).toMatchObject({ done: true, elapsed: 20 });
    expect(rdd.taskProgress({ needed: 6, minutes: 1 }, [best(1)]).share).toBe(0.5);
  });
});

describe("the character", () => {
  const learner = (more = {}) => ({
    ...rdd.draftOf(),
    skills: Object.fromEntries(rdd.SKILLS.map((id) => [id, rdd.baseLevel(id)])),
    archetype: {},
    ...more,
  });

  it("has 67 skills and the derived values", () => {
    expect(new Set(rdd.SKILLS).size).toBe(67);
    const carac = {
      ...rdd.draftOf().carac,
      taille: 12,
      constitution: 13,
      force: 15,
      agilite: 12,
      vue: 11,
      dexterite: 14,
      volonte: 14,
    };
    expect(rdd.derive(carac)).toEqual({
      melee: 13,
      tir: 12,
      lancer: 13,
      derobee: 10,
      vie: 13,
      endurance: 27,
      dom: 1,
      sust: 3,
      enc: 13.5,
      sc: 4,
    });
    const sized = [1, 4, 7, 11, 20, 21, 32].map((size) => rdd.derive({ ...carac, taille: size, force: size }));
    expect(sized.map(({ dom, sust }) => [dom, sust])).toEqual([
      [-5, 0.1],
      [-3, 1],
      [-1, 2],
      [0, 3],
      [4, 6],
      [5, 6],
      [11, 17],
    ]);
  });

  it("lays out fatigue, and sleeps it off a segment at a time", () => {
    expect([12, 30].map((endurance) => new Set(rdd.fatigueSegments(endurance)))).toEqual([new Set([2]), new Set([5])]);
    expect(rdd.fatigueSegments(21)).toEqual([3, 3, 4, 3, 4, 4, 3, 3, 4, 3, 4, 4]);
    expect([0, 10, 11, 21, 22, 42].map((fatigue) => rdd.fatigueMalus(21, fatigue))).toEqual([0, 0, -1, -1, -2, -7]);
    expect([0, 7, 8, 10].map((fatigue) => rdd.sleepOff(21, fatigue))).toEqual([0, 3, 6, 6]);
  });

  it("earns 3 + 3 XP at −6, and none on a positive column", () => {
    expect([-6, 2].map((adjustment) => rdd.test({ characteristic: 12, adjustment, face: 1 }).experience)).toEqual([
      6, 0,
    ]);
    expect([rdd.shareXp(6), rdd.shareXp(5), rdd.shareXp(1, false)]).toEqual([
      { carac: 3, skill: 3 },
      { carac: 2, skill: 3 },
      { carac: 1, skill: 0 },
    ]);
    expect([rdd.stressToXp(20, "significative"), rdd.stressToXp(20, "particuliere", true)]).toEqual([
      { xp: 15, stress: 4 },
      { xp: 30, stress: 0 },
    ]);
  });

  it("prices levels, raises a tronc together, and obeys the archetype", () => {
    expect([-8, -7, -3, 1, 5, 7, 9, 11].map(rdd.skillCost)).toEqual([5, 10, 15, 20, 30, 40, 60, 100]);
    expect([7, 15, 16, 20].map(rdd.caracCost)).toEqual([6, 10, 20, 60]);
    expect(rdd.raise(learner({ freeXp: 8, xp: { dague: 4 } }), "dague").set).toEqual({
      "skills.corpsACorps": -5,
      "skills.dague": -5,
      "skills.esquive": -5,
      "xp.dague": 0,
      freeXp: 2,
    });
    const singer = learner({ freeXp: 99, skills: { chant: 0 } });
    expect(rdd.raise(singer, "chant", { archetypeCap: true }).refused).toBe("archetype");
    expect(rdd.raise({ ...singer, xp: { chant: 20 } }, "chant", { archetypeCap: true }).to).toBe(1);
    expect(["force", "taille"].map((id) => rdd.raise(singer, id).refused)).toEqual(["notEnoughXp", "tailleFixed"]);
  });

  it("reads the calendar and the stars", () => {
    expect(rdd.calendar(12 * 29 + 3)).toMatchObject({ hour: 3, day: 2, month: 1, year: 1 });
    expect([5, 1, 2, 11, 4].map((hour) => rdd.astralModifier({ birth: 2, nombre: 3, hour }))).toEqual([
      4, 2, -2, -4, 0,
    ]);
  });
});

describe("combat", () => {
  const act = (kind, more = {}) => conform(rdd.ACT, { kind, ...more });
  const dodge = (acts, foe, settings = {}) => rdd.dodgeTerms(acts, { level: 4, foe, way: "melee" }, settings);

  it("gives 4 + 1d6 with the axe and 11 + 1d6 with the flail", () => {
    expect([-2, 5].map((level) => rdd.initiativeFactor({ characteristic: 13, level }))).toEqual([4, 11]);
  });

  it("limits Ahh's dodges under both rules", () => {
    expect([-6, 2, 3, 5, 6, 8, 9, 11].map((level) => rdd.dodgesAllowed(level))).toEqual([1, 1, 2, 2, 3, 3, 4, 4]);
    const [bhe, ce] = [act("dodge", { foe: "Bhé" }), act("dodge", { foe: "Cé", penalty: -3 })];
    expect([dodge([], "Bhé"), dodge([bhe], "Cé")]).toMatchObject([
      { penalty: 0, refusal: null },
      { penalty: -3, refusal: null },
    ]);
    const refused = [
      dodge([bhe, ce], "Dhé"),
      dodge([bhe], "Bhé"),
      dodge([bhe], "Cé", { dodgeRule: "book" }),
      dodge([bhe, act("attack", { tactic: "charge" })], "Cé"),
    ];
    expect(refused.map(({ refusal }) => refusal.refused)).toEqual([
      "noDodgeLeft",
      "sameAttacker",
      "noDodgeLeft",
      "noDodgeLeft",
    ]);
    expect(dodge([bhe, { ...ce, keen: true }], "Cé")).toEqual({ penalty: -3, extra: true, refusal: null });
  });

  it("ties a second weapon to the first, and frees the action that a rapidité gives", () => {
    const first = act("attack", { weapon: "sword", foe: "a", libre: -2 });
    const second = act("attack", { weapon: "dagger", foe: "a", libre: -2, penalty: -5 });
    expect(rdd.attackTerms([first], second)).toMatchObject({ penalty: -5, refusal: null });
    expect(rdd.attackTerms([first], { ...second, foe: "b" }).refusal.refused).toBe("sameMove");
    expect(rdd.attackTerms([act("parry", { weapon: "sword" })], first).refusal.refused).toBe("weaponUsed");
    expect(rdd.attackTerms([act("parry", { weapon: "sword", keen: true })], first).refusal).toBeNull();
    expect(
      rdd.attackTerms([first, second, act("bonus", { weapon: "dagger" })], { weapon: "dagger", foe: "b", libre: 0 }),
    ).toMatchObject({ penalty: -5, refusal: null });
  });

  it.each([
    ["boucliers", "arc", null, { halvings: 0 }],
    ["epeesLongues", "fleau", null, { refused: "shieldOnly" }],
    [null, "epee1", "epeesLongues", { refused: "cannotParry" }],
    ["mains", "dague", "dagues", { refused: "bareHands" }],
    ["haches", "hache1", "haches", { halvings: 1 }],
    ["epeesCourtes", "epee2", "epeesLourdes", { halvings: 0 }],
    ["dagues", "epee1", "epeesCourtes", { halvings: 0 }],
    ["dagues", "epee1", "epeesLongues", { halvings: 1 }],
  ])("parries with %s against %s", (own, skill, parry, terms) => {
    expect(rdd.parryTerms({ skill: "epee1", parry: own }, { skill, parry, lethal: true })).toEqual(terms);
  });

  const fighter = (wear = 0) => ({
    carac: rdd.draftOf().carac,
    etat: 0,
    vigilance: 0,
    natural: 1,
    armour: [{ id: "mail", protection: 5, wear }],
  });
  const toll = (script, faces, settings = {}) => {
    const paid = rdd.noToll();
    rdd.play(script(paid, { settings, log: [] }), faces);
    return paid;
  };

  it("takes off protection, less penetration, wear or a fall", () => {
    const hit = (impact, wear, faces, settings) =>
      toll(
        (paid, scene) => rdd.strike(paid, fighter(wear), { bonus: 3, lethal: true, weight: 3, ...impact }, scene),
        faces,
        settings,
      );
    expect(hit({ penetration: 2 }, 0, [5, 5, 2]).harms).toEqual([{ total: 9, lethal: true, faces: [2] }]);
    expect(hit({ fall: true }, 0, [5, 5, 2, 3]).harms[0].total).toBe(11);
    expect(hit({}, 20, [5, 5, 4, 1], { armourWear: true })).toMatchObject({ harms: [{ total: 9 }], wear: { mail: 3 } });
  });

  it("mirrors the fumble table, and knocks down or disarms by force", () => {
    const sword = { ...rdd.BARE_HANDS, id: "sword", hands: 1, resistance: 12 };
    const fumble = (arm, faces) => toll((paid, scene) => rdd.fumble(paid, fighter(), arm, scene), faces);
    expect([fumble(sword, [10, 10]).collapses, fumble(sword, [9, 8]).drops, fumble(sword, [5, 6, 3, 4]).pe]).toEqual([
      true,
      "sword",
      7,
    ]);
    expect([fumble(sword, [3, 3, 2, 2, 90]).wear, fumble(null, [3, 3, 2, 90]).shaken]).toEqual([{ sword: 4 }, true]);
    expect(toll((paid, scene) => rdd.forceOnParry(paid, fighter(), sword, 0, 4, scene), [37, 31])).toMatchObject({
      wear: { sword: 4 },
      drops: "sword",
    });
    expect(
      [
        [26, 25],
        [26, 26],
      ].map((faces) => toll((paid, scene) => rdd.recoil(paid, fighter(), 15, scene), faces).prone),
    ).toEqual([false, true]);
  });
});
