// What a ruleset tells core so that its fights can be forecast.
import { switchedOn } from "../cards/abilities/standing.ts";
import type { ActorModel } from "../models/actor.ts";
import type { Ref } from "../models/lookup.ts";
import type { Held } from "../rules/abilities/ability.ts";
import { areDice, renewsAt } from "../rules/abilities/supply.ts";
import type { Die } from "../rules/forecast/dice.ts";
import type { Entrant, Profile, Side } from "../rules/forecast/fighter.ts";
import { Repertoire, type Coverage } from "../rules/forecast/repertoire.ts";
import type { Fight } from "../rules/forecast/simulation.ts";
import type { Refusal } from "../rules/refusal.ts";

/** Says how an actor comes to a fight. */
export interface Arrival {
  side: Side;
  /** It is healed, and has back what a long rest would give. */
  rested: boolean;
  /** Those of the ruleset's `switches` that are on. */
  switches: readonly string[];
}

/** Holds a ruleset's part of the forecast. Its texts are under `QUINTE.<id>.forecast`. */
export interface Forecaster<M extends ActorModel = ActorModel, P extends Profile = Profile> {
  /** The actor subtypes that take turns in a fight. A place or a House does not. */
  types: readonly string[];
  /** Tells why the game has no rule for an actor on that side. */
  cannotJoin?(actor: M, side: Side): Refusal | null;
  /** Reads all that the tactic needs of an actor. */
  profile(actor: M, arrival: Arrival): P;
  /** Reads the settings and the shared pools, and gives what sets up each fight. */
  tactic(): { fight(entrants: readonly Entrant<P>[], die: Die): Fight };
  /** The game has a rule by which a character dies in a fight. */
  lethal?: boolean;
  /** The words of what a fighter spends or loses, in the order to show them. Texts: `spent.<word>`. */
  spent: readonly string[];
  /** The sentences that state the tactic. Texts: `assumes.<id>`. */
  assumes: readonly string[];
  /** The options that the GM may turn on. Texts: `switches.<id>`. */
  switches?: readonly string[];
}

/** Holds the arguments of core's action `openForecast`. */
export interface ForecastArgs {
  ruleset?: string;
  /** The id of the combat whose sides it starts with. */
  combat?: string;
  /** The foes that it starts with, each as often as it is there. */
  foes?: readonly Ref[];
  switches?: readonly string[];
  /** It opens no window, and only gives these foes to one that is open. */
  follows?: boolean;
}

function renewed(held: Held): Held {
  const { ability, tokens } = held;
  const isBack = (per: string | undefined): boolean =>
    renewsAt(per, "longRest") || renewsAt(per, "day") || renewsAt(per, "session");
  return {
    ...held,
    used: isBack(ability.uses?.per) ? 0 : held.used,
    tokens: tokens && isBack(tokens.per) && !areDice(tokens) ? { ...tokens, offset: 0 } : tokens,
  };
}

/** Reads an actor's abilities for a tactic. A switch that is on counts through its effects, so it is not listed. */
export function repertoireOf(actor: ActorModel, coverage: Coverage, { rested }: Arrival): Repertoire {
  const { held, scores, facts, vocabulary } = actor.abilities;
  const listed = held.filter((each) => switchedOn(actor, each).length === 0);
  const words = vocabulary ?? { adjustments: {}, impacts: {}, conditions: {} };
  return new Repertoire({ held: rested ? listed.map(renewed) : listed, scores, facts, words }, coverage);
}
