import { modifierLines } from "../../../core/cards/view.ts";
import { signed, t } from "../../../core/foundry/i18n.ts";
import type { Modifier } from "../../../core/rules/modifier.ts";
import { commit } from "../../../core/ui/editing.ts";
import type { ActorSheetDefinition } from "../../../core/ui/sheet-definition.ts";
import { itemRow, meter, sourcesText, type ItemRowContext, type MeterContext } from "../../../core/ui/sheet-parts.ts";
import { DaggerheartConsumable } from "../models/abilities.ts";
import type { DaggerheartCreature } from "../models/creature.ts";
import { settings, spotlightPool } from "../models/settings.ts";
import { severitySteps } from "../rules/damage.ts";
import { CONDITIONS, type Condition } from "../rules/harm.ts";

interface SeverityStep {
  id: string;
  from: number;
  label: string;
  marks: string;
  why: string;
}

/** What the Attack and damage buttons show. */
export interface StrikeButtons {
  /** The id of the rollable that the Attack button rolls. */
  rollable: string;
  toHit: string;
  why: string;
  formula: string;
  /** The effects that the formula includes. */
  damageWhy: string;
}

/** A number in a sheet's header. */
export interface HeaderStat {
  label: string;
  value: number;
  why?: string;
}

/** What both sheets give their templates. */
export interface CreatureContext {
  hitPoints: MeterContext;
  stress: MeterContext;
  scale: SeverityStep[];
  inSpotlight: boolean;
  conditions: { id: Condition; on: boolean }[];
  experiences: string[];
  defences: string[];
  /** What is taken off all damage, with its sources. */
  reduction: HeaderStat | null;
  consumables: ItemRowContext[];
}

/** Lists each step of the damage scale: the damage that reaches it, and the Hit Points that it marks. */
function scale(actor: DaggerheartCreature): SeverityStep[] {
  return Object.entries(severitySteps(actor.defence.thresholds, settings.get())).flatMap(([id, from], index) =>
    from === null
      ? []
      : {
          id,
          from,
          label: t(`QUINTE.daggerheart.severities.${id}`),
          marks: t("QUINTE.daggerheart.sheet.marks", { count: index + 1 }),
          why: id === "major" || id === "severe" ? sourcesText(actor.sourcesOf(`thresholds.${id}`)) : "",
        },
  );
}

/** Words the parts of a roll's modifier, for a tooltip. */
export function bonusesText(bonuses: readonly Modifier[]): string {
  return modifierLines(bonuses)
    .map(({ label, value }) => `${label} ${value}`)
    .join(", ");
}

/** Gives what both sheets show. */
export function creatureContext(actor: DaggerheartCreature): CreatureContext {
  const tags = (key: "resistances" | "immunities"): string[] =>
    actor[key].map((type) => t(`QUINTE.daggerheart.sheet.${key}`, { type: t(`QUINTE.daggerheart.types.${type}`) }));
  const { reduction } = actor.asTarget;
  return {
    hitPoints: meter(actor, "hitPoints.value", { pips: true }),
    stress: meter(actor, "stress.value", { pips: true }),
    scale: scale(actor),
    inSpotlight: spotlightPool.state.holder === actor.ref.uuid,
    conditions: CONDITIONS.map((id) => ({ id, on: actor.conditions[id] })),
    experiences: actor.experiences.map(({ name, value }) => `${name} ${signed(value)}`),
    defences: [...tags("resistances"), ...tags("immunities")],
    reduction: reduction
      ? {
          label: t("QUINTE.daggerheart.bonuses.reduction"),
          value: reduction,
          why: bonusesText(actor.bonusesTo("reduction")),
        }
      : null,
    consumables: actor.itemsOf(DaggerheartConsumable).map(itemRow),
  };
}

/** The buttons of both sheets that only edit the actor. */
export const creatureActions: ActorSheetDefinition<DaggerheartCreature>["actions"] = {
  condition(actor, { data }) {
    const name = CONDITIONS.find((each) => each === data.condition);
    return name && commit(actor, { path: `conditions.${name}`, edit: { to: !actor.conditions[name] } });
  },
};
