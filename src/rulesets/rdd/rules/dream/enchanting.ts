// Turns the abilities of a ritual of Narcos into those of a magic item.
import { abilityId, type Ability } from "../../../../core/rules/abilities/ability.ts";
import type { Scores } from "../../../../core/rules/abilities/formula.ts";
import type { Spell } from "../dreamer.ts";

/** Gives an item's abilities once a ritual has added its own, with the casting's numbers written into their formulas. */
export function withEnchantment(
  held: readonly Ability[],
  ritual: Pick<Spell, "id" | "name"> & { abilities: readonly Ability[] },
  numbers: Scores,
): Ability[] {
  const values = new Map(Object.entries(numbers).map(([name, value]) => [name.toLowerCase(), String(value)]));
  const fixed = (formula: string): string =>
    formula.replace(/\b[a-z]+\b/gi, (word) => values.get(word.toLowerCase()) ?? word);
  const added = ritual.abilities.map((ability, index): Ability => {
    const { name, uses, resist, outcomes } = ability;
    return {
      ...ability,
      id: ritual.id + abilityId(ability, index),
      name: name || ritual.name,
      uses: uses && { ...uses, formula: fixed(uses.formula) },
      resist: resist && { ...resist, difficulty: fixed(resist.difficulty) },
      outcomes: outcomes.map((outcome) => ({
        ...outcome,
        amount: fixed(outcome.amount),
        span: fixed(outcome.span),
        options: outcome.kind === "grant" ? outcome.options.map((id) => ritual.id + id) : outcome.options,
        changes: outcome.changes.map((change) => ({ ...change, value: fixed(change.value) })),
      })),
    };
  });
  // The same ritual cast again takes the place of the first.
  return [...held.filter(({ id }) => !id.startsWith(ritual.id)), ...added];
}
