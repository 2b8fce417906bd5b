import type { Card } from "../../../core/cards/card.ts";
import { postCard } from "../../../core/cards/post.ts";
import { diceFormula } from "../../../core/foundry/dice.ts";
import { t } from "../../../core/foundry/i18n.ts";
import type { Facts } from "../../../core/rules/abilities/applies.ts";
import { isRefusal } from "../../../core/rules/refusal.ts";
import { askRoll, type RollView } from "../../../core/ui/roll-dialog.ts";
import type { TargetPicker } from "../../../core/ui/targets.ts";
import { attackCard, type Attack } from "../cards/attack.ts";
import { paymentChanges } from "../cards/costs.ts";
import { advantageLabel, bonusLines } from "../cards/words.ts";
import { withoutStrike } from "../models/ability-strike.ts";
import type { DaggerheartAdversary } from "../models/adversary.ts";
import type { DaggerheartCreature } from "../models/creature.ts";
import { adversaryInput, judgeTargets, type AdversaryInput } from "../models/roll-input.ts";
import { formula } from "../models/strike.ts";
import { attack, attackOdds } from "../rules/adversary.ts";
import { groupDamage } from "../rules/damage.ts";
import { ATTACK_SIDES } from "../rules/duality.ts";
import {
  attackersControl,
  choicesOf,
  conditionNotes,
  costNotes,
  damagePreview,
  difficultyOf,
  firstTargets,
  hitOdds,
  INITIAL_VALUES,
  needsOf,
  pickerFor,
  rollControls,
  withAddedDice,
  type RollSetup,
  type RollValues,
} from "./roll-dialog.ts";

interface Values extends RollValues {
  attackers: number;
}

/** Gives what abilities can test of an adversary's roll. */
export function attackFacts({ attack: { range } }: DaggerheartAdversary, { reaction, ownDamage }: RollSetup): Facts {
  if (reaction) return { roll: ["reaction"], range: [] };
  return { roll: ["attack"], ...(!ownDamage && { range: [range] }) };
}

function viewOf(
  actor: DaggerheartAdversary,
  setup: RollSetup,
  input: AdversaryInput,
  values: Values,
  picker: TargetPicker<DaggerheartCreature>,
): RollView {
  const { reaction = false } = setup;
  const { targets, modifierDice, bonuses, modifier, advantage, payment } = input;
  const at = withAddedDice(input, (difficulty) => attackOdds({ modifier, modifierDice, difficulty, advantage }));
  const extra = modifierDice ? `+${diceFormula([modifierDice])}` : "";
  const keep = t(advantage > 0 ? "QUINTE.daggerheart.attack.keepHigher" : "QUINTE.daggerheart.attack.keepLower");
  const difficulty = difficultyOf(setup, values);
  const strike = input.strike && { ...input.strike, ...groupDamage(input.strike, values.attackers) };
  return {
    controls: [
      ...(reaction ? [] : [picker.control]),
      ...(strike ? attackersControl(actor) : []),
      ...rollControls(actor, setup, !reaction),
    ],
    extra: damagePreview(actor, { ...input, strike }, attackFacts(actor, setup), at),
    lines: [
      ...bonusLines(bonuses, values.modifier),
      ...(extra ? [{ label: t("QUINTE.daggerheart.fields.attack.modifierDice._"), value: extra }] : []),
      ...(advantage === 0 ? [] : [{ label: advantageLabel(advantage), value: keep }]),
    ],
    total: {
      label: t(reaction ? "QUINTE.daggerheart.roll.reaction" : "QUINTE.daggerheart.attack.title"),
      value: formula({ count: 1, sides: ATTACK_SIDES, bonus: modifier }) + extra,
    },
    odds: [
      ...hitOdds(input, at),
      ...(typeof difficulty === "number"
        ? [
            {
              label: t("QUINTE.daggerheart.outcomes.success"),
              chance: at(targets.length > 0 ? difficulty : (input.difficulty ?? difficulty)).success,
              secret: setup.secret,
            },
          ]
        : []),
      ...(reaction ? [] : [{ label: t("QUINTE.daggerheart.attack.critical"), chance: at(0).critical }]),
    ],
    notes: [...costNotes(payment), ...conditionNotes(actor, targets)],
    costs: paymentChanges(actor.ref, payment),
    refusal: setup.closed?.() ?? (isRefusal(difficulty) ? difficulty : input.refusal),
    dice: [
      { count: 1, sides: ATTACK_SIDES },
      { count: Number(advantage > 0), sides: ATTACK_SIDES },
      { count: Number(advantage < 0), sides: ATTACK_SIDES },
      { count: modifierDice?.count ?? 0, sides: modifierDice?.sides ?? 1 },
    ],
  };
}

/** Rolls an adversary's d20 for its standard attack, a feature's attack or a reaction. */
export async function rollAttack(adversary: DaggerheartAdversary, setup: RollSetup): Promise<Card | null> {
  const { reaction = false, using, quick, link, secret } = setup;
  const picker = pickerFor(adversary, setup, !reaction);
  const name = using?.name ?? (reaction ? "" : adversary.attack.name);
  const plain = t(reaction ? "QUINTE.daggerheart.roll.reaction" : "QUINTE.daggerheart.attack.title");
  const made = await askRoll<Values, AdversaryInput>({
    scope: "daggerheart",
    title: `${adversary.ref.name} · ${name || plain}`,
    quick,
    needs: needsOf(adversary),
    abilities: {
      actor: adversary,
      using,
      situation: ({ targets }) => ({
        facts: attackFacts(adversary.current, setup),
        range: reaction || setup.ownDamage ? undefined : adversary.current.attack.range,
        targets: reaction ? undefined : picker.chosen(targets),
      }),
    },
    initial: {
      ...INITIAL_VALUES,
      attackers: 1,
      modifier: setup.modifier ?? 0,
      targets: reaction ? "" : firstTargets(setup, picker),
    },
    input: (values, assistance) => adversaryInput(adversary.current, choicesOf(setup, values, picker, assistance)),
    view: (input, values) => viewOf(adversary.current, setup, input, values, picker),
  });
  if (!made) return null;
  const actor = adversary.current;
  const { input, values, dice } = made;
  picker.remember(values.targets);
  const { modifier, difficulty, bonuses, strike, payment } = input;
  const [face = 0, advantageDie, disadvantageDie] = dice.faces.map(([first]) => first);
  const roll = { face, advantageDie, disadvantageDie, modifier, modifierDice: dice.faces[3], difficulty };
  const result = attack(roll);
  const data: Attack = {
    name,
    roll,
    bonuses,
    modifier: values.modifier,
    result,
    reaction,
    secret,
    modifierSides: actor.attack.modifierDice?.sides ?? 0,
    targets: judgeTargets(input, result),
    strike,
    ...(values.attackers > 1 && { attackers: values.attackers }),
    healing: setup.healing,
    facts: attackFacts(actor, setup),
    payment,
  };
  const abilities = withoutStrike(made.abilities, using?.key, !reaction && !setup.ownDamage);
  return postCard(attackCard, { actor, data, dice, abilities, link, distances: made.distances });
}
