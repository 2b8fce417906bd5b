// `api.forecast`, described in docs/play/forecast.md.
import { notifyRefusal } from "../../foundry/notify.ts";
import { flag, integer, object, RulesError } from "../../rules/check.ts";
import { MOST_RUNS, USUAL_RUNS, USUAL_SEED, type Prospect } from "../../rules/forecast/simulation.ts";
import { isList } from "../../rules/paths.ts";
import { isRefusal, refuse } from "../../rules/refusal.ts";
import { Task } from "../../ui/task.ts";
import { uuidOf, type Given } from "../macros/given.ts";
import { Match, type FullForecast } from "./lineup.ts";

/** Holds what a script gets of a forecast. */
export interface ForecastReport extends FullForecast {
  actors: (Prospect & { uuid: string })[];
}

function uuidsIn(field: string, given: unknown = []): string[] {
  if (!isList(given)) throw new RulesError(field, "a list of actors", given);
  return Array.from(given, (each, index) => uuidOf(`${field}[${index}]`, each));
}

/** Forecasts a fight for a script. A wrong argument throws, and a refusal is told to the user. */
export async function forecastFight(options: Given): Promise<ForecastReport | null> {
  const given = object("options", options);
  const [party, foes] = [uuidsIn("party", given.party), uuidsIn("foes", given.foes)];
  const runs = integer("runs", given.runs ?? USUAL_RUNS, 1);
  const seed = integer("seed", given.seed ?? USUAL_SEED);
  const rested = flag("rested", given.rested);
  if (!game.user.isGM) return notifyRefusal(refuse("gmOnly"));
  if (runs > MOST_RUNS) return notifyRefusal(refuse("tooManyRuns", { most: MOST_RUNS.toLocaleString(game.i18n.lang) }));
  const match = await Match.of({ party, foes, rested, switches: [] });
  if (isRefusal(match)) return notifyRefusal(match, match.scope);
  const forecast = await new Task().run(match.forecast({ runs, seed }));
  const uuids = [...party, ...foes];
  return { ...forecast, actors: forecast.actors.map((each, at) => ({ uuid: uuids[at] ?? "", ...each })) };
}
