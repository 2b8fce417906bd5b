// An effect that ends while time passes must stop counting for the rolls that come after.
import type { EffectRecord } from "../../../core/rules/effect.ts";
import { endsAt } from "../../../core/rules/moments.ts";
import { RddActor } from "../models/actor.ts";
import { timeNow } from "../models/clock.ts";
import { UNITS } from "../rules/body.ts";
import { CARACS } from "../rules/character.ts";
import { SKILLS } from "../rules/skills.ts";
import type { TimeSpent } from "../rules/spans.ts";
import type { Lapse } from "../rules/timeline.ts";

/** Counts the rounds that an effect has left in a stretch of time. */
function roundsLeft({ until, endsAt: time }: EffectRecord, { span, from = 0 }: TimeSpent): number {
  const byClock = time === null ? Infinity : time - timeNow();
  const byNight = span === "days" && (endsAt(until, "longRest") || endsAt(until, "day"));
  return Math.min(byClock, byNight ? (12 - from) * UNITS.hour : Infinity);
}

/** Lists the ends of an actor's effects on their characteristics, their skills, their maxima and every test. */
export function lapsesOf(actor: RddActor, stay: TimeSpent): Lapse[] {
  const paths = [...CARACS.map((id) => `carac.${id}`), ...SKILLS.map((id) => `skills.${id}`)];
  const shares = [
    ...paths.flatMap((path) => (actor.effects.at(path)?.shares ?? []).map((share) => ({ ...share, path }))),
    ...["vie", "endurance"].flatMap((id) =>
      (actor.effects.at(id)?.shares ?? []).map((share) => ({ ...share, path: `${id}Bonus` })),
    ),
    ...actor.bonusesTo("test").map((share) => ({ ...share, path: "testBonus" })),
  ];
  return actor.effects.working.map(({ effect, item }) => ({
    rounds: roundsLeft(effect, stay),
    moves: shares
      .filter((each) => each.effect === effect.id && each.item === item)
      .map(({ path, value }) => [path, -value]),
  }));
}
