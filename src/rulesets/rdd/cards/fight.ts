import { answeredOn } from "../../../core/cards/abilities/answers.ts";
import type { CardSituation } from "../../../core/cards/situation.ts";
import { sharesOf } from "../models/test.ts";
import { leavesWound } from "../rules/health.ts";
import { testFacts, testSituation } from "./situation.ts";
import * as v from "valibot";
import type { Card, CardKind } from "../../../core/cards/card.ts";
import { onActor, type CardChange } from "../../../core/cards/change.ts";
import { actorCost } from "../../../core/cards/cost.ts";
import { adjustOffer, type Offer } from "../../../core/cards/offer.ts";
import { attackSentence, hitSentence } from "../../../core/cards/sentences.ts";
import { titleWithTargets } from "../../../core/cards/view.ts";
import { numeral, percent, t } from "../../../core/foundry/i18n.ts";
import type { Plan } from "../../../core/journal/ports.ts";
import { modelAt, type Ref } from "../../../core/models/lookup.ts";
import { hash } from "../../../core/rules/hash.ts";
import { refuse, type Refusal } from "../../../core/rules/refusal.ts";
import { RddActor } from "../models/actor.ts";
import { armName, scoreName } from "../models/names.ts";
import { bestDefence, type Blow, type DefenceOption } from "../rules/defences.ts";
import { call } from "./calls.ts";
import { damageChanges, damageOn, harmOutcome, harmsOn, jostleOffers, withFall } from "./damage.ts";
import { luckOffers } from "./luck.ts";
import { rolledView, testChanges, withLog } from "./roll.ts";
import { actChanges } from "./round.ts";
import { BLOW, CARD_ACT, DAMAGE_REPORT, EDGE, TEST_RESULT } from "./schemas.ts";

/** Names a defence. A weapon with two uses in `all` is named with its skill. */
export function defenceName({ arm }: Pick<DefenceOption, "arm">, all: readonly DefenceOption[] = []): string {
  if (!arm) return t("QUINTE.rdd.acts.dodge");
  const twin = all.filter((each) => each.arm?.id === arm.id).length > 1;
  return t("QUINTE.rdd.fight.parryWith", { name: twin ? `${arm.name} (${scoreName(arm.skill)})` : armName(arm) });
}

/** Gives the blow of an attack or of its particulière, with what its target's abilities have answered. */
export function blowOn(card: Card<{ blow: Blow }>): Blow {
  const { blow } = card.data;
  const attack = card.is(edgeCard) ? card.parent : card;
  const answers = attack ? sharesOf(answeredOn(attack, "targeted", blow.target), "defence") : [];
  return answers.length > 0 ? { ...blow, guards: [...(blow.guards ?? []), ...answers] } : blow;
}

function defenceOffers(card: Card<{ blow: Blow }>): Offer[] {
  if (card.reply("defence")) return [];
  const blow = blowOn(card);
  const defender = modelAt(blow.target.uuid, RddActor);
  const guards = defender?.actor.isOwner ? defender.defencesAgainst(blow) : [];
  const best = bestDefence(guards);
  const offer = (id: string, label: string, guard: string | null): Offer => ({
    step: "defence",
    id,
    label,
    by: blow.target,
    ...call("defend", { option: guard }),
  });
  const dead = defender?.ifDead();
  if (dead) return [{ ...offer("none", t("QUINTE.rdd.fight.takeIt"), null), refusal: dead }];
  const isChoice = guards.filter(({ refusal }) => !refusal).length > 1;
  const [first, ...others] = guards.toSorted((a, b) => Number(b === best) - Number(a === best));
  const rolled = (guard: DefenceOption): Offer => ({
    ...offer(guard.id, defenceName(guard, guards), guard.id),
    hint: `${isChoice && guard === best ? "★ " : ""}${percent(guard.chance)}`,
    refusal: guard.refusal,
    atOnce: true,
  });
  const none = offer("none", t("QUINTE.rdd.fight.takeIt"), null);
  if (!first) return [none];
  // The dialog lets a GM overrule a refusal, even when no defence is left.
  const override: Offer = { ...offer("override", t("QUINTE.rdd.fight.override"), first.id), by: "gm" };
  return [...[first, ...others].map(rolled), none, ...(best ? adjustOffer(rolled(best)) : [override])];
}

function blowTitle(blow: Blow): string {
  return titleWithTargets(armName(blow), [blow.target]);
}

function blowNotes({ tactic, edge, difficulty, target }: Blow): string[] {
  const parts = [tactic !== "none" && t(`QUINTE.rdd.tactics.${tactic}`), edge && t(`QUINTE.rdd.edges.${edge}`)];
  return [
    [...parts, t("QUINTE.rdd.fight.defends", { name: target.name, difficulty: numeral(difficulty) })]
      .filter(Boolean)
      .join(" · "),
  ];
}

const ATTACK = v.object({
  ...DAMAGE_REPORT.entries,
  /** Null for the automatic hit on an unconscious target. */
  rolled: v.nullable(TEST_RESULT),
  blow: BLOW,
  act: CARD_ACT,
  /** The particulières to choose from, if there are several. */
  edges: v.array(EDGE),
});

/** The data of an attack's card. */
export type Attack = v.InferOutput<typeof ATTACK>;

/** An attack hits once its defence has failed. It wounds if it then deals a légère or worse. */
function attackSituation(card: Card<Attack>): CardSituation {
  const { rolled, blow } = card.data;
  const { facts, ...roll } = rolled
    ? testSituation(rolled, "attack", blow.id)
    : { facts: testFacts({ row: "melee", skill: blow.skill }, "attack", blow.id), success: true };
  const reply = (card.reply("edge") ?? card).reply("defence")?.latest();
  const defence = reply?.is(defenceCard) && reply.header.readable ? reply : null;
  const hit = roll.success === false ? false : defence && !defence.data.rolled?.success;
  const [harm] = hit && defence && blow.tactic !== "empoignade" ? damageOn(defence).harms : [];
  const wounds = leavesWound(harm);
  return {
    ...roll,
    facts: { ...facts, result: [...(facts.result ?? []), ...(wounds ? ["wound"] : [])] },
    targets: [{ ...blow.target, hit, settled: !!reply || hit === false }],
    settled: !rolled || !!reply,
    harms: harmsOn(card),
  };
}

function ammunitionCosts({ data: { act }, actor: target }: Card<Attack>): CardChange[] {
  const { ammunition: name } = act;
  if (!name) return [];
  const plan = (actor: RddActor): Plan | Refusal => {
    const { next } = actor.stockOf(name);
    return next ? { set: { [next.path("quantity")]: next.quantity - 1 } } : refuse("noAmmunition", { name });
  };
  return [actorCost(RddActor, { step: "ammunition", label: t("QUINTE.rdd.fields.ammunition"), target, plan })];
}

/** An attack, which offers its target each defence. */
export const attackCard: CardKind<Attack> = {
  type: "rddAttack",
  schema: ATTACK,
  situation: attackSituation,
  amendable: true,
  view(card) {
    const {
      data: { rolled, blow, log },
      actor,
    } = card;
    const view = rolled ? rolledView(rolled, actor) : null;
    const outcome = view?.outcome ?? { text: t("QUINTE.rdd.fight.automatic"), tone: "success" };
    const notes = [...(view?.notes ?? []), ...(rolled?.success ? blowNotes(blow) : [])];
    const sentence =
      rolled && !rolled.success
        ? hitSentence(actor, [{ name: blow.target.name, hit: false }])
        : attackSentence(actor, [blow.target]);
    return withFall(withLog({ ...view, title: blowTitle(blow), sentence, outcome, notes }, log, actor), card);
  },
  changes: (card) => [
    ...actChanges(card, card.data.act),
    ...ammunitionCosts(card),
    ...damageChanges(card),
    ...testChanges(card.data.rolled, card.actor),
  ],
  offers(card) {
    const { rolled, edges } = card.data;
    if (rolled && !rolled.success) {
      return [...jostleOffers(card), ...luckOffers(card)];
    }
    if (edges.length === 0) return defenceOffers(card);
    return edges.map((edge) => ({
      step: "edge",
      id: edge,
      label: t(`QUINTE.rdd.edges.${edge}`),
      hint: t(`QUINTE.rdd.edgeHints.${edge}`),
      by: card.actor,
      ...call("chooseEdge", { edge }),
    }));
  },
};

const CHOSEN_EDGE = v.object({ blow: BLOW });

/** The particulière that an attacker chose, which offers the defences in the attack's place. */
export const edgeCard: CardKind<v.InferOutput<typeof CHOSEN_EDGE>> = {
  type: "rddEdge",
  schema: CHOSEN_EDGE,
  view: ({ data: { blow } }) => ({
    title: blowTitle(blow),
    outcome: { text: t(`QUINTE.rdd.edgeHints.${blow.edge ?? "force"}`), tone: "critical" },
    notes: blowNotes(blow),
  }),
  changes(card) {
    const { edge, round, id } = card.data.blow;
    return actChanges(card, edge === "rapidite" ? { kind: "bonus", round, weapon: id } : null);
  },
  offers: defenceOffers,
};

const DEFENCE = v.object({
  ...DAMAGE_REPORT.entries,
  blow: BLOW,
  /** This and `guard` are null when the blow is simply taken. */
  rolled: v.nullable(TEST_RESULT),
  guard: v.nullable(
    v.object({ id: v.string(), act: CARD_ACT, weapon: v.nullable(v.object({ id: v.string(), name: v.string() })) }),
  ),
  /** What an empoignade does: it builds the attacker's hold, or loosens the defender's. */
  hold: v.nullable(v.picklist(["gain", "loosen"])),
});

/** The data of a defence's card. */
export type Defence = v.InferOutput<typeof DEFENCE>;

/** Gives the key under which an actor stores an opponent's hold points. */
export function holdKey({ uuid }: Ref): string {
  return hash(uuid).slice(0, 8);
}

function holdChanges({ data: { hold, blow } }: Card<Defence>): CardChange[] {
  if (!hold) return [];
  const [target, holder, by] = hold === "gain" ? [blow.target, blow.from, 1] : [blow.from, blow.target, -1];
  const key = holdKey(holder);
  const plan = ({ holds }: RddActor): Plan => ({
    set: { [`holds.${key}`]: Math.max(0, (holds[key] ?? 0) + by) },
  });
  return [onActor(RddActor, { step: "hold", label: t("QUINTE.rdd.tactics.empoignade"), target, plan })];
}

/** A defence, with the damage that gets through. */
export const defenceCard: CardKind<Defence> = {
  type: "rddDefence",
  schema: DEFENCE,
  situation(card) {
    const { rolled, guard } = card.data;
    const roll = rolled ? testSituation(rolled, guard?.act.kind, guard?.weapon?.id) : { facts: {} };
    return { ...roll, harms: harmsOn(card) };
  },
  amendable: true,
  view(card) {
    const { data, actor } = card;
    const { rolled, guard, blow, log, hold } = data;
    const view = rolled ? rolledView(rolled, actor) : null;
    const how = guard?.weapon
      ? t("QUINTE.rdd.fight.parryWith", { name: armName(guard.weapon) })
      : t(guard ? "QUINTE.rdd.acts.dodge" : "QUINTE.rdd.fight.takeIt");
    const saved = {
      text: t(guard?.weapon ? "QUINTE.rdd.fight.parried" : "QUINTE.rdd.fight.dodged"),
      tone: "success",
    } as const;
    const struck = hold
      ? ({ text: t(`QUINTE.rdd.fight.${hold}`, { name: blow.from.name }), tone: "failure" } as const)
      : harmOutcome(data);
    const outcome = { ...((rolled?.success ? saved : struck) ?? saved), detail: view?.outcome.text };
    const sentence = rolled?.success
      ? t(`QUINTE.rdd.fight.${guard?.weapon ? "parries" : "dodges"}`, { name: actor.name, foe: blow.from.name })
      : hitSentence(blow.from, [{ name: actor.name, hit: true }]);
    return withFall(withLog({ ...view, title: `${how} ← ${blow.from.name}`, sentence, outcome }, log, actor), card);
  },
  changes: (card) => [
    ...actChanges(card, card.data.guard?.act ?? null),
    ...damageChanges(card),
    ...holdChanges(card),
    ...testChanges(card.data.rolled, card.actor),
  ],
  offers: (card) => [...jostleOffers(card), ...luckOffers(card)],
};
