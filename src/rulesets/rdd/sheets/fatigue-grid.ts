import { numeral, t } from "../../../core/foundry/i18n.ts";
import type { RddActor } from "../models/actor.ts";
import { settings } from "../models/settings.ts";
import { fatigueMalus, fatigueSegments, segmentMalus } from "../rules/character.ts";

/** A longer track is not drawn: its boxes would be too thin to click. */
const MOST_ENDURANCE = 60;

/** What `rdd/fatigue` draws: a row for each malus, of three segments or of one. */
export interface FatigueGrid {
  /** False while only the fatigue of travel is counted, which the grid then shows. */
  counted: boolean;
  path: string;
  label: string;
  /** The grid's CSS columns: three segments, with a gap between them. */
  columns: string;
  rows: { malus: string; reached: boolean }[];
  boxes: { number: number; on: boolean; malus: string; row: number; column: number }[];
}

/** Lays out an actor's fatigue as the game's paper sheet does. */
export function fatigueGrid(actor: RddActor): FatigueGrid {
  const counted = settings.get().fatigue;
  const path = counted ? "fatigue" : "marchFatigue";
  const [ticked, { endurance }] = [actor[path], actor.derived];
  const segments = endurance > MOST_ENDURANCE ? [] : fatigueSegments(endurance);
  const maluses = segments.map((_, index) => segmentMalus(index + 1));
  const widest = Math.max(1, ...segments);
  const places = segments.flatMap((size, index) => {
    const malus = segmentMalus(index + 1);
    const first = (index - maluses.indexOf(malus)) * (widest + 1) + 1;
    return Array.from({ length: size }, (_, box) => ({ malus: numeral(malus), row: 1 - malus, column: first + box }));
  });
  return {
    counted,
    path,
    label: t(`QUINTE.rdd.fields.${path}`),
    columns: Array<string>(3).fill(`repeat(${widest}, minmax(0, 1fr))`).join(" 3px "),
    rows: [...new Set(maluses)].map((malus) => ({
      malus: numeral(malus),
      reached: malus < 0 && malus === fatigueMalus(endurance, ticked),
    })),
    boxes: places.map((place, index) => ({ ...place, number: index + 1, on: index < ticked })),
  };
}
