import { signed, t } from "../../../core/foundry/i18n.ts";
import { BelongingModel } from "../../../core/models/belonging.ts";
import { itemModel } from "../../../core/models/item.ts";
import type { Data } from "../../../core/rules/paths.ts";
import { spellCost } from "../rules/character.ts";
import { ASPECT, GEAR, SPELL, TERRAIN } from "./schemas.ts";

/** Models an aspect, a faille or a wound. */
export class NpqAspect extends itemModel(ASPECT) {
  /** A wound's effects stop once it is treated. */
  override get inPlay(): boolean {
    return this.kind !== "blessure" || !this.treated;
  }

  override get isSecret(): boolean {
    return this.kind === "secret";
  }

  override shows(path: string): boolean {
    return this.kind === "blessure" || !["permanent", "treated"].includes(path);
  }

  override tags(): string[] {
    return [`${t(`QUINTE.npq.kinds.${this.kind}`)} ${this.score}D`];
  }
}

/** Models a weapon, a protection or any other object. */
export class NpqGear extends itemModel(GEAR, BelongingModel) {
  override get inPlay(): boolean {
    return this.equipped && this.quantity > 0;
  }

  override get shed(): Data {
    return { equipped: false };
  }

  override get stacks(): boolean {
    return !this.weapon && !this.ward && this.protection === 0;
  }

  override tags(): string[] {
    const { weapon, protection, ward, score } = this;
    const guard = [protection, ward && `${ward.count}d${ward.sides}`].filter(Boolean).join(" + ");
    return [
      weapon ? `${t("QUINTE.npq.fields.menace")} ${weapon.menace}` : "",
      guard && `${t("QUINTE.npq.fields.protection")} ${guard}`,
      score > 0 ? `+${score}D` : "",
    ].filter(Boolean);
  }
}

/** Models a coup critique, which a card may trigger. Its description tells what it does. */
export class NpqCoup extends itemModel({}) {}

/** Models a place, which the GM picks for a scene. Nobody holds one. */
export class NpqTerrain extends itemModel(TERRAIN) {
  override get canBeHeld(): boolean {
    return false;
  }

  override tags(): string[] {
    return [
      ...this.offered.map((id) => t(`QUINTE.npq.fields.attributs.${id}`)),
      ...this.aspects.filter(({ name }) => name).map(({ name, score }) => `${name} ${signed(score)}D`),
    ];
  }
}

/** Models a spell. */
export class NpqSpell extends itemModel(SPELL) {
  override tags(): string[] {
    return [t("QUINTE.npq.spell.tag", { level: this.level, cost: spellCost(Math.max(0, this.level)) })];
  }
}
