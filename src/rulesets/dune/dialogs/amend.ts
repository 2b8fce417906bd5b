import { ask } from "../../../core/apps/dialog.ts";
import { askRoll } from "../../../core/apps/roll-dialog.ts";
import type { Card } from "../../../core/cards/card.ts";
import { postCard } from "../../../core/cards/post.ts";
import { counted, t, tellRefusal } from "../../../core/foundry/words.ts";
import { refuse } from "../../../core/rules/refusal.ts";
import { billFor, carriedOver, priceText, unaffordable } from "../cards/bill.ts";
import { dieView } from "../cards/chains.ts";
import { rerollable, type Rolled } from "../cards/rolled.ts";
import { testCard } from "../cards/test.ts";
import type { Persona } from "../models/actors.ts";
import { atACost, odds, test } from "../rules/index.ts";

/** `picked` are the dice clicked on the card; with none, those that missed. */
export async function reroll(
  card: Card<Rolled>,
  actor: Persona,
  picked: readonly number[],
  quick: boolean,
): Promise<void> {
  const { data } = card;
  const { dice: shown, successes } = data.result;
  const open = rerollable(data);
  const stakes = { ...data.stakes, assists: data.request.assists };
  const price = billFor(actor, { determination: 1 });
  const options = shown.map((die, value) => ({
    value,
    label: String(die.face),
    hint: dieView(die).mark,
    disabled: !open.includes(value),
  }));
  const difficulty = data.request.against ? successes + 1 : stakes.difficulty;
  const goal = data.request.against ? counted("QUINTE.dune.test.atLeast", difficulty) : t("QUINTE.dune.outcomes.pass");
  const made = await askRoll({
    scope: "dune",
    title: t("QUINTE.dune.card.reroll"),
    quick,
    initial: { picks: picked.length > 0 ? [...picked] : open.filter((index) => shown[index]?.successes === 0) },
    view({ picks }) {
      const kept = shown.filter((_, index) => !picks.includes(index)).map(({ face }) => face);
      const chances = odds({ ...stakes, difficulty, dice: shown.length, kept });
      return {
        controls: [{ kind: "checks", name: "picks", label: priceText(price), options }],
        odds: [
          { label: goal, chance: chances.success },
          { label: t("QUINTE.dune.fields.complication"), chance: chances.complication },
        ],
        refusal: picks.length === 0 ? refuse("pickDice") : unaffordable(actor.ref, price),
        dice: [{ count: picks.length, sides: 20 }],
      };
    },
  });
  if (!made) return;
  // The dice may have taken minutes, and core leaves a replacement's costs to the writer.
  const refusal = unaffordable(actor.ref, price);
  if (refusal) return void tellRefusal(refusal, "dune");
  const picks = [...made.values.picks].sort();
  const faces = shown.map(({ face }, index) => made.dice.faces[0]?.[picks.indexOf(index)] ?? face);
  const charge = carriedOver(card, data.charge, price);
  const next = { ...data, charge, rerolled: [...data.rerolled, ...picks], result: test({ ...stakes, faces }) };
  await postCard(testCard, { actor, data: next, dice: made.dice, link: card.replace() });
}

export async function succeedAtCost(card: Card<Rolled>, actor: Persona, quick: boolean): Promise<void> {
  const initial = { added: 1 };
  const controls = [{ kind: "number", name: "added", label: t("QUINTE.dune.test.added"), min: 1, max: 9 } as const];
  const values = quick
    ? initial
    : await ask({ scope: "dune", title: t("QUINTE.dune.outcomes.atCost"), initial, view: () => ({ controls }) });
  if (!values) return;
  const data = {
    ...card.data,
    charge: carriedOver(card, card.data.charge),
    atCost: true,
    result: atACost(card.data.result, values.added),
  };
  await postCard(testCard, { actor, data, link: card.replace() });
}
