// Turns a file's cost in rêve for a magic item into an ability.
import type { KindRules } from "../../../core/import/importer.ts";
import { field } from "../../../core/rules/schema.ts";
import { activationAbilities } from "../rules/activation.ts";

/** Lets a kind of gear take a column of dream points a use. */
export function withActivation(rules: KindRules): KindRules {
  return {
    ...rules,
    extra: { ...rules.extra, activation: field.int(0, { min: 0 }) },
    fills: { ...rules.fills, activation: ["abilities"] },
    finish(draft) {
      rules.finish?.(draft);
      const abilities = activationAbilities(draft.get("activation"));
      if (abilities.length > 0) draft.offer("abilities", abilities);
    },
    finishOwned(name, { activation, ...system }) {
      const abilities = activationAbilities(activation);
      const own = rules.finishOwned?.(name, system) ?? system;
      return abilities.length > 0 ? { abilities, ...own } : own;
    },
  };
}
