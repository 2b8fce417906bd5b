import type { Card } from "../../../core/cards/card.ts";
import { postCard } from "../../../core/cards/post.ts";
import { diceFormula } from "../../../core/foundry/dice.ts";
import { t } from "../../../core/foundry/i18n.ts";
import { notifyRefusal } from "../../../core/foundry/notify.ts";
import type { Held } from "../../../core/rules/abilities/ability.ts";
import { isRefusal, refuse } from "../../../core/rules/refusal.ts";
import type { ActionContext } from "../../../core/ruleset/action.ts";
import { runAction } from "../../../core/ruleset/run-action.ts";
import { ask } from "../../../core/ui/dialog.ts";
import { askRoll } from "../../../core/ui/roll-dialog.ts";
import type { NpqActionArgs } from "../cards/calls.ts";
import { castingCost } from "../cards/changes.ts";
import { pushCard, spellCard } from "../cards/resources.ts";
import { thrownOf } from "../cards/thrown.ts";
import type { NpqCharacter } from "../models/character.ts";
import { NpqSpell } from "../models/items.ts";
import { bonusDie, spellCost } from "../rules/character.ts";

/** Takes 1 fatigue for a die of effort. */
export async function pushOn(actor: NpqCharacter, _args: object, { quick }: ActionContext): Promise<Card | null> {
  const made = await askRoll({
    scope: "npq",
    title: t("QUINTE.npq.push.title"),
    quick,
    needs: [actor.ref],
    initial: {},
    input: () => [{ count: 1, sides: bonusDie(actor.current.score(actor.current.circonstance)) }],
    view(dice) {
      const self = actor.current;
      return {
        controls: [],
        lines: [
          { label: t("QUINTE.npq.fields.effort"), value: `${self.effort} + ${diceFormula(dice)}` },
          { label: t("QUINTE.npq.fields.fatigue"), value: `${self.fatigue} → ${self.fatigue + 1}` },
          { label: t("QUINTE.npq.fields.ranks.seuil"), value: `${self.seuil} → ${self.seuilAt(self.fatigue + 1)}` },
        ],
        refusal: self.cannotAct() ?? [self.planPush(0)].find(isRefusal),
        dice,
      };
    },
  });
  if (!made) return null;
  return postCard(pushCard, { actor, data: { thrown: thrownOf(made.input, made.dice.faces) }, dice: made.dice });
}

function castings(actor: NpqCharacter, { id }: NpqSpell): Held[] {
  return actor.abilities.held.filter(({ item, ability }) => item === id && ["use", "switch"].includes(ability.when));
}

/** Finds the spell that is cast by using an ability. */
export function spellOf(actor: NpqCharacter, { key }: Pick<Held, "key">): NpqSpell | undefined {
  return actor.itemsOf(NpqSpell).find((spell) => castings(actor, spell).some((held) => held.key === key));
}

/** Pays for a spell, and lands the ability that is being used. */
export async function postSpell(
  actor: NpqCharacter,
  spell: NpqSpell,
  { using, quick, link }: Pick<ActionContext, "using" | "quick" | "link">,
): Promise<Card | null> {
  const level = Math.max(0, spell.level);
  const data = { name: spell.ref.name, level, cost: spellCost(level) };
  const made = await askRoll({
    scope: "npq",
    title: data.name,
    confirm: t("QUINTE.npq.spell.cast"),
    quick,
    needs: [actor.ref, spell.ref],
    initial: {},
    abilities: { actor, using, situation: () => null },
    input: () => actor.current,
    view(self) {
      const left = self.afterCasting(level);
      const lines = (["magic", "effort"] as const).map((name) => ({
        label: t(`QUINTE.npq.fields.${name}`),
        value: [self[name], ...(isRefusal(left) ? [] : [left[name]])].join(" → "),
      }));
      return {
        controls: [],
        dice: [],
        lines,
        notes: [t("QUINTE.npq.spell.tag", data)],
        costs: [castingCost(self.ref, level)],
        refusal: self.cannotAct() ?? (isRefusal(left) ? left : null),
      };
    },
  });
  return made && postCard(spellCard, { actor: actor.current, data, dice: made.dice, abilities: made.abilities, link });
}

/** Casts a spell, from the sheet or after the roll that gathered pouvoir for it. */
export async function castSpell(
  actor: NpqCharacter,
  { itemId }: NpqActionArgs["cast"],
  context: ActionContext,
): Promise<Card | null> {
  const { card, quick } = context;
  const spell = actor.itemsOf(NpqSpell).find(({ id }) => id === itemId);
  if (!spell) return notifyRefusal(refuse("noSpell"), "npq");
  const options = castings(actor, spell).map(({ key, name }) => ({ value: key, label: name }));
  const [first, second] = options;
  if (!first) return postSpell(actor, spell, { quick, link: card?.answer("cast") });
  const initial = { key: first.value };
  const picked = second
    ? await ask({
        scope: "npq",
        title: spell.ref.name,
        needs: [actor.ref, spell.ref],
        initial,
        view: () => ({ controls: [{ kind: "choice", name: "key", label: "", options }] }),
      })
    : initial;
  return picked && runAction("npq", { action: "useAbility", args: { key: picked.key, step: "cast" } }, context);
}
