import { t } from "../../../core/foundry/i18n.ts";
import { advanceWorldTime } from "../../../core/foundry/time.ts";
import { SharedPool } from "../../../core/models/shared-pool.ts";
import { hash } from "../../../core/rules/hash.ts";
import { field } from "../../../core/rules/schema.ts";
import { UNITS } from "../rules/body.ts";
import { astralModifier, calendar, HOURS } from "../rules/time.ts";
import { settings } from "./settings.ts";

/** Words the date that a count of hours comes to. */
export function dateText(hours: number): string {
  const { hour, month, day, year } = calendar(hours);
  const name = (index: number): string => t(`QUINTE.rdd.hours.${HOURS[index] ?? ""}`);
  return t("QUINTE.rdd.clock.date", { hour: name(hour), month: name(month), day, year });
}

/** Words the minute of an hour that a count of rounds comes to. */
function minuteText(rounds: number): string {
  return t("QUINTE.rdd.clock.minute", { minute: Math.floor((rounds % UNITS.hour) / UNITS.minute) });
}

/** Words the date that a count of rounds comes to, with its minute if the hour has begun. */
export function timeText(rounds: number): string {
  const date = dateText(Math.floor(rounds / UNITS.hour));
  return rounds % UNITS.hour < UNITS.minute ? date : `${date} · ${minuteText(rounds)}`;
}

const ROUND_SECONDS = 60 / UNITS.minute;

function inRounds({ value, rounds }: { value: number; rounds: number }): number {
  return value * UNITS.hour + rounds;
}

/** The calendar. `value` counts hours, and `rounds` what has passed of this one. Each day's nombre astral comes from `seed`, unless the GM has `fixed` it. */
export const clock = new SharedPool({
  scope: "rdd",
  id: "clock",
  shape: field.object({
    value: field.count(),
    rounds: field.count(),
    seed: field.id(),
    fixed: field.keyed(field.int()),
  }),
  describe: ([path, , after]) =>
    path === "value" ? dateText(Number(after)) : path === "rounds" ? minuteText(Number(after)) : null,
  written: (before, after) => advanceWorldTime(ROUND_SECONDS * (inRounds(after) - inRounds(before))),
});

/** Gives the time in rounds, which is what the end of an effect is counted in. */
export function timeNow(): number {
  return inRounds(clock.state);
}

/** Gives a day's nombre astral. Null while astrology is off, or until a GM first opens the calendar. */
export function nombreAstral(daysAhead = 0): number | null {
  const { value, seed, fixed } = clock.state;
  if (!seed || !settings.get().astrology) return null;
  const day = calendar(value).days + daysAhead;
  const set = fixed[`d${day}`] ?? 0;
  return set > 0 && set <= 12 ? set : (parseInt(hash(seed, String(day)).slice(0, 8), 16) % 12) + 1;
}

/** Gives what this hour adds to the Chance rolls and rituals of someone born at `birth`. */
export function astrologyFor(birth: (typeof HOURS)[number]): number | null {
  const nombre = nombreAstral();
  return nombre && astralModifier({ birth: HOURS.indexOf(birth), nombre, hour: calendar(clock.state.value).hour });
}
