import type { Impact } from "../../../core/cards/abilities/rules.ts";
import { onPool } from "../../../core/cards/change.ts";
import { hash } from "../../../core/rules/hash.ts";
import { countdownPool, type Countdown } from "../models/settings.ts";
import { COUNTDOWN_OPTIONS, countdownFrom } from "../rules/countdown.ts";

/** Starts a countdown, or starts it again. Each receiver has its own, and a private card's is secret. */
export const countdown: Impact = {
  amount: "dice",
  options: COUNTDOWN_OPTIONS,
  named: true,
  change(reached, { step, label, applies, target }) {
    const { card, origin } = reached;
    const id = hash(reached.id, target.uuid);
    const { left, ...setup } = countdownFrom(reached);
    const name = origin.startsWith(target.uuid) ? reached.name : `${reached.name} · ${target.name}`;
    return onPool(countdownPool, {
      ...{ step: `${step}-${id}`, label, applies },
      plan({ list }) {
        const hidden = card.header.whisper.length > 0 || list.some((each) => each.id === id && each.hidden);
        const record: Countdown = { id, name, ...setup, hidden, origin };
        return { set: { [`list#${id}`]: record, [`left.${id}`]: left } };
      },
    });
  },
};
