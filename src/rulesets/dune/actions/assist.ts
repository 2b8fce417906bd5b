import type { Card } from "../../../core/cards/card.ts";
import { postCard } from "../../../core/cards/post.ts";
import { t } from "../../../core/foundry/i18n.ts";
import { hash } from "../../../core/rules/hash.ts";
import { refuse, type Refusal } from "../../../core/rules/refusal.ts";
import type { ActionContext } from "../../../core/ruleset/action.ts";
import { askRoll } from "../../../core/ui/roll-dialog.ts";
import { cannotApply, type StoredChange } from "../cards/changes.ts";
import { assistCard, mayAssist } from "../cards/help.ts";
import type { TestRequest } from "../cards/request.ts";
import { targetLines } from "../cards/roll.ts";
import { scoresUsed } from "../cards/situation.ts";
import { pieceInPlay } from "../models/conflict.ts";
import { odds, test } from "../rules/test.ts";
import { approachControls, pickOwnActor } from "./controls.ts";
import { adjustedApproach } from "./test-dialog.ts";

/** Rolls one die to help a test that is waiting. In a conflict, it uses the helper's turn. */
export async function assist(
  card: Card<{ request: TestRequest }>,
  _args: object,
  context: ActionContext,
): Promise<Card | null> {
  const actor = await pickOwnActor((helper) => mayAssist(card, helper));
  if (!actor) return null;
  const { range: complicationRange, chosen } = card.data.request;
  const step = `assist${hash(actor.ref.uuid)}`;
  const piece = pieceInPlay(actor.ref.uuid);
  const changes: StoredChange[] = piece ? [{ do: "turn", step: { op: "assist", who: piece.id } }] : [];
  const tooLate = (): Refusal | null => (card.reply("roll") ? refuse("alreadyRolled") : null);
  const made = await askRoll({
    scope: "dune",
    title: `${actor.ref.name} · ${t("QUINTE.dune.card.assist")}`,
    width: 520,
    quick: context.quick,
    needs: [actor.ref, card.actor],
    initial: actor.bestApproach({ skill: chosen?.skill }),
    abilities: {
      actor,
      using: context.using,
      situation: (values) => ({
        facts: { roll: ["assist"], range: [], score: scoresUsed({ ...values, focus: values.focus.length > 0 }) },
      }),
    },
    input(values, { adjustments }) {
      const { approach, sources } = adjustedApproach(actor.current, values, adjustments);
      return { ...approach, sources, difficulty: 1, complicationRange };
    },
    view(input, { drive }) {
      const helper = actor.current;
      const chances = odds({ ...input, dice: 1 });
      return {
        controls: approachControls(helper),
        lines: targetLines(input.sources),
        total: { label: t("QUINTE.dune.test.target"), value: String(input.skill + input.drive) },
        odds: [
          { label: t("QUINTE.dune.outcomes.pass"), chance: chances.success },
          { label: t("QUINTE.dune.fields.complication"), chance: chances.complication },
        ],
        refusal:
          tooLate() ??
          (card.reply(step) ? refuse("answered") : null) ??
          helper.cannotAct() ??
          cannotApply(changes) ??
          helper.challengedDrive(drive),
        dice: [{ count: 1, sides: 20 }],
      };
    },
  });
  if (!made) return null;
  const { values, input, dice, abilities } = made;
  const [scored] = test({ ...input, faces: dice.faces.flat() }).dice;
  if (!scored) return null;
  const data = {
    skill: values.skill,
    drive: values.drive,
    assist: { skill: input.skill, drive: input.drive, focus: input.focus, face: scored.face },
    sources: input.sources,
    scored,
    deeds: changes,
    leader: card.actor.name,
  };
  return postCard(assistCard, { actor, data, dice, abilities, link: card.answer(step) });
}
