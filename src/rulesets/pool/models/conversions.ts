import { t } from "../../../core/foundry/i18n.ts";
import type { Conversions } from "../../../core/rules/conversion/conversion.ts";
import { listToItems } from "../../../core/rules/conversion/helpers.ts";
import { conform, field } from "../../../core/rules/schema.ts";
import { TRAIT_KINDS } from "../rules/evolution.ts";

/** Reads a trait as format 1 stored it. */
const TRAIT = field.object({
  id: field.id(),
  kind: field.choice("QUINTE.pool.kinds", TRAIT_KINDS, "voie"),
  name: field.text(),
  value: field.int(1),
  parent: field.id(),
});

/** Turns format 1's traits into items. Each keeps its id for a slug, by which macros, weapons and other traits know it. */
export const conversions: Conversions = {
  actors: [
    {
      types: ["poolCharacter", "poolFoe"],
      removed: ["traits"],
      convert(state) {
        listToItems(state, "traits", (record) => {
          const { id, kind, name, value, parent } = conform(TRAIT, record);
          return {
            name: name || t(`QUINTE.pool.kinds.${kind}`),
            type: "poolTrait",
            system: { slug: id, kind, value, parentSlug: parent },
          };
        });
      },
    },
  ],
};
