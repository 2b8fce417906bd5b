// A flat ability has one field for each of its parts. Files give abilities that way, and format 1 stored them so.
import { newAbility, type Ability, type Outcome } from "../../../core/rules/abilities/ability.ts";
import { field, type DataOf, type ValueOf } from "../../../core/rules/schema.ts";
import { ATTACK_ROLL, RECOVERIES, SPELLCAST, type Restored } from "./abilities.ts";
import { DAMAGE_TYPES, MAX_SIDES, MOST_DICE } from "./damage.ts";
import { TRAITS } from "./equipment.ts";
import { CONDITIONS } from "./harm.ts";
import { keyOfStat, type MODIFIERS } from "./modifiers.ts";
import { BREAKS } from "./rest.ts";

/** The id of the ability that a flat one becomes. */
export const MAIN = "main";

const amount = field.int(0, { min: 0 });
const difficulty = field.nullable(field.int(10, { min: 0 }));
const dice = {
  count: field.int(1, { min: 0, max: MOST_DICE }),
  sides: field.int(6, { min: 1, max: MAX_SIDES }),
  bonus: field.int(),
};

/** The fields of a flat ability. */
export const FLAT_ABILITY = {
  /** Its modifiers count only while it is switched on. */
  switchable: field.bool(),
  cost: field.object({ hope: amount, stress: amount, armor: amount, fear: amount }),
  uses: field.nullable(
    field.object({ max: field.int(1, { min: 1 }), per: field.choice("QUINTE.daggerheart.per", BREAKS) }),
  ),
  /** With no Difficulty it is made against targets. */
  roll: field.nullable(
    field.object({ trait: field.choice("QUINTE.daggerheart.stats", [SPELLCAST, ...TRAITS]), difficulty }),
  ),
  damage: field.nullable(
    field.object({
      ...dice,
      scale: field.choice("QUINTE.daggerheart.scales", ["none", "proficiency", "spellcast"]),
      direct: field.bool(),
      types: field.list(field.choice("QUINTE.daggerheart.types", DAMAGE_TYPES), ["physical"]),
    }),
  ),
  inflicts: field.nullable(
    field.object({
      stress: amount,
      forcedSlots: amount,
      condition: field.nullable(field.choice("QUINTE.daggerheart.fields.conditions", CONDITIONS)),
    }),
  ),
  /** With no Difficulty, an adversary's own is used. */
  reaction: field.nullable(
    field.object({ trait: field.choice("QUINTE.daggerheart.stats", TRAITS), difficulty, half: field.bool() }),
  ),
  healing: field.nullable(
    field.object({
      track: field.choice("QUINTE.daggerheart.tracks", Object.keys(RECOVERIES) as [Restored, ...Restored[]]),
      ...dice,
      self: field.bool(),
    }),
  ),
};

/** A flat ability, with the modifiers that its switch turns on. */
export type FlatAbility = DataOf<typeof FLAT_ABILITY> & { modifiers: ValueOf<typeof MODIFIERS> };

function formulaOf({ count, sides, bonus, scale = "none" }: DataOf<typeof dice> & { scale?: string }): string {
  if (count === 0) return String(bonus);
  const thrown = scale === "none" ? count : count === 1 ? `(${scale})` : `(${count} * ${scale})`;
  return `${thrown}d${sides}${bonus > 0 ? "+" : ""}${bonus || ""}`;
}

function outcomesOf({ switchable, modifiers, damage, inflicts, reaction, healing }: FlatAbility): Partial<Outcome>[] {
  const to = "targets";
  const changes = modifiers.map(({ stat, value }) => ({ key: keyOfStat(stat), type: "add", value: String(value) }));
  const options = [
    ...(damage?.types ?? []),
    ...(damage?.direct ? ["direct"] : []),
    ...(reaction?.half ? ["half"] : []),
  ];
  const { stress, forcedSlots, condition } = inflicts ?? {};
  const isOwn = !!healing?.self || healing?.track === "fear";
  return [
    ...(switchable ? [{ kind: "effect", on: "always", changes }] : []),
    ...(damage ? [{ what: "damage", amount: formulaOf(damage), options, to }] : []),
    ...(stress ? [{ what: "markStress", amount: String(stress), to }] : []),
    ...(forcedSlots ? [{ what: "markArmor", amount: String(forcedSlots), to }] : []),
    ...(condition ? [{ kind: "condition", what: condition, to }] : []),
    ...(healing ? [{ what: RECOVERIES[healing.track], amount: formulaOf(healing), to: isOwn ? "self" : to }] : []),
  ];
}

/** Turns a flat ability into a list of one, or of none if it does nothing. An adversary's roll is always an attack. */
export function abilitiesOf(flat: FlatAbility, { consumable = false, adversary = false } = {}): Ability[] {
  const { switchable, uses, roll, reaction } = flat;
  const cost = Object.entries({ ...flat.cost, quantity: Number(consumable) }).filter(([, count]) => count > 0);
  const outcomes = outcomesOf(flat);
  if (cost.length + outcomes.length === 0 && !(uses ?? roll ?? reaction)) return [];
  return [
    newAbility({
      id: MAIN,
      when: switchable ? "switch" : "use",
      cost: Object.fromEntries(cost),
      uses: consumable ? null : uses,
      roll: roll && { what: [adversary ? ATTACK_ROLL : roll.trait], difficulty: roll.difficulty },
      resist: reaction && { what: [reaction.trait], difficulty: String(reaction.difficulty ?? "") },
      outcomes,
    }),
  ];
}
