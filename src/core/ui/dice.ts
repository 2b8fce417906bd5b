import { diceFormula, namedDice, rollOf, TYPE_DICE, type Dice } from "../foundry/dice.ts";
import { t } from "../foundry/i18n.ts";
import { rollMode } from "../foundry/version.ts";
import { isRefusal } from "../rules/refusal.ts";
import { parseFaces, type DiceSpec } from "../rules/typed-input.ts";
import { ask } from "./dialog.ts";

const names = new WeakMap<object, string>();

/** Says which die is which in Foundry's window for dice rolled by hand, which only gives their shapes. */
export function nameManualDice(): void {
  Hooks.on("renderRollResolver", ({ roll }, html) => {
    const dice = names.get(roll);
    if (!dice || html.querySelector(".q-dice-order")) return;
    const textContent = t("QUINTE.core.typed.order", { dice });
    const line = Object.assign(html.ownerDocument.createElement("p"), { className: "q-dice-order", textContent });
    html.querySelector(".window-content")?.prepend(line);
  });
}

/** Asks for dice that no roll dialog covers. Null, to roll them here, if it is left empty or dismissed. */
async function askFaces(dice: readonly DiceSpec[]): Promise<number[][] | null> {
  const values = await ask({
    scope: "core",
    title: t("QUINTE.core.typed.title"),
    initial: { typedFaces: "" },
    view: ({ typedFaces }) => ({
      controls: [{ kind: "text", name: "typedFaces", label: t("QUINTE.core.dialog.typed", { dice: namedDice(dice) }) }],
      notes: [t("QUINTE.core.typed.orRoll")],
      refusal: typedFaces.trim() ? [parseFaces(typedFaces, dice)].find(isRefusal) : null,
    }),
  });
  const faces = parseFaces(values?.typedFaces ?? "", dice);
  return isRefusal(faces) ? null : faces;
}

/**
 * Rolls dice, or asks for their faces. Typing them may take minutes, so read the actor's state again afterwards.
 * `typed` says whether to ask, in place of the user's setting.
 */
export async function rollDice(
  dice: readonly DiceSpec[],
  { blind, typed }: { blind?: boolean; typed?: boolean } = {},
): Promise<Dice> {
  if (!diceFormula(dice)) return { faces: dice.map(() => []), rolls: [], typed: false };
  const allowInteractive = !blind && rollMode() !== "blind";
  if (allowInteractive && (typed ?? game.settings.get("quinte", TYPE_DICE))) {
    const faces = await askFaces(dice);
    if (faces) return { faces, rolls: [], typed: true };
  }
  const roll = rollOf(dice);
  if (dice.some(({ kind }) => kind)) names.set(roll, namedDice(dice));
  await roll.evaluate({ allowInteractive });
  const results = roll.dice.map((term) => term.results.map(({ result }) => result));
  return { faces: dice.map(({ count }) => (count > 0 ? (results.shift() ?? []) : [])), rolls: [roll], typed: false };
}
