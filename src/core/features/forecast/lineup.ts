// Turns a party and foes into the fights of a forecast. It reads actors, and writes nothing.
import { ActorModel } from "../../models/actor.ts";
import { modelAt } from "../../models/lookup.ts";
import { SIDES, type Entrant, type Profile, type Side } from "../../rules/forecast/fighter.ts";
import { MOST_ACTORS, simulate, type Forecast, type Tactic } from "../../rules/forecast/simulation.ts";
import { isRefusal, refuse, type Refusal } from "../../rules/refusal.ts";
import type { Forecaster } from "../../ruleset/forecast.ts";
import { gameplayOf } from "../../ruleset/registry.ts";

/** Says who fights, by UUID, and how they come to the fight. An actor may be repeated. */
export interface Lineup extends Record<Side, readonly string[]> {
  rested: boolean;
  switches: readonly string[];
}

/** Holds a forecast, with the abilities that it left out of each actor who has some. */
export interface FullForecast extends Forecast {
  leftOut: { uuid: string; abilities: string[] }[];
}

/** Finds an actor of the world, of a token or of a compendium. */
export async function loadActor(uuid: string): Promise<ActorModel | null> {
  if (!uuid.startsWith("Compendium.")) return modelAt(uuid, ActorModel);
  const found: unknown = await foundry.utils.fromUuid(uuid);
  return found instanceof Actor && found.system instanceof ActorModel ? found.system : null;
}

/** Tells why an actor cannot fight on a side. Null when it can. */
export function cannotFight(forecaster: Forecaster | undefined, actor: ActorModel, side: Side): Refusal | null {
  if (!forecaster?.types.includes(actor.actor.type)) return refuse("cannotFight", { name: actor.ref.name });
  return forecaster.cannotJoin?.(actor, side) ?? null;
}

/** Holds a lineup that can be played. It reads each actor once, however many forecasts it then makes. */
export class Match {
  readonly scope: string;
  readonly forecaster: Forecaster;
  readonly lineup: Lineup;
  readonly #actors: ReadonlyMap<string, ActorModel>;
  readonly #profiles = new Map<string, Profile>();
  readonly #tactic: Tactic;

  private constructor(scope: string, forecaster: Forecaster, lineup: Lineup, actors: ReadonlyMap<string, ActorModel>) {
    const tactic = forecaster.tactic();
    this.scope = scope;
    this.forecaster = forecaster;
    this.lineup = lineup;
    this.#actors = actors;
    this.#tactic = (entrants, die) => tactic.fight(entrants, die);
  }

  /** Loads a lineup's actors. It refuses one that makes no fight, and names the ruleset whose words say why. */
  static async of(lineup: Lineup): Promise<Match | (Refusal & { scope?: string })> {
    const { party, foes } = lineup;
    if (foes.length === 0) return refuse("noFoes");
    if (party.length === 0) return refuse("noFighters");
    const count = party.length + foes.length;
    if (count > MOST_ACTORS) return refuse("tooManyFighters", { count, most: MOST_ACTORS });
    const actors = new Map<string, ActorModel>();
    for (const uuid of new Set([...party, ...foes])) {
      const actor = await loadActor(uuid);
      if (!actor) return refuse("noFighter", { uuid });
      actors.set(uuid, actor);
    }
    const all = [...actors.values()];
    const { scope = "core", ref } = all[0] ?? {};
    const other = all.find((each) => each.scope !== scope);
    if (other) return refuse("mixedFighters", { name: ref?.name ?? "", other: other.ref.name });
    const { forecaster } = await gameplayOf(scope);
    const barred = SIDES.flatMap((side) =>
      lineup[side].flatMap((uuid) => actors.get(uuid) ?? []).map((actor) => cannotFight(forecaster, actor, side)),
    ).find(isRefusal);
    if (barred || !forecaster) return { ...(barred ?? refuse("noActor")), scope };
    return new Match(scope, forecaster, lineup, actors);
  }

  /** Plays the fights, against the lineup's foes or others among its actors. It yields the number of fights played. */
  *forecast(options: { runs: number; seed: number }, foes = this.lineup.foes): Generator<number, FullForecast> {
    const { party, rested, switches } = this.lineup;
    const entrants: (Entrant & { uuid: string })[] = [];
    for (const side of SIDES) {
      for (const uuid of side === "party" ? party : foes) {
        const [key, actor] = [`${side} ${uuid}`, this.#actors.get(uuid)];
        if (!actor) throw new Error(`${uuid} is not in the lineup`);
        const profile = this.#profiles.get(key) ?? this.forecaster.profile(actor.current, { side, rested, switches });
        this.#profiles.set(key, profile);
        entrants.push({ side, profile, uuid });
        yield 0;
      }
    }
    const forecast = yield* simulate(this.#tactic, entrants, options);
    const leftOut = [...new Map(entrants.map(({ uuid, profile }) => [uuid, [...profile.abilities.leftOut]]))];
    return {
      ...forecast,
      leftOut: leftOut.flatMap(([uuid, abilities]) => (abilities.length > 0 ? { uuid, abilities } : [])),
    };
  }
}
