// What a duality card and an adversary's card share: their targets, and the buttons that lead to damage or healing.
import * as v from "valibot";
import { answeredOn } from "../../../core/cards/abilities/answers.ts";
import type { Card } from "../../../core/cards/card.ts";
import { adjustOffer, type Offer } from "../../../core/cards/offer.ts";
import { REF } from "../../../core/cards/schemas.ts";
import { FEW_TARGETS } from "../../../core/cards/sentences.ts";
import type { CardSituation } from "../../../core/cards/situation.ts";
import type { Line } from "../../../core/cards/view.ts";
import { t } from "../../../core/foundry/i18n.ts";
import { HIDDEN_DIFFICULTY, seesNumbers } from "../../../core/models/visibility.ts";
import { totalFor, type Adjustment } from "../../../core/rules/abilities/adjustments.ts";
import type { Scores } from "../../../core/rules/abilities/formula.ts";
import { settings } from "../models/settings.ts";
import { formula, isHarmless } from "../models/strike.ts";
import { groupDamage } from "../rules/damage.ts";
import { judgeHits } from "../rules/hits.ts";
import { call } from "./calls.ts";
import { healingOffers } from "./healing.ts";
import { FACTS, HEALING, PAYMENT, STRIKE } from "./schemas.ts";

const JUDGED = v.object({
  ...REF.entries,
  kind: v.picklist(["evasion", "difficulty"]),
  value: v.number(),
  hit: v.boolean(),
});

/** What every roll's card stores beside its dice. */
export const ROLL_FOLLOW_UP = v.object({
  /** The weapon or ability used. */
  name: v.optional(v.string()),
  facts: FACTS,
  payment: v.optional(PAYMENT),
  targets: v.array(JUDGED),
  result: v.object({ total: v.number(), critical: v.boolean(), success: v.nullable(v.boolean()) }),
  /** Null unless the roll is an attack. */
  strike: v.nullable(STRIKE),
  /** A Tag Team partner's damage. */
  second: v.nullish(STRIKE),
  /** How many minions make the attack together. */
  attackers: v.optional(v.number()),
  healing: v.nullish(HEALING),
  /** How many of the disadvantages that its targets imposed have been rolled. */
  hindered: v.optional(v.number()),
  /** The UUID of the actor whose hidden number is the Difficulty. */
  secret: v.optional(v.string()),
});

type Judged = v.InferOutput<typeof JUDGED>;

/** The data that both kinds of roll card have. */
export type RollFollowUp = v.InferOutput<typeof ROLL_FOLLOW_UP>;

/** Shows each target's Evasion or Difficulty, as that target's secret. */
export function targetLines(targets: readonly Judged[]): Line[] {
  return targets.map(({ uuid, name, kind, value }) => ({
    label: `${name} · ${t(`QUINTE.daggerheart.stats.${kind}`)}`,
    value: String(value),
    secret: uuid,
    decides: targets.length <= FEW_TARGETS,
  }));
}

/** Tells of each target whether it was hit, unless the card's outcome or its sentence already says so. */
export function hitNotes(targets: readonly Judged[], hasSentence: boolean): string[] {
  if (targets.length <= (hasSentence ? FEW_TARGETS : 1)) return [];
  return targets.map(({ name, hit }) =>
    t(hit ? "QUINTE.daggerheart.attack.hits" : "QUINTE.daggerheart.attack.misses", { name }),
  );
}

/** Words a Difficulty that was typed or set. Empty for a target's number, and for one hidden from this user. */
export function againstText({ targets, secret }: RollFollowUp, difficulty: number | null = null): string {
  const shown =
    targets.length === 0 &&
    (!secret || (secret === HIDDEN_DIFFICULTY && seesNumbers(HIDDEN_DIFFICULTY))) &&
    difficulty !== null;
  return shown ? t("QUINTE.daggerheart.roll.against", { difficulty }) : "";
}

/** Gives a roll's data once its targets have raised their Evasion against it. */
export function defended<D extends RollFollowUp>(card: Card<D>): D {
  const { data } = card;
  const raised = data.targets.map((each) => totalFor(answeredOn(card, "targeted", each), "evasion"));
  if (!raised.some(Boolean)) return data;
  const guarded = data.targets.map((each, index) => ({ ...each, value: each.value + (raised[index] ?? 0) }));
  const targets = judgeHits(guarded, data.result);
  return { ...data, targets, result: { ...data.result, success: targets.some(({ hit }) => hit) } };
}

/** Lists the disadvantages that its targets have imposed on an attack, and that are yet to be rolled. */
export function hindrancesOn(card: Card): Adjustment[] {
  const { targets = [] } = card.kind.situation?.(card) ?? {};
  const { hindered = 0 } = card.data as Partial<RollFollowUp>;
  const imposed = targets.flatMap((each) => answeredOn(card, "targeted", each));
  return imposed.filter(({ what }) => what === "hinder").slice(hindered);
}

/** Describes a roll to abilities. `results` are its own, beside a critical. */
export function rollSituation(card: Card<RollFollowUp>, results: string[] = [], numbers: Scores = {}): CardSituation {
  const { facts, result, targets } = defended(card);
  const settled = !!card.reply("damage");
  return {
    facts: { ...facts, result: [...results, ...(result.critical ? ["critical"] : [])] },
    success: result.success,
    targets: targets.map(({ uuid, name, hit }) => ({ uuid, name, hit, settled })),
    numbers: { total: result.total, ...numbers },
  };
}

/** Offers the damage and the healing that follow a roll, unless it failed. */
export function followUpOffers(card: Card<RollFollowUp>): Offer[] {
  const { strike, second, attackers, targets, result, healing } = defended(card);
  if (result.success === false) return [];
  if (hindrancesOn(card).length > 0)
    return [{ step: "replace", label: t("QUINTE.daggerheart.attack.hindered"), by: card.actor, ...call("hinder", {}) }];
  if (!strike) return healingOffers(card, healing);
  const struck = targets.filter(({ hit }) => hit).map(({ uuid, name }) => ({ uuid, name }));
  const { critical } = result;
  const harmless = isHarmless(strike);
  const key = harmless ? "inflict" : critical ? "rollCritical" : "roll";
  const own = { ...strike, ...groupDamage(strike, attackers ?? 1) };
  const offer: Offer = {
    step: "damage",
    label: t(`QUINTE.daggerheart.damage.${key}`),
    hint: harmless ? "" : [own, second ?? []].flat().map(formula).join(" + "),
    by: card.actor,
    ...call("damageAfterHit", { strike, second, attackers, critical, targets: struck }),
  };
  // Whoever typed in the attack's dice needs the dialog to type in these.
  const needsDialog = struck.length === 0 || card.source.typed || !settings.get().damageWithHit;
  return [
    ...(needsDialog ? [offer] : [{ ...offer, atOnce: true, follows: true }, ...adjustOffer(offer)]),
    ...healingOffers(card, healing),
  ];
}
