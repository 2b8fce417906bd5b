import type { Card } from "../../../core/cards/card.ts";
import { postCard } from "../../../core/cards/post.ts";
import { t } from "../../../core/foundry/i18n.ts";
import { notifyRefusal } from "../../../core/foundry/notify.ts";
import type { CardLink } from "../../../core/models/card.ts";
import { modelAt } from "../../../core/models/lookup.ts";
import { refuse } from "../../../core/rules/refusal.ts";
import type { ActionContext } from "../../../core/ruleset/action.ts";
import { ask } from "../../../core/ui/dialog.ts";
import { pickActors } from "../../../core/ui/targets.ts";
import type { RddActionArgs } from "../cards/calls.ts";
import { harmCard, withSeverity } from "../cards/damage.ts";
import { RddActor } from "../models/actor.ts";
import { keepBalance, noDamage, strike, type Damage } from "../rules/blows.ts";
import type { Script, ScriptContext } from "../rules/script.ts";
import { newScriptContext, runScript } from "./scripts.ts";

async function postDamage(
  actor: RddActor,
  script: (toll: Damage, context: ScriptContext) => Script,
  link?: CardLink,
): Promise<Card | null> {
  const [toll, context] = [noDamage(), newScriptContext()];
  const { dice } = await runScript(script(toll, context));
  return postCard(harmCard, { actor, data: withSeverity({ toll, log: context.log }), dice, link });
}

/** Makes an ally whom a fumble jostled roll to keep their footing. */
export async function jostle(_args: object, { card }: ActionContext): Promise<Card | null> {
  if (!card) return notifyRefusal(refuse("noCard"));
  const [ally] = await pickActors(
    "rdd",
    { of: RddActor, except: modelAt(card.actor.uuid, RddActor) ?? undefined },
    { one: true },
  );
  if (!ally) return null;
  const dead = ally.ifDead();
  if (dead) return notifyRefusal(dead, "rdd");
  return postDamage(
    ally,
    (toll, context) => keepBalance(toll, ally.fighter, "empathie", context),
    card.answer("jostle"),
  );
}

/** Rolls an ability's blow against each of its targets. Gives the first card, which answers the button. */
export async function strikeTargets(
  { step, bonus, options, targets }: RddActionArgs["strike"],
  { card }: ActionContext,
): Promise<Card | null> {
  if (!card) return notifyRefusal(refuse("noCard"));
  const impact = { bonus, lethal: !options.includes("nonLethal") };
  const victims = targets.flatMap((uuid) => modelAt(uuid, RddActor) ?? []);
  const posted: (Card | null)[] = [];
  for (const [index, victim] of victims.entries()) {
    const fighter = options.includes("noArmour") ? { ...victim.fighter, armour: [], shares: [] } : victim.fighter;
    const link = card.answer(index === 0 ? step : `${step}-${index}`);
    posted.push(await postDamage(victim, (toll, context) => strike(toll, fighter, impact, context), link));
  }
  return victims.length > 0 ? (posted[0] ?? null) : notifyRefusal(refuse("noTarget"), "rdd");
}

/** Rolls damage that has no attacker, such as a fall. */
export async function sufferHarm(actor: RddActor): Promise<Card | null> {
  const impact = await ask({
    scope: "rdd",
    title: `${actor.ref.name} · ${t("QUINTE.rdd.fight.suffer")}`,
    confirm: t("QUINTE.core.dialog.roll"),
    initial: { bonus: 0, lethal: true, fall: false },
    needs: [actor.ref],
    view: () => ({
      refusal: actor.current.ifDead(),
      controls: [
        { kind: "number", name: "bonus", label: t("QUINTE.rdd.story.bonus"), min: -50, max: 100 },
        { kind: "toggle", name: "lethal", label: t("QUINTE.rdd.fields.lethal") },
        { kind: "toggle", name: "fall", label: t("QUINTE.rdd.fight.fall") },
      ],
    }),
  });
  return impact && postDamage(actor, (toll, context) => strike(toll, actor.current.fighter, impact, context));
}
