// The actors that an ability can summon.
import { knownActors } from "../../../models/summons.ts";
import type { Ability } from "../../../rules/abilities/ability.ts";
import type { Option } from "../../../ui/controls.ts";

/** Lists the ruleset's actors that this user can see: the world's, then those of each compendium. */
export function summonOptions(scope: string): Option[] {
  const all = knownActors(scope);
  return [...new Set(all.map(({ pack }) => pack))].flatMap((hint) =>
    all
      .filter(({ pack }) => pack === hint)
      .map(({ uuid, name }) => ({ value: uuid, label: name, ...(hint && { hint }) }))
      .sort((a, b) => a.label.localeCompare(b.label)),
  );
}

/** Gives a summoned actor's name to its outcome, for those who may not see that actor. */
export function withSummonNames(ability: Ability, scope: string): Ability {
  const named = (what: string): string | undefined => summonOptions(scope).find(({ value }) => value === what)?.label;
  const outcomes = ability.outcomes.map((each) =>
    each.kind === "summon" ? { ...each, name: named(each.what) ?? each.name } : each,
  );
  return { ...ability, outcomes };
}
