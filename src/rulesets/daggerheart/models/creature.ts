import type { Plan } from "../../../core/actions/world.ts";
import { actorModel } from "../../../core/models/actor.ts";
import { field } from "../../../core/rules/schema.ts";
import type { Track } from "../../../core/rules/track.ts";
import { isFull, suffer } from "../rules/index.ts";
import type { Blow, DaggerheartSettings, Suffered, Thresholds } from "../rules/index.ts";
import { damageType } from "./strike.ts";

/** The Vulnerable that Stress causes, apart from any that a GM gives for another reason. */
export const STRESSED = "daggerheartStressed";
export const DOWN = "daggerheartDown";

/** What stands between a creature and a blow. */
export interface Guard {
  /** What a roll against it must reach: an Evasion or a Difficulty. */
  kind: "evasion" | "difficulty";
  value: number;
  thresholds: Thresholds;
  /** Its slots, and the path where their marks are stored. */
  armor: (Track & { path: string }) | null;
}

/** A typed total may be out of range, and rules refuse that. */
function usable({ value, max }: Track): Track {
  return { value: Math.max(0, value), max: Math.max(0, max) };
}

/** What characters and adversaries share. Tracks count marked slots, up from 0. */
export class Creature extends actorModel({
  hitPoints: field.track(0, 6),
  stress: field.track(0, 6),
  resistances: field.list(damageType),
  immunities: field.list(damageType),
}) {
  get guard(): Guard {
    throw new Error(`${this.actor.type} does not say how it is defended`);
  }

  get vulnerable(): boolean {
    return isFull(this.stress);
  }

  override get defeated(): boolean {
    return isFull(this.hitPoints);
  }

  override statuses(): string[] {
    return [...(this.vulnerable ? [STRESSED] : []), ...(this.defeated ? [DOWN] : [])];
  }

  suffer(blow: Blow, useArmor = false, rules: DaggerheartSettings = {}): Suffered {
    const { thresholds, armor } = this.guard;
    const victim = {
      thresholds,
      resistances: this.resistances,
      immunities: this.immunities,
      hitPoints: usable(this.hitPoints),
      stress: usable(this.stress),
      armor: usable(armor ?? { value: 0, max: 0 }),
    };
    return suffer({ victim, blow, useArmor }, rules);
  }

  planBlow(blow: Blow, useArmor = false, rules: DaggerheartSettings = {}): Plan {
    const after = this.suffer(blow, useArmor, rules);
    const { armor } = this.guard;
    const slots = armor ? { [armor.path]: after.armor } : {};
    return { set: { "hitPoints.value": after.hitPoints, ...slots, "stress.value": after.stress } };
  }
}
