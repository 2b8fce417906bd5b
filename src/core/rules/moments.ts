/** Lists the moments at which an effect can end. */
export const MOMENTS = [
  "roll",
  "hit",
  "turnStart",
  "turnEnd",
  "sequence",
  "scene",
  "rest",
  "longRest",
  "day",
  "session",
] as const;
/** Names a moment at which an effect can end. `roll` is its bearer's next roll, and `hit` its bearer's being hit. */
export type Moment = (typeof MOMENTS)[number];

const WITHIN_A_SCENE: readonly Moment[] = ["turnStart", "turnEnd", "sequence", "scene"];

/** Lists what else has passed at a moment. A session may stop in mid-fight, so its end implies nothing. */
const IMPLIED: Partial<Record<Moment, readonly Moment[]>> = {
  sequence: ["turnStart", "turnEnd"],
  scene: WITHIN_A_SCENE,
  rest: WITHIN_A_SCENE,
  longRest: [...WITHIN_A_SCENE, "rest"],
  day: WITHIN_A_SCENE,
};

/** Tells whether a value names a moment. */
export function isMoment(value: unknown): value is Moment {
  return MOMENTS.some((moment) => moment === value);
}

/** Tells whether something that lasts until the first of `until` ends at `moment`. */
export function endsAt(until: readonly Moment[], moment: Moment): boolean {
  return until.some((each) => each === moment || IMPLIED[moment]?.includes(each));
}
