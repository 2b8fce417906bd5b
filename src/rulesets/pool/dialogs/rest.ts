import { ask } from "../../../core/apps/dialog.ts";
import { postCard } from "../../../core/cards/post.ts";
import { t, tellRefusal } from "../../../core/foundry/words.ts";
import { refuse } from "../../../core/rules/refusal.ts";
import { move } from "../../../core/rules/track.ts";
import { restCard, type Stay } from "../cards/healing.ts";
import type { PoolCharacter } from "../models/character.ts";
import { rest } from "../rules/index.ts";

export async function takeRest(actor: PoolCharacter, quick: boolean): Promise<void> {
  const healedBy = (stay: Stay): number => move(actor.current.health, rest(stay).healed).applied;
  const unhurt = refuse("unhurt", { name: actor.ref.name });
  const initial: Stay = { nights: 1, place: "home" };
  const places = (["home", "hospital"] as const).map((value) => ({
    value,
    label: t(`QUINTE.pool.rest.places.${value}`),
  }));
  const stay = quick
    ? initial
    : await ask({
        scope: "pool",
        title: `${actor.ref.name} · ${t("QUINTE.pool.rest.title")}`,
        initial,
        view(values) {
          const healed = healedBy(values);
          return {
            controls: [
              { kind: "choice", name: "place", label: t("QUINTE.pool.rest.place"), options: places },
              { kind: "number", name: "nights", label: t("QUINTE.pool.rest.nights"), min: 1, max: 365 },
            ],
            ...(healed > 0 ? { notes: [t("QUINTE.pool.care.healed", { healed })] } : { refusal: unhurt }),
          };
        },
      });
  if (!stay) return;
  const healed = healedBy(stay);
  if (healed > 0) await postCard(restCard, { actor, data: { ...stay, healed } });
  else tellRefusal(unhurt, "pool");
}
