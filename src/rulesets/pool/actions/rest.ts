import type { Card } from "../../../core/cards/card.ts";
import { postCard } from "../../../core/cards/post.ts";
import { offeredAt, renewalsAt } from "../../../core/ui/ability-moments.ts";
import { t } from "../../../core/foundry/i18n.ts";
import { notifyRefusal } from "../../../core/foundry/notify.ts";
import { effectsDue } from "../../../core/rules/expiry.ts";
import { refuse } from "../../../core/rules/refusal.ts";
import { move } from "../../../core/rules/track.ts";
import type { ActionContext } from "../../../core/ruleset/action.ts";
import { optionsOf, type Control } from "../../../core/ui/controls.ts";
import { ask } from "../../../core/ui/dialog.ts";
import { askParty } from "../../../core/ui/party-dialog.ts";
import { party } from "../../../core/ui/targets.ts";
import { NIGHT, restCard, type Stay } from "../cards/healing.ts";
import { PoolCharacter } from "../models/character.ts";
import { rest } from "../rules/healing.ts";

const initial: Stay = { nights: 1, place: "home" };

function healedBy({ current }: PoolCharacter, stay: Stay): number {
  return move(current.health, rest(stay).healed).applied;
}

/** Tells whether a rest would do anything: heal, end timed effects, or serve an ability. */
function helps(actor: PoolCharacter, stay: Stay): boolean {
  const { current } = actor;
  const due = NIGHT.flatMap((at) => [effectsDue(current.state, at), renewalsAt(current, at), offeredAt(current, at)]);
  return healedBy(actor, stay) > 0 || due.some(({ length }) => length > 0);
}

function stayControls(): Control[] {
  const places = optionsOf("QUINTE.pool.rest.places", ["home", "hospital"]);
  return [
    { kind: "choice", name: "place", label: t("QUINTE.pool.rest.place"), options: places },
    { kind: "number", name: "nights", label: t("QUINTE.pool.rest.nights"), min: 1, max: 365 },
  ];
}

/** Rests the party, with a card for each character whom it helps. Gives the last card. */
export async function restParty(): Promise<Card | null> {
  const title = t("QUINTE.pool.rest.title");
  const made = await askParty(party(PoolCharacter), { scope: "pool", title, initial, controls: stayControls() });
  if (!made) return null;
  const { nights, place } = made.values;
  const hurt = made.chosen.filter((actor) => helps(actor, made.values));
  if (hurt.length === 0) notifyRefusal(refuse("nothing"));
  let card: Card | null = null;
  for (const actor of hurt) {
    card = await postCard(restCard, {
      actor,
      data: { nights, place, healed: healedBy(actor, made.values) },
      mode: "public",
    });
  }
  return card;
}

/** Rests one character for some nights. */
export async function takeRest(actor: PoolCharacter, _args: object, { quick }: ActionContext): Promise<Card | null> {
  const unhurt = refuse("unhurt", { name: actor.ref.name });
  const stay = quick
    ? initial
    : await ask({
        scope: "pool",
        title: `${actor.ref.name} · ${t("QUINTE.pool.rest.title")}`,
        needs: [actor.ref],
        initial,
        view(values) {
          const healed = healedBy(actor, values);
          return {
            controls: stayControls(),
            notes: healed > 0 ? [t("QUINTE.pool.care.healed", { healed })] : [],
            refusal: helps(actor, values) ? null : unhurt,
          };
        },
      });
  if (!stay) return null;
  const healed = healedBy(actor, stay);
  if (helps(actor, stay)) return postCard(restCard, { actor, data: { ...stay, healed } });
  return notifyRefusal(unhurt, "pool");
}
