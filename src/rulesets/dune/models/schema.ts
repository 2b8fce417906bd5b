import { field, type Field } from "../../../core/rules/schema.ts";
import { DRIVES, HOUSE_RANKS, SKILLS } from "../rules/character.ts";
import { STATES } from "../rules/defeat.ts";

function each<K extends string, T>(keys: readonly K[], of: Field<T>): Record<K, Field<T>> {
  return Object.fromEntries(keys.map((key) => [key, of])) as Record<K, Field<T>>;
}

const named = { id: field.id(), name: field.text() };
const skill = field.choice("QUINTE.dune.fields.skills", SKILLS);

/** The fields of every actor that rolls. */
export const ACTOR_FIELDS = {
  skills: field.object(each(SKILLS, field.int(4, { min: 0 }))),
  focuses: field.list(field.object({ ...named, skill })),
  defeat: field.object({
    points: field.count(),
    state: field.choice("QUINTE.dune.states", STATES),
    quality: field.int(0, { min: 0 }),
    resisted: field.bool(),
    recovery: field.count(),
    /** The skill that sets the requirement, and the card of the last hit. */
    skill,
    card: field.id(),
  }),
};

/** The five drives, which every actor that rolls has but a minor NPC. */
export const DRIVE_FIELDS = {
  drives: field.object(
    each(DRIVES, field.object({ value: field.int(4, { min: 0 }), statement: field.text(), challenged: field.bool() })),
  ),
};

/** The fields of a House. */
export const HOUSE_FIELDS = {
  rank: field.choice("QUINTE.dune.houseRanks", HOUSE_RANKS, "minor"),
  homeworld: field.text(),
  domains: field.list(field.object({ ...named, primary: field.bool() })),
  roles: field.list(field.object({ ...named, holder: field.text() })),
  enemies: field.list(field.object({ ...named, reason: field.text() })),
};
