import { damageAdjustments } from "../../../core/cards/abilities/answers.ts";
import type { Card, CardKind } from "../../../core/cards/card.ts";
import { onActor, type CardChange } from "../../../core/cards/change.ts";
import type { Offer } from "../../../core/cards/offer.ts";
import type { CardSituation } from "../../../core/cards/situation.ts";
import type { CardView } from "../../../core/cards/view.ts";
import { t } from "../../../core/foundry/i18n.ts";
import { totalFor } from "../../../core/rules/abilities/adjustments.ts";
import { RddActor } from "../models/actor.ts";
import { isCostly, lessened, type Damage } from "../rules/blows.ts";
import { STRICKEN } from "../rules/body.ts";
import { wound } from "../rules/health.ts";
import { call } from "./calls.ts";
import { withLog } from "./roll.ts";
import { DAMAGE_REPORT, type DamageReport } from "./schemas.ts";

/** Gives a card's damage, less what its victim's abilities take off. */
export function damageOn(card: Card<DamageReport>): Damage {
  const { toll } = card.data;
  if (toll.harms.length === 0) return toll;
  return lessened(toll, totalFor(damageAdjustments(card, card.actor, { facts: {} }), "protection"));
}

/** Lists the card's row of damage, for the abilities that may answer it. */
export function harmsOn({ data, actor }: Card<DamageReport>): CardSituation["harms"] {
  return data.toll.harms.some(({ total }) => total > 0) ? [{ step: "toll", target: actor }] : [];
}

/** Offers to apply a card's damage, if it costs anything. */
export function damageChanges(card: Card<DamageReport>): CardChange[] {
  const { id, actor: target } = card;
  const { toll } = card.data;
  const label = t(toll.harms.length > 0 ? "QUINTE.rdd.fight.damage" : "QUINTE.rdd.fight.mishap");
  return isCostly(toll)
    ? [
        onActor(RddActor, {
          step: "toll",
          label,
          target,
          plan: (actor) => actor.ifDead() ?? actor.planDamage(damageOn(card), id.slice(0, 6)),
        }),
      ]
    : [];
}

/** Offers to pick the ally whom a fumble jostles. */
export function jostleOffers({ data, actor }: Card<DamageReport>): Offer[] {
  return data.toll.jostles
    ? [{ step: "jostle", label: t("QUINTE.rdd.fight.jostle"), by: actor, ...call("jostle", {}) }]
    : [];
}

/** Records the wound that a card's first blow deals, so that a later change of rules leaves the card as it was. */
export function withSeverity<D extends DamageReport>(data: D): D {
  const [harm] = data.toll.harms;
  return harm ? { ...data, severity: wound(harm).wound } : data;
}

/** The highest total of each wound in version 0.1.0, whose cards store no severity. It must not follow the rules. */
const FIRST_WOUND_TABLE = [
  [0, "none"],
  [10, "eraflure"],
  [15, "legere"],
  [19, "grave"],
] as const;

/** Words the wound that a card's first blow deals. */
export function harmOutcome({ toll, severity }: DamageReport): CardView["outcome"] {
  const [harm] = toll.harms;
  if (!harm) return undefined;
  const level = severity ?? FIRST_WOUND_TABLE.find(([top]) => harm.total <= top)?.[1] ?? "critique";
  const text = t(harm.lethal || level === "none" ? `QUINTE.rdd.wounds.${level}` : "QUINTE.rdd.wounds.bruise");
  return { text, tone: level === "none" || level === "eraflure" ? "mixed" : "failure" };
}

/** Adds to a card that its damage, once applied, killed its victim or knocked them out. */
export function withFall(view: CardView, card: Card<DamageReport>): CardView {
  const { uuid, name } = card.actor;
  const state = STRICKEN.find((each) => each === card.applied("toll", uuid)?.note);
  if (!state) return view;
  const text = t(`QUINTE.rdd.fight.falls.${state}`, { name });
  return state === "dead"
    ? { ...view, outcome: { text, tone: "failure", detail: view.outcome?.text } }
    : { ...view, notes: [...(view.notes ?? []), text] };
}

/** Damage with no attacker: a fall, a trap, a clumsy ally. */
export const harmCard: CardKind<DamageReport> = {
  type: "rddHarm",
  schema: DAMAGE_REPORT,
  amendable: true,
  view(card) {
    const { data, actor } = card;
    const title = t(data.toll.harms.length > 0 ? "QUINTE.rdd.fight.damage" : "QUINTE.rdd.fight.mishap");
    const sentence = data.toll.harms.length > 0 ? t("QUINTE.rdd.fight.struck", { name: actor.name }) : "";
    return withFall(withLog({ title, sentence, outcome: harmOutcome(data) }, data.log, actor), card);
  },
  situation: (card) => ({ facts: {}, harms: harmsOn(card) }),
  changes: damageChanges,
};
