import type { Card } from "../../../core/cards/card.ts";
import { postCard } from "../../../core/cards/post.ts";
import { t } from "../../../core/foundry/i18n.ts";
import { notifyRefusal } from "../../../core/foundry/notify.ts";
import { refuse } from "../../../core/rules/refusal.ts";
import { rollDice } from "../../../core/ui/dice.ts";
import { askRoll } from "../../../core/ui/roll-dialog.ts";
import { starsCard } from "../cards/growth.ts";
import { testFacts } from "../cards/situation.ts";
import { testCard } from "../cards/tests.ts";
import type { RddActor } from "../models/actor.ts";
import { nombreAstral } from "../models/clock.ts";
import { chanceOf, testResult } from "../models/test.ts";
import { misreadNombre, readingDifficulty } from "../rules/time.ts";
import { bonusesOf } from "./test-dialog.ts";

const READING = { row: "vue", skill: "astrologie" } as const;

/** Rolls to read the nombre astral. The test is blind, and the number comes on a card of its own, right or wrong. */
export async function readStars(actor: RddActor): Promise<Card | null> {
  const made = await askRoll({
    scope: "rdd",
    title: `${actor.ref.name} · ${t("QUINTE.rdd.clock.read")}`,
    ownAudience: true,
    initial: { ahead: 0 },
    needs: [actor.ref],
    abilities: { actor, situation: () => ({ facts: testFacts(READING) }) },
    input: ({ ahead }, { adjustments }) =>
      actor.current.testInput({
        ...READING,
        mods: [["difficulty", readingDifficulty(ahead)], ...bonusesOf(adjustments)],
      }),
    view: (attempt) => ({
      dice: [],
      controls: [{ kind: "number", name: "ahead", label: t("QUINTE.rdd.clock.ahead"), min: 0, max: 28 }],
      odds: [{ label: t("QUINTE.rdd.test.success"), chance: chanceOf(attempt) }],
      refusal:
        actor.current.cannotAct() ??
        (nombreAstral() === null ? refuse("noStars") : chanceOf(attempt) === 0 ? refuse("hopeless") : null),
    }),
  });
  const truth = made && nombreAstral(made.values.ahead);
  if (!made || !truth) return null;
  const { values, input, abilities } = made;
  // The second die picks the wrong number. It is always rolled, or it would tell of the failure.
  const dice = await rollDice(
    [
      { count: 1, sides: 100 },
      { count: 1, sides: 11 },
    ],
    { blind: true },
  );
  const [face = 100, offset = 1] = dice.faces.flat();
  const unable = actor.current.cannotAct();
  if (unable) return notifyRefusal(unable, "rdd");
  const rolled = testResult(input, face);
  await postCard(testCard, { actor, data: { rolled }, dice, abilities, mode: "blind" });
  const nombre = rolled.success ? truth : misreadNombre(truth, offset);
  return postCard(starsCard, { actor, data: { ahead: values.ahead, nombre }, mode: "gm" });
}
