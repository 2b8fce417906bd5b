import { ActorModel } from "../models/actor.ts";
import { rulesetOf } from "../registry.ts";
import type { Ruleset } from "../ruleset.ts";
import { ledgerAt } from "./ledgers.ts";
import { desk } from "./orders.ts";
import { modelAt } from "./references.ts";
import { coreSettings } from "./settings.ts";

export function registerStatuses({ statuses = [], actors }: Ruleset): void {
  for (const { id, name, icon, manual, path } of statuses) {
    const hud =
      manual || path || !coreSettings.get().autoStatuses
        ? { actorTypes: Object.keys(actors) as Actor.SubType[] }
        : false;
    CONFIG.statusEffects.push({ id, name, img: `systems/quinte/assets/${icon}`, hud });
  }
}

function outOfStep(uuid: string): { id: string; active: boolean }[] {
  const model = modelAt(uuid, ActorModel);
  if (!model) return [];
  const wanted = model.statuses();
  return (rulesetOf(model.actor.type)?.statuses ?? [])
    .filter(({ manual, path }) => !manual && (path ?? coreSettings.get().autoStatuses))
    .filter(({ id }) => wanted.includes(id) !== model.actor.statuses.has(id))
    .map(({ id }) => ({ id, active: wanted.includes(id) }));
}

/** Makes the icons match the actor's data, whoever changed it. Every tab calls this; the writer alone acts. */
export async function syncStatuses(uuid: string): Promise<void> {
  const ledger = outOfStep(uuid).length > 0 ? ledgerAt(uuid) : null;
  if (!ledger) return;
  await desk()?.asWriter(ledger, async () => {
    for (const { id, active } of outOfStep(uuid))
      await modelAt(uuid, ActorModel)?.actor.toggleStatusEffect(id, { active });
  });
}
