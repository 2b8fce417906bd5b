import { cannotReplace } from "../../../core/cards/apply.ts";
import type { Card } from "../../../core/cards/card.ts";
import { t } from "../../../core/foundry/i18n.ts";
import { notifyRefusal } from "../../../core/foundry/notify.ts";
import { totalFor } from "../../../core/rules/abilities/adjustments.ts";
import { isRefusal, refuse } from "../../../core/rules/refusal.ts";
import type { UseContext } from "../../../core/ruleset/abilities.ts";
import type { ActionContext } from "../../../core/ruleset/action.ts";
import type { DialogView } from "../../../core/ui/dialog.ts";
import { askRoll } from "../../../core/ui/roll-dialog.ts";
import { cannotChange, rerollState, unusedAspects } from "../cards/roll.ts";
import { difficultySecret, effectLines, type Rolled } from "../cards/rolled.ts";
import { publicName } from "../models/aspects.ts";
import type { NpqCharacter } from "../models/character.ts";
import { settings } from "../models/settings.ts";
import { adjusted } from "../rules/adjusted.ts";
import { odds } from "../rules/odds.ts";
import { ASPECT_EFFORT, weakestFirst, withRerolled } from "../rules/poignee.ts";
import { inPlay, resizeMain, stakesOf } from "../rules/roll.ts";
import { OUTCOMES } from "../rules/test.ts";
import { aspectOption, faceOptions } from "./controls.ts";
import { postRoll } from "./post-roll.ts";

/** Gives the odds once the dice at `positions` are thrown again. A card in place of a die leaves them unknown. */
function oddsOf(roll: Rolled, positions: readonly number[], rerolled = true): DialogView["odds"] {
  if (inPlay(roll)?.use === "die") return [];
  const kept = roll.faces.filter((_, index) => !positions.includes(index));
  const chances = odds({ ...stakesOf(roll), rerolled, main: positions.length, kept }, settings.get());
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
  const rerolls = [...data.rerolls, { id: aspect.id, name: publicName(aspect), from }];
  const posting = { cost: { effort: ASPECT_EFFORT, edge: 0 }, dice: made.dice, link: card.replace(), lots: data.lots };
  return postRoll(actor, { ...data, faces, rerolls }, posting);
}

/** Judges a roll again with an ability that is used after it. Its new dice join the main, and the pari stays. */
export async function reviseRoll(
  actor: NpqCharacter,
  card: Card<Rolled>,
  { using, quick, link }: UseContext,
): Promise<Card | null> {
  const { data } = card;
  const open = weakestFirst(data.faces).filter((at) => at !== inPlay(data)?.replaces);
  const made = await askRoll({
    scope: "npq",
    title: using.name,
    quick,
    onlyIfChoices: true,
    needs: [actor.ref],
    initial: { dice: open.slice(0, 1) },
    abilities: { actor, using, situation: () => null },
    input({ dice }, { adjustments }) {
      const [most, by] = [totalFor(adjustments, "reroll"), totalFor(adjustments, "dice")];
      const main = resizeMain(data, by, Array<number>(Math.max(0, by)).fill(1));
      const added = isRefusal(main) ? [] : [...main.keys()].slice(data.faces.length);
      const picked = most > 0 && !isRefusal(main) ? dice.filter((at) => at < main.length) : [];
      return { roll: adjusted(data, adjustments), most, main, picked, thrown: [...picked, ...added] };
    },
    view({ roll, most, main, picked, thrown }) {
      const miscount = most > 0 && (picked.length === 0 || picked.length > most) ? refuse("pickDice", { most }) : null;
      const refusal = cannotChange(card) ?? cannotReplace(card) ?? (isRefusal(main) ? main : miscount);
      const options = faceOptions(data).filter(({ value }) => open.includes(value));
      return {
        controls: most > 0 ? [{ kind: "checks", name: "dice", label: t("QUINTE.npq.reroll.dice"), options }] : [],
        lines: effectLines(roll),
        odds: refusal || isRefusal(main) ? [] : oddsOf({ ...roll, faces: main }, thrown, data.rerolls.length > 0),
        secret: difficultySecret(data),
        refusal,
        dice: thrown.length > 0 ? [{ count: thrown.length, sides: 6 }] : [],
      };
    },
  });
  if (!made) return null;
  const { input, dice, abilities } = made;
  if (isRefusal(input.main)) return notifyRefusal(input.main, "npq");
  const { faces, from } = withRerolled(input.main, input.thrown, dice.faces.flat());
  const rerolled = input.picked.length > 0 ? [{ name: using.name, from: from.slice(0, input.picked.length) }] : [];
  const freeRerolls = [...(data.freeRerolls ?? []), ...rerolled];
  return postRoll(actor, { ...input.roll, faces, freeRerolls }, { dice, abilities, link, lots: data.lots });
}
