// One duel in each ruleset, worked out from the game's rules and the tactic that the manual states.
import { chanceOf, die, kept, map, solve, sure, follow, total, type Spread, type Step } from "./chain.ts";

/**
 * The hero throws 4 dice with a weapon of 2, has 10 health and a defence of 1, and once takes 2 less damage. The foe
 * throws 3 dice with a weapon of 3, and has 14 health and a defence of 1. A die succeeds on 3 or more.
 */
export function poolDuel() {
  const successes = (dice: number) =>
    total(
      dice,
      map(die(6), (face) => Number(face >= 3)),
    );
  return solve(sure({ hero: 10, foe: 14, guard: 2 }), [
    (now) =>
      map(successes(4), (count) => {
        const foe = now.foe - (count > 0 ? count + 2 - 1 : 0);
        return foe <= 0 ? "win" : { ...now, foe };
      }),
    (now) =>
      map(successes(3), (count) => {
        if (count === 0) return now;
        const hero = now.hero - (count + 3 - 1 - now.guard);
        return hero <= 0 ? "loss" : { ...now, hero, guard: 0 };
      }),
  ]);
}

/**
 * The hero rolls +2 for d8+3, with Evasion 10, thresholds of 7 and 14, 3 armour slots and 6 Hit Points. The foe has
 * Difficulty 13, thresholds of 5 and 10 and 8 Hit Points, and attacks at +2 for 2d6+8.
 */
export function daggerheartDuel() {
  const marks = (damage: number, major: number, severe: number) => (damage >= severe ? 3 : damage >= major ? 2 : 1);
  const duality = follow(die(12), (hope) =>
    map(die(12), (fear) => {
      const hit = hope === fear || hope + fear + 2 >= 13;
      return { hit, critical: hope === fear, gmActs: !hit || fear > hope };
    }),
  );
  const heroMarks = follow(die(20), (face) =>
    face + 2 < 10 ? sure(0) : map(total(2, die(6)), (sum) => marks(sum + 8 + (face === 20 ? 12 : 0), 7, 14)),
  );
  return solve(sure({ hero: 0, slots: 3, foe: 0, gmActs: false }), [
    (now) =>
      follow(duality, ({ hit, critical, gmActs }) =>
        map(die(8), (face) => {
          const foe = now.foe + (hit ? marks(face + 3 + (critical ? 8 : 0), 5, 10) : 0);
          return foe >= 8 ? "win" : { ...now, foe, gmActs };
        }),
      ),
    (now) =>
      map(now.gmActs ? heroMarks : sure(0), (due) => {
        const spared = Number(due > 0 && now.slots > 0);
        const hero = now.hero + due - spared;
        return hero >= 6 ? "loss" : { ...now, hero, slots: now.slots - spared, gmActs: false };
      }),
  ]);
}

/**
 * The hero has Battle 6, a target of 13, a blade of quality 1 and 1 Determination. The foe has Battle 6, a target of 13,
 * a blade of quality 2 and a shield of quality 1. Momentum starts at 0, and there is no Threat.
 */
export function duneDuel() {
  const scored = (target: number) => map(die(20), (face) => (face === 1 ? 2 : Number(face <= target)));
  const thrown = kept((count: number): Spread<{ sum: number; missed: number }> =>
    count === 0
      ? sure({ sum: 0, missed: 0 })
      : follow(thrown(count - 1), ({ sum, missed }) =>
          map(scored(13), (score) => ({ sum: sum + score, missed: missed + Number(score === 0) })),
        ),
  );
  const pair = total(2, scored(13));
  const PRICES = [0, 1, 3, 6];
  return solve(sure({ hero: 0, foe: 0, momentum: 0, determination: 1, resisted: false }), [
    (now) =>
      follow(pair, (defence) => {
        const difficulty = defence + 1;
        const bought = PRICES.findLastIndex(
          (price, dice) => dice === 0 || (2 + dice <= difficulty + 1 && price <= now.momentum),
        );
        const rolled = follow(thrown(2 + bought), ({ sum, missed }) =>
          sum < difficulty && sum + missed >= difficulty && now.determination > 0
            ? map(thrown(missed), (again) => ({ sum: sum + again.sum, determination: 0 }))
            : sure({ sum, determination: now.determination }),
        );
        return map(rolled, ({ sum, determination }) => {
          const momentum = Math.min(6, now.momentum - PRICES[bought] + Math.max(0, sum - difficulty));
          const foe = now.foe + (sum >= difficulty ? 3 : 0);
          return foe >= 6 + 1 ? "win" : { ...now, foe, momentum, determination };
        });
      }),
    (now) =>
      follow(pair, (difficulty) =>
        map(pair, (sum) => {
          if (sum < difficulty) return { ...now, momentum: Math.min(6, now.momentum + difficulty - sum) };
          if (now.hero + 4 < 6) return { ...now, hero: now.hero + 4 };
          return now.resisted || now.momentum < 3
            ? "loss"
            : { ...now, hero: 5, momentum: now.momentum - 3, resisted: true };
        }),
      ),
  ]);
}

/**
 * The hero has Athlète 4, and so two actions and 2d10 of initiative, and attacks with Guerrier 5 and a menace of 1. The
 * figurant has a valeur of 5, and so three actions at initiative 15 and a difficulté of 3, with 12 boxes and a menace of 5.
 */
export function npqDuel() {
  const main = kept((count: number): Spread<[score: number, evens: number]> =>
    count === 0
      ? sure([0, 0])
      : follow(main(count - 1), ([score, evens]) => map(die(6), (face) => [score + face, evens + 1 - (face % 2)])),
  );
  /** Gives a roll's Oui or Non with its margin, at the smallest pari that has the best chance. */
  const roll = kept((dice: number, seuil: number, difficulty: number) => {
    if (dice <= 0) return sure({ oui: false, margin: -difficulty });
    const spreads = Array.from({ length: dice }, (_, pari) =>
      map(main(dice - pari), ([score, evens]) => {
        const need = Math.max(0, Math.ceil((seuil + 1 - score) / 2));
        const margin = (evens < need ? evens : evens - need + (need === 0 ? pari : 0)) - difficulty;
        return { oui: evens >= need && margin >= -1, margin };
      }),
    );
    const chances = spreads.map((spread) => chanceOf(spread, ({ oui }) => oui));
    return spreads[chances.findIndex((chance) => chance > Math.max(...chances) - 1e-12)];
  });
  const start = map(total(2, die(10)), (effort) => ({
    first: effort >= 15,
    effort,
    fatigue: 0,
    wounds: 0,
    latest: 0,
    boxes: 0,
  }));
  type State = (typeof start)[number][0];
  const rollAt = ({ fatigue, wounds, latest }: State, score: number, difficulty: number) =>
    roll(score - (wounds >= 4 ? latest : 0), [6, 9, 12, 15][Math.max(0, Math.ceil(fatigue / 3) - 1)], difficulty);

  function hurt(now: State, damage: number): Spread<State | "loss"> {
    const soak = Math.max(1, 4 + 1 - now.wounds);
    const fatigue = now.fatigue + (damage > soak ? damage - soak : Number(damage > now.effort));
    if (fatigue > 12) return sure("loss");
    const next = { ...now, fatigue, effort: damage > soak ? now.effort : Math.max(0, now.effort - damage) };
    const passed = Array.from({ length: 12 }, (_, k) => (k + 1) * soak).filter(
      (at) => now.fatigue <= at && at < fatigue,
    ).length;
    if (passed === 0) return sure(next);
    const wounded = { ...next, wounds: now.wounds + 1, latest: Math.min(5, passed) };
    return map(rollAt(wounded, 4, passed), ({ oui }) => (oui ? wounded : "loss"));
  }

  const exchange =
    (attacks: (now: State) => boolean): Step<State> =>
    (now) =>
      follow(rollAt(now, attacks(now) ? 5 : 4, 3), ({ oui, margin }): ReturnType<Step<State>> => {
        if (!oui) return hurt(now, Math.max(1, -margin) + 5);
        const boxes = now.boxes + (attacks(now) ? Math.max(1, margin) + 1 : 0);
        return sure(boxes >= 12 ? "win" : { ...now, boxes });
      });
  const actions = [0, 1, 2, 3, 4].map((at) => exchange(({ first }) => (first ? at < 2 : at >= 3)));
  return solve(start, actions);
}

/**
 * Both have every characteristic at 10, and fight with natural weapons. The hero attacks at +3 for +1, dodges at +3
 * and has 10 Endurance.
 * The foe attacks at +4 for +2 and dodges at 0. It has a protection of 12, and only 1 Endurance.
 */
export function rddDuel() {
  const SIDES = {
    hero: { level: 3, damage: 1, dodge: 3, protection: 0, endurance: 10 },
    foe: { level: 4, damage: 2, dodge: 0, protection: 12, endurance: 1 },
  };
  type Side = keyof typeof SIDES;
  const fresh = (pe: number) => ({ pe, light: 0, serious: 0, shaken: 0, prone: false });
  type Body = ReturnType<typeof fresh>;
  type Hurt = Body | "down";
  const etat = (body: Body) => -2 * body.serious;
  const surprise = ({ shaken, prone }: Body) => Number(shaken > 0) + Number(prone);
  const [twoD6, twoD10] = [total(2, die(6)), total(2, die(10))];

  const test = kept((column: number, halvings: number, shaky = false) => {
    const chance = column < -10 ? 0 : column === -10 ? 2 : 5 * (column + 10);
    const fumbleFrom = chance > 99 ? 101 : Math.min(100, 91 + Math.ceil(chance / 10));
    return map(die(100), (face) => {
      if (face <= chance && face < 100) {
        if (face > Math.max(1, chance / 2 ** halvings)) return "failure";
        return !shaky && face <= Math.floor(chance / 5) ? "particuliere" : "success";
      }
      return face >= fumbleFrom || (shaky && face > chance) ? "fumble" : "failure";
    });
  });
  const passes = (result: string) => result === "success" || result === "particuliere";
  const passing = (column: number, halvings = 0) => chanceOf(test(column, halvings), passes);

  const libreOf = kept((side: Side, column: number, shaky: boolean) => {
    const { dodge } = SIDES[side === "hero" ? "foe" : "hero"];
    const landings = Array.from({ length: 11 }, (_, step) =>
      test(column - step, Number(shaky), shaky).reduce(
        (sum, [result, chance]) =>
          sum +
          (passes(result) ? chance * (1 - passing(dodge - step, Number(result === "particuliere" && step > 0))) : 0),
        0,
      ),
    );
    return -landings.findIndex((each) => each > Math.max(...landings) - 1e-12);
  });

  const tire = (body: Body, pe: number): Hurt => (body.pe > pe ? { ...body, pe: body.pe - pe } : "down");
  const alive = (spread: Spread<Hurt>, next: (body: Body) => Spread<Hurt>) =>
    follow(spread, (body) => (body === "down" ? sure<Hurt>(body) : next(body)));

  const blow = kept((side: Side, body: Body, bonus: number, lethal: boolean) =>
    follow(twoD10, (sum): Spread<Hurt> => {
      const dealt = sum + bonus;
      if (dealt <= 0) return sure(body);
      if (dealt >= 20) return sure("down");
      if (dealt <= 10) return map(die(4), (pe) => tire(body, pe));
      if (dealt <= 15 && !(lethal && body.light === 5))
        return map(die(6), (pe) => tire({ ...body, light: body.light + Number(lethal) }, pe));
      if (!lethal) return map(twoD6, (pe) => tire(body, pe));
      if (body.serious === 2) return sure("down");
      const ceiling = SIDES[side].endurance - 4 * (body.serious + 1);
      return map(twoD6, (pe) => tire({ ...body, serious: body.serious + 1 }, Math.max(pe, body.pe - ceiling)));
    }),
  );

  const fumble = kept((side: Side, body: Body, column: number) =>
    follow(twoD10, (sum): Spread<Hurt> => {
      const row = Math.min(sum, 22 - sum);
      if (row <= 3) return sure(row === 2 ? "down" : body);
      const padding = Math.min(2, SIDES[side].protection);
      if (row === 4) return follow(die(6), (less) => blow(side, { ...body, prone: true }, -less - padding, false));
      if (row >= 8) return map(twoD6, (pe) => tire(body, pe));
      return follow(die(6), (less) =>
        map(test(column - less, 0), (result) => (passes(result) ? body : { ...body, shaken: 2 })),
      );
    }),
  );

  const defend = kept((side: Side, body: Body, libre: number, particuliere: boolean) => {
    const { dodge, protection } = SIDES[side];
    const force = particuliere && libre === 0 ? 5 : 0;
    const bonus = SIDES[side === "hero" ? "foe" : "hero"].damage + force + [0, 1, 10][surprise(body)] - protection;
    const halvings = surprise(body) + Number(particuliere && libre < 0);
    return follow(surprise(body) === 2 ? sure("failure") : test(dodge + libre + etat(body), halvings), (result) => {
      if (passes(result)) return sure<Hurt>(body);
      const struck = blow(side, body, bonus, true);
      return result === "fumble" ? alive(struck, (after) => fumble(side, after, etat(body))) : struck;
    });
  });

  // Half of Mêlée, the level and a d6. The foe's higher level breaks a tie.
  const start = follow(die(6), (own) =>
    map(die(6), (other) => ({ first: own + 3 > other + 4, hero: fresh(10), foe: fresh(1), round: 1 })),
  );
  type State = (typeof start)[number][0];
  const put = (now: State, side: Side, body: Hurt) =>
    body !== "down" ? { ...now, [side]: body } : side === "hero" ? "loss" : "win";

  const turn =
    (heroActs: (now: State) => boolean): Step<State> =>
    (now) => {
      const [side, other]: Side[] = heroActs(now) ? ["hero", "foe"] : ["foe", "hero"];
      const [body, target] = [now[side], now[other]];
      if (body.prone) return sure(put(now, side, { ...body, prone: false }));
      const [column, shaky] = [SIDES[side].level + etat(body), surprise(body) > 0];
      const libre = libreOf(side, column, shaky);
      return follow(test(column + libre + (surprise(target) === 2 ? 6 : 0), Number(shaky), shaky), (result) => {
        if (result === "fumble") return map(fumble(side, body, etat(body)), (after) => put(now, side, after));
        if (!passes(result)) return sure(now);
        return map(defend(other, target, libre, result === "particuliere"), (after) => put(now, other, after));
      });
    };

  const steadier = (body: Body) => ({ ...body, shaken: Math.max(0, body.shaken - 1) });
  const upkeep: Step<State> = (now) =>
    sure(
      now.round === 1
        ? { ...now, round: 2 }
        : put({ ...now, foe: steadier(now.foe) }, "hero", tire(steadier(now.hero), now.hero.serious)),
    );
  return solve(start, [upkeep, turn(({ first }) => first), turn(({ first }) => !first)]);
}
