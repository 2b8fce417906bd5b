import { describe, expect, it } from "vitest";
import { finish } from "../../../src/core/import/steps.ts";
import { newAbility, type Held, type NewAbility } from "../../../src/core/rules/abilities/ability.ts";
import { totalFor } from "../../../src/core/rules/abilities/adjustments.ts";
import { totalOf } from "../../../src/core/rules/abilities/play.ts";
import { seededDie, throwDice } from "../../../src/core/rules/forecast/dice.ts";
import { adjustmentsIn, Fighter, SIDES } from "../../../src/core/rules/forecast/fighter.ts";
import { Repertoire } from "../../../src/core/rules/forecast/repertoire.ts";
import { MOST_ROUNDS, simulate } from "../../../src/core/rules/forecast/simulation.ts";
import { suggest } from "../../../src/core/rules/forecast/suggest.ts";

const WORDS = {
  adjustments: {
    bonus: { at: ["beforeRoll"], amount: "dice" },
    spare: { at: ["damage"], amount: "number" },
    swap: { at: ["afterRoll"], amount: "none" },
  },
  impacts: { harm: { amount: "dice" }, heal: { amount: "dice" } },
  conditions: {},
} as const;
const COVERAGE = {
  adjustments: { beforeRoll: ["bonus"], damage: ["spare"] },
  outcomes: ["harm"],
  harms: ["harm"],
  tracks: ["mana"],
  states: ["wounded"],
};

function repertoire(abilities: Record<string, NewAbility>, quantity = 0) {
  const held = Object.entries(abilities).map(([name, given]): Held => {
    return {
      key: name,
      id: name,
      name,
      ability: newAbility(given),
      item: "item",
      ends: "",
      used: 0,
      tokens: null,
      quantity,
      siblings: [],
    };
  });
  return new Repertoire({ held, scores: { health: 3 }, facts: { self: [] }, words: WORDS }, COVERAGE);
}

class Toy extends Fighter {
  health = 3;
  mana = 3;
  get down() {
    return this.health <= 0;
  }
  standing() {
    return { states: this.health < 3 ? ["wounded"] : [], scores: { health: this.health } };
  }
  left() {
    return this.mana;
  }
  take(track, amount) {
    this.mana -= amount;
    this.note(track, amount);
  }
  receive(landing) {
    this.health -= totalOf(landing);
  }
}

const toy = (abilities = {}, quantity = 0) =>
  new Toy({ side: "party", profile: { abilities: repertoire(abilities, quantity) } }, seededDie(1));
const adjust = (what: string, amount = "1") => [{ kind: "adjust", what, amount }];
const bonusOf = (fighter: Toy) =>
  totalFor(adjustmentsIn(fighter.use("beforeRoll", { facts: { roll: ["attack"] } })), "bonus");

/** Plays duels in which each blow fells on a d6 of `lowest` or more. */
function duels(lowest: number, runs: number, seed = 1) {
  const entrants = SIDES.map((side) => ({ side, profile: { abilities: repertoire({}) } }));
  const tactic = (_, die) => {
    const fighters = entrants.map((entrant) => new Toy(entrant, die));
    const turn = (fighter: Toy) => {
      fighter.note("blows", 1);
      if (die(6) >= lowest) fighter.targetAmong(fighters).health = 0;
    };
    return { fighters, round: () => fighters, turn };
  };
  return finish(simulate(tactic, entrants, { runs, seed }));
}

describe("the loop", () => {
  it("matches a duel that the first to strike wins two times in three", () => {
    const { win, loss, rounds, lengths, actors, margin } = duels(4, 10_000);
    expect(margin).toBeCloseTo(0.0098, 6);
    expect(Math.abs(win - 2 / 3)).toBeLessThan(2 * margin);
    expect(Math.abs(lengths[1] - 3 / 4)).toBeLessThan(2 * margin);
    expect([rounds, actors[0].down, actors[1].down, actors[0].dead]).toEqual([1, loss, win, 0]);
    expect(actors[0].spent.blows).toBeCloseTo(4 / 3, 1);
  });

  it("cuts off a fight that cannot end, as neither won nor lost", () => {
    expect(duels(7, 3)).toMatchObject({ win: 0, loss: 0, cutOff: 1, rounds: MOST_ROUNDS });
  });

  it("gives one answer for one seed, and unrelated dice for close seeds", () => {
    expect(duels(4, 50, 9)).toEqual(duels(4, 50, 9));
    const firsts = Array.from({ length: 60 }, (_, seed) => throwDice(seededDie(seed), 1, 6)[0]);
    expect(new Set(firsts).size).toBe(6);
  });
});

describe("abilities", () => {
  it("names each one that the tactic cannot play whole", () => {
    const abilities = repertoire({
      sure: { when: "always", outcomes: adjust("bonus") },
      passive: { when: "always", outcomes: [{ kind: "effect" }] },
      bolt: { outcomes: [{ what: "harm", to: "targets" }] },
      judged: { when: "always", if: [{ on: "judged" }], outcomes: adjust("bonus") },
      unknown: { when: "afterRoll", outcomes: adjust("swap") },
      dear: { when: "beforeRoll", cost: { gold: 1 }, outcomes: adjust("bonus") },
      forAlly: { when: "damage", whose: "ally", outcomes: adjust("spare") },
      half: { outcomes: [{ what: "harm", to: "targets" }, { what: "heal" }] },
      text: {},
    });
    expect(abilities.attacks((use, harms) => (harms ? use.held.name : null))).toEqual(["bolt"]);
    expect([...abilities.leftOut]).toEqual(["judged", "unknown", "dear", "forAlly", "half", "text"]);
  });

  it("names one whose test turns out to be unknown, and does not play it", () => {
    const fighter = toy({ far: { when: "always", if: [{ on: "range", values: ["far"] }], outcomes: adjust("bonus") } });
    expect([bonusOf(fighter), ...fighter.profile.abilities.leftOut]).toEqual([0, "far"]);
  });

  it("stops when a track, the uses or the stack run out", () => {
    const fighter = toy(
      {
        mana: { when: "beforeRoll", cost: { mana: 2 }, outcomes: adjust("bonus", "1") },
        twice: { when: "beforeRoll", uses: { max: 2 }, outcomes: adjust("bonus", "10") },
        potion: { when: "beforeRoll", cost: { quantity: 1 }, outcomes: adjust("bonus", "100") },
      },
      3,
    );
    expect([1, 2, 3, 4].map(() => bonusOf(fighter))).toEqual([111, 110, 100, 0]);
    expect([fighter.spent, fighter.used]).toEqual([{ mana: 2 }, { twice: 2, potion: 3 }]);
  });

  it("reads the states and the scores as they are now", () => {
    const fighter = toy({
      rage: { when: "always", if: [{ on: "self", values: ["wounded"] }], outcomes: adjust("bonus", "5 - health") },
    });
    expect([3, 2, 1].map((health) => bonusOf(Object.assign(fighter, { health })))).toEqual([0, 3, 4]);
  });

  it("pays to lessen damage only while some is left", () => {
    const fighter = toy({
      ward: { when: "damage", cost: { mana: 1 }, outcomes: adjust("spare", "2") },
      hide: { when: "always", outcomes: adjust("spare", "1") },
    });
    const spared = (damage: number) =>
      totalFor(
        fighter.soften({ facts: {} }, (each) => Math.max(0, damage - totalFor(each, "spare"))),
        "spare",
      );
    expect([spared(1), spared(2), fighter.mana]).toEqual([1, 3, 2]);
  });

  it.each([
    [{ hit: true }, 1 + 8],
    [{ hit: true, resisted: true }, 2 + 8],
    [{ hit: false }, 4 + 8],
    [{ hit: true, results: ["critical"] }, 1 + 8 + 16],
  ])("lands the outcomes that follow from %o", (ending, harm) => {
    const outcomes = ["success", "resisted", "failure", "always", "critical"].map((on, at) => ({
      what: "harm",
      to: "targets",
      on,
      amount: String(2 ** at),
    }));
    const [fighter, target] = [toy({ bolt: { resist: {}, outcomes } }), Object.assign(toy(), { health: 100 })];
    fighter.land(
      fighter.profile.abilities.attacks((use) => fighter.play(use)),
      target,
      ending,
    );
    expect(100 - target.health).toBe(harm);
  });
});

it.each([
  [[1, 0.97, 0.91, 0.7, 0.45, 0.25, 0.1, 0], { easy: 3, even: 5, deadly: 7 }],
  [[0.95, 0.1, 0], { easy: 1, even: undefined, deadly: 2 }],
  [[0.1, 0], { easy: undefined, even: undefined, deadly: 1 }],
  [[1, 1, 1], { easy: 3, even: undefined, deadly: undefined }],
])("suggests numbers of foes for the chances %o", (wins, expected) => {
  function* against(count: number) {
    yield;
    return { win: wins[count - 1], loss: 1 - wins[count - 1], cutOff: 0 };
  }
  const { easy, even, deadly } = finish(suggest(against, wins.length));
  expect({ easy: easy?.count, even: even?.count, deadly: deadly?.count }).toEqual(expected);
});
