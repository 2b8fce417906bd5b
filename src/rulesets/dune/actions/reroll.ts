import { cannotReplace } from "../../../core/cards/apply.ts";
import type { Card } from "../../../core/cards/card.ts";
import { cannotPay } from "../../../core/cards/cost.ts";
import { postCard } from "../../../core/cards/post.ts";
import { plural, t } from "../../../core/foundry/i18n.ts";
import { notifyRefusal } from "../../../core/foundry/notify.ts";
import type { ActorModel } from "../../../core/models/actor.ts";
import { HIDDEN_DIFFICULTY } from "../../../core/models/visibility.ts";
import { totalFor, type Adjustment } from "../../../core/rules/abilities/adjustments.ts";
import { numberOf } from "../../../core/rules/abilities/formula.ts";
import { totalOf } from "../../../core/rules/modifier.ts";
import { isRefusal, refuse, type Refusal } from "../../../core/rules/refusal.ts";
import { sum } from "../../../core/rules/track.ts";
import type { UseContext } from "../../../core/ruleset/abilities.ts";
import type { ActionContext } from "../../../core/ruleset/action.ts";
import type { Using } from "../../../core/ui/ability-choices.ts";
import { ask } from "../../../core/ui/dialog.ts";
import { askRoll } from "../../../core/ui/roll-dialog.ts";
import { carriedOver, costsOf, FREE, priceText } from "../cards/costs.ts";
import { unrecoverable } from "../cards/momentum.ts";
import { dieView } from "../cards/roll.ts";
import { rerollable, type TestData } from "../cards/test-data.ts";
import { canReplace } from "../cards/test-offers.ts";
import { testCard } from "../cards/test.ts";
import { DuneActor, namedAmount } from "../models/actors.ts";
import { difficultyModifiers } from "../rules/adjustments.ts";
import { withTargetBonus } from "../rules/bonuses.ts";
import { atACost, finalDifficulty, odds, test } from "../rules/test.ts";
import { amountsOf } from "./test-dialog.ts";

/** Gives a test with what abilities change in it after the roll. Its dice have yet to be scored again. */
function adjusted(data: TestData, adjustments: readonly Adjustment[]): TestData {
  const { request, stakes, sources, ignored = 0 } = data;
  const modifiers = difficultyModifiers(adjustments, !!request.against).map(namedAmount);
  const [target, quality] = [amountsOf(adjustments, "target"), amountsOf(adjustments, "quality")];
  const contest = request.set === "defence";
  const difficulty = request.against
    ? 0
    : finalDifficulty({ base: stakes.difficulty, modifiers: [totalOf(modifiers)], contest });
  return {
    ...data,
    modifiers: [...data.modifiers, ...modifiers],
    stakes: { ...stakes, ...withTargetBonus(stakes, totalOf(target)), difficulty },
    sources: sources && {
      ...sources,
      target: { ...sources.target, effects: [...sources.target.effects, ...target] },
      quality: [...(sources.quality ?? []), ...quality],
    },
    quality: Math.max(0, data.quality + totalOf(quality)),
    ignored: ignored + totalFor(adjustments, "ignore"),
  };
}

/** Counts the dice that an ability rerolls, so that the dialog can start with as many picked. */
function rerolledBy(actor: DuneActor, { outcomes, numbers }: Using): number {
  const scores = { ...actor.abilities.scores, ...numbers, times: 1 };
  const counts = outcomes.map(({ what, amount }) => (what === "reroll" ? numberOf(amount || "1", scores) : 0));
  return sum(counts.map((count) => (isRefusal(count) ? 0 : count)));
}

/** Lists the dice that missed and may be rolled again, the highest first, since those are the complications. */
function missesOf(data: TestData): number[] {
  const faceAt = (index: number): number => data.result.dice[index]?.face ?? 0;
  return rerollable(data)
    .filter((index) => data.result.dice[index]?.successes === 0)
    .sort((a, b) => faceAt(b) - faceAt(a));
}

/** Replaces a test's card. With no ability in use, Determination buys a reroll of any dice. */
async function replaceTest(
  actor: DuneActor,
  card: Card<TestData>,
  { picked, quick, using }: ActionContext,
): Promise<Card | null> {
  const { data } = card;
  const { dice: shown, successes } = data.result;
  const open = rerollable(data);
  const price = using ? FREE : actor.priceOf({ determination: 1 });
  const options = shown.map((die, value) => ({
    value,
    label: String(die.face),
    hint: dieView(die).mark,
    disabled: !open.includes(value),
  }));
  const { against, assists, veiled } = data.request;
  const goal = against ? plural("QUINTE.dune.test.atLeast", successes + 1) : t("QUINTE.dune.outcomes.pass");
  const refusalOf = (picks: readonly number[], most: number): Refusal | null => {
    if (most > 0 && picks.length === 0) return refuse("pickDice");
    if (picks.length > most) return refuse("tooManyDice", { most });
    if (!canReplace(card)) return refuse("builtOn");
    const irreversible = cannotReplace(card);
    if (irreversible) return irreversible;
    // A worse result could not take back what has gone.
    const risks = unrecoverable(card) > 0 && picks.some((index) => shown[index]?.successes !== 0);
    return risks ? refuse("bankSpent") : cannotPay(costsOf(actor.ref, price));
  };
  const wanted = picked.length > 0 ? [...picked] : missesOf(data);
  const made = await askRoll({
    scope: "dune",
    title: using?.name ?? t("QUINTE.dune.card.reroll"),
    quick,
    onlyIfChoices: true,
    needs: [actor.ref],
    initial: { picks: using ? wanted.slice(0, rerolledBy(actor, using)) : wanted },
    abilities: { actor, using, situation: () => null },
    input: (_values, { adjustments }) => ({
      next: adjusted(data, adjustments),
      most: using ? Math.max(0, totalFor(adjustments, "reroll")) : shown.length,
    }),
    view({ next: { stakes, ignored }, most }, { picks }) {
      const kept = shown.filter((_, index) => !picks.includes(index)).map(({ face }) => face);
      const difficulty = against ? successes + 1 : stakes.difficulty;
      const chances = odds({ ...stakes, assists, kept, difficulty, dice: shown.length });
      const label = using ? plural("QUINTE.dune.abilities.upTo", most) : priceText(price);
      return {
        controls: most > 0 ? [{ kind: "checks", name: "picks", label, options }] : [],
        odds: [
          { label: goal, chance: chances.success, secret: veiled ? HIDDEN_DIFFICULTY : undefined },
          // This is the chance of rolling one, which says little once some are ignored.
          ...(ignored ? [] : [{ label: t("QUINTE.dune.fields.complication"), chance: chances.complication }]),
        ],
        refusal: refusalOf(picks, most),
        dice: picks.length > 0 ? [{ count: picks.length, sides: 20 }] : [],
      };
    },
  });
  if (!made) return null;
  const { input, dice, abilities } = made;
  const picks = [...made.values.picks].sort();
  const faces = shown.map(({ face }, index) => dice.faces[0]?.[picks.indexOf(index)] ?? face);
  const next = {
    ...input.next,
    charge: carriedOver(card, price),
    gone: unrecoverable(card),
    rerolled: [...data.rerolled, ...picks],
    result: test({ ...input.next.stakes, assists, faces }),
  };
  return postCard(testCard, { actor, data: next, dice, abilities, link: card.replace() });
}

/** Spends Determination to roll again the dice that were pressed on the card, or else those that missed. */
export async function reroll(card: Card<TestData>, _args: object, context: ActionContext): Promise<Card | null> {
  const { actor } = context;
  return actor instanceof DuneActor ? replaceTest(actor, card, context) : notifyRefusal(refuse("noActor"));
}

/** Plays an ability that changes a test after its roll. */
export async function revise(actor: ActorModel, card: Card, context: UseContext): Promise<Card | null> {
  return actor instanceof DuneActor && card.is(testCard)
    ? replaceTest(actor, card, context)
    : notifyRefusal(refuse("noRevision"));
}

/** Lets the GM turn a failed test into a success with complications. */
export async function succeedAtCost(
  card: Card<TestData>,
  _args: object,
  { actor, quick }: ActionContext,
): Promise<Card | null> {
  const initial = { added: 1 };
  const controls = [{ kind: "number", name: "added", label: t("QUINTE.dune.test.added"), min: 1, max: 9 } as const];
  const values = quick
    ? initial
    : await ask({ scope: "dune", title: t("QUINTE.dune.outcomes.atCost"), initial, view: () => ({ controls }) });
  if (!values) return null;
  if (!canReplace(card)) return notifyRefusal(refuse("builtOn"), "dune");
  const data = {
    ...card.data,
    charge: carriedOver(card),
    atCost: true,
    result: atACost(card.data.result, values.added),
  };
  return postCard(testCard, { actor, data, link: card.replace() });
}
