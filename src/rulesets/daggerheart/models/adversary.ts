import { actorModel } from "../../../core/models/actor.ts";
import { field } from "../../../core/rules/schema.ts";
import { MAX_SIDES } from "../rules/index.ts";
import { Creature, type Guard } from "./creature.ts";
import { damageType, MOST_DICE, range, typesFor, type Strike } from "./strike.ts";

const ROLES = [
  "standard",
  "bruiser",
  "horde",
  "leader",
  "minion",
  "ranged",
  "skulk",
  "social",
  "solo",
  "support",
] as const;

const threshold = field.nullable(field.int(0, { min: 0 }));
const sides = field.int(6, { min: 1, max: MAX_SIDES });

export class Adversary extends actorModel(
  {
    tier: field.int(1, { min: 1 }),
    role: field.choice("QUINTE.daggerheart.roles", ROLES),
    motives: field.paragraph(),
    difficulty: field.int(11),
    thresholds: field.object({ major: threshold, severe: threshold }),
    attack: field.object({
      name: field.text(),
      range,
      modifier: field.int(),
      modifierDice: field.nullable(field.object({ count: field.int(1, { min: 1, max: 10 }), sides })),
      damage: field.object({
        /** No dice makes the damage flat. */
        count: field.int(1, { min: 0, max: MOST_DICE }),
        sides,
        bonus: field.int(),
        direct: field.bool(),
        types: field.list(damageType, ["physical"]),
        either: field.bool(),
      }),
      stress: field.int(0, { min: 0 }),
      forcedSlots: field.int(0, { min: 0 }),
    }),
  },
  Creature,
) {
  override get guard(): Guard {
    return { kind: "difficulty", value: this.difficulty, thresholds: this.thresholds, armor: null };
  }

  get strike(): Strike {
    const { name, damage, stress, forcedSlots } = this.attack;
    const { count, sides, bonus, direct } = damage;
    return { name, count, sides, bonus, types: typesFor(damage), direct, stress, forcedSlots };
  }
}
