import { onActor, onPool, type CardKind, type Effect } from "../../../core/cards/kind.ts";
import { postCard } from "../../../core/cards/post.ts";
import type { CardView, DieView } from "../../../core/cards/view.ts";
import type { Ref } from "../../../core/foundry/references.ts";
import { numeral, t } from "../../../core/foundry/words.ts";
import { move } from "../../../core/rules/track.ts";
import { askDuality, type Start } from "../dialogs/duality.ts";
import { advantageLabel, bonusLines } from "../dialogs/edge.ts";
import { Character, total } from "../models/character.ts";
import type { Bonus, Strike } from "../models/strike.ts";
import { ADVANTAGE_SIDES, DUALITY_SIDES, MAX_FEAR, test } from "../rules/index.ts";
import type { TestInput, TestResult, Trait } from "../rules/index.ts";
import { fearPool } from "../settings.ts";
import { damageOffers, easiest, hitNotes, judge, targetLines, type Judged } from "./targets.ts";
import { aimedTitle } from "./title.ts";

interface Duality {
  trait: { id: Trait; value: number };
  bonuses: Bonus[];
  /** The situation's, as typed in the dialog. */
  modifier: number;
  roll: TestInput;
  result: TestResult;
  targets: Judged[];
  /** Null unless the roll is an attack. */
  strike: Strike | null;
}

function outcome({ total, success, critical, withHope }: TestResult): CardView["outcome"] {
  const detail = numeral(total);
  if (critical) return { text: t("QUINTE.daggerheart.outcomes.critical"), tone: "critical", detail };
  const side = withHope ? "Hope" : "Fear";
  // With no Difficulty, the total is what the GM is waiting to hear.
  if (success === null)
    return { text: t(`QUINTE.daggerheart.outcomes.open${side}`, { total: detail }), tone: "neutral" };
  if (!success) return { text: t(`QUINTE.daggerheart.outcomes.failure${side}`), tone: "failure", detail };
  return { text: t(`QUINTE.daggerheart.outcomes.success${side}`), tone: withHope ? "success" : "mixed", detail };
}

function diceOf({ hope, fear, advantageDie, disadvantageDie }: TestInput): DieView[] {
  const extra = advantageDie ?? disadvantageDie;
  return [
    { face: hope, sides: DUALITY_SIDES, tone: "mixed", mark: t("QUINTE.daggerheart.hope") },
    { face: fear, sides: DUALITY_SIDES, tone: "critical", mark: t("QUINTE.daggerheart.pools.fear") },
    ...(extra ? [{ face: extra, sides: ADVANTAGE_SIDES, mark: advantageLabel(advantageDie ? 1 : -1) }] : []),
  ];
}

function hopeEffect(target: Ref, result: TestResult): Effect {
  const label = t(
    result.stressCleared > 0 ? "QUINTE.daggerheart.roll.criticalGain" : "QUINTE.daggerheart.roll.hopeGain",
  );
  return onActor(Character, { step: "hope", label, target, lands: "roll", plan: (actor) => actor.planGains(result) });
}

function fearEffect({ fearGained }: TestResult): Effect {
  return onPool(fearPool, {
    step: "fear",
    label: t("QUINTE.daggerheart.roll.fearGain"),
    lands: "roll",
    plan: ({ value }) => ({ set: { value: move({ value, max: MAX_FEAR }, fearGained).value } }),
  });
}

export const dualityCard: CardKind<Duality> = {
  type: "daggerheartDuality",
  view({ data: { trait, bonuses, modifier, roll, result, targets, strike } }) {
    const name = t(`QUINTE.daggerheart.stats.${trait.id}`);
    const typed = targets.length === 0 ? (roll.difficulty ?? null) : null;
    const against = typed === null ? [] : [t("QUINTE.daggerheart.roll.against", { difficulty: typed })];
    return {
      title: aimedTitle(strike ? strike.name || t("QUINTE.daggerheart.attack.unarmed") : name, targets),
      subtitle: [...(strike ? [name] : []), ...against].join(" · "),
      outcome: outcome(result),
      dice: [{ dice: diceOf(roll) }],
      notes: hitNotes(targets),
      lines: [...bonusLines([{ name, value: trait.value }, ...bonuses], modifier), ...targetLines(targets)],
    };
  },
  effects: ({ actor, data: { result } }) => [
    ...(result.hopeGained > 0 ? [hopeEffect(actor, result)] : []),
    ...(result.fearGained > 0 ? [fearEffect(result)] : []),
  ],
  offers: damageOffers,
};

export async function rollDuality(roller: Character, start: Start): Promise<void> {
  const asked = await askDuality(roller, start);
  if (!asked) return;
  const actor = roller.current;
  const { bonuses, modifier, targets, dice } = asked;
  const trait = { id: asked.trait, value: actor.traits[asked.trait] };
  const [hope = 0, fear = 0, advantageDie, disadvantageDie] = dice.faces.map(([face]) => face);
  const difficulty = easiest(targets) ?? asked.difficulty;
  const roll = {
    hope,
    fear,
    advantageDie,
    disadvantageDie,
    difficulty,
    modifier: trait.value + total(bonuses) + modifier,
  };
  const result = test(roll);
  const strike = start.attack ? actor.strike(start.attack.weapon?.current) : null;
  const data = { trait, bonuses, modifier, roll, result, targets: judge(targets, result), strike };
  await postCard(dualityCard, { actor, data, dice });
}
