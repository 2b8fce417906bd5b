import * as v from "valibot";
import { damageAdjustments } from "../../../core/cards/abilities/answers.ts";
import { resistStep, situationOf } from "../../../core/cards/abilities/reach.ts";
import type { Card, CardKind } from "../../../core/cards/card.ts";
import { original } from "../../../core/cards/chain.ts";
import { onActor, type CardChange, type Choice } from "../../../core/cards/change.ts";
import type { Offer } from "../../../core/cards/offer.ts";
import { MODIFIER, REF } from "../../../core/cards/schemas.ts";
import { attackSentence, damageSentence } from "../../../core/cards/sentences.ts";
import type { CardSituation } from "../../../core/cards/situation.ts";
import { modifierLines, titleWithTargets } from "../../../core/cards/view.ts";
import { plural, signed, t } from "../../../core/foundry/i18n.ts";
import { modelAt, type Ref } from "../../../core/models/lookup.ts";
import { hash } from "../../../core/rules/hash.ts";
import { refuse } from "../../../core/rules/refusal.ts";
import { sum } from "../../../core/rules/track.ts";
import { DaggerheartAdversary } from "../models/adversary.ts";
import { DaggerheartCompanion } from "../models/companion.ts";
import { cannotActAt, DaggerheartCreature } from "../models/creature.ts";
import { formula, typesText } from "../models/strike.ts";
import { harmBefore, softened } from "../rules/abilities.ts";
import { DAMAGE_TYPES, takeDamage, diceNumbers } from "../rules/damage.ts";
import { afterReaction, isFull, type Blow } from "../rules/harm.ts";
import { minionOverkill } from "../rules/scene.ts";
import type { DaggerheartSettings } from "../rules/settings.ts";
import { slayerOnes } from "../rules/slayer.ts";
import { attackCard } from "./attack.ts";
import { call } from "./calls.ts";
import { paymentChanges } from "./costs.ts";
import { deathOffers } from "./death.ts";
import { dualityCard } from "./duality.ts";
import { healingOffers } from "./healing.ts";
import { FACES, FACTS, HEALING, PAYMENT, SAVE, SIDE_EFFECTS } from "./schemas.ts";
import { sideEffectNotes } from "./words.ts";

const HIT = v.object({
  amount: v.number(),
  types: v.pipe(v.array(v.picklist(DAMAGE_TYPES)), v.readonly()),
  direct: v.optional(v.boolean()),
});

const DAMAGE = v.object({
  name: v.string(),
  /** One for each kind of die thrown. */
  rolls: v.array(
    v.object({
      sides: v.number(),
      faces: FACES,
      bonus: v.number(),
      critical: v.optional(v.boolean()),
      dropLowest: v.optional(v.boolean()),
      total: v.number(),
      criticalBonus: v.number(),
      dropped: v.nullable(v.number()),
    }),
  ),
  /** The effects that the rolls' bonuses include. */
  bonuses: v.optional(v.array(MODIFIER)),
  blow: v.object({
    ...SIDE_EFFECTS.entries,
    hits: v.pipe(v.array(HIT), v.readonly()),
    halved: v.optional(v.boolean()),
    reduction: v.optional(v.number()),
  }),
  /** The settings as they stood at the roll. */
  rules: v.object({ massiveDamage: v.optional(v.boolean()), helpStacks: v.optional(v.boolean()) }),
  targets: v.array(REF),
  facts: FACTS,
  save: v.nullish(SAVE),
  payment: v.optional(PAYMENT),
  healing: v.nullish(HEALING),
});

/** The data of a damage card. */
export type Damage = v.InferOutput<typeof DAMAGE>;

const ARMOR = "armor";

const saveStep = ({ uuid }: Ref): string => `save${hash(uuid)}`;

/** Finds where a target reacts: on this card, or on the one whose ability has other outcomes that await the reaction. */
function reactionAt(card: Card, target: Ref): { on: Card; step: string } {
  for (const on of [card, original(card).parent]) {
    const index = on?.abilities.findIndex(({ resist }) => resist) ?? -1;
    if (on && index >= 0 && card.source.link?.mode !== "extend") return { on, step: resistStep(index, target) };
  }
  return { on: card, step: saveStep(target) };
}

function reactionOf(card: Card<Damage>, target: Ref): Card | null {
  const { on, step } = reactionAt(card, target);
  return card.data.save ? on.reply(step) : null;
}

/** Describes damage to abilities: its types, and the severity that it has for some targets before any armour. */
function harmOf(card: Card<Damage>, targets: readonly Ref[]): Pick<CardSituation, "facts" | "numbers"> {
  const { facts, blow, rules, rolls } = card.data;
  const wounds = targets.flatMap(({ uuid }) => {
    const target = modelAt(uuid, DaggerheartCreature)?.asTarget;
    if (!target) return [];
    const harm = harmBefore(target, blow.hits, rules);
    // Once the damage is applied, the track tells whether it defeated its target.
    return card.applied("damage", uuid) ? { ...harm, defeats: harm.marks > 0 && isFull(target.hitPoints) } : harm;
  });
  const takers = targets.some(({ uuid }) => modelAt(uuid, DaggerheartCompanion)) ? ["onCompanion"] : [];
  const result = [
    ...(facts?.result ?? []),
    ...blow.hits.flatMap(({ types }) => types),
    ...wounds.flatMap(({ severity }) => severity),
    ...(wounds.some(({ defeats }) => defeats) ? ["defeats"] : []),
    ...takers,
  ];
  const { parent } = original(card);
  const numbers = {
    ...(parent?.is(dualityCard) && situationOf(parent).numbers),
    ...diceNumbers(rolls),
    slayerOnes: slayerOnes(card.abilities),
    damage: sum(blow.hits.map(({ amount }) => amount)),
    marks: Math.max(0, ...wounds.map(({ marks }) => marks)),
  };
  return { facts: { roll: [], ...facts, result }, numbers };
}

/** Gives the blow after the target's reaction roll and its abilities; null if it was avoided. */
function blowOn(card: Card<Damage>, target: Ref): Blow | null {
  const { blow, save } = card.data;
  const reply = reactionOf(card, target)?.latest();
  const duality = reply?.is(dualityCard) ? reply.data.result : null;
  const result = duality ?? (reply?.is(attackCard) ? reply.data.result : null);
  const left = afterReaction(blow, { success: !!result?.success, half: !!save?.half, critical: !!duality?.critical });
  return left?.hits.length ? softened(left, damageAdjustments(card, target, harmOf(card, [target]))) : left;
}

/** Offers an armour slot, but only where it would spare a Hit Point. */
function choicesFor(actor: DaggerheartCreature, blow: Blow, rules: DaggerheartSettings): Choice[] {
  if (actor.suffer(blow, true, rules).hitPoints === actor.suffer(blow, false, rules).hitPoints) return [];
  // The plain choice has the id of a change with no choices, so it still holds if the last slot goes meanwhile.
  return [
    { id: "", label: t("QUINTE.daggerheart.damage.withoutArmor") },
    { id: ARMOR, label: t("QUINTE.daggerheart.damage.withArmor") },
  ];
}

function damageChange(card: Card<Damage>, target: Ref): CardChange {
  const { rules, save } = card.data;
  const blow = blowOn(card, target);
  const hidden = reactionOf(card, target)?.header.readable === false;
  const key = hidden ? "title" : blow?.halved ? "halved" : blow?.hits.length === 0 ? "effect" : "title";
  return onActor(DaggerheartCreature, {
    step: "damage",
    label: t(`QUINTE.daggerheart.damage.${key}`),
    target,
    previewHidden: hidden,
    // The setting that lets players apply must not apply this before the adversary has reacted.
    ...(save && modelAt(target.uuid, DaggerheartAdversary) ? { by: "gm" } : {}),
    choices: (actor) => (blow ? choicesFor(actor, blow, rules) : []),
    plan: (actor, choice) => (blow ? actor.planBlow(blow, choice === ARMOR, rules) : refuse("avoided")),
  });
}

function saveOffers(card: Card<Damage>): Offer[] {
  const { save, targets } = card.data;
  if (!save) return [];
  return targets
    .filter((each) => !card.applied("damage", each.uuid) && reactionAt(card, each).step === saveStep(each))
    .map((by) => ({
      step: saveStep(by),
      label: t("QUINTE.daggerheart.roll.reaction"),
      hint: by.name,
      by,
      refusal: cannotActAt(by.uuid),
      ...call("reactToDamage", { step: saveStep(by) }),
    }));
}

function overkillOffers(card: Card<Damage>): Offer[] {
  const count = sum(
    card.data.targets.map((target) => {
      const [foe, blow] = [modelAt(target.uuid, DaggerheartAdversary), blowOn(card, target)];
      if (!foe?.minion || !blow) return 0;
      return minionOverkill({ damage: takeDamage({ ...foe.asTarget, ...blow }).amount, per: foe.minion });
    }),
  );
  const label = plural("QUINTE.daggerheart.damage.overkill", count);
  return count > 0 ? [{ step: "minions", label, by: "gm", ...call("defeatMinions", { count }) }] : [];
}

function amendOffers(card: Card<Damage>): Offer[] {
  const { targets, save, healing } = card.data;
  const by = card.actor;
  const label = t(targets.length > 0 ? "QUINTE.daggerheart.damage.another" : "QUINTE.core.target.pick");
  const source = { step: "replace", label: t("QUINTE.daggerheart.damage.addSource"), by };
  // A replacement would part the damage from its reactions, or pay its cost twice.
  const grows = !save && paymentChanges(by, card.data.payment).length === 0;
  return [
    ...healingOffers(card, healing),
    ...overkillOffers(card),
    { step: "target", label, by, ...call("addTargets", {}) },
    ...(grows ? [{ ...source, ...call("addSource", {}) }] : []),
  ];
}

/** Damage, with what it would mark on each target. */
export const damageCard: CardKind<Damage> = {
  type: "daggerheartDamage",
  schema: DAMAGE,
  amendable: true,
  situation(card) {
    const { targets, blow } = card.data;
    const harmed = blow.hits.length > 0 ? targets.filter((target) => blowOn(card, target)) : [];
    const harms = harmed.map((target) => ({ step: "damage", target, facts: harmOf(card, [target]).facts }));
    return { ...harmOf(card, targets), targets, harms };
  },
  view({ actor, data: { name, rolls, bonuses = [], blow, targets, save } }) {
    const { hits } = blow;
    const types = DAMAGE_TYPES.filter((type) => hits.some((hit) => hit.types.includes(type)));
    const groups = rolls
      .map(({ faces, sides, dropped }) => ({
        dice: faces.map((face, at) => ({ face, sides, dropped: at === dropped })),
      }))
      .filter(({ dice }) => dice.length > 0);
    const formulas = rolls.map((roll) =>
      formula({ ...roll, count: roll.faces.length - Number(roll.dropped !== null) }),
    );
    const criticalBonus = sum(rolls.map((roll) => roll.criticalBonus));
    const critical = criticalBonus > 0 ? [`${t("QUINTE.daggerheart.damage.critical")} ${signed(criticalBonus)}`] : [];
    const text = plural("QUINTE.daggerheart.damage.total", sum(hits.map(({ amount }) => amount)));
    const tone = criticalBonus > 0 ? "critical" : "neutral";
    const dealer = actor.uuid && targets.every(({ uuid }) => uuid !== actor.uuid) ? actor : null;
    return {
      title: titleWithTargets(name || t("QUINTE.daggerheart.damage.title"), targets),
      subtitle: groups.length > 0 || rolls.length > 1 ? [formulas.join(" + "), ...critical].join(" · ") : "",
      sentence:
        hits.length > 0 && !save ? damageSentence(dealer, targets, text) : attackSentence(actor, dealer ? targets : []),
      outcome: hits.length > 0 ? { text, tone, detail: typesText(types) } : undefined,
      dice: groups,
      lines: modifierLines(bonuses).map((line) => ({ ...line, secret: actor.uuid })),
      notes: [
        ...sideEffectNotes({ ...blow, save, direct: hits.some(({ direct }) => direct) }),
        ...(blow.reduction ? [`${t("QUINTE.daggerheart.damage.reduction")} ${signed(-blow.reduction)}`] : []),
      ],
    };
  },
  changes: (card) => [
    ...paymentChanges(card.actor, card.data.payment),
    ...card.data.targets.map((target) => damageChange(card, target)),
  ],
  offers(card) {
    const { link } = card.source;
    const follows = link?.mode === "extend" || link?.step === "minions";
    return [...deathOffers(card, card.data.targets), ...saveOffers(card), ...(follows ? [] : amendOffers(card))];
  },
};
