// Plays one step of haut-rêve on a copy of the dreamer, and posts the card that makes it so.
import type { Card } from "../../../../core/cards/card.ts";
import { planRecorded } from "../../../../core/cards/change-card.ts";
import { postCard, type Post } from "../../../../core/cards/post.ts";
import type { Tone } from "../../../../core/cards/view.ts";
import { notifyRefusal } from "../../../../core/foundry/notify.ts";
import { newId } from "../../../../core/models/lookup.ts";
import { changesOf, type Patch } from "../../../../core/rules/changes.ts";
import { same } from "../../../../core/rules/paths.ts";
import { isRefusal, refuse, type Refusal } from "../../../../core/rules/refusal.ts";
import type { ActionContext } from "../../../../core/ruleset/action.ts";
import { dreamCard, type DreamStep } from "../../cards/dream.ts";
import type { RddActor } from "../../models/actor.ts";
import { bodyChanges, snapshotOf } from "../../models/body-patch.ts";
import { draftOf, type Body } from "../../rules/body.ts";
import type { VisitContext } from "../../rules/dream/spending.ts";
import type { Act } from "../../rules/fight.ts";
import { dreamRoundRefusal } from "../../rules/round.ts";
import type { LogEntry, Script } from "../../rules/script.ts";
import type { Rolled } from "../../rules/test-input.ts";
import { newScriptContext, runScript } from "../scripts.ts";
import type { Thrown } from "../test-dialog.ts";
import { markTablesFor } from "./mark-tables.ts";

/** The card of a step, or why it was refused. Null when its dialog is dismissed. */
export type Played = Card | Refusal | null;

/** One step of haut-rêve, ready to be played. */
export interface Move {
  title: LogEntry;
  rule(draft: Body, visit: VisitContext): Script<Refusal | null> | Refusal | null;
  /** The test already rolled for it. */
  made?: { rolled: Rolled; thrown: Thrown };
  /** What it also does to the dreamer's gear, which the rules do not hold. It may add to the log. */
  gear?(actor: RddActor, log: LogEntry[]): Patch;
  /** Not part of a visit, so it takes no round of a fight. */
  aside?: boolean;
}

/** What may lead a card, the weightiest first. */
const LEADS: Record<string, Tone> = {
  drained: "failure",
  meets: "mixed",
  fires: "critical",
  takesEffect: "critical",
  repelled: "failure",
  cast: "success",
  reserved: "success",
  starved: "failure",
  mishap: "failure",
  fizzles: "failure",
  held: "failure",
  mastered: "success",
  unmastered: "failure",
  marked: "mixed",
  scattered: "failure",
  waits: "mixed",
  vanishes: "neutral",
  passed: "success",
  signe: "success",
  noSigne: "failure",
  signeRead: "success",
  signeLost: "failure",
};

function withLead(log: readonly LogEntry[]): Pick<DreamStep, "lead" | "log"> {
  for (const [code, tone] of Object.entries(LEADS)) {
    const lead = log.findLast((each) => each.code === code);
    if (lead) return { lead: { ...lead, tone }, log: log.filter((each) => each !== lead) };
  }
  return { lead: null, log: [...log] };
}

/** Makes the context that the rules of a visit read. */
export function visitContext(actor: RddActor): VisitContext {
  return { ...newScriptContext(), round: actor.round, spells: [] };
}

/** Tells why the round being fought has no room for haut-rêve. */
export function roundRefusal(actor: RddActor): Refusal | null {
  return dreamRoundRefusal(actor.actsIn(), actor.dreaming);
}

/** Plays one step and posts its card. A step that is refused rolls nothing and costs nothing. */
export async function play(who: RddActor, move: Move): Promise<Played> {
  const { title, made, aside } = move;
  const lore = await markTablesFor(who);
  const actor = who.current;
  const busy = aside ? null : roundRefusal(actor);
  if (busy) return busy;
  const [before, draft] = [snapshotOf(actor), draftOf(actor)];
  const visit: VisitContext = { ...visitContext(actor), lore };
  const begun = move.rule(draft, visit);
  const { result: refusal, dice } =
    !begun || isRefusal(begun)
      ? { result: begun, dice: made?.thrown.dice }
      : await runScript(begun, made?.thrown.dice, () => !!visit.secret);
  if (refusal) return refusal;
  if (!aside || !same(before.body.tmr, draft.tmr)) draft.tmr.stamp = newId();
  if (!draft.tmr.pace && (!aside || before.body.tmr.pace)) visit.log.push({ code: "strain", n: draft.tmr.strain });
  const round = aside ? "" : visit.round;
  if (round && visit.spells.length > 0) visit.log.push({ code: "nextRound" });
  const gear = move.gear ? changesOf(actor.state, move.gear(actor, visit.log)) : [];
  const data: DreamStep = {
    title,
    ...withLead(visit.log),
    changes: [...bodyChanges(before, draft), ...gear],
    rolled: made?.rolled ?? null,
    round,
    spells: visit.spells,
  };
  // The dreamer may have changed while the dice were rolled.
  const plan = planRecorded(actor.current, data.changes);
  if (isRefusal(plan)) return plan;
  const card = await postCard(dreamCard, { actor, data, dice, abilities: made?.thrown.abilities });
  // A blind card, or a table that applies everything by hand: the map would otherwise seem stuck.
  return card && actor.current.tmr.stamp !== draft.tmr.stamp ? refuse("onItsCard") : card;
}

const CARD_ID_LENGTH = 16;

/** Posts the card that says, as a round begins, which spells of the round before take effect. */
export async function announce(
  actor: RddActor,
  acts: readonly Act[],
  post: Pick<Post<object>, "once" | "mode">,
): Promise<void> {
  const told = withLead(acts.map(({ weapon: name }) => ({ code: "takesEffect", name })));
  // A spell's act has the id of its card, then its place on that card.
  const castings = [...new Set(acts.map(({ id }) => id.slice(0, CARD_ID_LENGTH)))];
  const data: DreamStep = {
    title: { code: "magicPhase" },
    ...told,
    changes: [],
    rolled: null,
    round: "",
    spells: [],
    castings,
  };
  await postCard(dreamCard, { actor, data, ...post });
}

/** Gives a step's card, or tells the user why there is none: through `onRefusal`, else in a notification. */
export async function cardOrNotice(
  step: Promise<Played>,
  onRefusal?: ActionContext["onRefusal"],
): Promise<Card | null> {
  const played = await step;
  if (!isRefusal(played)) return played;
  if (onRefusal) onRefusal(played);
  else notifyRefusal(played, "rdd");
  return null;
}
