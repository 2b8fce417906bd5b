import { signed, t } from "../../../core/foundry/i18n.ts";
import { itemRow, type ItemRowContext } from "../../../core/ui/sheet-parts.ts";
import type { RddActor } from "../models/actor.ts";
import { careText } from "../models/describe.ts";
import { RddIll } from "../models/items.ts";
import { LEVELS, WOUNDS, woundsOf, type Level, type Wound } from "../rules/body.ts";
import { freeSlot } from "../rules/health.ts";
import { fatigueGrid, type FatigueGrid } from "./fatigue-grid.ts";

/** The place of one wound. An empty one has no state. */
interface Slot {
  state?: "open" | "stable";
  text?: string;
  path?: string;
}

/** What the sheet draws of wounds, illnesses and fatigue. */
export interface HealthContext {
  woundLevels: { level: Level; label: string; plural: string; count: string; slots: Slot[]; free: boolean }[];
  /** `veil` labels the GM's button that names an illness or hides it. */
  ills: (ItemRowContext & { concealed: boolean; veil: string })[];
  fatigue: FatigueGrid;
}

function slotOf(wound: Wound | undefined): Slot {
  return wound ? { state: wound.treated ? "stable" : "open", text: careText(wound), path: `wounds#${wound.id}` } : {};
}

function illRow(ill: RddIll): HealthContext["ills"][number] {
  const { points, malignite, remedy, trueName, concealed } = ill;
  const facts = [trueName, t("QUINTE.rdd.health.ill", { points, malignite, remedy: signed(remedy) })];
  return {
    ...itemRow(ill),
    tags: concealed ? [t("QUINTE.rdd.crafts.undiagnosed")] : facts.filter(Boolean),
    concealed,
    veil: game.user.isGM ? t(trueName ? "QUINTE.rdd.crafts.reveal" : "QUINTE.rdd.crafts.hide") : "",
  };
}

/** Builds the context of the Health tab. */
export function healthContext(actor: RddActor): HealthContext {
  return {
    woundLevels: LEVELS.map((level) => {
      const [wounds, { slots }] = [woundsOf(actor, level), WOUNDS[level]];
      return {
        level,
        label: t(`QUINTE.rdd.wounds.${level}`),
        plural: t(`QUINTE.rdd.sheet.levels.${level}`),
        count: `${wounds.length} / ${slots}`,
        slots: Array.from({ length: Math.max(slots, wounds.length) }, (_, index) => slotOf(wounds[index])),
        free: !!freeSlot(actor, level),
      };
    }),
    ills: actor.itemsOf(RddIll).map(illRow),
    fatigue: fatigueGrid(actor),
  };
}
