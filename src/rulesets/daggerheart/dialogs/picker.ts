import { ask } from "../../../core/apps/dialog.ts";
import type { Control } from "../../../core/apps/controls.ts";
import type { Ref } from "../../../core/foundry/references.ts";
import { actorOptions } from "../../../core/foundry/targets.ts";
import { t } from "../../../core/foundry/words.ts";
import { refuse } from "../../../core/rules/refusal.ts";
import type { Creature } from "../models/creature.ts";

/** Holds its UUIDs under `who`. */
export function whoControl(among: readonly Creature[], label: string, single = false): Control {
  return { kind: "checks", name: "who", label, options: actorOptions(among), single };
}

export function uuidsOf(among: readonly Creature[]): string[] {
  return among.map(({ ref }) => ref.uuid);
}

export function refsOf(among: readonly Creature[], who: readonly string[]): Ref[] {
  return among.map(({ ref }) => ref).filter(({ uuid }) => who.includes(uuid));
}

/** Empty if it is dismissed. */
export async function pickUpTo(most: number, title: string, among: readonly Creature[]): Promise<Ref[]> {
  const picked = await ask<{ who: string[] }>({
    scope: "daggerheart",
    title,
    initial: { who: [] },
    view: ({ who }) => ({
      controls: [whoControl(among, t("QUINTE.core.target.label"))],
      refusal: who.length === 0 ? refuse("pickSomeone") : who.length > most ? refuse("tooMany", { count: most }) : null,
    }),
  });
  return refsOf(among, picked?.who ?? []);
}
