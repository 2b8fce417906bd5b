// Holds `api.forecast` against exact calculations, on actors that the built system has prepared.
import * as daggerheart from "../rulesets/daggerheart/play/cast.ts";
import * as dune from "../rulesets/dune/play/cast.ts";
import * as npq from "../rulesets/npq/play/cast.ts";
import * as pool from "../rulesets/pool/play/cast.ts";
import { createActor, effect } from "../support/play.ts";
import { expect, test } from "../support/table.ts";
import { daggerheartDuel, duneDuel, npqDuel, poolDuel, rddDuel } from "./exact.ts";

const RUNS = Number(process.env.QUINTE_DUEL_RUNS ?? 4000);

const claws = (damage: number) => ({
  name: "Claws",
  type: "rddWeapon",
  system: {
    equipped: true,
    resistance: null,
    modes: [{ skill: "corpsACorps", hands: 0, damage, strength: 0, range: null }],
  },
});

const BRACE = {
  when: "damage",
  uses: { max: 1, per: "scene" },
  outcomes: [{ kind: "adjust", what: "lessDamage", amount: "2" }],
};
const shooting = (tir: number) => [pool.trait("axe", "Corps", 2), pool.trait("voie", "Tir", tir, "Corps")];

const DUELS = {
  pool: {
    exact: poolDuel,
    // The hero's fourth die comes from an effect.
    hero: (gm) =>
      pool.character(gm, "Ada", {
        system: { defence: { physical: 1 } },
        items: [
          ...shooting(1),
          { ...pool.gun("Pistol", 2), effects: [effect("Sights", { "bonuses.attack": 1 })] },
          { name: "Brace", type: "poolItem", system: { abilities: [BRACE] } },
        ],
      }),
    foe: (gm) =>
      pool.character(gm, "Ogre", {
        type: "poolFoe",
        system: { health: { value: 14, max: 14 }, defence: { physical: 1 } },
        items: [...shooting(1), pool.gun("Musket", 3)],
      }),
  },
  daggerheart: {
    exact: daggerheartDuel,
    hero: (gm) => daggerheart.hero(gm, "Ada", "Alice"),
    foe: (gm) =>
      daggerheart.foe(gm, { hitPoints: { max: 8 }, attack: { modifier: 2, damage: { count: 2, sides: 6, bonus: 8 } } }),
  },
  dune: {
    exact: duneDuel,
    hero: (gm) => dune.person(gm, "Ada", "Alice"),
    foe: (gm) => dune.person(gm, "Ogre", "", { assets: [{ name: "Blade", quality: 2 }, dune.SHIELD] }),
  },
  npq: {
    exact: npqDuel,
    hero: (gm) =>
      npq.hero(gm, "Ada", "Alice", { attributs: { athlete: 4, guerrier: 5 } }, [
        { name: "Sword", type: "npqGear", system: { weapon: { attribut: "guerrier", menace: 1 } } },
      ]),
    foe: (gm) => createActor(gm, { name: "Ogre", type: "npqFigurant", system: { dice: { valeur: 5 }, menace: 5 } }),
  },
  rdd: {
    exact: rddDuel,
    hero: (gm) =>
      createActor(gm, {
        name: "Ada",
        type: "rddCreature",
        system: { endurance: 10, skills: { corpsACorps: 3, esquive: 3, vigilance: 0 } },
        items: [claws(1)],
      }),
    foe: (gm) =>
      createActor(gm, {
        name: "Ogre",
        type: "rddCreature",
        system: { endurance: 1, protection: 12, skills: { corpsACorps: 4, esquive: 0, vigilance: 0 } },
        items: [claws(2)],
      }),
  },
};

/** Gives four standard errors of a sampled chance. The seed is fixed, so a pass is a pass every time. */
const tolerance = (chance: number) => 4 * Math.sqrt((chance * (1 - chance)) / RUNS) + 1 / RUNS;

test("a duel in each ruleset goes as an exact calculation says", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  for (const [id, duel] of Object.entries(DUELS)) {
    const [hero, foe] = [await duel.hero(gm), await duel.foe(gm)];
    const forecast = await gm.evaluate((options) => game.system.api.forecast(options), {
      party: [hero],
      foes: [foe],
      runs: RUNS,
      seed: 7,
    });
    const { win, over } = duel.exact();
    const median = over.findIndex((share) => share >= 0.5);
    if (process.env.QUINTE_DUEL_RUNS)
      console.log(id, { exact: win, sampled: forecast.win, median, sampledMedian: forecast.rounds });

    expect(Math.abs(forecast.win - win), `${id}: ${forecast.win} against ${win}`).toBeLessThan(tolerance(win));
    for (const round of [median - 1, median, median + 1]) {
      const sampled = forecast.lengths.slice(0, round + 1).reduce((sum, share) => sum + share);
      expect(Math.abs(sampled - over[round]), `${id}: over by round ${round}`).toBeLessThan(tolerance(over[round]));
    }
    expect(forecast.actors.map(({ uuid }) => uuid)).toEqual([hero, foe]);
    expect(Math.abs(forecast.actors[0].down - (1 - win)), `${id}: the hero falls`).toBeLessThan(tolerance(win));
    expect(forecast.leftOut).toEqual([]);
  }
});

const strikes = (what: string, amount: string, more = {}) => ({ outcomes: [{ what, amount, to: "targets" }], ...more });

test("a damaging ability counts in each ruleset, and so do minions and the optional rules", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const forecast = (party, foes, runs = 20) =>
    gm.evaluate((options) => game.system.api.forecast(options), { party, foes, runs });
  const armed = (type: string, item: string, ability: object, system = {}, own = {}) =>
    createActor(gm, {
      name: "Ada",
      type,
      system,
      items: [{ name: "Bolt", type: item, system: { abilities: [ability], ...own } }],
    });
  const foe = (type: string, system = {}) => createActor(gm, { name: "Ogre", type, system });
  const once = { uses: { max: 1, per: "scene" } };

  // Each of these acts first and needs no roll, so one use ends the fight.
  for (const [hero, ogres, spent] of [
    [
      await armed("poolCharacter", "poolItem", strikes("damage", "10", { ...once, cost: { health: 2 } })),
      [await foe("poolFoe")],
      { health: 2 },
    ],
    [
      await armed("duneCharacter", "duneTalent", strikes("harm", "4", { ...once, cost: { determination: 1 } })),
      [await foe("duneNotable")],
      { determination: 1 },
    ],
    [
      await armed(
        "rddCharacter",
        "rddGear",
        strikes("losePe", "20", { ...once, cost: { reve: 3 } }),
        {},
        { equipped: true },
      ),
      [await foe("rddCreature")],
      { reve: 3 },
    ],
    [
      await armed("npqCharacter", "npqSpell", strikes("damage", "12", once), { magic: 10 }),
      [await foe("npqFigurant", { dice: { valeur: 0 } })],
      { magic: 10 },
    ],
    // Nine damage fells a minion, and one more for each full 3.
    [
      await armed("daggerheartCharacter", "daggerheartFeature", strikes("damage", "9", { ...once, cost: { hope: 2 } })),
      Array(4).fill(await foe("daggerheartAdversary", { minion: 3 })),
      { hope: 2 },
    ],
  ]) {
    const { win, lengths, actors, leftOut } = await forecast([hero], ogres);
    expect({ win, lengths, leftOut, ...actors[0] }).toEqual({
      win: 1,
      lengths: [0, 1],
      leftOut: [],
      uuid: hero,
      down: 0,
      dead: 0,
      spent,
      used: { Bolt: 1 },
    });
  }

  const RULES = {
    rdd: ["fatigue", "initiativeEachRound", "nonLethalWounds", "bookHealth", "forceEffects", "armourWear", "stun"],
    pool: [],
    daggerheart: ["massiveDamage"],
    dune: ["threat"],
    npq: ["criticals", "soakAtInit", "strictMargin"],
  };
  for (const [id, rules] of Object.entries(RULES)) {
    const { party, foes } = await gm.evaluate(
      async ({ id, rules }) => {
        for (const rule of rules) await game.settings.set("quinte", `${id}.${rule}`, true);
        const packs = game.packs.filter(
          ({ collection, documentName }) => collection.startsWith(`quinte.${id}-`) && documentName === "Actor",
        );
        const all = (await Promise.all(packs.map((pack) => pack.getDocuments()))).flat();
        const fighters = all.filter(
          ({ type, system }) => !/House|Companion|Environment/.test(type) && system.entity !== "nonIncarnee",
        );
        const uuids = (heroes) =>
          fighters.filter(({ type }) => type.endsWith("Character") === heroes).map(({ uuid }) => uuid);
        return { party: uuids(true), foes: uuids(false) };
      },
      { id, rules },
    );
    // Every sample actor takes part, and the sides are near enough for each to harm the other.
    const { cutOff, actors } = await forecast([...party, ...party, ...party], foes, 30);
    const falls = (side) => actors.some(({ uuid, down }) => side.includes(uuid) && down > 0);
    expect([id, cutOff < 0.5, falls(party), falls(foes)]).toEqual([id, true, true, true]);
  }
});
