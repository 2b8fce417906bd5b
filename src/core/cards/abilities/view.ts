import { t } from "../../foundry/i18n.ts";
import type { Played } from "../../models/played.ts";
import { seesNumbers } from "../../models/visibility.ts";
import type { Card } from "../card.ts";
import type { CardView } from "../view.ts";
import { resistanceOf, situationOf, targetsOf } from "./reach.ts";

function diceOn({ name, landings }: Played): NonNullable<CardView["dice"]> {
  const dice = landings.flatMap(({ amount, faces = [] }) => {
    const sides = (amount?.dice ?? []).flatMap(({ count, sides: each }) => Array<number>(count).fill(each));
    return faces.map((face, at) => ({ face, sides: sides[at] ?? 0 }));
  });
  return dice.length > 0 ? [{ label: name, dice }] : [];
}

function resistNotes(card: Card, played: Played, index: number): string[] {
  return (played.resist ? targetsOf(situationOf(card), played) : []).flatMap((target) => {
    const reply = resistanceOf(card, index, target);
    const success = reply?.header.readable && reply.header.whisper.length === 0 ? situationOf(reply).success : null;
    return typeof success === "boolean"
      ? t(`QUINTE.core.abilities.${success ? "resists" : "yields"}`, { name: target.name })
      : [];
  });
}

/** Adds to a card's view the abilities that took part, their dice, and who resisted. */
export function withAbilities(card: Card, view: CardView): CardView {
  const { abilities } = card;
  if (abilities.length === 0) return view;
  const shown = abilities.filter(({ owner }) => owner.uuid === card.actor.uuid || seesNumbers(owner.uuid));
  const names = shown.map(({ name }) => name).filter((name) => !view.title.includes(name));
  const failed = situationOf(card).success === false;
  // The dice of what a failure prevents would only confuse.
  const counted = shown.map((each) => ({
    ...each,
    landings: each.landings.filter(({ kind, on }) => kind === "adjust" || !failed || on !== "success"),
  }));
  const dice = [...(view.dice ?? []), ...counted.flatMap(diceOn)];
  return {
    ...view,
    ...(dice.length > 0 && { dice }),
    notes: [
      ...(names.length > 0 ? [t("QUINTE.core.abilities.with", { names: [...new Set(names)].join(", ") })] : []),
      ...(view.notes ?? []),
      ...abilities.flatMap((each, index) => resistNotes(card, each, index)),
    ],
  };
}
