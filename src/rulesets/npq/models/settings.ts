import { automations, defineSettings } from "../../../core/foundry/settings.ts";
import { field, type Field } from "../../../core/rules/schema.ts";
import { CREATION_BUDGETS, XP_COSTS } from "../rules/growth.ts";
import { INITIATIVE_TABLE, SOAK_BASES, SWITCHES, WOUND_TRIGGERS } from "../rules/settings.ts";

const switches = Object.fromEntries(Object.entries(SWITCHES).map(([name, on]) => [name, field.bool(on)]));

function wholeNumbers<K extends string>(defaults: Record<K, number>): Field<Record<K, number>> {
  const fields = Object.entries<number>(defaults).map(([name, value]) => [name, field.int(value, { min: 0 })]);
  return field.object(Object.fromEntries(fields) as Record<K, Field<number>>);
}

/** Defines the world's options for this game. */
export const settings = defineSettings("npq", {
  ...(switches as Record<keyof typeof SWITCHES, Field<boolean>>),
  soakBase: field.choice("QUINTE.npq.soakBases", SOAK_BASES),
  woundTrigger: field.choice("QUINTE.npq.woundTriggers", WOUND_TRIGGERS),
  initiativeTable: field.list(
    field.object({ dice: field.int(2, { min: 1, max: 20 }), extra: field.int(0, { min: 0, max: 100 }) }),
    INITIATIVE_TABLE,
    { fixed: true },
  ),
  creation: wholeNumbers(CREATION_BUDGETS),
  xpCosts: wholeNumbers(XP_COSTS),
  coin: field.text(),
  auto: automations("magic", "ko"),
});
