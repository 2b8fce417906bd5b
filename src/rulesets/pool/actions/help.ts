import type { Card } from "../../../core/cards/card.ts";
import { postCard } from "../../../core/cards/post.ts";
import { modifierLines } from "../../../core/cards/view.ts";
import { signed, t } from "../../../core/foundry/i18n.ts";
import { notifyRefusal } from "../../../core/foundry/notify.ts";
import { modelAt } from "../../../core/models/lookup.ts";
import { hash } from "../../../core/rules/hash.ts";
import { totalOf, type Modifier } from "../../../core/rules/modifier.ts";
import { refuse, type Refusal } from "../../../core/rules/refusal.ts";
import { ask } from "../../../core/ui/dialog.ts";
import { pickActors } from "../../../core/ui/targets.ts";
import { callCard, helpCard, openCallOf, type HelpCall } from "../cards/help.ts";
import { PoolCharacter } from "../models/character.ts";
import { DEFAULT_LEVEL } from "../rules/settings.ts";
import { helpFrom } from "../rules/test.ts";
import { traitControls, withUsualAxe, type Traits } from "./trait-controls.ts";

/** Asks the others for help on the character's next roll. */
export async function callForHelp(actor: PoolCharacter): Promise<Card | null> {
  const data = await ask({
    scope: "pool",
    title: `${actor.ref.name} · ${t("QUINTE.pool.help.call")}`,
    needs: [actor.ref],
    initial: { task: "" },
    view: () => ({
      controls: [{ kind: "text", name: "task", label: t("QUINTE.pool.help.task") }],
      notes: [t("QUINTE.pool.help.explain")],
      refusal:
        actor.current.cannotAct() ?? (openCallOf(actor.ref) && refuse("alreadyAsking", { name: actor.ref.name })),
    }),
  });
  return data && postCard(callCard, { actor, data: { task: data.task.trim() } });
}

/** Closes a call for help with no roll. */
export function dropCall(asking: Card<HelpCall>): Promise<Card | null> {
  const actor = modelAt(asking.actor.uuid, PoolCharacter);
  return postCard(callCard, { actor, data: { ...asking.data, ended: "dropped" }, link: asking.answer("roll") });
}

/** Lists what makes a helper's own net bonus. */
function bonusesOf(helper: PoolCharacter, picks: Traits & { modifier: number }): Modifier[] {
  const {
    bonuses,
    effects = [],
    modifier,
  } = helper.poolInput({ ...picks, helpers: [], difficulty: DEFAULT_LEVEL }).makeup;
  return [...bonuses, ...effects, ...(modifier === 0 ? [] : [{ key: "QUINTE.pool.roll.modifier", value: modifier }])];
}

/** Answers a call for help, with the traits of a character that the user owns. */
export async function joinHelp(asking: Card<HelpCall>): Promise<Card | null> {
  const step = ({ ref }: PoolCharacter): string => `help${hash(ref.uuid)}`;
  const except = modelAt(asking.actor.uuid, PoolCharacter) ?? undefined;
  const [helper] = await pickActors("pool", { of: PoolCharacter, owned: true, except }, { one: true });
  if (!helper) return null;
  const barred = (): Refusal | null =>
    helper.current.cannotAct() ??
    (asking.reply("roll") && refuse("callClosed")) ??
    (asking.reply(step(helper)) && refuse("helping", { name: helper.ref.name }));
  const refusal = barred();
  if (refusal) return notifyRefusal(refusal, "pool");
  const picks = await ask<Traits & { modifier: number }>({
    scope: "pool",
    title: `${helper.ref.name} · ${t("QUINTE.pool.help.title", { name: asking.actor.name })}`,
    confirm: t("QUINTE.pool.help.join"),
    needs: [helper.ref],
    initial: { axe: [], voie: [], others: [], modifier: 0 },
    adjust: (now, before) => withUsualAxe(helper.current, now, before),
    view(now) {
      const bonuses = bonusesOf(helper.current, now);
      const bonus = totalOf(bonuses);
      return {
        controls: [
          ...traitControls(helper.current, now),
          { kind: "number", name: "modifier", label: t("QUINTE.pool.roll.modifier"), min: -99, max: 99 },
        ],
        lines: modifierLines(bonuses),
        total: { label: t("QUINTE.pool.roll.help", { bonus: signed(bonus) }), value: signed(helpFrom(bonus)) },
        notes: [asking.data.task].filter(Boolean),
        refusal: barred() ?? (bonuses.length === 0 ? refuse("pickHelp") : null),
      };
    },
  });
  if (!picks) return null;
  const data = { name: asking.actor.name, bonuses: bonusesOf(helper.current, picks) };
  return postCard(helpCard, { actor: helper.current, data, link: asking.answer(step(helper)) });
}
