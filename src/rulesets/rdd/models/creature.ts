import { actorModel } from "../../../core/models/actor.ts";
import { derive, ROLLED, type Row } from "../rules/character.ts";
import { CREATURE, SENSES, type Rating } from "../rules/creature.ts";
import { totalShare } from "../rules/effects.ts";
import type { Tester } from "../rules/test-input.ts";
import { RddActor } from "./actor.ts";
import { RddWeapon } from "./items.ts";

/** A creature or an entity, on an unlinked token. It has a voyageur's numbers, or those that the book prints. */
export class RddCreature extends actorModel(CREATURE, RddActor) {
  override prepareCaracs(): void {
    const { perception, carac, shares } = this;
    if (perception !== null) for (const id of SENSES) carac[id] = perception + totalShare(shares.on(`carac.${id}`));
  }

  override ratings(): Tester["ratings"] {
    const of: Record<string, Rating> = {};
    for (const { skill, carac } of this.skillCaracs) of[skill] = { carac };
    for (const { id, carac } of this.ownSkills) if (carac !== null) of[id] = { carac };
    for (const { id, rating } of this.itemsOf(RddWeapon)) if (rating) of[id] = rating;
    if (Object.keys(of).length === 0) return undefined;
    // An effect moves an own characteristic as far as it moves the one that a voyageur would roll.
    const { carac } = this.learnt;
    if (this.perception !== null) for (const id of SENSES) carac[id] = Number(this.stored.perception);
    const plain: Partial<Record<Row, number>> = { ...carac, ...derive(carac) };
    return {
      of,
      moved: Object.fromEntries(ROLLED.map((row) => [row, this.rows[row] - (plain[row] ?? this.rows[row])])),
    };
  }

  /** The tracks that mean nothing for it, and that its sheet leaves out. */
  get unusedTracks(): string[] {
    const lacks = { incarnee: ["pv"], nonIncarnee: ["pv", "pe"] };
    return [...(this.entity ? lacks[this.entity] : []), ...(this.perception === null ? [] : ["chance"])];
  }
}
