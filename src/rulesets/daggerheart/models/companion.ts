import { t } from "../../../core/foundry/i18n.ts";
import { actorModel } from "../../../core/models/actor.ts";
import type { EffectKey } from "../../../core/models/effects.ts";
import { modelAt } from "../../../core/models/lookup.ts";
import type { Change } from "../../../core/rules/changes.ts";
import { totalOf } from "../../../core/rules/modifier.ts";
import { refuse, type Refusal } from "../../../core/rules/refusal.ts";
import { field } from "../../../core/rules/schema.ts";
import { NEW_COMPANION, TRAININGS } from "../rules/companion.ts";
import { MAX_SIDES } from "../rules/damage.ts";
import { isFull, suffer, type Blow, type Suffered } from "../rules/harm.ts";
import type { Bonus } from "../rules/modifiers.ts";
import type { DaggerheartSettings } from "../rules/settings.ts";
import { DaggerheartCharacter } from "./character.ts";
import { DaggerheartCreature, type Defence } from "./creature.ts";
import { COMPANION_KEYS } from "./effects.ts";
import { damageType, range, type NaturalAttack } from "./strike.ts";

/** A ranger's animal. It has Stress and no Hit Points, and its partner rolls for it. */
export class DaggerheartCompanion extends actorModel(
  {
    /** The UUID of the character whom it follows. */
    partner: field.id(),
    evasion: field.int(NEW_COMPANION.evasion),
    hitPoints: field.track(0, 0),
    stress: field.track(0, NEW_COMPANION.stress),
    attack: field.object({
      name: field.text(),
      range,
      damage: field.object({
        sides: field.int(NEW_COMPANION.sides, { min: 1, max: MAX_SIDES }),
        types: field.list(damageType, ["physical"]),
      }),
    }),
    trainings: field.list(
      field.object({
        id: field.id(),
        kind: field.choice("QUINTE.daggerheart.trainings", TRAININGS),
        /** The id of the Experience that it raised, if it raised one. */
        experience: field.id(),
      }),
    ),
  },
  DaggerheartCreature,
) {
  static bonuses: readonly Bonus[] = ["damage", "reduction"];

  override effectKeys(): EffectKey[] {
    return COMPANION_KEYS.map(([path, label]) => ({ path, label: t(label) }));
  }

  protected override deriveDefence(): Defence {
    return { kind: "evasion", value: this.evasion, thresholds: { major: null, severe: null }, armor: null };
  }

  override get defeated(): boolean {
    return isFull(this.stress);
  }

  override cannotAct(): Refusal | null {
    return this.defeated ? refuse("companionOut", { name: this.ref.name }) : null;
  }

  /** Its partner, if that character is still in the world. */
  get character(): DaggerheartCharacter | null {
    return modelAt(this.partner, DaggerheartCharacter);
  }

  get natural(): NaturalAttack {
    const { name, range: reach, damage } = this.attack;
    const bonus = totalOf(this.bonusesTo("damage"));
    return { ...damage, bonus, range: reach, name: name ? `${this.ref.name} · ${name}` : this.ref.name };
  }

  /** It is bonded and still there, and its partner has a death move to make. */
  get canRescue(): boolean {
    return !this.defeated && !!this.character?.dying && this.trainings.some(({ kind }) => kind === "bonded");
  }

  /** It marks Stress where another would mark Hit Points. With no thresholds, any damage is worth one. */
  override suffer(blow: Blow, _useArmor = false, rules: DaggerheartSettings = {}): Suffered {
    const { stress } = this.asTarget;
    const target = { ...this.asTarget, hitPoints: stress };
    const marked = suffer(
      { target, blow: { ...blow, stress: 0, wounds: (blow.wounds ?? 0) + (blow.stress ?? 0) } },
      rules,
    );
    return { hitPoints: 0, stress: marked.hitPoints, armor: 0, armorUsed: false, wounded: false };
  }

  override describe(change: Change): string | null | undefined {
    const [path, , after] = change;
    if (path.startsWith("trainings")) return null;
    if (path !== "partner") return super.describe?.(change);
    return `${t("QUINTE.daggerheart.fields.partner")} → ${modelAt(String(after), DaggerheartCharacter)?.ref.name ?? "–"}`;
  }
}

/** Finds the companion of the character at `uuid`. */
export function companionOf(uuid: string): DaggerheartCompanion | null {
  const system: unknown = game.actors.find(
    (each) => each.system instanceof DaggerheartCompanion && each.system.partner === uuid,
  )?.system;
  return system instanceof DaggerheartCompanion ? system : null;
}

/** Tells whether one of a character's abilities commands a companion. */
export function commandsCompanion({ abilities }: DaggerheartCharacter): boolean {
  return abilities.held.some(({ ability }) => ability.outcomes.some(({ what }) => what === "commandCompanion"));
}
