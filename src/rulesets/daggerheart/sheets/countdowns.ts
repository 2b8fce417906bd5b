// The countdowns' rows and buttons, for the GM's window and for the sheet of whatever started them.
import { modelAt } from "../../../core/models/lookup.ts";
import { isUsable } from "../../../core/rules/abilities/ability.ts";
import { sum } from "../../../core/rules/track.ts";
import { runAction } from "../../../core/ruleset/run-action.ts";
import { rollDice } from "../../../core/ui/dice.ts";
import type { Click } from "../../../core/ui/events.ts";
import { edit } from "../../../core/writes/submit.ts";
import { DaggerheartCreature } from "../models/creature.ts";
import { countdownPool, type Countdown } from "../models/settings.ts";
import { nextStart } from "../rules/scene.ts";

/** What a countdown's row shows. */
export interface CountdownRow extends Countdown {
  left: number | undefined;
  started: boolean;
  ended: boolean;
  editable: boolean;
  /** A feature started it, and can start it again. */
  removable: boolean;
  /** The name of that feature's owner, for a GM, where the row is not on its sheet. */
  by: string;
  /** The other abilities of that feature, once the countdown has triggered. */
  triggers: { key: string; name: string }[];
}

function ownerOf({ origin }: Countdown): { uuid: string; item: string } {
  const [uuid = "", item = ""] = origin.split(".Item.");
  return { uuid, item };
}

function triggersOf(countdown: Countdown): CountdownRow["triggers"] {
  const { uuid, item } = ownerOf(countdown);
  const held = modelAt(uuid, DaggerheartCreature)?.abilities.held ?? [];
  return held
    .filter((each) => each.item === item && isUsable(each.ability))
    .filter(({ ability }) => !ability.outcomes.some(({ what }) => what === "countdown"))
    .map(({ key, name }) => ({ key, name }));
}

/** Lists the countdowns that this user may see: all of them, or those that one actor's features started. */
export function countdownRows(owner?: string): CountdownRow[] {
  const { list, left } = countdownPool.state;
  const { isGM } = game.user;
  return list
    .filter(({ id, hidden }) => isGM || (!hidden && id in left))
    .filter((each) => !owner || ownerOf(each).uuid === owner)
    .map((each) => ({
      ...each,
      ...{ left: left[each.id], started: each.id in left, ended: left[each.id] === 0 },
      ...{ editable: isGM, removable: isGM && each.origin !== "" },
      by: isGM && !owner ? (modelAt(ownerOf(each).uuid, DaggerheartCreature)?.ref.name ?? "") : "",
      triggers: isGM && left[each.id] === 0 ? triggersOf(each) : [],
    }));
}

async function restart({ id, start, loop, dice }: Countdown): Promise<void> {
  const rolled = loop === "die" ? sum((await rollDice([{ count: dice, sides: start }])).faces.flat()) : undefined;
  const next = nextStart({ start, loop, triggered: countdownPool.state.left[id] === 0 });
  if (next !== start) await edit(countdownPool.uuid, `list#${id}.start`, { to: next });
  await edit(countdownPool.uuid, `left.${id}`, { to: rolled ?? next });
}

function button(act: (countdown: Countdown, click: Click) => unknown): (click: Click) => unknown {
  return (click) => {
    const countdown = countdownPool.state.list.find(({ id }) => id === click.data.countdown);
    return countdown && act(countdown, click);
  };
}

/** The buttons of a countdown's row, by `data-action`. */
export const COUNTDOWN_BUTTONS: Readonly<Record<string, (click: Click) => unknown>> = {
  stepCountdown: button(({ id }, { data }) => {
    const by = Number(data.by);
    return (countdownPool.state.left[id] ?? 0) + by >= 0 && edit(countdownPool.uuid, `left.${id}`, { by });
  }),
  triggerCountdown: button((countdown, { data, quick }) => {
    const actor = modelAt(ownerOf(countdown).uuid, DaggerheartCreature);
    return runAction("daggerheart", { action: "useAbility", args: { key: data.use } }, { actor, quick });
  }),
  startCountdown: button(restart),
  removeCountdown: button(({ id }) => edit(countdownPool.uuid, `list#${id}`, { to: null })),
};

/** The same buttons, as a sheet's actions. */
export const countdownActions = Object.fromEntries(
  Object.entries(COUNTDOWN_BUTTONS).map(([name, act]) => [name, (_model: unknown, click: Click) => act(click)]),
);
