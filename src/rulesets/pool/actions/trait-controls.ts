// Picking traits, for whoever rolls and for a helper.
import { signed, t } from "../../../core/foundry/i18n.ts";
import type { ActionContext } from "../../../core/ruleset/action.ts";
import type { Control } from "../../../core/ui/controls.ts";
import { GROUPS, type PoolCharacter } from "../models/character.ts";

/** Holds the ids that are picked in each group. */
export type Traits = Record<(typeof GROUPS)[number], string[]>;

/** Lets a voie that was just picked bring its usual axe. An axe that the roller picked for its own sake stays. */
export function withUsualAxe<V extends Traits>(actor: PoolCharacter, values: V, before: V): V {
  const usualAxe = ({ voie: [voie] }: V): string | undefined => actor.trait(actor.trait(voie)?.parent)?.id;
  const [axe, usual] = [values.axe[0], usualAxe(values)];
  const follows = values.voie[0] !== before.voie[0] && (axe === undefined || axe === usualAxe(before));
  return usual && follows ? { ...values, axe: [usual] } : values;
}

/** Makes a control for each group of traits. What is `fixed` is not the user's to change. */
export function traitControls(actor: PoolCharacter, values: Traits, fixed: ActionContext["requested"] = {}): Control[] {
  const offered = actor.diceSources(values.voie);
  return GROUPS.flatMap((name): Control[] => {
    const options = offered
      .filter(({ id, group }) => group === name && (name === "others" || id === (fixed[name] ?? id)))
      .map(({ id, name: label, value }) => ({ value: id, label, hint: signed(value), disabled: id === fixed[name] }));
    const label = t(`QUINTE.pool.roll.groups.${name}`);
    return options.length > 0 ? [{ kind: "checks", name, label, options, single: name !== "others" }] : [];
  });
}
