// Gives an item the abilities that its rules text describes.
import { textOf } from "../../../core/import/fields/html.ts";
import type { Draft } from "../../../core/import/importer.ts";
import type { Power } from "../../../core/import/power.ts";
import { FLAT_ABILITY } from "../rules/flat-ability.ts";
import { warnUnread } from "./features.ts";
import { readPower } from "./power/index.ts";

/** The stored fields that a rules text fills. */
export const PLAYED = ["abilities", "tokens"];

/** Tells whether a file states an item's abilities itself, so that its text is not read. */
export function statesAbilities(draft: Draft): boolean {
  const { extra = {} } = draft.kind.rules;
  const given = [...Object.keys(FLAT_ABILITY), "modifiers"].some((key) => key in extra && draft.get(key) !== undefined);
  return given || draft.mapped.has("abilities");
}

/** Adds a power to an item, and warns of the first rule that it leaves to the table. Gives its abilities' ids. */
export function addPower(draft: Draft, name: string, { abilities, tokens, stretches }: Power): string[] {
  if (abilities.length > 0) draft.append("abilities", ...abilities);
  if (tokens) draft.offer("tokens", tokens);
  warnUnread(draft, name, stretches.find(({ is }) => is === "unread")?.text);
  return abilities.map(({ id }) => id);
}

/** Reads one feature of an item, and gives the ids of its abilities. */
export function playFeature(draft: Draft, { name, words }: { name: string; words: string }): string[] {
  const own = name || draft.name;
  return addPower(draft, own, readPower(words, { name: own, type: draft.kind.type }));
}

/** Reads an item's whole description as its rules text. */
export function playDescription(draft: Draft): void {
  playFeature(draft, { name: draft.name, words: textOf(draft.prose) });
}
