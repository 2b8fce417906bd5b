// How this game rolls for its abilities.
import { cardAt, type Card } from "../../../core/cards/card.ts";
import { t } from "../../../core/foundry/i18n.ts";
import { notifyRefusal } from "../../../core/foundry/notify.ts";
import type { Scores } from "../../../core/rules/abilities/formula.ts";
import { withoutRoll } from "../../../core/rules/abilities/play.ts";
import { refuse } from "../../../core/rules/refusal.ts";
import { sum } from "../../../core/rules/track.ts";
import type { AbilityPlay, UseContext } from "../../../core/ruleset/abilities.ts";
import type { ActionContext } from "../../../core/ruleset/action.ts";
import { runAction } from "../../../core/ruleset/run-action.ts";
import { askRoll } from "../../../core/ui/roll-dialog.ts";
import { call, type RddActionArgs } from "../cards/calls.ts";
import { dreamCard } from "../cards/dream.ts";
import { landingsOf, type Landing } from "../cards/spells.ts";
import type { RddActor } from "../models/actor.ts";
import { timeNow } from "../models/clock.ts";
import { RddWeapon } from "../models/items.ts";
import { RddSpell } from "../models/magic.ts";
import { chanceOf, testResult } from "../models/test.ts";
import { UNITS } from "../rules/body.ts";
import { ROLLED, type Row } from "../rules/character.ts";
import { armKey } from "../rules/defences.ts";
import { BARE_HANDS } from "../rules/gear.ts";
import { SKILLS, type Skill } from "../rules/skills.ts";
import { calendar, HOURS, minutesUntilEndOf } from "../rules/time.ts";
import { retryOf } from "./luck.ts";
import { askSpellTargets } from "./spell-targets.ts";
import { bonusesOf } from "./test-dialog.ts";
import { rollTest } from "./tests.ts";

/** The difficulty at which current rêve resists magic. */
const RESISTANCE = -8;

/** Gives the test that resists an ability. One that names no score is resisted with current rêve. */
export function resistanceTest(
  what: readonly string[],
  asked?: number,
): { row?: Row; skill?: Skill; difficulty: number } {
  const skill = SKILLS.find((id) => what.includes(id));
  const row = ROLLED.find((id) => what.includes(id)) ?? (skill ? undefined : "reveActuel");
  return { row, skill, difficulty: asked ?? (row === "reveActuel" ? RESISTANCE : 0) };
}

/** Gives the numbers that only a spell's formulas read. */
function castingNumbers({ birthHour }: RddActor, { points, difficulty }: Landing): Scores {
  const { hour } = calendar(Math.floor(timeNow() / UNITS.hour));
  const minute = Math.floor((timeNow() % UNITS.hour) / UNITS.minute);
  return {
    points,
    difficulty: Math.abs(difficulty),
    hourLeft: minutesUntilEndOf(hour, hour, minute),
    birthHourLeft: minutesUntilEndOf(HOURS.indexOf(birthHour), hour, minute),
  };
}

/** Lands one ability of a spell that has been cast, on targets within its range. */
export async function landSpell(
  actor: RddActor,
  { casting, step }: RddActionArgs["landSpell"],
  context: ActionContext,
): Promise<Card | null> {
  const card = cardAt(casting);
  const landing = card?.is(dreamCard) ? landingsOf(card).find((each) => each.step === step) : undefined;
  if (!card || !landing || landing.refusal) return notifyRefusal(landing?.refusal ?? refuse("answered"), "rdd");
  const { key, name, ability } = landing.held;
  const outcomes = ability.roll ? ability.outcomes : withoutRoll(ability, ability.outcomes);
  const numbers = castingNumbers(actor, landing);
  const aimed = !ability.roll && (!!ability.resist || outcomes.some(({ to }) => to === "targets"));
  const reached = aimed
    ? await askSpellTargets(actor, landing.spell, { ...actor.abilities.scores, ...numbers })
    : { targets: [] };
  if (!reached) return null;
  if (card.reply(step)) return notifyRefusal(refuse("answered"), "rdd");
  const using = { key, name, outcomes, numbers, ...reached };
  return runAction("rdd", { action: "answerWithAbility", args: { using, step } }, { ...context, actor, card });
}

/** Reads a test again with an ability's bonus, on a new die if it gives one. */
async function revise(actor: RddActor, card: Card, { using }: UseContext): Promise<Card | null> {
  const [rolled, again] = retryOf(card) ?? [];
  if (!rolled || !again) return notifyRefusal(refuse("noRevision"));
  const made = await askRoll({
    scope: "rdd",
    title: `${actor.ref.name} · ${using.name}`,
    onlyIfChoices: true,
    initial: {},
    abilities: { actor, using, situation: () => null },
    input(_, { adjustments }) {
      const mods = [...rolled.mods, ...bonusesOf(adjustments)];
      const attempt = { ...rolled, mods, adjustment: sum(mods.map(([, value]) => value)) };
      // A forced failure had no die, and needs one once it has a chance.
      const rolls = rolled.face === 0 || adjustments.some(({ what }) => what === "reroll");
      return { attempt, count: Number(rolls && chanceOf(attempt) > 0) };
    },
    view: ({ attempt, count }) => ({
      controls: [],
      odds: count > 0 ? [{ label: t("QUINTE.rdd.test.success"), chance: chanceOf(attempt) }] : [],
      dice: [{ count, sides: 100 }],
    }),
  });
  if (!made) return null;
  const { input, dice, abilities } = made;
  return again(actor.current, testResult(input.attempt, dice.faces[0]?.[0] ?? rolled.face), { dice, abilities });
}

/** This game's own ways to play an ability. */
export const abilityPlay: AbilityPlay<RddActor> = {
  rollables: [{ id: "attack", group: "arm", key: "QUINTE.rdd.abilities.rolls.attack" }],
  use(actor, { item, ability }, context) {
    const holder = actor.itemAt(item);
    // A spell is cast from the TMR, and lands only as the answer to its casting.
    if (holder instanceof RddSpell && !context.link)
      return runAction("rdd", call("openMap", { spell: item }), { actor });
    if (!ability.roll?.what.includes("attack")) return undefined;
    const [arm = BARE_HANDS] = holder instanceof RddWeapon ? actor.armsOf(holder) : actor.arms;
    return runAction("rdd", call("attack", { arm: armKey(arm) }), { ...context, actor });
  },
  resist(actor, what, context) {
    const { row, skill, difficulty } = resistanceTest(what, context.difficulty);
    const requested = { ...(row && { row }), skill: skill ?? "" };
    return rollTest(actor, { row, skill }, { ...context, difficulty, requested }, true);
  },
  revise,
};
