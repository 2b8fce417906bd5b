// An ability lasts through an Active Effect, and an effect can grant abilities.
import { newEffect, type EffectRecord } from "../effect.ts";
import { hash } from "../hash.ts";
import { getAt, isData, isList } from "../paths.ts";
import { isRefusal } from "../refusal.ts";
import type { Working } from "../scores.ts";
import { abilityId, newAbility, type Held, type Outcome } from "./ability.ts";
import { isPassive, verdictOf, type Circumstances } from "./applies.ts";
import { changesFrom, conditionChange, type Lasting } from "./play.ts";
import { wordIn, type Words } from "./words.ts";

/** Makes the effect through which an outcome lasts. `ability` is the key of the ability that switches it. */
export function lastingEffect(
  { until, endsAt, changes, grants, once = false }: Lasting,
  { ability, ...identity }: Pick<EffectRecord, "id" | "name" | "origin"> & { img?: string; ability?: string },
): EffectRecord {
  const quinte = { ...(grants && { grants, once }), ...(ability && { ability }) };
  const foundry = Object.keys(quinte).length > 0 ? { flags: { quinte } } : {};
  return newEffect({ ...identity, until, endsAt, changes, foundry });
}

/** Gives the id of the effect that one outcome of a switch keeps on its item. It does not depend on the item's owner. */
export function switchEffectId(ability: string, outcome: number): string {
  return hash(`-${ability}`, String(outcome));
}

/** Tells whether an effect is one that the ability of this key switches on. */
export function isSwitchedBy(effect: EffectRecord, key: string): boolean {
  return getAt(effect.foundry, "flags.quinte.ability") === key;
}

/** Lists the abilities that an effect grants. */
export function grantedBy({ effect, item }: Pick<Working, "effect" | "item">): Held[] {
  const grants = getAt(effect.foundry, "flags.quinte.grants");
  const siblings = (isList(grants) ? grants : []).filter(isData).map(newAbility);
  const path = item ? `items#${item}.effects#${effect.id}` : `effects#${effect.id}`;
  const ends = getAt(effect.foundry, "flags.quinte.once") === true ? path : "";
  return siblings.map((ability, index) => {
    const id = abilityId(ability, index);
    const name = ability.name || effect.name;
    return { key: `${effect.id}-${id}`, id, name, ability, item, ends, used: 0, tokens: null, quantity: 0, siblings };
  });
}

/** Tells whether an ability changes its owner's scores while it is on. */
export function hasPassives({ ability }: Held): boolean {
  return ability.outcomes.some((outcome) => isPassive(ability, outcome));
}

/** Gives the effects of the abilities that are always on, and whose tests are known to hold. They are never stored. */
export function passiveEffects(abilities: readonly Held[], circumstances: Circumstances, words: Words): Working[] {
  const changesOf = (outcome: Outcome): EffectRecord["changes"] => {
    const condition = outcome.kind === "condition" ? wordIn(words.conditions, outcome.what) : undefined;
    const changes = condition ? [conditionChange(condition)] : changesFrom(outcome, circumstances.scores);
    return isRefusal(changes) ? [] : changes;
  };
  return abilities.flatMap((held) => {
    const { key, name, item, ability } = held;
    if (!hasPassives(held) || verdictOf(held, circumstances) !== true) return [];
    const changes = ability.outcomes.filter((outcome) => isPassive(ability, outcome)).flatMap(changesOf);
    return { effect: newEffect({ id: hash(key), name, changes }), item, name };
  });
}
