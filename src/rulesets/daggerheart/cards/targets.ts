// What both kinds of attack card say of their targets, and the way on to damage.
import type { Card } from "../../../core/cards/card.ts";
import type { Offer } from "../../../core/cards/kind.ts";
import type { Line } from "../../../core/cards/view.ts";
import { modelAt, type Ref } from "../../../core/foundry/references.ts";
import { t } from "../../../core/foundry/words.ts";
import { Creature, type Guard } from "../models/creature.ts";
import { formula, type Strike } from "../models/strike.ts";
import { succeeds } from "../rules/index.ts";
import { rollDamage } from "./damage.ts";

export interface Judged extends Ref {
  kind: Guard["kind"];
  value: number;
  hit: boolean;
}

interface Result {
  total: number;
  critical: boolean;
  success: boolean | null;
}

export function judge(targets: readonly Creature[], { total, critical }: Result): Judged[] {
  return targets.map(({ ref, guard: { kind, value } }) => ({
    ...ref,
    kind,
    value,
    hit: succeeds(total, critical, value) === true,
  }));
}

/** A roll against several succeeds if it beats any of them. */
export function easiest(targets: readonly Creature[]): number | null {
  return targets.length > 0 ? Math.min(...targets.map(({ guard }) => guard.value)) : null;
}

export function targetLines(targets: readonly Judged[]): Line[] {
  return targets.map(({ uuid, name, kind, value }) => ({
    label: `${name} · ${t(`QUINTE.daggerheart.stats.${kind}`)}`,
    value: String(value),
    secret: uuid,
  }));
}

/** One target's fate is the card's outcome; several each need a word. */
export function hitNotes(targets: readonly Judged[]): string[] {
  if (targets.length < 2) return [];
  return targets.map(({ name, hit }) =>
    t(hit ? "QUINTE.daggerheart.attack.hits" : "QUINTE.daggerheart.attack.misses", { name }),
  );
}

export function damageOffers(card: Card<{ strike: Strike | null; targets: Judged[]; result: Result }>): Offer[] {
  const { strike, targets, result } = card.data;
  if (!strike || result.success === false) return [];
  const struck = targets.filter(({ hit }) => hit).map(({ uuid, name }) => ({ uuid, name }));
  const { critical } = result;
  return [
    {
      step: "damage",
      label: t(critical ? "QUINTE.daggerheart.damage.rollCritical" : "QUINTE.daggerheart.damage.roll"),
      hint: formula(strike),
      by: card.actor,
      async run(quick) {
        const actor = modelAt(card.actor.uuid, Creature);
        if (actor) await rollDamage(actor, { strike, critical, targets: struck, quick }, card.answer("damage"));
      },
    },
  ];
}
