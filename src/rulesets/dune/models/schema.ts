import { field, type Field } from "../../../core/rules/schema.ts";
import { ADVANCES, AWARDS } from "../rules/advancement.ts";
import { DRIVES, HOUSE_RANKS, SKILLS, STARTING_DETERMINATION } from "../rules/character.ts";
import { STATES } from "../rules/defeat.ts";

function each<K extends string, T>(keys: readonly K[], of: Field<T>): Record<K, Field<T>> {
  return Object.fromEntries(keys.map((key) => [key, of])) as Record<K, Field<T>>;
}

const named = { id: field.id(), name: field.text() };
const skill = field.choice("QUINTE.dune.fields.skills", SKILLS);

/** The fields of every actor that rolls. */
export const ACTOR_FIELDS = {
  role: field.text(),
  faction: field.text(),
  /** An NPC that the players share, and that uses their Momentum. */
  supporting: field.bool(),
  /** The scenes that a supporting character has been called into. */
  appearances: field.count(),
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

const LOG_KINDS = [...ADVANCES, ...(Object.keys(AWARDS) as (keyof typeof AWARDS)[])] as const;

/** The fields of a player's character alone. */
export const CHARACTER_FIELDS = {
  determination: field.track(STARTING_DETERMINATION, 3),
  ambition: field.text(),
  /** The advancement points that are left to spend. */
  advancement: field.count(),
  /** The advances bought since the adventure began. */
  advances: field.count(),
  /** Each award and each purchase, oldest first. */
  log: field.list(
    field.object({
      ...named,
      kind: field.choice("QUINTE.dune.log", LOG_KINDS),
      skill: field.nullable(skill),
      points: field.int(),
    }),
  ),
};

/** The fields of a House. */
export const HOUSE_FIELDS = {
  rank: field.choice("QUINTE.dune.houseRanks", HOUSE_RANKS, "minor"),
  homeworld: field.text(),
  domains: field.list(field.object({ ...named, primary: field.bool() })),
  /** Each `id` is that of a world actor. */
  members: field.list(field.object(named)),
  /** `member` is the id of the holder, if they are a member. */
  roles: field.list(field.object({ ...named, holder: field.text(), member: field.id() })),
  enemies: field.list(field.object({ ...named, reason: field.text() })),
};
