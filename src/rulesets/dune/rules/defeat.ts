import { flag, integer, list, object, oneOf } from "../../../core/rules/check.ts";
import { refuse, type Refusal } from "../../../core/rules/refusal.ts";
import { sum } from "../../../core/rules/track.ts";
import { taskPoints } from "./test.ts";

/** The states of a defeat track. A `saved` character has no lasting harm, but is still out of the conflict. */
export const STATES = ["standing", "defeated", "saved", "lasting"] as const;

/** A character's defeat track. */
export interface Defeat {
  points: number;
  state: (typeof STATES)[number];
  /** The quality of the asset that defeated them. */
  quality: number;
  resisted: boolean;
  /** The points gathered towards acting again. */
  recovery: number;
}

/** The track of a character who has taken nothing. */
export const UNHARMED: Defeat = { points: 0, state: "standing", quality: 0, resisted: false, recovery: 0 };

function checked(track: Defeat): Defeat {
  const { points, state, quality, resisted, recovery } = object("track", track);
  return {
    points: integer("track.points", points, 0),
    state: oneOf("track.state", state, STATES),
    quality: integer("track.quality", quality, 0),
    resisted: flag("track.resisted", resisted),
    recovery: integer("track.recovery", recovery, 0),
  };
}

/** Gives the points that defeat a character. `defences` holds the quality of each defensive asset. */
export function requirement(input: { skill: number; defences: readonly number[] }): number {
  const { skill, defences } = object("input", input);
  return integer("skill", skill, 0) + sum(list("defences", defences, (name, each) => integer(name, each, 0)));
}

/** Adds a passed attack to a defeat track. Any hit defeats a minor character, unless it is `spared` all its points. */
export function hit(
  track: Defeat,
  blow: { quality: number; requirement: number; minor?: boolean; spared?: number },
): Defeat | Refusal {
  const before = checked(track);
  const scored = taskPoints(object("blow", blow).quality) - integer("spared", blow.spared ?? 0);
  const points = before.points + scored;
  const falls = points >= integer("requirement", blow.requirement, 0);
  if (before.state !== "standing") return refuse("alreadyDefeated");
  if (scored <= 0) return before;
  const defeated: Defeat = { ...before, state: "defeated", quality: blow.quality, recovery: 0 };
  if (flag("minor", blow.minor)) return defeated;
  return { ...(falls ? defeated : before), points };
}

/** Gives the Momentum that it costs to resist a defeat. */
export function resistCost(track: Defeat): number {
  return 1 + checked(track).quality;
}

/** Resists a defeat, once a scene: the character stands again, one point short of the requirement. */
export function resist(track: Defeat, who: { requirement: number; minor?: boolean }): Defeat | Refusal {
  const points = Math.max(0, integer("requirement", object("who", who).requirement, 0) - 1);
  if (checked(track).state !== "defeated") return refuse("notDefeated");
  if (flag("minor", who.minor)) return refuse("minor");
  return track.resisted ? refuse("resisted") : { ...UNHARMED, points, resisted: true };
}

/** Turns a defeat into one that outlasts the scene. */
export function makeLasting(track: Defeat): Defeat | Refusal {
  return checked(track).state === "defeated" ? { ...checked(track), state: "lasting" } : refuse("notDefeated");
}

/** Spares a defeated character any lasting harm. They are still out of the conflict. */
export function save(track: Defeat): Defeat | Refusal {
  const { state } = checked(track);
  if (state === "standing") return refuse("notDefeated");
  return state === "saved" ? refuse("alreadySaved") : { ...checked(track), state: "saved" };
}

/** Gives the points that a defeated character must be given to act again. */
export function recoveryRequirement(track: Defeat): number {
  return 4 + checked(track).quality;
}

/** Adds one passed recovery test, made with an asset of that quality. */
export function recover(track: Defeat, quality: number): Defeat | Refusal {
  const recovery = checked(track).recovery + taskPoints(quality);
  if (track.state === "standing") return refuse("notDefeated");
  if (track.state === "lasting") return refuse("saveFirst");
  if (recovery >= recoveryRequirement(track)) return { ...UNHARMED, resisted: track.resisted };
  return { ...checked(track), recovery };
}

/** Clears a track at the end of a scene. Only a lasting defeat stays. */
export function afterScene(track: Defeat): Defeat {
  return checked(track).state === "lasting"
    ? { ...UNHARMED, state: "lasting", quality: track.quality }
    : { ...UNHARMED };
}

/** Adds points to a defeat track with no roll. As with a hit, any harm defeats a minor character. */
export function harm(track: Defeat, amount: number, who: { requirement: number; minor: boolean }): Defeat | Refusal {
  if (checked(track).state !== "standing") return refuse("alreadyDefeated");
  const points = who.minor ? 0 : Math.min(who.requirement, track.points + amount);
  return { ...checked(track), points, state: who.minor || points >= who.requirement ? "defeated" : "standing" };
}

/** Takes points off a defeat track with no roll, and puts the character back on their feet. */
export function heal(track: Defeat, amount: number): Defeat | Refusal {
  if (checked(track).state === "lasting") return refuse("saveFirst");
  return { ...checked(track), points: Math.max(0, track.points - amount), state: "standing", recovery: 0 };
}
