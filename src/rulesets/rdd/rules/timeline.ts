// Takes several characters through the same time together, so that it stops at one moment for them all.
import { integer } from "../../../core/rules/check.ts";
import { getAt, setAt } from "../../../core/rules/paths.ts";
import { UNITS, vitals, type Body, type Vitals } from "./body.ts";
import type { Mark } from "./dreamer.ts";
import { repressible, markWith } from "./marks.ts";
import { catchBreath, endDay, isLogFull, passRound, sicken, sleepHour, untilIllRoll } from "./recovery.ts";
import type { LogEntry, Script, ScriptContext } from "./script.ts";

/** The end of an effect: after how many rounds it comes, and how it moves the draft's scores. */
export interface Lapse {
  rounds: number;
  moves: [path: string, by: number][];
}

/** Someone whom time passes for: a working copy, and its log. */
export interface Passer {
  draft: Body;
  context: ScriptContext;
  /** The effects that end on the way. */
  lapses?: readonly Lapse[];
}

/** Plays time. It yields each character's scripts in turn, for the caller to run on that character's dice. */
export type Turns<P, T = void> = Generator<[who: P, script: Script], T, void>;

/**
 * Why time stops early: someone needs care, has died, has a mark to repress or not, has rolled too many dice, can walk
 * no further, or lacks food or water.
 */
export const STOPS = ["care", "dead", "mark", "rolls", "spent", "food", "water"] as const;

/** Why time stopped, and for whom. */
export interface Stop<P> {
  why: (typeof STOPS)[number];
  who: P;
}

/** What a group does with its days, beyond waiting. */
export interface Routine<P> {
  countsMeals: boolean;
  wakingHour(): Turns<P>;
  /** Comes just before the day's upkeep. */
  dayEnds(): Turns<P>;
}

/** The hours of sleep in a night. They are the last of the day's twelve. */
export const NIGHT = 4;

/** Tells whether an illness that has had no remedy did harm in these rolls. */
function worsensUntreated({ ills }: Body, rolls: readonly LogEntry[]): boolean {
  const failed = rolls.filter(({ code, quality }) => code === "ill" && quality?.startsWith("echec"));
  return ills.some((ill) => ill.remedy <= 0 && ill.damage > 0 && failed.some(({ name }) => name === ill.name));
}

/** The time that has passed for a group. */
export class Timeline<P extends Passer> {
  /** The rounds gone by. */
  rounds = 0;
  /** A day has ended. */
  dawned = false;
  /** Set once some of the time asked for was left unplayed. */
  stopped: Stop<P> | null = null;
  readonly #party: readonly P[];
  readonly #watchful: boolean;
  readonly #slept = new Map<P, number>();
  /** Those whom a Rêve de Dragon has woken this night. */
  readonly #woken = new Set<P>();
  readonly #lapsed = new Set<Lapse>();
  #alarm: Stop<P> | null = null;
  #day = 0;

  /** Only a `watchful` timeline stops for someone's sake. */
  constructor(party: readonly P[], watchful: boolean) {
    this.#party = party;
    this.#watchful = watchful;
  }

  /** Counts the hours that someone has slept. */
  slept(who: P): number {
    return this.#slept.get(who) ?? 0;
  }

  /** Those who are not dead. */
  get living(): P[] {
    return this.#party.filter(({ draft, context }) => !vitals(draft, context.settings).dead);
  }

  /** Tells whether time may go on. An alarm takes effect here, so that all that is due at one moment is played. */
  #goesOn(): boolean {
    const [first] = this.#party;
    this.stopped = this.#alarm ?? (first && this.living.length === 0 ? { why: "dead", who: first } : null);
    return !this.stopped;
  }

  #watch(who: P, before: Vitals, logged: readonly LogEntry[]): void {
    const { pv, dead, unconscious } = vitals(who.draft, who.context.settings);
    // Another loss like this one would leave no PV.
    const sinking = pv < before.pv && pv <= before.pv - pv;
    const needsCare =
      sinking ||
      (unconscious && !before.unconscious) ||
      worsensUntreated(who.draft, logged) ||
      logged.some(({ code }) => code === "festers");
    if (this.#watchful && (dead || needsCare)) this.#alarm ??= { why: dead ? "dead" : "care", who };
    if (isLogFull(who.context)) this.#alarm ??= { why: "rolls", who };
  }

  /** Asks a watchful timeline to stop for someone, once all that is due at this moment is played. */
  alert(why: Stop<P>["why"], who: P): void {
    if (this.#watchful) this.#alarm ??= { why, who };
  }

  /** Notes how someone stands, and gives the function that dates and watches what has happened to them since. */
  #follow(who: P): () => void {
    const { log, settings } = who.context;
    const [before, from] = [vitals(who.draft, settings), log.length];
    return () => {
      const logged = log.slice(from);
      if (this.#day > 0) for (const entry of logged) entry.day = this.#day;
      this.#watch(who, before, logged);
    };
  }

  /** Makes a change that needs no dice, and watches what comes of it. */
  watching(who: P, change: () => void): void {
    const review = this.#follow(who);
    change();
    review();
  }

  /** Plays a script for each of the living, or for each of `among`. */
  *each(script: (who: P) => Script, among = this.living): Turns<P> {
    for (const who of among) {
      const review = this.#follow(who);
      yield [who, script(who)];
      review();
    }
  }

  /** Takes out of each draft the effects that have ended. One that ends at the moment of a roll still counts for it. */
  #lapse(until: number): void {
    for (const { draft, lapses = [] } of this.#party) {
      for (const lapse of lapses.filter((each) => each.rounds < until && !this.#lapsed.has(each))) {
        this.#lapsed.add(lapse);
        for (const [path, by] of lapse.moves) Object.assign(draft, setAt(draft, path, Number(getAt(draft, path)) + by));
      }
    }
  }

  /** Lets illnesses run, from one roll to the next. Gives false if time stops before the end. */
  *#wait(rounds: number): Turns<P, boolean> {
    for (const end = this.rounds + rounds; this.rounds < end;) {
      if (!this.#goesOn()) return false;
      const step = Math.min(end - this.rounds, ...this.living.map(({ draft }) => untilIllRoll(draft)));
      this.#lapse(this.rounds + step);
      yield* this.each(({ draft, context }) => sicken(draft, step, context));
      this.rounds += step;
    }
    return true;
  }

  *#sleepHour(who: P, first: boolean): Script {
    const restless = first && markWith(who.draft, "insomnia");
    if (restless) who.context.log.push({ code: "sleepless", name: restless.name });
    this.#slept.set(who, this.slept(who) + 1);
    if (yield* sleepHour(who.draft, who.context)) this.#woken.add(who);
  }

  get #sleepers(): P[] {
    return this.living.filter((who) => !this.#woken.has(who));
  }

  *#endDay(routine?: Routine<P>): Turns<P> {
    if (routine) yield* routine.dayEnds();
    yield* this.each(({ draft, context }) => endDay(draft, context, routine?.countsMeals));
    this.#woken.clear();
    this.dawned = true;
  }

  /** Plays rounds of bleeding and illness. */
  *passRounds(rounds: number): Turns<P> {
    for (let left = integer("rounds", rounds, 1); left > 0 && this.#goesOn(); left--) {
      yield* this.each(({ draft, context }) => passRound(draft, context));
      this.rounds += 1;
    }
  }

  /** Rests for some minutes, which gives PE back. */
  *rest(minutes: number): Turns<P> {
    yield* this.#wait(integer("minutes", minutes, 1) * UNITS.minute);
    for (const { draft, context } of this.#party) catchBreath(draft, context);
  }

  /** Sleeps for some hours, or until all are woken. With `dawn`, a sleep that time did not stop ends the day. */
  *sleep(hours: number, dawn: boolean): Turns<P> {
    for (let hour = 0; hour < integer("hours", hours, 1) && this.#woken.size < this.#party.length; hour++) {
      if (!(yield* this.#wait(UNITS.hour))) return;
      yield* this.each((who) => this.#sleepHour(who, hour === 0), this.#sleepers);
    }
    if (dawn) yield* this.#endDay();
  }

  /** Plays days of eight hours awake and four asleep, from the hour `from` of the first. */
  *passDays(days: number, from: number): Turns<P> {
    yield* this.passHours(12 * integer("days", days, 1), from);
  }

  /** Plays hours of such days, with what the group does in them. */
  *passHours(hours: number, from: number, routine?: Routine<P>): Turns<P> {
    const marks = (who: P): Mark[] => who.draft.marks.filter(repressible);
    const known = this.#party.flatMap(marks);
    for (let count = 0; count < integer("hours", hours, 1); count++) {
      const hour = (from + count) % 12;
      this.#day = Math.floor(count / 12) + 1;
      if (!(yield* this.#wait(UNITS.hour))) return;
      if (hour < 12 - NIGHT) {
        if (routine) yield* routine.wakingHour();
        continue;
      }
      yield* this.each((who) => this.#sleepHour(who, hour === 12 - NIGHT || count === 0), this.#sleepers);
      if (hour < 11) continue;
      yield* this.#endDay(routine);
      const marked = this.living.find((who) => marks(who).some((mark) => !known.includes(mark)));
      if (marked) this.alert("mark", marked);
    }
  }
}
