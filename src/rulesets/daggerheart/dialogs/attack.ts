import { askRoll, type RollView } from "../../../core/apps/roll-dialog.ts";
import type { Dice } from "../../../core/foundry/dice.ts";
import { aim, type Aimed } from "../../../core/foundry/targets.ts";
import { t } from "../../../core/foundry/words.ts";
import type { Adversary } from "../models/adversary.ts";
import { Creature } from "../models/creature.ts";
import { formula } from "../models/strike.ts";
import { ATTACK_SIDES, attackOdds } from "../rules/index.ts";
import { advantageLabel, advantageOf, bonusLines, edgeControls, hitOdds, NO_EDGE, targetNotes } from "./edge.ts";
import type { Edge } from "./edge.ts";

function viewOf({ attack }: Adversary, edge: Edge, targets: Creature[]): Omit<RollView, "controls"> {
  const { modifierDice } = attack;
  const modifier = attack.modifier + edge.modifier;
  const advantage = advantageOf(edge, targets);
  const at = (difficulty: number): ReturnType<typeof attackOdds> =>
    attackOdds({ modifier, modifierDice, difficulty, advantage });
  const extra = modifierDice ? `+${formula({ ...modifierDice, bonus: 0 })}` : "";
  const keep = t(advantage > 0 ? "QUINTE.daggerheart.attack.keepHigher" : "QUINTE.daggerheart.attack.keepLower");
  return {
    lines: [
      ...bonusLines([{ name: t("QUINTE.daggerheart.fields.attack.modifier"), value: attack.modifier }], edge.modifier),
      ...(extra ? [{ label: t("QUINTE.daggerheart.fields.attack.modifierDice._"), value: extra }] : []),
      ...(advantage === 0 ? [] : [{ label: advantageLabel(advantage), value: keep }]),
    ],
    total: {
      label: t("QUINTE.daggerheart.attack.title"),
      value: formula({ count: 1, sides: ATTACK_SIDES, bonus: modifier }) + extra,
    },
    odds: [
      ...hitOdds(targets, (difficulty) => at(difficulty).success),
      { label: t("QUINTE.daggerheart.attack.critical"), chance: at(0).critical },
    ],
    notes: targetNotes(targets),
    dice: [
      { count: 1, sides: ATTACK_SIDES },
      { count: Number(advantage > 0), sides: ATTACK_SIDES },
      { count: Number(advantage < 0), sides: ATTACK_SIDES },
      { count: modifierDice?.count ?? 0, sides: modifierDice?.sides ?? 1 },
    ],
  };
}

export async function askAttack(
  actor: Adversary,
  quick: boolean,
): Promise<{ modifier: number; targets: Creature[]; dice: Dice } | null> {
  const aiming = aim({ of: Creature, except: actor });
  const made = await askRoll<Edge & { targets: Aimed }>({
    scope: "daggerheart",
    title: `${actor.ref.name} · ${actor.attack.name || t("QUINTE.daggerheart.attack.title")}`,
    quick,
    initial: { ...NO_EDGE, targets: aiming.initial },
    view: (values) => ({
      ...viewOf(actor.current, values, aiming.chosen(values.targets)),
      controls: [aiming.control, ...edgeControls()],
    }),
  });
  return made && { modifier: made.values.modifier, targets: aiming.chosen(made.values.targets), dice: made.dice };
}
