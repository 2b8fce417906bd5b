import { diceFormula } from "../foundry/dice.ts";
import { t } from "../foundry/words.ts";
import { isRefusal } from "../rules/refusal.ts";
import { parseFaces, type DiceSpec } from "../rules/typed-input.ts";
import { ask } from "./dialog.ts";

/** Asks for dice that no roll dialog covers. Null, to roll them here, if it is left empty or dismissed. */
export async function askFaces(dice: readonly DiceSpec[]): Promise<number[][] | null> {
  const values = await ask({
    scope: "core",
    title: t("QUINTE.core.typed.title"),
    initial: { typedFaces: "" },
    view: ({ typedFaces }) => ({
      controls: [
        { kind: "text", name: "typedFaces", label: t("QUINTE.core.dialog.typed", { dice: diceFormula(dice) }) },
      ],
      notes: [t("QUINTE.core.typed.orRoll")],
      refusal: typedFaces.trim() ? [parseFaces(typedFaces, dice)].find(isRefusal) : null,
    }),
  });
  const faces = parseFaces(values?.typedFaces ?? "", dice);
  return isRefusal(faces) ? null : faces;
}
