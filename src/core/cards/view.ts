// What a card says, as plain text in the reader's language. The chat card and every export are drawn from it.
import { nameOf, signed, t } from "../foundry/i18n.ts";
import type { Modifier } from "../rules/modifier.ts";

/** Says how good a result is, which sets its colour. */
export type Tone = "critical" | "success" | "mixed" | "failure" | "neutral";

/** Describes one die on a card. */
export interface DieView {
  face: number;
  sides: number;
  tone?: Tone;
  /** What the die scored, in a character or a word, so that colour never speaks alone. */
  mark?: string;
  /** Rolled but not counted. */
  dropped?: boolean;
}

/** Describes one labelled value on a card or in a dialog. */
export interface Line {
  label: string;
  value: string;
  /** The UUID of an actor whose numbers this line gives away. */
  secret?: string;
  /** The figure decided the outcome, so a card shows it without being unfolded. */
  decides?: boolean;
}

/** Says how one of those who were asked for a roll has done. */
export interface Answer {
  name: string;
  text: string;
  tone?: Tone | "hidden";
}

/** Describes all that a card says. */
export interface CardView {
  title: string;
  subtitle?: string;
  /** Says what happened, and to whom. */
  sentence?: string;
  outcome?: { text: string; tone: Tone; detail?: string };
  dice?: { label?: string; dice: DieView[] }[];
  notes?: string[];
  /** For the chat only: an export takes its `lines`. */
  answers?: Answer[];
  /** The sum behind the outcome, folded away on the card. */
  lines?: Line[];
}

/** Adds to a card's view what has become of the card since it was posted. */
export interface StandingView extends CardView {
  /** Why the card does not hold as it was posted. It is read first. */
  standing?: string;
  /** The outcome does not count. */
  struck?: boolean;
}

/** Shows each modifier on a line of its own, with its sign. `about` names what it adds to, where that is not the roll. */
export function modifierLines(modifiers: readonly Modifier[], about = ""): Line[] {
  return modifiers.map((modifier) => ({
    label: [about, nameOf(modifier)].filter(Boolean).join(" · "),
    value: signed(modifier.value),
  }));
}

const MOST_NAMED = 4;

/** Adds the targets to a card's title, as in "Rifle → Sentry". A crowd is counted, and its rows name it. */
export function titleWithTargets(title: string, targets: readonly { name: string }[]): string {
  const names = targets.map(({ name }) => name).join(", ");
  const many = targets.length > MOST_NAMED && t("QUINTE.core.card.targets", { count: targets.length });
  return [title, many || names].filter(Boolean).join(" → ");
}
