import { cardAt, type Card } from "../../../core/cards/card.ts";
import { postCard } from "../../../core/cards/post.ts";
import { plural, t } from "../../../core/foundry/i18n.ts";
import { notifyRefusal } from "../../../core/foundry/notify.ts";
import { isRefusal, refuse, type Refusal } from "../../../core/rules/refusal.ts";
import { sum } from "../../../core/rules/track.ts";
import type { ActionContext } from "../../../core/ruleset/action.ts";
import { nobodyIn, picked, uuidsOf, whoControl } from "../../../core/ui/actor-control.ts";
import { optionsOf, type Control } from "../../../core/ui/controls.ts";
import { ask, type DialogView } from "../../../core/ui/dialog.ts";
import { party } from "../../../core/ui/targets.ts";
import { journeyCard, type JourneyChoices } from "../cards/journey.ts";
import { RddActor } from "../models/actor.ts";
import { clock } from "../models/clock.ts";
import { RddCreature } from "../models/creature.ts";
import { RddGear } from "../models/items.ts";
import { RddKit } from "../models/kit.ts";
import { settings } from "../models/settings.ts";
import { chanceOf } from "../models/test.ts";
import { carriedLoad, type Transport, LANDS, pointsLeft } from "../rules/bag.ts";
import { NEEDS, UNITS, type Need } from "../rules/body.ts";
import {
  bestForager,
  COUNTRY,
  crosses,
  forageAttempt,
  FULL_DAY,
  hourlyFatigue,
  Journey,
  pacesFor,
  seating,
  WAKING,
  type Route,
  type Traveller,
} from "../rules/journey.ts";
import { COUNTS, dailyNeed } from "../rules/meals.ts";
import type { ScriptContext } from "../rules/script.ts";
import { overload } from "../rules/test-input.ts";
import { calendar } from "../rules/time.ts";
import type { Turns } from "../rules/timeline.ts";
import { markTablesFor } from "./dream/mark-tables.ts";
import { lapsesOf } from "./lapses.ts";
import { DeathRisk, passerOf } from "./risk.ts";
import { WorkingCopy } from "./scripts.ts";
import { overrideControls } from "./test-dialog.ts";
import { afterTime, hindrance, stopOf } from "./time.ts";

function burdenOf(actor: RddActor): Pick<Traveller, "overload" | "grazes"> {
  const load = carriedLoad(actor.itemsOf(RddGear), true);
  return { overload: overload(load, actor.derived.enc), grazes: actor instanceof RddCreature };
}

class TravellerCopy extends WorkingCopy implements Traveller {
  readonly overload: number;
  readonly grazes: boolean;

  constructor(actor: RddActor, lore?: ScriptContext["lore"]) {
    super(actor, lore);
    ({ overload: this.overload, grazes: this.grazes } = burdenOf(actor));
  }
}

const word = (key: string, details = {}): string => t(`QUINTE.rdd.journey.${key}`, details);

function membersOf({ who }: Pick<JourneyChoices, "who">): RddActor[] {
  return picked(party(RddActor), who);
}

/** Lists the party's mounts and vehicles. A stack of them has the seats of them all. */
function stableOf(members: readonly RddActor[]): { uuid: string; label: string; transport: Transport }[] {
  return members.flatMap((owner) =>
    owner.itemsOf(RddKit).flatMap(({ transport, quantity, ref }) =>
      transport && quantity > 0
        ? {
            uuid: ref.uuid,
            label: `${ref.name} (${owner.ref.name})`,
            transport: { ...transport, seats: transport.seats * quantity },
          }
        : [],
    ),
  );
}

/** Builds the route, without a transport that cannot cross its country, and at the nearest pace that is open. */
function routeOf(choices: JourneyChoices): Route {
  const { land, rides } = choices;
  const members = membersOf(choices);
  const transports = stableOf(members)
    .filter(({ uuid, transport }) => rides.includes(uuid) && crosses(transport, land))
    .map(({ transport }) => transport);
  const pace = pacesFor({ land, transports }, members.length).findLast((each) => each <= choices.pace) ?? 4;
  return { ...choices, transports, pace };
}

/** Words how long the party's bags would last. */
function suppliesText(members: readonly TravellerCopy[], need: Need): string {
  const eaters = members.filter(({ grazes }) => !grazes).map(({ draft }) => draft);
  const packed = members.flatMap(({ draft }) => draft.provisions).filter(({ provides }) => provides === need);
  const points = sum(packed.map(pointsLeft)) + sum(eaters.map((each) => each[COUNTS[need][0]]));
  return plural("QUINTE.rdd.time.lengths.day", Math.floor(points / Math.max(1, sum(eaters.map(dailyNeed)))));
}

function outlookOf(choices: JourneyChoices, route: Route): Pick<DialogView, "lines" | "odds" | "notes" | "total"> {
  const members = membersOf(choices).map((actor) => new TravellerCopy(actor));
  const seats = seating(members, route.transports);
  const { daily, pace, meals, springs, forage, land } = route;
  const effort = members.map((who) => {
    const seat = seats.get(who);
    const how = seat ? t(`QUINTE.rdd.bag.transports.${seat.kind}`) : word(who.overload > 0 ? "burdened" : "onFoot");
    return {
      label: `${who.actor.ref.name} · ${how}`,
      value: word("fatigue", { points: daily * hourlyFatigue(who, route, seat) }),
    };
  });
  const supplies = NEEDS.filter((need) => meals && (need === "food" || !springs)).map((need) => ({
    label: word(`supplies.${need}`),
    value: suppliesText(members, need),
  }));
  const forager = meals && forage && daily < WAKING ? bestForager(members, land) : undefined;
  const forced = daily > FULL_DAY && seats.size < members.length && settings.get().attrition;
  return {
    lines: [...effort, ...supplies],
    odds: forager
      ? [{ label: word("forager", forager.actor.ref), chance: chanceOf(forageAttempt(forager, land)) }]
      : [],
    notes: [
      ...(forced ? [word("forced", { hours: FULL_DAY })] : []),
      ...(meals && forage && !forager ? [word("noForager")] : []),
    ],
    total: { label: word("perDay"), value: word("km", { km: daily * pace }) },
  };
}

/** Samples the whole party's journey, since they share their food, their seats and their pace. */
function riskOf(
  choices: JourneyChoices,
  route: Route,
  risk: DeathRisk,
  redraw: () => void,
): ReturnType<DeathRisk["view"]> {
  const [hours, { hour: from }] = [12 * choices.days + choices.hours, calendar(clock.state.value)];
  const members = (hours > 0 ? membersOf(choices) : []).map((actor) => {
    const copy = { ...passerOf(actor, { span: "days", amount: choices.days, from }), ...burdenOf(actor) };
    return [actor, copy] as const;
  });
  const pass = (copies: readonly Traveller[]): Turns<Traveller> => {
    const journey = new Journey(copies, route, false);
    return journey.time.passHours(hours, from, journey);
  };
  const safe = !route.meals && route.daily <= FULL_DAY;
  return risk.view(members, { choices: { ...route, hours, from }, safe, pass }, redraw);
}

function journeyView(values: JourneyChoices & { override: boolean }, risk: DeathRisk, redraw: () => void): DialogView {
  const { days, hours, land, daily, meals, override } = values;
  const [members, route] = [membersOf(values), routeOf(values)];
  const paces = pacesFor(route, members.length);
  const rides = stableOf(members).map(({ uuid, label, transport }) => ({
    value: uuid,
    label,
    hint: crosses(transport, land) ? t("QUINTE.rdd.bag.tags.transport", transport) : word("cannotCross"),
  }));
  const [{ odds = [], notes = [], ...outlook }, dying] = [
    outlookOf(values, route),
    riskOf(values, route, risk, redraw),
  ];
  const toggle = (name: string): Control => ({ kind: "toggle", name, label: word(name) });
  const bleeding = members.map((each) => hindrance(each, "days")).find(Boolean) ?? null;
  const impossible: Refusal | null =
    days + hours === 0 ? refuse("noTime") : paces.length === 0 && daily > 0 ? refuse("noBoat") : null;
  return {
    controls: [
      { kind: "number", name: "days", label: t("QUINTE.rdd.time.amounts.days"), min: 0, max: 28 },
      { kind: "number", name: "hours", label: t("QUINTE.rdd.time.amounts.sleep"), min: 0, max: 11 },
      { kind: "select", name: "land", label: word("land"), options: optionsOf("QUINTE.rdd.journey.lands", LANDS) },
      { kind: "number", name: "daily", label: word("daily"), min: 0, max: WAKING },
      {
        kind: "choice",
        name: "pace",
        label: word("pace"),
        options: paces.map((km) => ({ value: km, label: word("km", { km }) })),
      },
      ...(rides.length > 0 ? [{ kind: "checks", name: "rides", label: word("rides"), options: rides } as const] : []),
      toggle("meals"),
      ...(meals ? [toggle("springs"), toggle("forage")] : []),
      { kind: "toggle", name: "watchful", label: t("QUINTE.rdd.time.watchful") },
      whoControl(party(RddActor), ""),
      ...overrideControls(bleeding),
    ],
    ...outlook,
    odds: [...odds, ...dying.odds],
    notes: [...notes, ...dying.notes],
    refusal: nobodyIn(uuidsOf(members)) ?? impossible ?? (override ? null : bleeding),
  };
}

/** Gives the window's first choices: what is left of the journey on `card`, else those of the last journey. */
function firstChoices(card: Card | null): JourneyChoices {
  const living = party(RddActor).filter(({ vitals }) => !vitals.dead);
  if (card?.is(journeyCard)) {
    const { choices, rounds } = card.data;
    const left = Math.max(1, 12 * choices.days + choices.hours - Math.floor(rounds / UNITS.hour));
    return { ...choices, days: Math.floor(left / 12), hours: left % 12, who: uuidsOf(picked(living, choices.who)) };
  }
  const last = cardAt(game.messages.contents.findLast(({ type }) => String(type) === journeyCard.type)?.id ?? "");
  const usual = { land: "road", pace: 6, daily: 4, meals: true, springs: true, forage: false, watchful: true } as const;
  const rides = stableOf(living).map(({ uuid }) => uuid);
  return { ...(last?.is(journeyCard) ? last.data.choices : usual), days: 1, hours: 0, rides, who: uuidsOf(living) };
}

/** Asks the GM how the party travels, plays it, and posts one card. */
export async function travel(_args: object, { card }: ActionContext): Promise<Card | null> {
  if (!game.user.isGM) return notifyRefusal(refuse("gmOnly"));
  const [first, risk] = [firstChoices(card), new DeathRisk()];
  const values = await ask({
    scope: "rdd",
    title: word("title"),
    confirm: word("go"),
    width: 500,
    initial: { ...first, pace: routeOf(first).pace, override: false },
    adjust: (now, before) => ({
      ...now,
      pace: routeOf(now).pace,
      springs: now.land === before.land ? now.springs : !COUNTRY[now.land].dry,
    }),
    view: (now, redraw) => journeyView(now, risk, redraw),
  });
  risk.stop();
  if (!values) return null;
  const { override: _, ...choices } = values;
  const from = calendar(clock.state.value).hour;
  const copies: TravellerCopy[] = [];
  for (const actor of membersOf(choices)) copies.push(new TravellerCopy(actor, await markTablesFor(actor)));
  for (const copy of copies) copy.lapses = lapsesOf(copy.actor.current, { span: "days", amount: choices.days, from });
  const journey = new Journey(copies, routeOf(choices), choices.watchful);
  const { time } = journey;
  for (const [who, script] of time.passHours(12 * choices.days + choices.hours, from, journey))
    await who.runner.run(script);
  const outdated = copies.map((copy) => copy.outdated).find(isRefusal);
  if (outdated) return notifyRefusal(outdated, "rdd");
  const data = {
    choices,
    rounds: time.rounds,
    km: journey.km,
    slept: copies.some((copy) => time.slept(copy) > 0),
    dawn: time.dawned,
    stop: stopOf(time),
    travellers: copies.map((copy) => ({ ...afterTime(copy, time.slept(copy) > 0), who: copy.actor.ref })),
  };
  const thrown = copies.map(({ runner }) => runner.dice);
  const dice = { faces: [], rolls: thrown.flatMap(({ rolls }) => rolls), typed: thrown.some(({ typed }) => typed) };
  return postCard(journeyCard, { actor: null, data, dice, link: card?.is(journeyCard) ? card.answer("resume") : null });
}
