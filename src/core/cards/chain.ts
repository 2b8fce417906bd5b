// Follows the links between cards, for amending.
import type { Ref } from "../models/lookup.ts";
import type { Card } from "./card.ts";

/** Lists every card that was built on this one. */
export function followers(card: Card, except: readonly string[] = []): Card[] {
  const next = card.children().filter(({ id }) => !except.includes(id));
  return next.flatMap((child) => [child, ...followers(child)]);
}

/** Lists a roll's targets, with those that it was extended to afterwards. An amendment takes them all. */
export function withExtensions<D extends { targets: Ref[] }>(card: Card<D>): D["targets"] {
  const extensions = card.children().filter((each): each is Card<D> => each.source.link?.mode === "extend");
  const all = [card, ...extensions].flatMap(({ data }) => data.targets);
  return [...new Map(all.map((target) => [target.uuid, target])).values()];
}

/** Finds the card as it was first rolled. */
export function original(card: Card): Card {
  return card.replaced().at(-1) ?? card;
}

/** Tells whether another roll has already counted this one in, as a leader counts their helpers. */
export function wasGathered(card: Card): boolean {
  const { parent, source } = original(card);
  const step = parent?.kind.gathers;
  return !!step && step !== source.link?.step && !!parent.reply(step);
}

/** Tells whether a step is a target's answer to a roll or to its damage. It holds whatever the roll's numbers. */
export function isDefenceStep(step: string): boolean {
  return /^(targeted|damage)-/.test(step);
}

/** Lists the ids of the defences that were bought against a card. They stay paid, and count against its reroll. */
export function defencesOn(card: Card): string[] {
  const adjusts = ({ abilities }: Card): boolean =>
    abilities.some(({ landings }) => landings.some(({ kind }) => kind === "adjust"));
  return card
    .replies()
    .flatMap((each) => (isDefenceStep(each.source.link?.step ?? "") && adjusts(each) ? each.id : []));
}
