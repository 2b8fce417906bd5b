import * as v from "valibot";
import { answeredOn } from "../../../core/cards/abilities/answers.ts";
import type { Card, CardKind } from "../../../core/cards/card.ts";
import { onActor } from "../../../core/cards/change.ts";
import { MODIFIER, REF } from "../../../core/cards/schemas.ts";
import { attackSentence, FEW_TARGETS, hitSentence } from "../../../core/cards/sentences.ts";
import { modifierLines, titleWithTargets, type CardView, type Line } from "../../../core/cards/view.ts";
import { plural, signed, t } from "../../../core/foundry/i18n.ts";
import { modifiersOf } from "../../../core/rules/abilities/adjustments.ts";
import { totalOf } from "../../../core/rules/modifier.ts";
import { PoolCharacter } from "../models/character.ts";
import { DEFENCES } from "../models/items.ts";
import { damage } from "../rules/conflict.ts";
import { damageTaken } from "./abilities.ts";
import { call } from "./calls.ts";
import { ROLLED, rolledSituation, rolledView, successText } from "./roll.ts";

const BLOW = v.object({
  /** The weapon's name, or "" for none. */
  name: v.string(),
  weapon: v.number(),
  against: v.picklist(DEFENCES),
  cover: v.number(),
  /** It has an effect, such as an illusion, rather than damage. */
  harmless: v.boolean(),
  /** The damage that effects and abilities add to the weapon's. */
  effects: v.optional(v.array(MODIFIER)),
});

const ATTACK = v.object({
  rolled: ROLLED,
  blow: BLOW,
  /** Each `defence` leaves out the cover. */
  targets: v.array(v.object({ ...REF.entries, defence: v.number(), damage: v.number(), works: v.boolean() })),
});

/** Describes the weapon and the circumstances of an attack. */
export type Blow = v.InferOutput<typeof BLOW>;
/** Holds what an attack's card stores. */
export type Attack = v.InferOutput<typeof ATTACK>;

/** Works out what a blow does to one defence. */
export function damageOf(blow: Blow, successes: number, defence: number): ReturnType<typeof damage> {
  return damage({ successes, weapon: blow.weapon + totalOf(blow.effects ?? []), defence: defence + blow.cover });
}

/** Shows the damage that each effect adds to a blow. */
export function damageLines({ harmless, effects = [] }: Blow): Line[] {
  return harmless ? [] : modifierLines(effects, t("QUINTE.pool.attack.apply"));
}

/** Gives the attack as it now stands, with the defence that its targets' abilities have added in answer. */
function answered(card: Card<Attack>): Attack {
  const { rolled, blow } = card.data;
  const targets = card.data.targets.map((target) => {
    const added = totalOf(modifiersOf(answeredOn(card, "targeted", target), "defence"));
    if (added === 0) return target;
    const defence = target.defence + added;
    const { damage: dealt, works } = damageOf(blow, rolled.successes, defence);
    return { ...target, defence, damage: dealt, works };
  });
  return { rolled, blow, targets };
}

function wounded({ rolled, blow, targets }: Attack): Attack["targets"] {
  return rolled.successes > 0 && !blow.harmless ? targets : [];
}

function outcome({ rolled, blow, targets }: Attack): CardView["outcome"] {
  if (rolled.successes === 0) return { text: t("QUINTE.pool.attack.miss"), tone: "failure" };
  const detail = successText(rolled);
  const resisted = blow.harmless && targets.length > 0 && targets.every(({ works }) => !works);
  if (resisted) return { text: t("QUINTE.pool.attack.resisted"), tone: "mixed", detail };
  return { text: t("QUINTE.pool.attack.hit"), tone: "success", detail };
}

function blowLines({ rolled, blow, targets }: Attack): Line[] {
  const defence = t(`QUINTE.pool.defences.${blow.against}`);
  const harms = !blow.harmless && rolled.successes > 0;
  return [
    ...(harms ? [{ label: t("QUINTE.pool.attack.weapon"), value: signed(blow.weapon) }, ...damageLines(blow)] : []),
    ...(blow.cover === 0 ? [] : [{ label: t("QUINTE.pool.attack.cover"), value: signed(-blow.cover) }]),
    ...targets.map((target) => ({
      label: `${target.name} · ${defence} ${target.defence}`,
      value: harms ? plural("QUINTE.pool.attack.damage", target.damage) : "",
      secret: target.uuid,
      decides: harms && targets.length <= FEW_TARGETS,
    })),
  ];
}

/** Shows an attack, with the damage that each target would take. */
export const attackCard: CardKind<Attack> = {
  type: "poolAttack",
  schema: ATTACK,
  situation(card) {
    const attack = answered(card);
    const { rolled, blow, targets } = attack;
    const harmed = wounded(attack).filter((target) => target.damage > 0);
    return {
      ...rolledSituation(rolled, "attack", blow.against),
      numbers: { successes: rolled.successes, damage: Math.max(0, ...harmed.map((target) => target.damage)) },
      targets: targets.map(({ uuid, name, works }) => ({
        uuid,
        name,
        hit: blow.harmless ? works : rolled.successes > 0,
        settled: rolled.successes === 0 || !!card.applied("damage", uuid),
      })),
      harms: harmed.map(({ uuid, name }) => ({ step: "damage", target: { uuid, name } })),
    };
  },
  amendable: true,
  view(card) {
    const data = answered(card);
    const { rolled, blow, targets } = data;
    const view = rolledView(rolled);
    const affected = blow.harmless && rolled.successes > 0 ? targets : [];
    const notes = affected.map(({ name, works }) =>
      t(works ? "QUINTE.pool.attack.works" : "QUINTE.pool.attack.resists", { name }),
    );
    return {
      ...view,
      title: titleWithTargets(blow.name || t(`QUINTE.pool.attack.${blow.against}`), targets),
      // Each target of a harmless attack may still resist it, as the notes say.
      sentence:
        affected.length > 0
          ? attackSentence(card.actor, targets)
          : hitSentence(
              card.actor,
              targets.map(({ name }) => ({ name, hit: rolled.successes > 0 })),
            ),
      outcome: outcome(data),
      notes: [...view.notes, ...notes],
      lines: [...view.lines, ...blowLines(data)],
    };
  },
  changes: (card) =>
    wounded(answered(card)).map((target) =>
      onActor(PoolCharacter, {
        step: "damage",
        label: t("QUINTE.pool.attack.apply"),
        target,
        plan: (victim) => {
          const { facts } = rolledSituation(card.data.rolled, "attack", card.data.blow.against);
          return victim.planHealth(-damageTaken(card, target, target.damage, facts));
        },
      }),
    ),
  offers: (card) =>
    card.data.rolled.successes > 0 && card.data.targets.length === 0
      ? [{ step: "target", label: t("QUINTE.core.target.pick"), by: card.actor, ...call("chooseTargets", {}) }]
      : [],
};
