import { onActor, type CardKind } from "../cards/kind.ts";
import type { Ref } from "../foundry/references.ts";
import { t } from "../foundry/words.ts";
import { ActorModel } from "../models/actor.ts";
import { isAmount, patchOf, rebase, type Change } from "../rules/changes.ts";
import { getAt, same } from "../rules/paths.ts";
import { refuse } from "../rules/refusal.ts";
import { endTimers, type Moment, type Timer } from "../rules/timers.ts";

/** A change with no roll: harm, healing, or the start of a timed effect. `label` is a translation key. */
export const changeCard: CardKind<{ label: string; text: string; targets: (Ref & { changes: Change[] })[] }> = {
  type: "change",
  view: ({ data }) => ({ title: t(data.label), outcome: { text: data.text, tone: "neutral" } }),
  effects: ({ data }) =>
    data.targets.map((target) =>
      onActor(ActorModel, {
        step: "change",
        label: t(data.label),
        target,
        plan(actor) {
          const [{ stored }, { changes, name }] = [actor, target];
          const moved = changes.some((each) => !isAmount(each) && !same(getAt(stored, each[0]) ?? null, each[1]));
          if (moved) return refuse("movedSince", { name });
          return { set: patchOf(stored, rebase(stored, changes, actor.bounds.bind(actor))) };
        },
      }),
    ),
};

export const expiryCard: CardKind<{ moment: Moment | "now"; timers: Timer[] }> = {
  type: "expiry",
  view: ({ data }) => ({
    title: t(`QUINTE.core.timers.at.${data.moment}`),
    subtitle: data.timers.map(({ name }) => name).join(", "),
  }),
  effects: ({ actor, data }) => [
    onActor(ActorModel, {
      step: "expire",
      label: t("QUINTE.core.timers.ends"),
      target: actor,
      plan: ({ stored }) => ({ set: endTimers(stored, data.timers) }),
    }),
  ],
};
