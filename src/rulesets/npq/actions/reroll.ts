import { cannotReplace } from "../../../core/cards/apply.ts";
import type { Card } from "../../../core/cards/card.ts";
import { t } from "../../../core/foundry/i18n.ts";
import { isRefusal, refuse } from "../../../core/rules/refusal.ts";
import type { ActionContext } from "../../../core/ruleset/action.ts";
import type { DialogView } from "../../../core/ui/dialog.ts";
import { askRoll } from "../../../core/ui/roll-dialog.ts";
import { cannotChange, rerollState, unusedAspects } from "../cards/roll.ts";
import { difficultySecret, type Rolled } from "../cards/rolled.ts";
import type { NpqCharacter } from "../models/character.ts";
import { settings } from "../models/settings.ts";
import { odds } from "../rules/odds.ts";
import { ASPECT_EFFORT, weakestFirst, withRerolled } from "../rules/poignee.ts";
import { stakesOf } from "../rules/roll.ts";
import { OUTCOMES } from "../rules/test.ts";
import { aspectOption, faceOptions } from "./controls.ts";
import { postRoll } from "./post-roll.ts";

function oddsOf(roll: Rolled, positions: readonly number[]): DialogView["odds"] {
  const kept = roll.faces.filter((_, index) => !positions.includes(index));
  const chances = odds({ ...stakesOf(roll), rerolled: true, main: positions.length, kept }, settings.get());
  if (isRefusal(chances) || roll.difficulty === null) return [];
  return OUTCOMES.toReversed().map((id) => ({ label: t(`QUINTE.npq.outcomes.${id}`), chance: chances.outcomes[id] }));
}

/** Rerolls dice with an unused aspect. It starts from the dice pressed on the card, else from the weakest. */
export async function rerollDice(
  actor: NpqCharacter,
  card: Card<Rolled>,
  _args: object,
  { quick, picked }: ActionContext,
): Promise<Card | null> {
  const { data } = card;
  const aspects = unusedAspects(actor, data).sort((a, b) => b.score - a.score);
  const [first] = aspects;
  if (!first) return null;
  const made = await askRoll({
    scope: "npq",
    title: t("QUINTE.npq.reroll.title"),
    quick,
    needs: [actor.ref],
    initial: {
      aspect: first.id,
      dice: picked.length > 0 ? [...picked] : weakestFirst(data.faces).slice(0, first.score),
    },
    input(values) {
      const aspect = aspects.find(({ id }) => id === values.aspect) ?? first;
      const usable = unusedAspects(actor.current, data).some(({ id }) => id === aspect.id);
      const allowed = usable ? rerollState(actor.current, data, aspect.score) : refuse("choiceGone");
      return { aspect, positions: values.dice, allowed };
    },
    view({ positions, allowed }) {
      const most = isRefusal(allowed) ? 0 : allowed.dice;
      const miscount = positions.length === 0 || positions.length > most ? refuse("pickDice", { most }) : null;
      const refusal = cannotChange(card) ?? cannotReplace(card) ?? (isRefusal(allowed) ? allowed : miscount);
      const forfeits = data.pari > 0 && !settings.get().rerollKeepsPari;
      return {
        controls: [
          { kind: "choice", name: "aspect", label: t("QUINTE.npq.reroll.aspect"), options: aspects.map(aspectOption) },
          { kind: "checks", name: "dice", label: t("QUINTE.npq.reroll.dice"), options: faceOptions(data) },
        ],
        odds: refusal ? [] : oddsOf(data, positions),
        secret: difficultySecret(data),
        notes: [
          t("QUINTE.npq.roll.price", { cost: ASPECT_EFFORT, effort: actor.current.effort }),
          ...(forfeits ? [t("QUINTE.npq.reroll.forfeits")] : []),
        ],
        refusal,
        dice: [{ count: positions.length, sides: 6 }],
      };
    },
  });
  if (!made) return null;
  const { aspect, positions } = made.input;
  const { faces, from } = withRerolled(data.faces, positions, made.dice.faces.flat());
  const rerolls = [...data.rerolls, { id: aspect.id, name: aspect.name, from }];
  const posting = { cost: { effort: ASPECT_EFFORT, edge: 0 }, dice: made.dice, link: card.replace(), lots: data.lots };
  return postRoll(actor, { ...data, faces, rerolls }, posting);
}
