import { newAbility, type Ability } from "../../../core/rules/abilities/ability.ts";

/** Gives the abilities of a magic item that only costs dream points. With no cost, it has none. */
export function activationAbilities(reve: unknown): Ability[] {
  return typeof reve === "number" && reve > 0 ? [newAbility({ id: "use", cost: { reve } })] : [];
}
