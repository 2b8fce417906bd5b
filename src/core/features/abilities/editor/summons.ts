// The actors that an ability can summon.
import type { Ability } from "../../../rules/abilities/ability.ts";
import { getAt } from "../../../rules/paths.ts";
import { allRulesets } from "../../../ruleset/registry.ts";
import type { Option } from "../../../ui/controls.ts";

/** Lists the ruleset's actors that this user can see: the world's, then those of each compendium. */
export function summonOptions(scope: string): Option[] {
  const kinds = Object.entries(allRulesets().find(({ id }) => id === scope)?.actors ?? {});
  const fits = (type: unknown): boolean => kinds.some(([id, { role }]) => id === type && role !== "container");
  const sorted = (options: Option[]): Option[] => options.sort((a, b) => a.label.localeCompare(b.label));
  const own = game.actors.filter(({ type, visible }) => visible && fits(type));
  const packs = game.packs.filter(({ documentName, visible }) => documentName === "Actor" && visible);
  return [
    ...sorted(own.map(({ uuid, name }) => ({ value: uuid, label: name }))),
    ...packs.flatMap(({ index, title }) =>
      sorted(
        index
          .filter((entry) => fits(getAt(entry, "type")))
          .map(({ uuid, name = "" }) => ({ value: uuid, label: name, hint: title })),
      ),
    ),
  ];
}

/** Gives a summoned actor's name to its outcome, for those who may not see that actor. */
export function withSummonNames(ability: Ability, scope: string): Ability {
  const named = (what: string): string | undefined => summonOptions(scope).find(({ value }) => value === what)?.label;
  const outcomes = ability.outcomes.map((each) =>
    each.kind === "summon" ? { ...each, name: named(each.what) ?? each.name } : each,
  );
  return { ...ability, outcomes };
}
