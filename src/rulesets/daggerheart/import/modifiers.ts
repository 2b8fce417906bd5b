// Turns the modifiers that a file gives into an Active Effect, and its flat ability into an ability.
import { EFFECTS, listedEffect } from "../../../core/import/effects.ts";
import { checked } from "../../../core/import/fields/stored.ts";
import type { KindRules } from "../../../core/import/importer.ts";
import type { Data } from "../../../core/rules/paths.ts";
import { conform, field } from "../../../core/rules/schema.ts";
import { abilitiesOf, FLAT_ABILITY } from "../rules/flat-ability.ts";
import { effectOfModifiers, MODIFIERS } from "../rules/modifiers.ts";

/** Gives an item's fields with an effect in place of its modifiers. Those of a switch go to its ability instead. */
function withEffect(name: string, { modifiers, ...system }: Data): Data {
  const given = conform(MODIFIERS, checked(MODIFIERS, modifiers, `${name}.modifiers`));
  if (given.length === 0 || system[EFFECTS] !== undefined || system.switchable === true) return system;
  return { ...system, [EFFECTS]: [listedEffect(effectOfModifiers({ id: "", name, disabled: false }, given))] };
}

const FLAT = field.object({ ...FLAT_ABILITY, modifiers: MODIFIERS });
const FLAT_FIELDS = Object.keys(FLAT_ABILITY);

type Holder = Parameters<typeof abilitiesOf>[1];

/** Gives an item's fields with an ability in place of its flat one, and an effect in place of its modifiers. */
export function withAbility(name: string, system: Data, holder?: Holder): Data {
  const isFlat = ([key]: [string, unknown]): boolean => FLAT_FIELDS.includes(key);
  const given = Object.entries(system).filter((entry) => isFlat(entry) || entry[0] === "modifiers");
  const abilities = abilitiesOf(conform(FLAT, checked(FLAT, Object.fromEntries(given), name)), holder);
  const rest = Object.entries(withEffect(name, system)).filter((entry) => !isFlat(entry));
  return { ...(abilities.length > 0 && { abilities }), ...Object.fromEntries(rest) };
}

/** Lets a kind of item take the columns of a flat ability, and a column of modifiers. */
export function withFlatAbility(rules: KindRules, holder?: Holder): KindRules {
  const paths = Object.entries(FLAT_ABILITY).flatMap(([key, shape]) => {
    const whole = shape.kind === "nullable" ? shape.of : shape;
    return [key, ...Object.keys(whole.kind === "object" ? whole.fields : {}).map((part) => `${key}.${part}`)];
  });
  return {
    ...rules,
    extra: { ...rules.extra, ...FLAT_ABILITY, modifiers: MODIFIERS },
    fills: { ...rules.fills, ...Object.fromEntries(paths.map((id) => [id, ["abilities"]])), modifiers: [EFFECTS] },
    finish(draft) {
      rules.finish?.(draft);
      const row = Object.fromEntries(FLAT_FIELDS.map((key) => [key, draft.get(key)]));
      // A file that lists abilities says all that an item does, even that it has none.
      const own = draft.mapped.has("abilities") ? {} : holder;
      const made = withAbility(draft.name, { ...row, modifiers: draft.list("modifiers") }, own);
      for (const [path, value] of Object.entries(made)) draft.offer(path, value);
    },
    finishOwned: (name, system) => withAbility(name, system, system.abilities ? {} : holder),
  };
}

/** Lets a kind of item take a column of modifiers. */
export function withModifiers(rules: KindRules): KindRules {
  return {
    ...rules,
    extra: { ...rules.extra, modifiers: MODIFIERS },
    fills: { ...rules.fills, modifiers: [EFFECTS] },
    finish(draft) {
      rules.finish?.(draft);
      const effects = withEffect(draft.name, { modifiers: draft.list("modifiers") })[EFFECTS];
      if (effects) draft.offer(EFFECTS, effects);
    },
    finishOwned: withEffect,
  };
}
