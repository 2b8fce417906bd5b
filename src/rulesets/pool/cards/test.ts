import * as v from "valibot";
import type { CardKind } from "../../../core/cards/card.ts";
import { endsRoll } from "../../../core/cards/roll-moment.ts";
import { t } from "../../../core/foundry/i18n.ts";
import { bonusNames, ROLLED, rolledView, successText, type Rolled } from "./roll.ts";

/** Shows a simple test. */
export const testCard: CardKind<{ rolled: Rolled }> = {
  type: "poolTest",
  schema: v.object({ rolled: ROLLED }),
  ends: endsRoll,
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
