// Works out whom each outcome on a card reaches, from the card's result and the targets' rolls to resist.
import type { Ref } from "../../models/lookup.ts";
import type { Played } from "../../models/played.ts";
import { followsFrom } from "../../rules/abilities/applies.ts";
import type { Landing } from "../../rules/abilities/play.ts";
import { hash } from "../../rules/hash.ts";
import type { Card } from "../card.ts";
import type { Aimed, CardSituation } from "../situation.ts";

/** Gives what a card tells abilities. Its `result` also says whether it succeeded. */
export function situationOf(card: Card): CardSituation {
  const situation = card.kind.situation?.(card) ?? { facts: {} };
  const { facts, success } = situation;
  if (typeof success !== "boolean") return situation;
  return { ...situation, facts: { ...facts, result: [...(facts.result ?? []), success ? "success" : "failure"] } };
}

/** Tells whether a roll got through to a target. Null while that is yet to be known. */
export function reaches({ success }: CardSituation, { hit }: Aimed): boolean | null {
  return hit === undefined ? success !== false : hit;
}

/** Lists the targets of one use: the card's own, else those that its owner picked. */
export function targetsOf({ targets = [] }: CardSituation, played: Played): readonly Aimed[] {
  return targets.length > 0 ? targets : (played.targets ?? []);
}

/** Names the step at which a target resists the use at `index`. */
export function resistStep(index: number, { uuid }: Ref): string {
  return `resist${index}-${hash(uuid)}`;
}

/** Finds a target's roll to resist, as it was last amended. */
export function resistanceOf(card: Card, index: number, target: Ref): Card | null {
  return card.reply(resistStep(index, target))?.latest() ?? null;
}

function receivers(situation: CardSituation, played: Played, { to }: Landing): readonly Aimed[] {
  const { owner, subject = owner, allies = [] } = played;
  if (to === "targets") return targetsOf(situation, played);
  if (to === "allies" || to === "party") return to === "party" ? [owner, ...allies] : allies;
  return [to === "subject" ? subject : owner];
}

/** Holds one receiver of an outcome. */
export interface Reach {
  target: Ref;
  /** The outcome applies to it, as things stand. */
  holds: boolean;
  /** That depends on a roll that this user may not read. */
  hidden: boolean;
}

/** Lists all who could receive an outcome of the use at `index`. */
export function reachOf(
  card: Card,
  situation: CardSituation,
  index: number,
  played: Played,
  landing: Landing,
): Reach[] {
  const { on, to } = landing;
  const aimed = targetsOf(situation, played).map((target) => reaches(situation, target));
  // What its owner gains follows the roll as a whole, which succeeds once it gets through to anyone.
  const overall =
    aimed.length === 0 ? situation.success !== false : aimed.includes(true) || (aimed.includes(null) ? null : false);
  return receivers(situation, played, landing).map((each) => {
    const target = { uuid: each.uuid, name: each.name };
    const through = to === "targets" ? reaches(situation, each) : overall;
    const resists = to === "targets" && !!played.resist && through === true && (on === "success" || on === "resisted");
    if (!resists) return { target, hidden: false, holds: followsFrom(on, through, situation.facts.result) };
    const reply = resistanceOf(card, index, target);
    const hidden = !!reply && !reply.header.readable;
    const resisted = reply ? situationOf(reply).success : undefined;
    // The GM judges a roll that had no difficulty, so both results are offered.
    return { target, hidden, holds: !!reply && (resisted === null || !!resisted === (on === "resisted")) };
  });
}
