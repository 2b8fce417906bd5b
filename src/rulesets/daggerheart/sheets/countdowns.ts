// The countdowns' rows and buttons, for the GM's window and for the sheet of whatever started them.
import { rollDice } from "../../../core/ui/dice.ts";
import type { Click } from "../../../core/ui/events.ts";
import { sum } from "../../../core/rules/track.ts";
import { edit } from "../../../core/writes/submit.ts";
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
}

/** Lists the countdowns that this user may see: all of them, or those that one actor's features started. */
export function countdownRows(owner?: string): CountdownRow[] {
  const { list, left } = countdownPool.state;
  const { isGM } = game.user;
  return list
    .filter(({ id, hidden }) => isGM || (!hidden && id in left))
    .filter(({ origin }) => !owner || origin.split(".Item.")[0] === owner)
    .map((each) => ({
      ...each,
      ...{ left: left[each.id], started: each.id in left, ended: left[each.id] === 0 },
      ...{ editable: isGM, removable: isGM && each.origin !== "" },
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
  startCountdown: button(restart),
  removeCountdown: button(({ id }) => edit(countdownPool.uuid, `list#${id}`, { to: null })),
};

/** The same buttons, as a sheet's actions. */
export const countdownActions = Object.fromEntries(
  Object.entries(COUNTDOWN_BUTTONS).map(([name, act]) => [name, (_model: unknown, click: Click) => act(click)]),
);
