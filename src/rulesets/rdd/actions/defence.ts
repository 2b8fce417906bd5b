import type { Card } from "../../../core/cards/card.ts";
import { postCard } from "../../../core/cards/post.ts";
import type { Dice } from "../../../core/foundry/dice.ts";
import { percent, t } from "../../../core/foundry/i18n.ts";
import { notifyRefusal } from "../../../core/foundry/notify.ts";
import type { CardLink } from "../../../core/models/card.ts";
import { modelAt } from "../../../core/models/lookup.ts";
import { refuse } from "../../../core/rules/refusal.ts";
import type { ActionContext } from "../../../core/ruleset/action.ts";
import type { RddActionArgs } from "../cards/calls.ts";
import { withSeverity } from "../cards/damage.ts";
import { attackCard, blowOn, defenceCard, defenceName, edgeCard, holdKey, type Defence } from "../cards/fight.ts";
import type { DamageReport } from "../cards/schemas.ts";
import { RddActor } from "../models/actor.ts";
import { settings } from "../models/settings.ts";
import { testResult } from "../models/test.ts";
import { noDamage } from "../rules/blows.ts";
import { armKey, defenceChance, isRunning, type DefenceOption } from "../rules/defences.ts";
import { exchange, holdChange } from "../rules/exchange.ts";
import type { Rolled, TestModifier } from "../rules/test-input.ts";
import { newScriptContext, runScript } from "./scripts.ts";
import { askTest, bonusesOf, type Reroll, type Terms, type Thrown } from "./test-dialog.ts";

/** A blow and the defence that was rolled against it. `landed` is an earlier card of the same blow, whose damage stands. */
type DefenceRoll = Pick<Defence, "blow" | "rolled" | "guard"> & { landed?: DamageReport };

/** Rolls all that follows a defence's die, and gives the data of its card. */
export async function playDefence(
  actor: RddActor,
  defence: DefenceRoll,
  thrown?: Dice,
): Promise<{ data: Defence; dice: Dice }> {
  const [toll, context, { blow }] = [noDamage(), newScriptContext(), defence];
  const arm = actor.arms.find((each) => armKey(each) === defence.guard?.id) ?? null;
  const landed = defence.landed && { damage: defence.landed.toll, log: defence.landed.log };
  const script = exchange(actor.defender(blow), { blow, arm, rolled: defence.rolled, landed }, toll, context);
  const { result: rolled, dice } = await runScript(script, thrown);
  const guard = defence.guard && {
    ...defence.guard,
    act: { ...defence.guard.act, keen: rolled?.quality === "particuliere" },
  };
  const hold = holdChange(
    blow.tactic,
    !!rolled?.success,
    modelAt(blow.from.uuid, RddActor)?.holds[holdKey(blow.target)] ?? 0,
  );
  return { data: withSeverity({ blow, rolled, guard, hold, toll, log: context.log }), dice };
}

async function postDefence(
  actor: RddActor,
  defence: DefenceRoll,
  link: CardLink,
  thrown?: Thrown,
): Promise<Card | null> {
  return postCard(defenceCard, {
    actor,
    link,
    abilities: thrown?.abilities,
    ...(await playDefence(actor, defence, thrown?.dice)),
  });
}

/** Meets the blow of the clicked card with a dodge, a parry or nothing. */
export async function defend(
  { option: chosen }: RddActionArgs["defend"],
  { card, quick, atOnce }: ActionContext,
): Promise<Card | null> {
  if (!card || !(card.is(attackCard) || card.is(edgeCard))) return notifyRefusal(refuse("noCard"));
  const blow = blowOn(card);
  const attacker = modelAt(blow.from.uuid, RddActor);
  const actor = modelAt(blow.target.uuid, RddActor);
  if (!actor) return null;
  if (chosen === null) return postDefence(actor, { blow, rolled: null, guard: null }, card.answer("defence"));

  const made = await askTest(actor, {
    title: t("QUINTE.rdd.fight.defence"),
    quick,
    atOnce,
    initial: { guard: chosen },
    terms(values, { adjustments }): Terms & { guard?: DefenceOption } {
      const guards = actor.current.defencesAgainst(blow);
      const guard = guards.find(({ id }) => id === values.guard);
      if (!guard) return { missing: refuse("noWeapon") };
      const options = guards.map((each) => ({
        value: each.id,
        label: defenceName(each, guards),
        hint: percent(each.chance),
      }));
      const testOptions = {
        ...values,
        ...guard.testOptions,
        forced: undefined,
        mods: [
          ...(guard.testOptions.mods ?? []),
          ["difficulty", values.difficulty] as TestModifier,
          ...bonusesOf(adjustments),
        ],
      };
      const defender = actor.current.defender(blow);
      const running = isRunning(defender.acts)
        ? [{ label: t("QUINTE.rdd.fight.whileRunning"), chance: defenceChance(defender, testOptions, settings.get()) }]
        : [];
      return {
        guard,
        targets: attacker ? [attacker] : [],
        testOptions: guard.testOptions,
        missing: card.superseded ? refuse("superseded") : actor.current.ifDead(),
        controls: [{ kind: "choice", name: "guard", label: "", options }],
        refusal: guard.refusal?.refused === "hopeless" ? null : guard.refusal,
        advise: () => ({ odds: running }),
      };
    },
  });
  const guard = made?.terms.guard;
  if (!guard) return null;
  const { id, act, arm } = guard;
  const defence = { blow, rolled: made.rolled, guard: { id, act, weapon: arm && { id: arm.id, name: arm.name } } };
  return postDefence(actor.current, defence, card.answer("defence"), made.thrown);
}

/** Prepares a defence to be resolved again. A runner rolls Vigilance afresh, so the halving that it cost is removed. */
export function defenceRollOf({ blow, guard, log }: Defence, rolled: Rolled): DefenceRoll {
  const caught = log.some(({ code, face = 0, chance = 0 }) => code === "watch" && face > Math.min(99, chance));
  return {
    blow,
    guard,
    rolled: testResult({ ...rolled, halvings: (rolled.halvings ?? 0) - Number(caught) }, rolled.face),
  };
}

/** Gives the way to post a defence again with a new die. */
export function defendAgain(card: Card<Defence>): Reroll {
  return (actor, rolled, thrown) => {
    // A blow that an ability fails to turn aside keeps its dice.
    const landed = thrown.abilities && !card.data.rolled?.success && !rolled.success ? card.data : undefined;
    return postDefence(actor, { ...defenceRollOf(card.data, rolled), landed }, card.replace(), thrown);
  };
}
