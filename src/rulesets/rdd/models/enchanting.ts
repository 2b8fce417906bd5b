import { newDocumentId } from "../../../core/models/records.ts";
import type { Scores } from "../../../core/rules/abilities/formula.ts";
import type { Patch } from "../../../core/rules/changes.ts";
import { withEnchantment } from "../rules/dream/enchanting.ts";
import type { RddGear } from "./items.ts";
import type { RddSpell } from "./magic.ts";

/** Gives the values that make a magic item of a piece of gear. One of a stack leaves it, and has a line of its own. */
export function enchantmentOf(gear: RddGear, { id, ref, abilities: given }: RddSpell, numbers: Scores): Patch {
  const abilities = withEnchantment(gear.abilities, { id, name: ref.name, abilities: given }, numbers);
  if (gear.quantity === 1) {
    const spent = Object.keys(gear.used).filter((key) => key.startsWith(id));
    return {
      [gear.path("abilities")]: abilities,
      ...Object.fromEntries(spent.map((key) => [gear.path(`used.${key}`), 0])),
    };
  }
  const { record } = gear;
  const made = {
    ...record,
    id: newDocumentId(),
    source: "",
    system: { ...record.system, abilities, quantity: 1, slug: "" },
  };
  return { [gear.path("quantity")]: gear.quantity - 1, [`items#${made.id}`]: made };
}
