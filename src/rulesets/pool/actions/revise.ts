import type { Card } from "../../../core/cards/card.ts";
import { postCard } from "../../../core/cards/post.ts";
import { t } from "../../../core/foundry/i18n.ts";
import { notifyRefusal } from "../../../core/foundry/notify.ts";
import { modifiersOf, totalFor } from "../../../core/rules/abilities/adjustments.ts";
import { isRefusal, refuse } from "../../../core/rules/refusal.ts";
import type { UseContext } from "../../../core/ruleset/abilities.ts";
import { askRoll } from "../../../core/ui/roll-dialog.ts";
import type { PoolCharacter } from "../models/character.ts";
import { settings } from "../models/settings.ts";
import { diceToThrow, failedDice, withNewFaces } from "../rules/pool.ts";
import { SIDES } from "../rules/test.ts";
import { judged, rebuilt, THROW_KINDS } from "./amenders.ts";

/** Replaces a roll's card with what an ability used after it gives. The dice that it does not throw again stay. */
export async function reviseRoll(actor: PoolCharacter, card: Card, { using, link }: UseContext): Promise<Card | null> {
  const found = THROW_KINDS.find(({ kind }) => card.is(kind));
  if (!found || !card.is(found.kind)) return notifyRefusal(refuse("noRevision"));
  const { rolled } = card.data;
  const made = await askRoll({
    scope: "pool",
    title: `${actor.ref.name} · ${using.name}`,
    confirm: t("QUINTE.core.abilities.use"),
    onlyIfChoices: true,
    needs: [actor.ref],
    initial: {},
    abilities: { actor, using, situation: () => null },
    input(_values, { adjustments }) {
      const effects = [...(rolled.effects ?? []), ...modifiersOf(adjustments, "dice")];
      const shifts = [...(rolled.shifts ?? []), ...modifiersOf(adjustments, "difficulty")];
      const pool = rebuilt({ ...rolled, effects, shifts }, {});
      if (isRefusal(pool)) return pool;
      const faces = rolled.faces.slice(0, diceToThrow(pool));
      const again = failedDice({ ...pool, faces }, totalFor(adjustments, "reroll"), settings.get());
      const isIdle = again.length === 0 && adjustments.length > 0 && adjustments.every(({ what }) => what === "reroll");
      const count = again.length + diceToThrow(pool) - faces.length;
      return isIdle ? refuse("noFailedDie") : { pool: { ...pool, faces }, again, count, adjustments };
    },
    view: (input) => ({
      controls: [],
      ...(isRefusal(input) ? { dice: [], refusal: input } : { dice: [{ count: input.count, sides: SIDES }] }),
    }),
  });
  if (!made || isRefusal(made.input)) return null;
  const { input, dice, abilities } = made;
  const revised = judged(input.pool, withNewFaces(input.pool.faces, input.again, dice.faces.flat()));
  const data = { ...card.data, rolled: revised, ...found.follow(card, revised, {}, input.adjustments) };
  return postCard(found.kind, { actor: actor.current, data, dice, abilities, link });
}
