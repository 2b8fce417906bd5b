// Food and water, and what comes of going without.
import { pointsLeft } from "./bag.ts";
import { derivedOf, type Body, type Need, type Provision } from "./body.ts";
import { lose } from "./health.ts";
import type { ScriptContext } from "./script.ts";
import { setting } from "./settings.ts";

/** For each need, the fields that count the points taken today and the days gone short. */
export const COUNTS = { food: ["fed", "hunger"], water: ["watered", "thirst"] } as const;

const HARMS = { food: "hungerHarms", water: "thirstHarms" };

/** Gives the points of food, and as many of water, that someone needs each day. */
export function dailyNeed(body: Body): number {
  return Math.ceil(derivedOf(body).sust);
}

/** Takes one helping: a whole ration, or what is wanted from a skin. Its eater keeps what is over for the next day. */
export function serve(draft: Body, provision: Provision, need: Need): void {
  const [taken, short] = COUNTS[need];
  const wanted = Math.max(1, dailyNeed(draft) - draft[taken]);
  const points = Math.min(pointsLeft(provision), provision.refills ? wanted : provision.portion);
  if (provision.refills) provision.emptied += points;
  else if (points > 0) provision.quantity -= 1;
  draft[taken] += points;
  if (draft[taken] >= dailyNeed(draft)) draft[short] = 0;
}

/** Serves someone from these bags, the first one first, until they have had enough. */
export function eatFrom(draft: Body, bags: readonly Body[], need: Need): void {
  for (const provision of bags.flatMap(({ provisions }) => provisions).filter(({ provides }) => provides === need)) {
    while (draft[COUNTS[need][0]] < dailyNeed(draft) && pointsLeft(provision) > 0) serve(draft, provision, need);
  }
}

/** Drinks at a spring, and fills every skin. */
export function drinkFreely(draft: Body): void {
  draft.watered = Math.max(draft.watered, dailyNeed(draft));
  for (const skin of draft.provisions) if (skin.provides === "water") skin.emptied = 0;
}

/** Gives the PV that the nth day in a row without food or water costs. */
function attrition(need: Need, days: number): number {
  return need === "water" ? Math.min(2, days) : Number(days > 2);
}

/** Closes the day's count of one need. Gives true if this is the first day that it is not met. */
export function countMeals(draft: Body, need: Need, { log, settings }: ScriptContext): boolean {
  const [taken, short] = COUNTS[need];
  draft[short] = draft[taken] < dailyNeed(draft) ? draft[short] + 1 : 0;
  if (draft[short] === 0) return false;
  const pv = setting(settings, "attrition") ? attrition(need, draft[short]) : 0;
  log.push({ code: pv > 0 ? HARMS[need] : short, n: pv });
  if (pv > 0) lose(draft, { pv }, settings);
  return draft[short] === 1;
}
