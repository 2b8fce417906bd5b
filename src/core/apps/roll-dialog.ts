import { diceFormula, rollDice, type Dice } from "../foundry/dice.ts";
import { atAGlance } from "../foundry/glance.ts";
import { rollMode } from "../foundry/version.ts";
import { t, tellRefusal } from "../foundry/words.ts";
import { isRefusal } from "../rules/refusal.ts";
import { parseFaces, type DiceSpec } from "../rules/typed-input.ts";
import { ask, type DialogView, type Question } from "./dialog.ts";

export interface RollView extends DialogView {
  dice: DiceSpec[];
}

/** What a roll throws, or why it cannot be made. */
export type Toss = Pick<RollView, "dice" | "refusal">;

export interface RollQuestion<V extends object> extends Question<V> {
  /** Roll at once with the initial values, unless they are refused. */
  quick?: boolean;
  /** The card will not follow the user's roll mode, so the dialog does not warn of it. */
  ownAudience?: boolean;
  view(values: V): RollView;
  /** The dice and refusal of `view`, for a quick roll, which shows no controls or odds. */
  toss?(values: V): Toss;
}

/** For a roll against a difficulty that the GM hid from this user. */
export function withoutOdds(view: RollView): RollView {
  return { ...view, odds: [], notes: [...(view.notes ?? []), t("QUINTE.core.request.veiledOdds")] };
}

function withTypedDice(view: RollView, typedFaces: string): DialogView {
  if (!diceFormula(view.dice) || rollMode() === "blind") return view;
  const label = t("QUINTE.core.dialog.typed", { dice: diceFormula(view.dice) });
  const faces = typedFaces.trim() ? parseFaces(typedFaces, view.dice) : null;
  return {
    ...view,
    more: [...(view.more ?? []), { kind: "text", name: "typedFaces", label }],
    refusal: view.refusal ?? (isRefusal(faces) ? faces : null),
  };
}

/** A roll mode left on by mistake would keep a card from the player who must answer it. */
function withAudience(view: DialogView, own = false): DialogView {
  const mode = rollMode();
  return own || mode === "public"
    ? view
    : { ...view, notes: [...(view.notes ?? []), t(`QUINTE.core.dialog.modes.${mode}`)] };
}

/** Asks for a roll and makes it. Null when the dialog is dismissed. */
export async function askRoll<V extends object>(question: RollQuestion<V>): Promise<{ values: V; dice: Dice } | null> {
  const initial = { ...question.initial, typedFaces: "" };
  const unasked = question.quick ? atAGlance(() => question.toss?.(initial) ?? question.view(initial)) : null;
  if (unasked && !unasked.refusal) return { values: initial, dice: await rollDice(unasked.dice) };
  const values = await ask({
    confirm: t("QUINTE.core.dialog.roll"),
    ...question,
    initial,
    view: (current) => withAudience(withTypedDice(question.view(current), current.typedFaces), question.ownAudience),
  });
  if (!values) return null;
  const { dice } = question.view(values);
  if (!values.typedFaces.trim() || rollMode() === "blind") return { values, dice: await rollDice(dice) };
  const faces = parseFaces(values.typedFaces, dice);
  return isRefusal(faces) ? tellRefusal(faces) : { values, dice: { faces, rolls: [], typed: true } };
}
