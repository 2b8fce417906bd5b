// The stretches of time that a character can spend: rounds, rest, sleep or days.
import { UNITS, type Body } from "./body.ts";
import { derive } from "./character.ts";
import type { Script, ScriptContext } from "./script.ts";
import { NIGHT, Timeline, type Passer, type Turns } from "./timeline.ts";

/** The kinds of time that can be spent. */
export const SPANS = ["rounds", "rest", "sleep", "days"] as const;

/** One kind of time. */
export type Span = (typeof SPANS)[number];

/** A stretch of time. */
export interface TimeSpent {
  span: Span;
  /** Rounds, minutes of rest, hours of sleep, or days. */
  amount: number;
  /** The sleep ends the day. */
  dawn?: boolean;
  /** The hour of the day at which days begin to pass. Default: the first. */
  from?: number;
  /** Time stops when someone needs care or has something to decide. */
  watchful?: boolean;
  /** It passes on one sheet, and not on the calendar. */
  alone?: boolean;
}

/** Lets a stretch of time go by for a group, and gives the timeline that it made. */
export function* passSpan<P extends Passer>(party: readonly P[], stay: TimeSpent): Turns<P, Timeline<P>> {
  const { span, amount, dawn = false, from = 0, watchful = false } = stay;
  const time = new Timeline(party, watchful);
  if (span === "days") yield* time.passDays(amount, from);
  else if (span === "rounds") yield* time.passRounds(amount);
  else if (span === "sleep") yield* time.sleep(amount, dawn);
  else yield* time.rest(amount);
  return time;
}

/** Counts the whole rounds, minutes, hours of sleep or days that someone spent. */
export function amountSpent<P extends Passer>(time: Timeline<P>, span: Span, who: P): number {
  if (span === "sleep") return time.slept(who);
  return Math.floor(time.rounds / { rounds: UNITS.round, rest: UNITS.minute, days: UNITS.day }[span]);
}

/** Gives the food that someone needs for some days, to one decimal. */
export function foodFor({ carac }: Body, days: number): number {
  return Math.round(10 * days * derive(carac).sust) / 10;
}

/** Lets a stretch of time go by for one character. Gives the rounds that did, since death or a dream can cut it short. */
export function* passAlone(draft: Body, stay: TimeSpent, context: ScriptContext): Script<number> {
  const turns = passSpan([{ draft, context }], stay);
  for (let turn = turns.next(); ; turn = turns.next()) {
    if (turn.done) return turn.value.rounds;
    yield* turn.value[1];
  }
}

/** Plays days of eight hours awake and four asleep. Gives how many began, which death cuts short. */
export function* passDays(draft: Body, days: number, context: ScriptContext): Script<number> {
  return Math.ceil((yield* passAlone(draft, { span: "days", amount: days }, context)) / UNITS.day);
}

/** Tells whether a sleep ends the day unless the user says otherwise: it is a whole night, or reaches dawn from `now`. */
export function isNight(hours: number, now: number): boolean {
  return hours >= NIGHT || now + hours >= 12;
}

/** Counts the whole hours by which a stretch of time moves the calendar, from the hour `now`. */
export function hoursSpent({ span, amount, dawn }: TimeSpent, now: number): number {
  if (span === "rest") return Math.floor(amount / 120);
  if (span === "sleep") return dawn ? Math.max(12 - now, amount) : amount;
  return span === "days" ? 12 * amount : 0;
}
