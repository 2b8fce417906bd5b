import type { Card } from "../../../core/cards/card.ts";
import { postCard, type Post } from "../../../core/cards/post.ts";
import { t } from "../../../core/foundry/i18n.ts";
import { notifyRefusal } from "../../../core/foundry/notify.ts";
import { newId } from "../../../core/models/lookup.ts";
import { isRefusal, refuse, type Refusal } from "../../../core/rules/refusal.ts";
import { nobodyIn, uuidsOf, whoControl } from "../../../core/ui/actor-control.ts";
import { optionsOf, type Control } from "../../../core/ui/controls.ts";
import { ask } from "../../../core/ui/dialog.ts";
import { party } from "../../../core/ui/targets.ts";
import { timeCard, type TimePassed } from "../cards/time.ts";
import { RddActor } from "../models/actor.ts";
import { clock } from "../models/clock.ts";
import { settings } from "../models/settings.ts";
import { STRICKEN, UNITS, vitals as vitalsRule } from "../rules/body.ts";
import {
  amountSpent,
  foodFor,
  hoursSpent,
  isNight,
  passSpan,
  SPANS,
  type Span,
  type TimeSpent,
} from "../rules/spans.ts";
import { calendar } from "../rules/time.ts";
import type { Timeline } from "../rules/timeline.ts";
import { advanceClock } from "./clock.ts";
import { markTablesFor } from "./dream/mark-tables.ts";
import { lapsesOf } from "./lapses.ts";
import { atRisk, DeathRisk, passerOf } from "./risk.ts";
import { WorkingCopy } from "./scripts.ts";
import { overrideControls } from "./test-dialog.ts";

const USUAL = { rounds: 1, rest: 60, sleep: 4, days: 1 };
const MOST = { rounds: 600, rest: 1440, sleep: 12, days: 28 };

type Time = Timeline<WorkingCopy>;

/** Says why time stopped early, for a card. */
export function stopOf<P extends WorkingCopy>({ stopped, rounds }: Timeline<P>): TimePassed["stop"] {
  return stopped ? { why: stopped.why, who: stopped.who.actor.ref, rounds } : undefined;
}

/** Gives what some time has done to someone. Unless it `lasts`, it was a matter of rounds. */
export function afterTime(
  copy: WorkingCopy,
  slept: boolean,
  lasts = true,
): Pick<TimePassed, "changes" | "log" | "state"> {
  const { draft } = copy;
  // The new stamp keeps an earlier step in the TMR from being undone across this time.
  if (lasts && draft.tmr.stamp) draft.tmr.stamp = newId();
  if (slept) draft.tmr.strain = 0;
  const vitals = vitalsRule(draft, settings.get());
  return { ...copy.recorded, state: STRICKEN.find((each) => vitals[each]) ?? null };
}

function timeData(copy: WorkingCopy, { span, alone }: TimeSpent, time: Time): TimePassed {
  const amount = amountSpent(time, span, copy);
  if (span === "days" && amount > 0) copy.context.log.push({ code: "food", n: foodFor(copy.draft, amount) });
  const after = afterTime(copy, time.slept(copy) > 0, span !== "rounds");
  return { ...after, span, amount, stop: stopOf(time), dawn: time.dawned, ...(alone && { alone: time.rounds }) };
}

/** Runs a stretch of time for some actors together, with a card for each. Gives the last card, and the time that passed. */
export async function passTime(
  actors: readonly RddActor[],
  stay: TimeSpent,
  post: Pick<Post<object>, "once" | "mode"> = {},
): Promise<{ card: Card | null; time: Time } | null> {
  const sleeps = stay.span === "sleep" || stay.span === "days";
  const copies: WorkingCopy[] = [];
  for (const actor of actors) copies.push(new WorkingCopy(actor, sleeps ? await markTablesFor(actor) : undefined));
  for (const copy of copies) copy.lapses = lapsesOf(copy.actor.current, stay);
  const turns = passSpan(copies, stay);
  let turn = turns.next();
  for (; !turn.done; turn = turns.next()) await turn.value[0].runner.run(turn.value[1]);
  const time = turn.value;
  const outdated = copies.map((copy) => copy.outdated).find(isRefusal);
  if (outdated) return notifyRefusal(outdated, "rdd");
  let card: Card | null = null;
  for (const copy of copies) {
    const { actor, runner } = copy;
    card = await postCard(timeCard, { actor, data: timeData(copy, stay, time), dice: runner.dice, ...post });
  }
  return { card, time };
}

/** Tells why this kind of time cannot pass for someone. */
export function hindrance(actor: RddActor, span: Span): Refusal | null {
  const bleeds = actor.vitals.bleeding && span !== "rounds";
  return bleeds ? refuse("bleeding", { name: actor.ref.name }) : actor.ifDead();
}

/** Lets time pass for one actor or, given none, for the party and the calendar. Gives the last card. */
export async function askTime(actor: RddActor | null, first: Span, quick = false): Promise<Card | null> {
  const everyone = actor ? [actor] : party(RddActor);
  const initial = {
    span: first,
    ...USUAL,
    dawn: true,
    watchful: true,
    override: false,
    who: uuidsOf(everyone.filter(({ vitals }) => !vitals.dead || actor)),
  };
  // One sheet's time is not the calendar's.
  const hourNow = (): number => (actor ? 0 : calendar(clock.state.value).hour);

  const chosen = ({ who }: typeof initial): RddActor[] =>
    actor ? [actor.current] : party(RddActor).filter(({ ref }) => who.includes(ref.uuid));
  const refusalOf = (values: typeof initial): Refusal | null =>
    chosen(values)
      .map((each) => hindrance(each, values.span))
      .find(Boolean) ?? null;
  const stayOf = (values: typeof initial): TimeSpent & { from: number } => {
    const { span, dawn, watchful } = values;
    return { span, amount: values[span], dawn, from: hourNow(), watchful, alone: !!actor };
  };
  const risk = new DeathRisk();
  const riskOf = (values: typeof initial, redraw: () => void): ReturnType<DeathRisk["view"]> => {
    const stay = { ...stayOf(values), watchful: false };
    const ailing = atRisk(chosen(values)).map((each) => [each, passerOf(each, stay)] as const);
    return risk.view(ailing, { choices: stay, safe: true, pass: (copies) => passSpan(copies, stay) }, redraw);
  };
  const values =
    quick && !refusalOf(initial)
      ? initial
      : await ask({
          scope: "rdd",
          title: [actor?.ref.name, t("QUINTE.rdd.time.title")].filter(Boolean).join(" · "),
          initial,
          needs: actor ? [actor.ref] : [],
          adjust: (now, before) => (now.sleep === before.sleep ? now : { ...now, dawn: isNight(now.sleep, hourNow()) }),
          view(now, redraw) {
            const { span, override } = now;
            const controls: Control[] = [
              { kind: "choice", name: "span", label: "", options: optionsOf("QUINTE.rdd.time.spans", SPANS) },
              { kind: "number", name: span, label: t(`QUINTE.rdd.time.amounts.${span}`), min: 1, max: MOST[span] },
            ];
            if (span === "sleep") controls.push({ kind: "toggle", name: "dawn", label: t("QUINTE.rdd.time.dawn") });
            controls.push({ kind: "toggle", name: "watchful", label: t("QUINTE.rdd.time.watchful") });
            if (!actor) controls.push(whoControl(everyone, ""));
            const refusal = refusalOf(now);
            const { odds, notes } = riskOf(now, redraw);
            return {
              controls: [...controls, ...overrideControls(refusal)],
              odds,
              notes: [t(`QUINTE.rdd.time.hints.${span}`), ...notes],
              refusal: nobodyIn(uuidsOf(chosen(now))) ?? (override ? null : refusal),
            };
          },
        });
  risk.stop();
  if (!values) return null;
  const stay = stayOf(values);
  const { span } = stay;
  const passed = await passTime(chosen(values), stay);
  if (!passed) return null;
  const { stopped, rounds } = passed.time;
  const exact = !!stopped || span === "rounds" || span === "rest";
  if (!actor) await advanceClock(exact ? rounds : hoursSpent(stay, stay.from) * UNITS.hour);
  return passed.card;
}
