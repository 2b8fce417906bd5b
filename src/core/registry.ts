import type { CardKind } from "./cards/kind.ts";
import type { SharedPool } from "./foundry/pools.ts";
import type { ActorKind, Ruleset } from "./ruleset.ts";

const all: Ruleset[] = [];
const byType = new Map<string, Ruleset>();
const cardKinds = new Map<string, CardKind>();

export function register(rulesets: readonly Ruleset[], coreCards: readonly CardKind[]): void {
  all.push(...rulesets);
  for (const kind of [...coreCards, ...rulesets.flatMap(({ cards }) => cards)]) cardKinds.set(kind.type, kind);
  for (const ruleset of rulesets) {
    const types = [...Object.keys({ ...ruleset.actors, ...ruleset.items }), ...ruleset.cards.map(({ type }) => type)];
    for (const type of types) byType.set(type, ruleset);
  }
}

export function allRulesets(): readonly Ruleset[] {
  return all;
}

export function allPools(): SharedPool[] {
  return all.flatMap(({ pools }) => pools ?? []);
}

export function allCardKinds(): CardKind[] {
  return [...cardKinds.values()];
}

/** The ruleset of an actor, item or card subtype. */
export function rulesetOf(type: string): Ruleset | undefined {
  return byType.get(type);
}

/** The branch of the language files that holds a subtype's words. */
export function scopeOf(type: string): string {
  return byType.get(type)?.id ?? "core";
}

export function actorKindOf(type: string): ActorKind | undefined {
  return byType.get(type)?.actors[type];
}

export function cardKindOf(type: string): CardKind | undefined {
  return cardKinds.get(type);
}
