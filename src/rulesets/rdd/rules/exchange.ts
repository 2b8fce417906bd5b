// What follows a defence's die: surprise, damage, a fumble, and the effects of force.
import { forceOnParry, fumble, recoil, strike, type Damage, type Fighter } from "./blows.ts";
import { isRunning, WATCH, type Blow, type Defender } from "./defences.ts";
import { totalShare } from "./effects.ts";
import { SURPRISES, TACTICS, type Tactic } from "./fight.ts";
import type { Arm } from "./gear.ts";
import { check, type LogEntry, type Script, type ScriptContext } from "./script.ts";
import { setting } from "./settings.ts";
import { resolveTest, scoresFor, testInput, type Rolled } from "./test-input.ts";

/** An earlier result of the same blow. Its dice are kept when a GM amends the defence. */
interface EarlierHit {
  damage: Damage;
  log: readonly LogEntry[];
}

/** A blow, and how it was met. */
export interface Exchange {
  blow: Blow;
  /** Null when the blow is simply taken. */
  rolled: Rolled | null;
  /** The weapon that parries, or null for a dodge. */
  arm: Arm | null;
  landed?: EarlierHit;
}

const FORCE_BONUS = 5;

function strikeAgain(damage: Damage, { armour }: Fighter, landed: EarlierHit, { log }: ScriptContext): void {
  const first = landed.log.findIndex(({ code }) => code === "dice");
  log.push(...landed.log.slice(first, landed.log.findIndex(({ code }) => code === "total") + 1));
  damage.harms.push(...landed.damage.harms.slice(0, 1));
  for (const [id, points] of Object.entries(landed.damage.wear)) {
    if (armour.some((each) => each.id === id)) damage.wear[id] = points;
  }
}

/** Resolves a blow after the defence's die, and adds its cost to `damage`. Gives the defence as it finally counts. */
export function* exchange(
  who: Defender,
  { blow, arm, rolled: first, landed }: Exchange,
  damage: Damage,
  context: ScriptContext,
): Script<Rolled | null> {
  const { fighter } = who;
  const caught =
    isRunning(who.acts) && !(first && (yield* check(context, { code: "watch" }, testInput(who, WATCH))).success);
  const surprise = caught ? who.surpriseIfCaught : who.surprise;
  let rolled = first;
  if (first && caught) {
    const halved = { ...first, halvings: (first.halvings ?? 0) + 1 };
    rolled = surprise === "totale" ? null : resolveTest(halved, first.face, context.settings);
  }
  if (!rolled?.success && blow.tactic !== "empoignade") {
    const force = blow.edge === "force" ? FORCE_BONUS : 0;
    const bonus =
      blow.weight + TACTICS[blow.tactic].damage + SURPRISES[surprise].damage + force + totalShare(blow.shares);
    if (landed) strikeAgain(damage, fighter, landed, context);
    else yield* strike(damage, fighter, { ...blow, bonus }, context);
  }
  if (rolled?.quality === "echecTotal") yield* fumble(damage, fighter, arm, context);
  const forceful = setting(context.settings, "forceEffects") && (blow.edge === "force" || blow.tactic === "charge");
  if (!forceful || (rolled?.success && !arm)) return rolled;
  if (arm && rolled?.success && rolled.quality !== "particuliere") {
    const { level = 0 } = scoresFor(who, { row: "melee", skill: arm.skill, weapon: arm.id });
    yield* forceOnParry(damage, fighter, arm, level, blow.weight, context);
  }
  yield* recoil(damage, fighter, blow.push, context);
  return rolled;
}

/** Tells whose hold an empoignade changes. It loosens the defender's hold before it builds the attacker's. */
export function holdChange(tactic: Tactic, defended: boolean, defendersHold: number): "gain" | "loosen" | null {
  if (tactic !== "empoignade" || defended) return null;
  return defendersHold > 0 ? "loosen" : "gain";
}
