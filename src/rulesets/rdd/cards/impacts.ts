// What an ability can do to a voyageur or a creature.
import { damageAdjustments } from "../../../core/cards/abilities/answers.ts";
import type { Impact, Reached } from "../../../core/cards/abilities/rules.ts";
import { onActor } from "../../../core/cards/change.ts";
import { newItemRecord } from "../../../core/models/records.ts";
import { totalFor } from "../../../core/rules/abilities/adjustments.ts";
import { newEffect, OWN_ITEM } from "../../../core/rules/effect.ts";
import type { ItemRecord } from "../../../core/rules/embedded.ts";
import { refuse } from "../../../core/rules/refusal.ts";
import { conform, field } from "../../../core/rules/schema.ts";
import { clamp } from "../../../core/rules/track.ts";
import { RddActor } from "../models/actor.ts";
import { undiagnosed } from "../models/secrets.ts";
import { settings } from "../models/settings.ts";
import { noDamage } from "../rules/blows.ts";
import { ILL, type Body, type Ill } from "../rules/body.ts";
import { spendReve } from "../rules/dream/spending.ts";
import { HELD_MARK } from "../rules/dreamer.ts";
import { lose, regain, tire } from "../rules/health.ts";
import { call } from "./calls.ts";

/** Makes an impact that changes a body by an amount. A negative amount counts as none, unless it is `signed`. */
function onBody(change: (draft: Body, amount: number) => void, signed = false): Impact {
  return {
    amount: "dice",
    change: ({ value }, row) =>
      onActor(RddActor, {
        ...row,
        plan: (actor) =>
          actor.ifDead() ?? actor.planBody((draft) => change(draft, signed ? value : Math.max(0, value))),
      }),
  };
}

function loss(track: "pe" | "pv"): Impact {
  return {
    amount: "dice",
    harms: true,
    change: ({ card, value }, row) =>
      onActor(RddActor, {
        ...row,
        plan(actor) {
          const left = value - totalFor(damageAdjustments(card, row.target, { facts: {} }), "protection");
          return (
            actor.ifDead() ?? actor.planBody((draft) => lose(draft, { [track]: Math.max(0, left) }, settings.get()))
          );
        },
      }),
  };
}

const PERIODS = ["round", "minute", "hour", "day"] as const;

function illRecord(usual: Partial<Ill>, { id, name, value, options, lasting }: Reached & { id: string }): ItemRecord {
  const unit = PERIODS.find((each) => options.includes(each));
  const system = conform(field.object(ILL), {
    ...usual,
    ...(unit && { unit, period: 1 }),
    ...(options.includes("pe") && { harms: "pe" }),
    malignite: Math.max(1, value),
  });
  const { until, endsAt } = lasting;
  const effects = until || endsAt !== undefined ? [newEffect({ id, name, until, endsAt, takes: OWN_ITEM })] : [];
  return undiagnosed(newItemRecord({ id, name, type: "rddIll", system, effects }));
}

/** Makes an impact that gives an illness, whose malignité is the amount. A second dose leaves the first as it stands. */
function illness(usual: Partial<Ill>): Impact {
  return {
    amount: "number",
    lasts: true,
    options: [...PERIODS, "pe"],
    change: (reached, row) =>
      onActor(RddActor, {
        ...row,
        plan: (actor) =>
          actor.ifDead() ?? {
            set: actor.ills.some(({ id, name }) => id === reached.id || name === reached.name)
              ? {}
              : { [`items#${reached.id}`]: illRecord(usual, reached) },
          },
      }),
  };
}

const disarm: Impact = {
  amount: "none",
  change: (_, row) =>
    onActor(RddActor, {
      ...row,
      choices: ({ wielded }) => (wielded.length > 1 ? wielded.map(({ id, ref }) => ({ id, label: ref.name })) : []),
      plan(actor, choice) {
        const drops = choice || actor.wielded[0]?.id;
        return drops ? actor.planDamage({ ...noDamage(), drops }, "") : refuse("nothing");
      },
    }),
};

/** An ombre that cannot be repressed spoils the next night. */
const sleepless: Impact = {
  amount: "none",
  change: ({ id, name }, row) =>
    onActor(RddActor, {
      ...row,
      plan: (actor) =>
        actor.planBody(({ marks }) => {
          const mark = { id, name, nature: "ombre", refoulement: 0, mechanics: [{ rule: "insomnia" }] };
          if (!marks.some((each) => each.name === name)) marks.push(conform(HELD_MARK, mark));
        }),
    }),
};

/** The impacts, the commonest first. */
export const impacts: Record<string, Impact> = {
  losePe: loss("pe"),
  regainPe: onBody((draft, amount) => regain(draft, "pe", amount, settings.get())),
  blow: {
    amount: "number",
    harms: true,
    options: ["nonLethal", "noArmour"],
    offer: ({ value, options }, targets, step) =>
      call("strike", { step, bonus: value, options: [...options], targets: targets.map(({ uuid }) => uuid) }),
  },
  losePv: loss("pv"),
  regainPv: onBody((draft, amount) => regain(draft, "pv", amount, settings.get())),
  loseReve: onBody((draft, amount) => spendReve(draft, amount, { settings: settings.get(), log: [] })),
  regainReve: onBody((draft, amount) => (draft.reveLost -= amount)),
  regainChance: onBody((draft, amount) => (draft.chanceLost = Math.max(0, draft.chanceLost - amount))),
  moral: onBody((draft, by) => (draft.moral = clamp(draft.moral + by, { min: -3, max: 3 })), true),
  stress: onBody((draft, amount) => (draft.stress += amount)),
  tire: onBody((draft, amount) => tire(draft, amount, settings.get())),
  refresh: onBody((draft, amount) => (draft.fatigue = Math.max(0, draft.fatigue - amount))),
  poison: illness({ kind: "poison", period: 10, unit: "minute" }),
  disease: illness({ kind: "maladie" }),
  disarm,
  sleepless,
};
