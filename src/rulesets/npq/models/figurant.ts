import { t } from "../../../core/foundry/i18n.ts";
import type { Plan } from "../../../core/journal/ports.ts";
import { actorModel } from "../../../core/models/actor.ts";
import { keysAt, type EffectKey } from "../../../core/models/effects.ts";
import { endEffectsAt } from "../../../core/rules/expiry.ts";
import { refuse, type Refusal } from "../../../core/rules/refusal.ts";
import { move } from "../../../core/rules/track.ts";
import { fixedInitiative } from "../rules/character.ts";
import { difficultyAgainst, RATINGS, type Rating } from "../rules/harm.ts";
import { NpqActor } from "./actor.ts";
import { KO } from "./character.ts";
import { FIGURANT } from "./schemas.ts";

/** Models a non-player character. The players roll against its ratings. */
export class NpqFigurant extends actorModel(FIGURANT, NpqActor) {
  static marks = ["boxes"];

  declare valeur: number;
  declare fixedInitiative: number;

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    this.valeur = Math.max(0, this.dice.valeur);
    if (this.disarmed) this.menace = 0;
    this.fixedInitiative = fixedInitiative(this.valeur);
  }

  override get defeated(): boolean {
    return this.boxes.value >= this.boxes.max;
  }

  override cannotAct(): Refusal | null {
    return this.defeated ? refuse("knockedOut", { name: this.ref.name }) : null;
  }

  override statuses(): string[] {
    return this.defeated ? [KO] : [];
  }

  override effectKeys(): EffectKey[] {
    const ratings = RATINGS.map((id) => ({ path: `dice.${id}`, label: t(`QUINTE.npq.ratings.${id}`) }));
    return [...ratings, ...keysAt(this, ["boxes.max", "menace", "disarmed"])];
  }

  /** Plans to tick boxes, or to clear them if `by` is negative. */
  planBoxes(by: number): Plan {
    return { set: { "boxes.value": move(this.boxes, by).value, ...(by > 0 && endEffectsAt(this.state, "hit")) } };
  }

  /** Gives the difficulté of facing one of its ratings, with any dice `added` to it. */
  difficulty(rating: Rating, added = 0): number {
    return difficultyAgainst(Math.max(0, this.dice[rating] + added));
  }
}
