import { describe, expect, it } from "vitest";
import { draftOf, vitals } from "../../../src/rulesets/rdd/rules/body.ts";
import { play } from "../../../src/rulesets/rdd/rules/script.ts";
import { isNight, passSpan } from "../../../src/rulesets/rdd/rules/spans.ts";
import { mark } from "./dreamer.ts";

const poison = (more = {}) => ({
  id: "p",
  name: "Venom",
  kind: "poison",
  malignite: 3,
  period: 3,
  unit: "hour",
  damage: 2,
  ...more,
});
const wound = (level, treated) => ({ id: `${level}1`, level, treated });

/** Each body has Vie 10 and Endurance 20. Gives the timeline, with the bodies as it left them. */
function pass(bodies, stay, faces, lore?) {
  const party = bodies.map(({ lapses, ...body }) => ({
    draft: draftOf(body),
    context: { settings: {}, log: [], lore },
    lapses,
  }));
  function* script() {
    const turns = passSpan(party, { watchful: true, ...stay });
    for (let turn = turns.next(); ; turn = turns.next()) {
      if (turn.done) return turn.value;
      yield* turn.value[1];
    }
  }
  const { rounds, stopped } = play(script(), faces);
  return {
    hours: rounds / 1200,
    rounds,
    why: stopped?.why,
    who: party.indexOf(stopped?.who),
    drafts: party.map(({ draft }) => draft),
  };
}

it("counts an effect only until it ends", () => {
  // Constitution 14 at −3 is 49 % at hour 3. Back to 10 at hour 4, it is 35 % at hour 6.
  const lapses = [{ rounds: 4 * 1200, moves: [["carac.constitution", -4]] }];
  const time = pass([{ carac: { constitution: 14 }, ills: [poison()], lapses }], { span: "days", amount: 1 }, [45, 45]);
  expect(time).toMatchObject({ hours: 6, why: "care", drafts: [{ pvLost: 2 }] });
});

describe("time that stops", () => {
  const days = { span: "days", amount: 5 };

  it("stops everyone at the first harm of an untreated poison", () => {
    // Constitution 10 at −3 is 35 %: a success at hour 3, and a failure at hour 6.
    const time = pass([{ wounds: [wound("legere", true)] }, { ills: [poison()] }], days, [30, 60]);
    expect(time).toMatchObject({ hours: 6, why: "care", who: 1 });
    expect([time.drafts[0].wounds[0].days, time.drafts[1].pvLost]).toEqual([0, 2]);
  });

  it("runs a treated poison until one more failure would leave no PV", () => {
    const time = pass([{ ills: [poison({ remedy: 1 })] }], days, [60, 60, 60, 60]);
    expect([time.hours, time.why, vitals(time.drafts[0]).pv]).toEqual([12, "care", 2]);
  });

  it("plays the upkeep of a day that ends as time stops", () => {
    const time = pass([{ moral: 2 }, { ills: [poison({ period: 1, unit: "day" })] }], days, [60]);
    expect([time.hours, time.drafts[0].moral]).toEqual([12, 1]);
  });

  it("takes up the day where the calendar stands", () => {
    const time = pass([{ moral: 2 }, { ills: [poison()] }], { ...days, from: 10 }, [60]);
    expect([time.hours, time.drafts[0].moral]).toEqual([3, 1]);
  });

  it("does not end the day with a night that it cut short", () => {
    const time = pass([{ moral: 2, ills: [poison()] }], { span: "sleep", amount: 4, dawn: true }, [60]);
    expect([time.hours, time.drafts[0].moral]).toEqual([3, 2]);
  });

  it("stops rounds of bleeding when the patient faints", () => {
    const time = pass([{ peLost: 15, wounds: [wound("grave", false)] }], { span: "rounds", amount: 600 }, []);
    expect(time).toMatchObject({ rounds: 5, why: "care" });
  });

  it("stops at dawn for a queue that could be repressed", () => {
    // A ddr of 7 + 0 is a Rêve de Dragon, which a vrai rêvant loses with no roll.
    const lore = { marks: [{ ...mark(), nature: "queue", refoulement: 1 }], spells: [] };
    expect(pass([{ reveLost: 1 }], days, [7, 8], lore)).toMatchObject({ hours: 12, why: "mark" });
  });

  it("runs on when told to, and the others outlive the dead", () => {
    // Death comes below −3 PV, at the seventh failure.
    const time = pass([{ moral: 3 }, { ills: [poison()] }], { ...days, watchful: false }, Array(7).fill(60));
    expect([time.hours, time.why, time.drafts[0].moral, vitals(time.drafts[1]).dead]).toEqual([60, undefined, 0, true]);
  });

  it("takes for a night only four hours, or a sleep that reaches dawn", () => {
    expect([isNight(1, 0), isNight(3, 8), isNight(4, 0), isNight(1, 11)]).toEqual([false, false, true, true]);
  });
});
