// Every roll that does not start from a card's own button comes through here.
import { messageOf, type Card } from "../cards/card.ts";
import { nameOf } from "../foundry/i18n.ts";
import { notifyRefusal } from "../foundry/notify.ts";
import type { ActorModel } from "../models/actor.ts";
import type { CardLink } from "../models/card.ts";
import { isRefusal, refuse, type Refusal } from "../rules/refusal.ts";
import type { Roller } from "./rollers.ts";
import type { Rollable, RollProvider } from "./rolls.ts";
import { runAction } from "./run-action.ts";

/** Holds what `quinte.preRoll` may change. */
export interface RollOptions {
  what: string[];
  difficulty?: number;
  modifier: number;
  hidden: boolean;
  quick: boolean;
}

/** Limits a modifier, either way. */
export const MOST_MODIFIER = 20;

function outside(value: number, min: number, max: number): Refusal | null {
  const text = String(value);
  if (!Number.isInteger(value)) return refuse("notWhole", { text });
  if (value < min) return refuse("tooLow", { text, min });
  return value > max ? refuse("tooHigh", { text, max }) : null;
}

/** Gives the rollables that the options name, in the order of a title, or why they make no roll. */
export function checkRoll(
  rolls: RollProvider,
  offered: readonly Rollable[],
  { what, difficulty, modifier, hidden }: Omit<RollOptions, "quick">,
): Rollable[] | Refusal {
  const missing = what.find((id) => !offered.some((each) => each.id === id));
  if (missing !== undefined) return refuse("noRollable", { text: missing });
  const order = Object.keys(rolls.groups);
  const parts = offered.filter(({ id }) => what.includes(id));
  parts.sort((a, b) => order.indexOf(a.group) - order.indexOf(b.group));
  for (const part of parts) {
    const text = nameOf(part);
    const rival = parts.find((other) => other !== part && (other.group === part.group || other.kind));
    if (rival) return refuse("commandClash", { text, names: nameOf(rival) });
    if (part.kind === "action" && (difficulty !== undefined || modifier !== 0)) return refuse("noNumbers", { text });
    if (part.kind && hidden) return refuse("noVeil", { text });
  }
  if (hidden && difficulty === undefined) return refuse("nothingToHide");
  const { min, max, usual } = rolls.difficulty;
  return outside(difficulty ?? usual, min, max) ?? outside(modifier, -MOST_MODIFIER, MOST_MODIFIER) ?? parts;
}

/** Words a roll that an actor has lost. Its id would mean nothing to a player, so this names its item, if it is there. */
function lostRoll({ actor, ref: { name } }: ActorModel, id: string): Refusal {
  const item = actor.items.find((each) => !!each.id && id.includes(each.id));
  return item ? refuse("rollPutAway", { name, item: item.name }) : refuse("rollGone", { name });
}

/**
 * Runs the action that rolls `asked.what`, between the two roll hooks. `link` is the request that it answers.
 * A script's author is told which id is wrong. Null if a hook cancels the roll, it is refused, or its dialog is dismissed.
 */
export async function startRoll(
  { id, actor, rolls }: Roller,
  asked: Partial<RollOptions> & { byScript?: boolean },
  link?: CardLink,
): Promise<Card | null> {
  if (!actor.actor.isOwner) return notifyRefusal(refuse("notYours", { name: actor.ref.name }));
  const { what = [], difficulty, modifier = 0, hidden = false, quick = false } = asked;
  const ids = what.map((each) => rolls.currentId?.(actor.current, each) ?? each);
  const options: RollOptions = { what: ids, difficulty, modifier, hidden, quick };
  if (!Hooks.call("quinte.preRoll", actor.actor, options)) return null;
  const offered = rolls.rollables(actor.current);
  // A hook that gives every roll a bonus must not block the actions that take no numbers.
  if (offered.some((each) => each.kind === "action" && options.what.includes(each.id))) {
    Object.assign(options, { difficulty, modifier, hidden });
  }
  const lost = options.what.find((each) => !offered.some(({ id }) => id === each));
  if (lost !== undefined && !asked.byScript) return notifyRefusal(lostRoll(actor.current, lost));
  const parts = checkRoll(rolls, offered, options);
  if (isRefusal(parts)) return notifyRefusal(parts);
  const chosen = Object.fromEntries(parts.map((part) => [part.group, part.id]));
  const context = { ...options, actor, link, requested: link && chosen };
  const card = await runAction(id, rolls.actionFor(actor.current, chosen), context);
  const message = messageOf(card);
  if (message) Hooks.callAll("quinte.roll", actor.actor, message);
  return card;
}
