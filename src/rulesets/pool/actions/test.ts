import type { Card } from "../../../core/cards/card.ts";
import { postCard } from "../../../core/cards/post.ts";
import { t } from "../../../core/foundry/i18n.ts";
import type { ActionContext } from "../../../core/ruleset/action.ts";
import type { PoolActionArgs } from "../cards/calls.ts";
import { testCard } from "../cards/test.ts";
import type { PoolCharacter } from "../models/character.ts";
import { askPool } from "./pool-dialog.ts";

/** Rolls a simple test, from the traits or gear that were clicked. */
export async function rollTest(
  actor: PoolCharacter,
  { axe, voie, others }: PoolActionArgs["test"],
  context: ActionContext,
): Promise<Card | null> {
  const title = t("QUINTE.pool.test.title");
  const needs = actor.gear.filter(({ id }) => id === others).map(({ ref }) => ref);
  const made = await askPool(actor, context, { title, from: others ?? voie ?? axe, axe, voie, needs, initial: {} });
  if (!made) return null;
  const { rolled, dice, abilities } = made;
  return postCard(testCard, { actor, data: { rolled }, dice, abilities, link: made.link });
}
