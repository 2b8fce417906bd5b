// The controls that several dialogs share.
import { plural, t } from "../../../core/foundry/i18n.ts";
import { optionsOf, type Control, type Option } from "../../../core/ui/controls.ts";
import { diceText, type RollRequest } from "../cards/rolled.ts";
import { DURATIONS, type Aspect, type Until, type Wound } from "../models/aspects.ts";
import { attributName, type NpqCharacter } from "../models/character.ts";
import { aspectDice, invitedWound, type Picks } from "../models/makeup.ts";
import { offeredAspects } from "../models/offered-aspects.ts";
import { cardName } from "../models/shared-pools.ts";
import { ATTRIBUTS, isMental, SCORES, type Attribut } from "../rules/character.ts";
import { cardQualites, cardValue, type DeckCard } from "../rules/deck.ts";

/** Makes the option for an aspect or a wound, with its dice. */
export function aspectOption(each: Aspect | Wound): Option {
  return { value: each.id, label: each.name, hint: diceText(aspectDice(each)) };
}

/** Makes an option for each attribut, with the character's score. */
export function attributOptions(actor: NpqCharacter, attributs: readonly Attribut[] = ATTRIBUTS): Option[] {
  return attributs.map((value) => ({ value, label: attributName(value), hint: `${actor.score(value)}D` }));
}

/** Makes the controls that build a poignée. What is `fixed` is not the player's to change. */
export function pickControls(
  actor: NpqCharacter,
  picks: Picks,
  fixed: { attribut?: boolean; modifier?: boolean } = {},
): Control[] {
  const locked = actor.bonusAspects.filter(({ id }) => actor.sacrificed.includes(id));
  const aspects = [
    ...offeredAspects(actor).map(aspectOption),
    ...locked.map((each) => ({ ...aspectOption(each), hint: t("QUINTE.npq.sheet.locked"), disabled: true })),
  ];
  const attributs = attributOptions(actor, fixed.attribut ? [picks.attribut] : undefined);
  const wounds = actor.untreatedWounds.map(aspectOption);
  const controls: (Control | false)[] = [
    { kind: "select", name: "attribut", label: t("QUINTE.npq.fields.attribut"), options: attributs },
    aspects.length > 0 && { kind: "checks", name: "aspects", label: t("QUINTE.npq.roll.aspects"), options: aspects },
    !!invitedWound(actor, picks) && {
      kind: "choice",
      name: "wound",
      label: t("QUINTE.npq.roll.wound"),
      options: wounds,
    },
    !fixed.modifier && { kind: "number", name: "modifier", label: t("QUINTE.npq.roll.modifier"), min: -100, max: 100 },
  ];
  return controls.filter((control) => control !== false);
}

/** Makes the toggle that turns a physical roll into a mental one, or the reverse. */
export function natureControl({ attribut }: Picks): Control {
  const label = t(isMental(attribut, false) ? "QUINTE.npq.roll.physical" : "QUINTE.npq.roll.mental");
  return { kind: "toggle", name: "switched", label };
}

/** Makes an option for each card, with its value and qualités. */
export function cardOptions(cards: readonly DeckCard[]): Option[] {
  return cards.map(({ id }) => ({
    value: id,
    label: cardName(id),
    hint: `${cardValue(id)} · ${plural("QUINTE.npq.roll.qualites", cardQualites(cardValue(id)))}`,
  }));
}

/** Makes an option for each die of a roll, by its position. */
export function faceOptions({ faces }: RollRequest): { value: number; label: string }[] {
  return faces.map((face, value) => ({ value, label: String(face) }));
}

/** Makes the input for the name of an aspect or a wound. */
export function nameControl(): Control {
  return { kind: "text", name: "name", label: t("QUINTE.core.sheet.name") };
}

/** Makes the input for its score. */
export function scoreControl(): Control {
  return { kind: "number", name: "score", label: t("QUINTE.npq.fields.score"), ...SCORES };
}

/** Names how long a temporary aspect lasts. With `open`, it stays until it is removed. */
export type Duration = keyof typeof DURATIONS | "open";

/** Sets the duration that dialogs start from. */
export const USUAL_DURATION = "scene" as Duration;

/** Makes the choice of a duration, whose value is `lasts`. */
export function durationControl(): Control {
  const options = optionsOf("QUINTE.npq.temporary.durations", [...Object.keys(DURATIONS), "open"]);
  return { kind: "choice", name: "lasts", label: t("QUINTE.core.timers.when"), options };
}

/** Gives the moment that ends a duration. */
export function untilOf(lasts: Duration): Until | undefined {
  return lasts === "open" ? undefined : DURATIONS[lasts];
}
