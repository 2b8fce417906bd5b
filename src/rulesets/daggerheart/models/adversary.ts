import { t } from "../../../core/foundry/i18n.ts";
import { actorModel } from "../../../core/models/actor.ts";
import type { EffectKey } from "../../../core/models/effects.ts";
import { totalOf, type Modifier } from "../../../core/rules/modifier.ts";
import { field } from "../../../core/rules/schema.ts";
import { MAX_SIDES, usableThresholds } from "../rules/damage.ts";
import type { Bonus } from "../rules/modifiers.ts";
import { hordeThinned } from "../rules/scene.ts";
import { DaggerheartCreature, type Defence } from "./creature.ts";
import { ADVERSARY_KEYS } from "./effects.ts";
import { damageType, diceFields, range, strikeTypes, type Strike } from "./strike.ts";

/** The types of adversary. */
export const ROLES = [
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

/** One of the GM's creatures. */
export class DaggerheartAdversary extends actorModel(
  {
    tier: field.int(1, { min: 1 }),
    role: field.choice("QUINTE.daggerheart.roles", ROLES),
    motives: field.paragraph(),
    difficulty: field.int(11),
    thresholds: field.object({ major: threshold, severe: threshold }),
    /** The damage that defeats each further minion. */
    minion: field.nullable(field.int(3, { min: 1 })),
    /** The standard attack's damage once half the Hit Points are marked. */
    horde: field.nullable(field.object(diceFields)),
    attack: field.object({
      name: field.text(),
      range,
      modifier: field.int(),
      modifierDice: field.nullable(field.object({ count: field.int(1, { min: 1, max: 10 }), sides })),
      damage: field.object({
        ...diceFields,
        direct: field.bool(),
        types: field.list(damageType, ["physical"]),
        either: field.bool(),
      }),
      stress: field.int(0, { min: 0 }),
      forcedSlots: field.int(0, { min: 0 }),
    }),
  },
  DaggerheartCreature,
) {
  static bonuses: readonly Bonus[] = ["attack", "reaction", "damage", "reduction"];

  override effectKeys(): EffectKey[] {
    return ADVERSARY_KEYS.map(([path, label]) => ({ path, label: t(label) }));
  }

  protected override deriveDefence(): Defence {
    return { kind: "difficulty", value: this.difficulty, thresholds: usableThresholds(this.thresholds), armor: null };
  }

  /** What its attack rolls add to the d20. */
  get attackBonuses(): Modifier[] {
    const base = { name: t("QUINTE.daggerheart.fields.attack.modifier"), value: this.baseOf("attack.modifier") };
    return [base, ...this.scoreBonuses("attack.modifier"), ...this.strikeBonuses("attack")];
  }

  override get isMinion(): boolean {
    return this.role === "minion" || this.minion !== null;
  }

  /** A horde deals less damage once half its Hit Points are marked. */
  get isWeakened(): boolean {
    return this.horde !== null && hordeThinned({ marked: this.hitPoints.value, max: this.hitPoints.max });
  }

  /** The damage of its standard attack. */
  get strike(): Strike {
    return this.strikeWhen(this.isWeakened);
  }

  /** Gives that damage as it is before a horde is weakened, or after. */
  strikeWhen(weakened: boolean): Strike {
    const { name, damage, stress, forcedSlots } = this.attack;
    const dice = (weakened ? this.horde : null) ?? damage;
    const { count, sides } = dice;
    const bonuses = this.strikeBonuses("damage");
    const bonus = dice.bonus + totalOf(bonuses);
    return { name, count, sides, bonus, bonuses, ...strikeTypes(damage), direct: damage.direct, stress, forcedSlots };
  }
}
