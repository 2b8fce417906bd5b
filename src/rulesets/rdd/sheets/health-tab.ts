import { numeral, signed, t } from "../../../core/foundry/i18n.ts";
import { sum } from "../../../core/rules/track.ts";
import { itemRow, type ItemRowContext } from "../../../core/ui/sheet-parts.ts";
import type { RddActor } from "../models/actor.ts";
import { woundText } from "../models/describe.ts";
import { RddIll } from "../models/items.ts";
import { settings } from "../models/settings.ts";
import { LEVELS, WOUNDS, woundsOf, type Level, type Wound } from "../rules/body.ts";
import { fatigueSegments, segmentMalus } from "../rules/character.ts";
import { freeSlot } from "../rules/health.ts";
import { worstFirst } from "../rules/remedies.ts";

/** What the sheet draws of wounds, illnesses and fatigue. */
export interface HealthContext {
  slots: { level: Level; label: string; count: string; marks: boolean[]; free: boolean }[];
  wounds: (Wound & { path: string; text: string })[];
  /** `veil` labels the GM's button that names an illness or hides it. */
  ills: (ItemRowContext & { concealed: boolean; veil: string })[];
  /** False while fatigue is not counted. */
  segments: { boxes: { number: number; on: boolean }[]; malus: string }[] | false;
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
  const segments = fatigueSegments(actor.derived.endurance);
  return {
    slots: LEVELS.map((level) => ({
      level,
      label: t(`QUINTE.rdd.wounds.${level}`),
      count: `${woundsOf(actor, level).length} / ${WOUNDS[level].slots}`,
      marks: Array.from({ length: WOUNDS[level].slots }, (_, index) => index < woundsOf(actor, level).length),
      free: !!freeSlot(actor, level),
    })),
    wounds: worstFirst(actor.wounds).map((wound) => ({ ...wound, path: `wounds#${wound.id}`, text: woundText(wound) })),
    ills: actor.itemsOf(RddIll).map(illRow),
    segments:
      settings.get().fatigue &&
      segments.map((size, index) => {
        const before = sum(segments.slice(0, index));
        const boxes = Array.from({ length: size }, (_, box) => ({
          number: before + box + 1,
          on: before + box < actor.fatigue,
        }));
        return { boxes, malus: numeral(segmentMalus(index + 1)) };
      }),
  };
}
