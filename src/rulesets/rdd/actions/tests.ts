import type { Card } from "../../../core/cards/card.ts";
import { postCard } from "../../../core/cards/post.ts";
import { t } from "../../../core/foundry/i18n.ts";
import { modelAt } from "../../../core/models/lookup.ts";
import { refuse } from "../../../core/rules/refusal.ts";
import type { ActionContext } from "../../../core/ruleset/action.ts";
import type { Control } from "../../../core/ui/controls.ts";
import { pickActors, targetPicker } from "../../../core/ui/targets.ts";
import type { RddActionArgs } from "../cards/calls.ts";
import { deedCard, libreOf, testCard, watchCard, type Deed } from "../cards/tests.ts";
import { RddActor } from "../models/actor.ts";
import { usualRow } from "../rules/character.ts";
import { askTest, type Terms } from "./test-dialog.ts";

/** Makes the input of a difficulté libre. */
export function libreControl(): Control {
  return { kind: "number", name: "libre", label: t("QUINTE.rdd.mods.libre"), min: -10, max: 0 };
}

/** Rolls a simple test. A difficulty that the GM set comes on top of the dialog's own. */
export async function rollTest(
  actor: RddActor,
  args: RddActionArgs["test"],
  context: ActionContext,
  resists?: boolean,
): Promise<Card | null> {
  const { row, skill } = args;
  const { quick, link, hidden, difficulty: asked = 0, modifier, requested, using } = context;
  const own = actor.namedOwnSkills.find(({ id }) => id === args.own);
  const made = await askTest(actor, {
    quick,
    using,
    skill,
    row: row ?? (skill && usualRow(skill)),
    difficulty: requested ? 0 : modifier,
    title: own?.name ?? using?.name ?? t(resists ? "QUINTE.rdd.abilities.rolls.resistance" : "QUINTE.rdd.test.title"),
    // A request is answered even when its column leaves no roll.
    initial: { libre: 0, ...(requested && { forced: "echecParticulier" as const }) },
    terms: ({ libre }): Terms => ({
      locked: requested && ["difficulty", ...Object.keys(requested)],
      testOptions: {
        mods: [
          ["asked", asked],
          ["modifier", requested ? modifier : 0],
          ["libre", libre],
        ],
        veiled: hidden,
        own,
      },
      resists,
      more: resists ? [] : [libreControl()],
    }),
  });
  return made && postCard(testCard, { actor, data: { rolled: made.rolled, resists }, ...made.thrown, link });
}

/** Rolls an action that someone may oppose. */
export async function rollDeed(actor: RddActor, _args: object, { quick }: ActionContext): Promise<Card | null> {
  const opponents = targetPicker(
    { of: RddActor, except: actor },
    { one: true, label: t("QUINTE.rdd.oppose.opponent") },
  );
  const made = await askTest(actor, {
    row: "derobee",
    skill: "discretion",
    quick,
    title: t("QUINTE.rdd.oppose.title"),
    initial: { libre: 0, targets: opponents.initial },
    terms: ({ libre, targets }) => ({
      missing: targets !== "" && opponents.chosen(targets).length === 0 ? refuse("noTarget") : null,
      testOptions: { mods: [["libre", libre]] },
      targets: opponents.chosen(targets),
      controls: [opponents.control, libreControl()],
    }),
  });
  if (!made) return null;
  const opponent = opponents.chosen(made.values.targets)[0]?.ref ?? null;
  return postCard(deedCard, { actor, data: { rolled: made.rolled, opponent }, ...made.thrown });
}

/** Rolls against an opposed action, as its opponent or as an actor that the user picks. */
export async function oppose(card: Card<Deed>, _args: object, { quick }: ActionContext): Promise<Card | null> {
  const { rolled, opponent } = card.data;
  const among = { of: RddActor, owned: true, except: modelAt(card.actor.uuid, RddActor) ?? undefined };
  const actor = opponent ? modelAt(opponent.uuid, RddActor) : (await pickActors("rdd", among, { one: true }))[0];
  if (!actor) return null;
  const made = await askTest(actor, {
    title: t("QUINTE.rdd.oppose.title"),
    quick,
    row: rolled.skill === "pickpocket" ? "empathie" : "vue",
    skill: "vigilance",
    initial: {},
    terms: () => ({ testOptions: { mods: [["imposed", rolled.success ? libreOf(rolled) : 0]] } }),
  });
  if (!made) return null;
  const data = { rolled: made.rolled, done: rolled.success, doer: card.actor.name };
  return postCard(watchCard, { actor, data, ...made.thrown, link: card.answer("oppose") });
}
