import { t } from "../../../core/foundry/i18n.ts";
import { refuse } from "../../../core/rules/refusal.ts";
import { ask } from "../../../core/ui/dialog.ts";
import { commit } from "../../../core/ui/editing.ts";
import type { DaggerheartActionArgs } from "../cards/calls.ts";
import type { DaggerheartCharacter } from "../models/character.ts";

/** Asks what one of a character's scars means, by default the latest, and writes it on their sheet. */
export async function describeScar(
  actor: DaggerheartCharacter,
  { index = String(actor.scars - 1) }: DaggerheartActionArgs["describeScar"],
): Promise<null> {
  const at = Number(index);
  const made = await ask({
    scope: "daggerheart",
    title: `${actor.ref.name} · ${t("QUINTE.daggerheart.scar.name", { count: at + 1 })}`,
    needs: [actor.ref],
    initial: { meaning: actor.scarMeanings[at] ?? "" },
    view: () => ({
      controls: [{ kind: "text", name: "meaning", label: t("QUINTE.daggerheart.scar.ask") }],
      refusal: at >= 0 && at < actor.current.scars ? null : refuse("choiceGone"),
    }),
  });
  if (!made) return null;
  const { scars, scarMeanings } = actor.current;
  const to = Array.from({ length: scars }, (_, each) =>
    each === at ? made.meaning.trim() : (scarMeanings[each] ?? ""),
  );
  await commit(actor.current, { path: "scarMeanings", edit: { to } });
  return null;
}
