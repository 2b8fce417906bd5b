import { t } from "../../../core/foundry/i18n.ts";
import { automations, defineSettings } from "../../../core/foundry/settings.ts";
import { SharedPool } from "../../../core/models/shared-pool.ts";
import { field, type Field } from "../../../core/rules/schema.ts";
import { ADVANCE_COSTS } from "../rules/advancement.ts";
import { HOUSE_COSTS } from "../rules/character.ts";
import { MAX_MOMENTUM } from "../rules/momentum.ts";

function prices<K extends string>(usual: Record<K, number>): Field<Record<K, number>> {
  const fields = Object.entries<number>(usual).map(([key, price]) => [key, field.int(price, { min: 0 })] as const);
  return field.object(Object.fromEntries(fields)) as Field<Record<K, number>>;
}

/** The world's optional rules, and what applies with no click. */
export const settings = defineSettings("dune", {
  threat: field.bool(false),
  keepInitiative: field.choice("QUINTE.dune.keepInitiative", ["self", "book"]),
  determinationNeedsStatement: field.bool(false),
  momentumDecay: field.bool(true),
  advanceCosts: prices(ADVANCE_COSTS),
  houseCosts: prices(HOUSE_COSTS),
  auto: automations("bank", "rival"),
});

/** The players' shared Momentum. */
export const momentumPool = new SharedPool({
  scope: "dune",
  id: "momentum",
  // `spilled` tallies what went over the cap and was not spent, so that such a gain or spend is journalled too.
  shape: field.object({ value: field.count(), spilled: field.int() }),
  counter: { max: MAX_MOMENTUM, icon: "dune/momentum.svg" },
  describe([path, before, after]) {
    if (path !== "spilled") return undefined;
    const by = Number(after) - Number(before);
    return t(by > 0 ? "QUINTE.dune.history.spilled" : "QUINTE.dune.history.fresh", { count: Math.abs(by) });
  },
});

/** The GM's Threat, which is shown only in a world that uses it. */
export const threatPool = new SharedPool({
  scope: "dune",
  id: "threat",
  shape: field.object({ value: field.count() }),
  counter: { max: null, icon: "dune/threat.svg", shown: () => settings.get().threat },
});
