import { t } from "../../../core/foundry/i18n.ts";
import { automations, defineSettings } from "../../../core/foundry/settings.ts";
import { SharedPool } from "../../../core/models/shared-pool.ts";
import { readsForAnyone } from "../../../core/models/visibility.ts";
import { MAX_DICE } from "../../../core/rules/check.ts";
import { field, type ValueOf } from "../../../core/rules/schema.ts";
import { MAX_SIDES } from "../rules/damage.ts";
import { MAX_FEAR, type TestResult } from "../rules/duality.ts";
import { COUNTDOWNS, countdownTick, LOOPS } from "../rules/scene.ts";

/** The optional rules, and which changes apply by themselves. */
export const settings = defineSettings("daggerheart", {
  massiveDamage: field.bool(false),
  helpStacks: field.bool(false),
  damageWithHit: field.bool(true),
  auto: automations("hope", "fear", "countdowns"),
});

/** The GM's Fear. */
export const fearPool = new SharedPool({
  scope: "daggerheart",
  id: "fear",
  shape: field.object({ value: field.count() }),
  counter: { max: MAX_FEAR, icon: "daggerheart/fear.svg" },
});

const countdown = field.object({
  id: field.id(),
  name: field.text(),
  kind: field.choice("QUINTE.daggerheart.countdowns.kinds", COUNTDOWNS),
  start: field.int(4, { min: 1, max: MAX_SIDES }),
  loop: field.choice("QUINTE.daggerheart.countdowns.loops", LOOPS),
  /** How many dice of `start` sides are rolled, when it starts on a roll. */
  dice: field.int(1, { min: 1, max: MAX_DICE }),
  hidden: field.bool(),
  /** The UUID of the feature that started it, or "". */
  origin: field.id(),
});
/** A countdown as the GM set it up. */
export type Countdown = ValueOf<typeof countdown>;

/** `left` is apart from the records, so that any roll's tick can be undone after later ones. */
const countdowns = field.object({ list: field.list(countdown), left: field.keyed(field.count()) });

/** The countdowns, and what is left of each. */
export const countdownPool: SharedPool<ValueOf<typeof countdowns>> = new SharedPool({
  scope: "daggerheart",
  id: "countdowns",
  shape: countdowns,
  describe([path, before, after]) {
    const found = countdownPool.state.list.find(({ id }) => path === `left.${id}`);
    if (!found || (found.hidden && (readsForAnyone() || !game.user.isGM))) return null;
    const text = `${found.name} ${String(before)} → ${String(after)}`;
    return after === 0 ? `${text} (${t("QUINTE.daggerheart.countdowns.triggered")})` : text;
  },
});

/** Who holds the spotlight. `turns` counts each one's times in it this session, by a hash of their UUID. */
export const spotlightPool = new SharedPool({
  scope: "daggerheart",
  id: "spotlight",
  shape: field.object({ holder: field.id(), turns: field.keyed(field.count()) }),
  describe: () => null,
});

/** Steps towards 0, by countdown id. */
export type Ticks = Record<string, number>;

/**
 * Gives the steps that an action roll takes off each running countdown. When a roll is amended, `ticked` holds the steps
 * that it first took, so that a countdown that it ended still counts as running.
 */
export function ticksFor(result: TestResult, ticked: Ticks = {}): Ticks {
  const { list, left } = countdownPool.state;
  const running = list.filter(({ id }) => (left[id] ?? 0) > 0 || id in ticked);
  const ticks = running.map(({ id, kind }) => [id, countdownTick({ kind, result })] as const);
  return Object.fromEntries(ticks.filter(([, by]) => by > 0));
}
