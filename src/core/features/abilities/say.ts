// The small words and joints of which an ability's sentence is made.
import { t, type Details } from "../../foundry/i18n.ts";

/** Translates one part of a sentence. */
export function say(key: string, details?: Details): string {
  return t(`QUINTE.core.abilities.say.${key}`, details);
}

/** Translates a part whose key holds a stored word. Undefined for a word that core does not know. */
export function sayIfKnown(key: string, details?: Details): string | undefined {
  return game.i18n.has(`QUINTE.core.abilities.say.${key}`) ? say(key, details) : undefined;
}

/** Gives a text a capital. */
export function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Takes a text's capital away. */
export function small(text: string): string {
  return text.charAt(0).toLowerCase() + text.slice(1);
}

/** Joins words with "and", or with "or". */
export function listOf(words: readonly string[], type: "conjunction" | "disjunction"): string {
  return words.length > 1 ? new Intl.ListFormat(game.i18n.lang, { type }).format(words) : (words[0] ?? "");
}

/** Joins clauses with commas, leaving out the empty ones. */
export function clauses(...parts: string[]): string {
  return parts.filter(Boolean).join(", ");
}
