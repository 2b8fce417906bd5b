import type { CardKind } from "../../../core/cards/kind.ts";
import { postCard } from "../../../core/cards/post.ts";
import { t } from "../../../core/foundry/words.ts";
import type { Start } from "../dialogs/pool.ts";
import { poolDialog } from "../lazy.ts";
import type { PoolCharacter } from "../models/character.ts";
import { bonusNames, rolledView, successText, type Rolled } from "./roll.ts";

export const testCard: CardKind<{ rolled: Rolled }> = {
  type: "poolTest",
  view: ({ data: { rolled } }) => ({
    ...rolledView(rolled),
    title: bonusNames(rolled) || t("QUINTE.pool.test.title"),
    outcome:
      rolled.successes > 0
        ? { text: t("QUINTE.pool.test.passed"), tone: "success", detail: successText(rolled) }
        : { text: t("QUINTE.pool.test.failed"), tone: "failure" },
  }),
};

export async function rollTest(actor: PoolCharacter, start: Start): Promise<void> {
  const { askPool } = await poolDialog();
  const made = await askPool(actor, { ...start, title: t("QUINTE.pool.test.title"), initial: {} });
  if (made) await postCard(testCard, { actor, data: { rolled: made.rolled }, dice: made.dice, link: start.link });
}
