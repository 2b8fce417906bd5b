import type { CardKind } from "../../../core/cards/kind.ts";
import { postCard } from "../../../core/cards/post.ts";
import type { CardView } from "../../../core/cards/view.ts";
import { numeral, t } from "../../../core/foundry/words.ts";
import { askAttack } from "../dialogs/attack.ts";
import { advantageLabel, bonusLines } from "../dialogs/edge.ts";
import type { Adversary } from "../models/adversary.ts";
import type { Strike } from "../models/strike.ts";
import { attack, ATTACK_SIDES, type AttackInput, type AttackResult } from "../rules/index.ts";
import { damageOffers, easiest, hitNotes, judge, targetLines, type Judged } from "./targets.ts";
import { aimedTitle } from "./title.ts";

interface Attack {
  roll: AttackInput;
  /** The part of the roll's modifier that was typed in the dialog. */
  modifier: number;
  modifierSides: number;
  result: AttackResult;
  targets: Judged[];
  strike: Strike;
}

/** Beside the die, the total would give the adversary's modifier away: it shows only when it is all there is to say. */
function outcome({ total, success, critical }: AttackResult): CardView["outcome"] {
  if (critical) return { text: t("QUINTE.daggerheart.attack.critical"), tone: "critical" };
  if (success === null) return { text: `${t("QUINTE.daggerheart.roll.total")} ${numeral(total)}`, tone: "neutral" };
  return success
    ? { text: t("QUINTE.daggerheart.attack.hit"), tone: "success" }
    : { text: t("QUINTE.daggerheart.attack.miss"), tone: "failure" };
}

function diceOf({ roll, result, modifierSides }: Attack): CardView["dice"] {
  const second = roll.advantageDie ?? roll.disadvantageDie;
  const faces = second ? [roll.face, second] : [roll.face];
  const extra = (roll.modifierDice ?? []).map((face) => ({ face, sides: modifierSides }));
  return [
    {
      label: second ? advantageLabel(roll.advantageDie ? 1 : -1) : `d${ATTACK_SIDES}`,
      dice: faces.map((face, index) => ({ face, sides: ATTACK_SIDES, dropped: index !== faces.indexOf(result.kept) })),
    },
    ...(extra.length > 0 ? [{ label: `+${extra.length}d${modifierSides}`, dice: extra }] : []),
  ];
}

export const attackCard: CardKind<Attack> = {
  type: "daggerheartAttack",
  view({ data, actor }) {
    const { roll, modifier, result, targets, strike } = data;
    const own = { name: t("QUINTE.daggerheart.fields.attack.modifier"), value: roll.modifier - modifier };
    const sum = [
      ...bonusLines([own], modifier),
      { label: t("QUINTE.daggerheart.roll.total"), value: numeral(result.total) },
    ];
    return {
      title: aimedTitle(strike.name || t("QUINTE.daggerheart.attack.title"), targets),
      outcome: outcome(result),
      dice: diceOf(data),
      notes: hitNotes(targets),
      lines: [...sum.map((line) => ({ ...line, secret: actor.uuid })), ...targetLines(targets)],
    };
  },
  offers: damageOffers,
};

export async function rollAttack(adversary: Adversary, quick: boolean): Promise<void> {
  const asked = await askAttack(adversary, quick);
  if (!asked) return;
  const actor = adversary.current;
  const { modifier, targets, dice } = asked;
  const [face = 0, advantageDie, disadvantageDie] = dice.faces.map(([first]) => first);
  const roll = {
    face,
    advantageDie,
    disadvantageDie,
    modifier: actor.attack.modifier + modifier,
    modifierDice: dice.faces[3],
    difficulty: easiest(targets),
  };
  const result = attack(roll);
  const modifierSides = actor.attack.modifierDice?.sides ?? 0;
  const data = { roll, modifier, modifierSides, result, targets: judge(targets, result), strike: actor.strike };
  await postCard(attackCard, { actor, data, dice });
}
