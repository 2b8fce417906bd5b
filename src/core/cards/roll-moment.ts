import type { Moment } from "../rules/moments.ts";
import type { Card } from "./card.ts";

/** Serves as the `ends` of a roll's card. A card that carries the same roll to other targets is no new roll. */
export function endsRoll({ actor, source }: Pick<Card, "actor" | "source">): [Moment, string][] {
  return source.link?.mode === "extend" ? [] : [["roll", actor.uuid]];
}
