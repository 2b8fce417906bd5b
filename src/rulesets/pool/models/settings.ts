import { t } from "../../../core/foundry/i18n.ts";
import { automations, defineSettings } from "../../../core/foundry/settings.ts";
import type { Named } from "../../../core/rules/modifier.ts";
import { field } from "../../../core/rules/schema.ts";
import { DEFAULT_DIFFICULTIES, DEFAULT_XP_COSTS, lowestSuccess, POINT_ZERO_RULES } from "../rules/settings.ts";
import type { Built } from "../rules/test.ts";

const { raise, buy } = DEFAULT_XP_COSTS;
const price = (initial: number): ReturnType<typeof field.int> => field.int(initial, { min: 0 });

/** Defines the world's options for this game. */
export const settings = defineSettings("pool", {
  difficulties: field.list(
    field.object({ name: field.text(), faces: field.int(3, { min: 1, max: 5 }) }),
    DEFAULT_DIFFICULTIES,
    { fixed: true },
  ),
  pointZeroHardest: field.choice("QUINTE.pool.pointZeroRules", POINT_ZERO_RULES),
  xpCosts: field.object({
    raise: field.object({
      axe: price(raise.axe),
      fil: price(raise.fil),
      voie: price(raise.voie),
      don: price(raise.don),
    }),
    buy: field.object({ voie: price(buy.voie), don: price(buy.don) }),
  }),
  coin: field.text(),
  auto: automations("heal"),
});

/** Gives the GM's name for a difficulty, or "" where the usual one stands. */
function ownName(level: number): string {
  return settings.get().difficulties[level - 1]?.name ?? "";
}

/** Names a difficulty in the form that a card stores, so that each reader sees it in their language. */
export function namedLevel(level: number): Named {
  return ownName(level) ? { name: ownName(level) } : { key: `QUINTE.pool.difficulties.${level}` };
}

/** Gives a difficulty's name: the GM's own, else the usual one in the user's language. */
export function difficultyName(level: number, name = ownName(level)): string {
  return name || t(`QUINTE.pool.difficulties.${level}`);
}

/** Gives the name and threshold of a pool's die, as the settings have them now. */
export function dieOf({ difficulty }: Built): { name: string; lowest: number } {
  return { name: ownName(difficulty), lowest: lowestSuccess(difficulty, settings.get()) };
}
