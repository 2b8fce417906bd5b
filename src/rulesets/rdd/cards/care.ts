import { testSituation } from "./situation.ts";
import * as v from "valibot";
import { cardAt, cardOf, type Card, type CardKind } from "../../../core/cards/card.ts";
import { original } from "../../../core/cards/chain.ts";
import { onActor } from "../../../core/cards/change.ts";
import type { Offer } from "../../../core/cards/offer.ts";
import { REF } from "../../../core/cards/schemas.ts";
import { titleWithTargets } from "../../../core/cards/view.ts";
import { signed, t } from "../../../core/foundry/i18n.ts";
import type { Plan } from "../../../core/journal/ports.ts";
import { modelAt } from "../../../core/models/lookup.ts";
import { isApplied } from "../../../core/rules/journal.ts";
import { isRefusal, refuse, type Refusal } from "../../../core/rules/refusal.ts";
import { journalledAt } from "../../../core/writes/journalled.ts";
import { RddActor } from "../models/actor.ts";
import { LEVELS, type Wound } from "../rules/body.ts";
import { firstAid, fullCare } from "../rules/care.ts";
import { call } from "./calls.ts";
import { luckOffers } from "./luck.ts";
import { DOSE, doseCosts } from "./remedy.ts";
import { rolledView, testChanges } from "./roll.ts";
import { actChanges } from "./round.ts";
import { TEST_RESULT } from "./schemas.ts";
import { awaitsApply } from "./standing.ts";

const CARE = v.object({
  rolled: TEST_RESULT,
  patient: REF,
  /** The wound as it stood. The roll is first aid if it was untreated, else soins complets. */
  wound: v.object({ id: v.string(), stamp: v.string(), level: v.picklist(LEVELS), treated: v.boolean() }),
  dose: v.nullable(DOSE),
  round: v.string(),
  /** The ids of the earlier rolls on this wound that had yet to be applied. Applying this one counts them first. */
  after: v.optional(v.array(v.string())),
});

/** The data of a healer's card. */
export type Care = v.InferOutput<typeof CARE>;

function isSameWound(a: Pick<Wound, "id" | "stamp">, b: Pick<Wound, "id" | "stamp">): boolean {
  return a.id === b.id && a.stamp === b.stamp;
}

/** Gives the id that a roll keeps through rerolls and amendments. */
export function rollId(card: Card): string {
  return original(card).id;
}

/** Tells whether a later roll was applied with this one in it. That roll's journal entry notes those that it counted. */
function isCountedLater(card: Card<Care>): boolean {
  const entries = Object.values(journalledAt(card.data.patient.uuid)?.journal.entries ?? {});
  return entries.some((entry) => entry.step === "care" && isApplied(entry) && entry.note.includes(rollId(card)));
}

/** Finds the rolls with these ids that the patient has yet to get, as they now stand. */
function stillWaiting(ids: readonly string[]): Card<Care>[] {
  return ids.flatMap((id) => {
    const card = cardAt(id)?.latest();
    return card?.is(careCard) && awaitsApply(card, "care") && !isCountedLater(card) ? [card] : [];
  });
}

/** Lists the rolls on a wound that this user can read and that have yet to be applied, earliest first. */
export function waitingCare(patient: RddActor, wound: Wound): Card<Care>[] {
  const onWound = game.messages
    .filter(({ type }) => String(type) === careCard.type)
    .flatMap((message) => {
      const card = cardOf(message);
      if (!card?.is(careCard) || !card.header.readable || card.data.patient.uuid !== patient.ref.uuid) return [];
      return isSameWound(card.data.wound, wound) && card.data.wound.treated === wound.treated ? [original(card)] : [];
    })
    .sort((a, b) => a.header.time - b.header.time);
  return stillWaiting([...new Set(onWound.map(({ id }) => id))]);
}

function tend(wound: Wound, { rolled, dose, wound: { treated } }: Care): Wound | Refusal {
  return treated ? fullCare(wound, rolled, dose?.bonus ?? 0) : firstAid(wound, rolled);
}

/** Gives a wound as it will be once these rolls are applied. One that comes too late changes nothing. */
export function woundAfter(wound: Wound, rolls: readonly Card<Care>[]): Wound {
  return rolls.reduce((now, { data }) => {
    const tended = tend(now, data);
    return isRefusal(tended) ? now : tended;
  }, wound);
}

function planCare(card: Card<Care>, patient: RddActor): Plan | Refusal {
  if (isCountedLater(card)) return refuse("countedLater");
  if (patient.vitals.dead) return refuse("tooLate");
  const found = patient.wounds.find((each) => isSameWound(each, card.data.wound));
  if (!found) return refuse("woundGone");
  const earlier = stillWaiting(card.data.after ?? []);
  const tended = tend(woundAfter(found, earlier), card.data);
  if (isRefusal(tended)) return tended;
  // PE were held at 0 by an open critique, and only rest gives them back.
  const set = { [`wounds#${found.id}`]: tended, peLost: patient.pe.max - patient.pe.value };
  return { set, note: earlier.map(rollId).join(" ") };
}

/** Tells whether the wound will still need first aid once this roll and those before it are applied. */
function staysOpen(card: Card<Care>): boolean {
  const { patient, wound, after = [] } = card.data;
  const actor = modelAt(patient.uuid, RddActor);
  const found = actor?.wounds.find((each) => isSameWound(each, wound));
  return !!found && !actor?.vitals.dead && !woundAfter(found, stillWaiting([...after, rollId(card)])).treated;
}

/** A roll for first aid or soins complets. */
export const careCard: CardKind<Care> = {
  type: "rddCare",
  schema: CARE,
  amendable: true,
  situation: ({ data }) => ({ ...testSituation(data.rolled, "care"), targets: [data.patient] }),
  view({ data: { rolled, patient, wound, dose }, actor }) {
    const view = rolledView(rolled, actor);
    const detail = wound.treated
      ? t("QUINTE.rdd.care.bonus", { bonus: signed(Math.max(0, rolled.taskPoints) + (dose?.bonus ?? 0)) })
      : t("QUINTE.rdd.task.gain", { points: signed(rolled.taskPoints) });
    return {
      ...view,
      title: titleWithTargets(t(wound.treated ? "QUINTE.rdd.care.full" : "QUINTE.rdd.care.first"), [patient]),
      subtitle: [t(`QUINTE.rdd.wounds.${wound.level}`), view.subtitle].filter(Boolean).join(" · "),
      outcome: { ...view.outcome, detail },
    };
  },
  changes(card) {
    const { rolled, patient, wound, dose, round } = card.data;
    const care = onActor(RddActor, {
      step: "care",
      label: t("QUINTE.rdd.care.title"),
      target: patient,
      applies: patient.uuid === card.actor.uuid ? "roll" : "click",
      plan: (actor) => planCare(card, actor),
    });
    return [
      ...doseCosts(card.actor, dose),
      ...actChanges(card, { kind: "aid", round }),
      ...(rolled.taskPoints !== 0 || wound.treated ? [care] : []),
      ...testChanges(rolled, card.actor),
    ];
  },
  offers(card) {
    const more: Offer = { step: "more", label: t("QUINTE.rdd.care.more"), by: card.actor, ...call("careAgain", {}) };
    const buildsOnIt = (later: Card): boolean => later.is(careCard) && !!later.data.after?.includes(rollId(card));
    return [...(staysOpen(card) ? [more] : []), ...luckOffers(card, buildsOnIt)];
  },
};
