// Turns the modifiers that a file gives into an Active Effect.
import { EFFECTS, listedEffect } from "../../../core/import/effects.ts";
import { checked } from "../../../core/import/fields/stored.ts";
import type { KindRules } from "../../../core/import/importer.ts";
import type { Data } from "../../../core/rules/paths.ts";
import { conform } from "../../../core/rules/schema.ts";
import { effectOfModifiers, MODIFIERS } from "../rules/modifiers.ts";

/** Gives an item's fields with an effect in place of its modifiers. One with a switch starts off. */
export function withEffect(name: string, { modifiers, ...system }: Data): Data {
  const given = conform(MODIFIERS, checked(MODIFIERS, modifiers, `${name}.modifiers`));
  if (given.length === 0 || system[EFFECTS] !== undefined) return system;
  const effect = effectOfModifiers({ id: "", name, disabled: system.switchable === true }, given);
  return { ...system, [EFFECTS]: [listedEffect(effect)] };
}

/** Lets a kind of item take a column of modifiers. */
export function withModifiers(rules: KindRules): KindRules {
  return {
    ...rules,
    extra: { ...rules.extra, modifiers: MODIFIERS },
    fills: { ...rules.fills, modifiers: [EFFECTS] },
    finish(draft) {
      rules.finish?.(draft);
      const row = { modifiers: draft.list("modifiers"), switchable: draft.get("switchable") };
      const effects = withEffect(draft.name, row)[EFFECTS];
      if (effects) draft.offer(EFFECTS, effects);
    },
    finishOwned: withEffect,
  };
}
