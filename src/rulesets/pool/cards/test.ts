import * as v from "valibot";
import type { CardKind } from "../../../core/cards/card.ts";
import { t } from "../../../core/foundry/i18n.ts";
import { bonusNames, ROLLED, rolledSituation, rolledView, successText, type Rolled } from "./roll.ts";

/** Shows a simple test. */
export const testCard: CardKind<{ rolled: Rolled }> = {
  type: "poolTest",
  schema: v.object({ rolled: ROLLED }),
  situation: ({ data }) => rolledSituation(data.rolled, "test"),
  amendable: true,
  view: ({ data: { rolled } }) => ({
    ...rolledView(rolled),
    title: bonusNames(rolled) || t("QUINTE.pool.test.title"),
    outcome:
      rolled.successes > 0
        ? { text: t("QUINTE.pool.test.passed"), tone: "success", detail: successText(rolled) }
        : { text: t("QUINTE.pool.test.failed"), tone: "failure" },
  }),
};
