// Words the distances that a card stores.
import { t } from "../foundry/i18n.ts";
import type { CardSource, Distance } from "../models/card.ts";
import { isUnseen, nameOn } from "./unseen.ts";
import type { Line } from "./view.ts";

/** Words a distance in the scene's units, with its band, such as "30 ft, Close". */
export function distanceText(scope: string, { distance, units, band }: Omit<Distance, "uuid" | "name">): string {
  const length = `${distance.toLocaleString(game.i18n.lang)}\u00a0${units}`;
  return band ? `${length}, ${t(`QUINTE.${scope}.ranges.${band}`)}` : length;
}

/** Words a target's distance as a sentence, which says if it is out of range. */
export function distanceNote(scope: string, each: Distance): string {
  return t(`QUINTE.core.distance.${each.beyond ? "beyond" : "at"}`, { name: each.name, at: distanceText(scope, each) });
}

/** Gives what a card says of its distances. A lone target's, or one out of range, is a note; the others are details. */
export function distancesView(scope: string, source: CardSource): { notes: string[]; lines: Line[] } {
  // A distance would tell where a hidden token stands.
  const all = isUnseen(source, source.actor?.uuid ?? "") ? [] : (source.distances ?? []);
  const known = all
    .filter(({ uuid }) => !isUnseen(source, uuid))
    .map((each) => ({ ...each, name: nameOn(source, each) }));
  const isNoted = ({ beyond }: Distance): boolean => all.length === 1 || !!beyond;
  return {
    notes: known.filter(isNoted).map((each) => distanceNote(scope, each)),
    lines: known.flatMap((each) => (isNoted(each) ? [] : { label: each.name, value: distanceText(scope, each) })),
  };
}
