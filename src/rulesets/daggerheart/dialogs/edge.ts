// What the duality dialog and the adversary's share: advantage, the situation's modifier, and odds for each target.
import type { Control } from "../../../core/apps/controls.ts";
import type { DialogView } from "../../../core/apps/dialog.ts";
import type { Line } from "../../../core/cards/view.ts";
import { seesNumbers } from "../../../core/foundry/references.ts";
import { signed, t } from "../../../core/foundry/words.ts";
import type { Creature } from "../models/creature.ts";
import type { Bonus } from "../models/strike.ts";
import { netAdvantage } from "../rules/index.ts";

export interface Edge {
  advantages: number;
  disadvantages: number;
  modifier: number;
}

export const NO_EDGE: Edge = { advantages: 0, disadvantages: 0, modifier: 0 };

export function edgeControls(): Control[] {
  return [
    { kind: "number", name: "advantages", label: t("QUINTE.daggerheart.roll.advantages"), min: 0 },
    { kind: "number", name: "disadvantages", label: t("QUINTE.daggerheart.roll.disadvantages"), min: 0 },
    { kind: "number", name: "modifier", label: t("QUINTE.daggerheart.roll.modifier"), min: -999, max: 999 },
  ];
}

/** A Vulnerable target is one more source of advantage. */
export function advantageOf({ advantages, disadvantages }: Edge, targets: readonly Creature[]): number {
  return netAdvantage({ advantages: advantages + Number(targets.some((each) => each.vulnerable)), disadvantages });
}

export function bonusLines(bonuses: readonly Bonus[], modifier: number): Line[] {
  const situation = modifier === 0 ? [] : [{ name: t("QUINTE.daggerheart.roll.modifier"), value: modifier }];
  return [...bonuses, ...situation].map(({ name, value }) => ({ label: name, value: signed(value) }));
}

export function advantageLabel(advantage: number): string {
  return t(advantage > 0 ? "QUINTE.daggerheart.roll.advantage" : "QUINTE.daggerheart.roll.disadvantage");
}

export function hitOdds(
  targets: readonly Creature[],
  chanceAt: (difficulty: number) => number,
): NonNullable<DialogView["odds"]> {
  return targets
    .filter(({ ref }) => seesNumbers(ref.uuid))
    .map(({ ref, guard }) => ({
      label: t("QUINTE.daggerheart.attack.hits", { name: ref.name }),
      chance: chanceAt(guard.value),
    }));
}

export function targetNotes(targets: readonly Creature[]): string[] {
  return [
    ...targets
      .filter(({ vulnerable }) => vulnerable)
      .map(({ ref }) => t("QUINTE.daggerheart.attack.vulnerable", { name: ref.name })),
    ...(targets.every(({ ref }) => seesNumbers(ref.uuid)) ? [] : [t("QUINTE.core.dialog.hiddenOdds")]),
  ];
}
