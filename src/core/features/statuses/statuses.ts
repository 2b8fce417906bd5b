import { t } from "../../foundry/i18n.ts";
import { coreSettings } from "../../foundry/settings.ts";
import { ActorModel } from "../../models/actor.ts";
import { recordOf } from "../../models/effects.ts";
import { actorAt, modelAt } from "../../models/lookup.ts";
import { isTimed, type EffectRecord } from "../../rules/effect.ts";
import { refuse, type Refusal } from "../../rules/refusal.ts";
import { allRulesets } from "../../ruleset/registry.ts";
import type { Ruleset } from "../../ruleset/ruleset.ts";
import { journalledAt } from "../../writes/journalled.ts";
import { coordinator } from "../../writes/submit.ts";

/** Adds a ruleset's statuses to Foundry's list. A token's HUD offers them for that ruleset's actors only. */
function addStatuses({ statuses = [], actors }: Ruleset): void {
  for (const { id, name, icon } of statuses) {
    // A condition may have two statuses, one set by hand and one derived. The HUD offers the first.
    const isFirst = statuses.find((each) => each.name === name)?.id === id;
    const hud = isFirst && { actorTypes: Object.keys(actors) as Actor.SubType[] };
    CONFIG.statusEffects.push({ id, name, img: `systems/quinte/assets/${icon}`, hud });
  }
}

/**
 * Replaces Foundry's statuses with the rulesets'. Those that Foundry itself acts on stay, out of the HUD: its combat
 * tracker toggles one, and its vision reads others.
 */
export function registerStatuses(): void {
  const special = Object.values(CONFIG.specialStatusEffects);
  const kept = CONFIG.statusEffects.filter(({ id }) => special.includes(id));
  Object.assign(CONFIG, { statusEffects: kept.map((each) => ({ ...each, hud: false })) });
  allRulesets().forEach(addStatuses);
}

/** Lists the ids of a ruleset's statuses whose icons follow the sheet. */
function followed(scope: string): string[] {
  const { statuses = [] } = allRulesets().find(({ id }) => id === scope) ?? {};
  return statuses
    .filter(({ manual, path }) => !manual && (path ?? coreSettings.get().autoStatuses))
    .map(({ id }) => id);
}

/** Refuses to turn a status on or off against what the actor's data says, since its icon would go back at once. */
export function cannotToggle(model: ActorModel, id: string, active: boolean): Refusal | null {
  if (!followed(model.scope).includes(id) || model.statuses().includes(id) === active) return null;
  return refuse("followsSheet", { name: t(CONFIG.statusEffects.find((each) => each.id === id)?.name ?? id) });
}

/** Tells whether an effect is only the icon of a status that follows the sheet. One that does more is a user's own. */
export function isMarker(effect: EffectRecord, scope: string): boolean {
  const [status = "", ...others] = effect.statuses;
  return others.length === 0 && effect.changes.length === 0 && !isTimed(effect) && followed(scope).includes(status);
}

/** Lists the statuses that lack an icon, and the ids of the icons that the data no longer calls for. */
function mismatches(uuid: string): { missing: string[]; stale: string[] } {
  const model = modelAt(uuid, ActorModel);
  if (!model) return { missing: [], stale: [] };
  const { actor, scope } = model;
  const wanted = model.statuses();
  const unwanted = actor.effects.filter(({ statuses }) => [...statuses].some((id) => !wanted.includes(id)));
  return {
    missing: followed(scope).filter((id) => wanted.includes(id) && !actor.statuses.has(id)),
    stale: unwanted.map(recordOf).flatMap((effect) => (isMarker(effect, scope) ? [effect.id] : [])),
  };
}

/** Makes the icons match the actor's data, whoever changed it. Every tab calls this; the writer alone acts. */
export async function syncStatuses(uuid: string): Promise<void> {
  const journalled = Object.values(mismatches(uuid)).flat().length > 0 ? journalledAt(uuid) : null;
  if (!journalled) return;
  await coordinator()?.asWriter(journalled, async () => {
    const { missing, stale } = mismatches(uuid);
    if (stale.length > 0) await actorAt(uuid)?.deleteEmbeddedDocuments("ActiveEffect", stale);
    for (const id of missing) {
      // The data may have changed during the last write.
      if (mismatches(uuid).missing.includes(id)) await actorAt(uuid)?.toggleStatusEffect(id, { active: true });
    }
  });
}
