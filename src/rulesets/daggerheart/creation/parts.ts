// What several pages of guided creation share.
import { t } from "../../../core/foundry/i18n.ts";
import type { ItemModel } from "../../../core/models/item.ts";
import { hash } from "../../../core/rules/hash.ts";
import { withValues } from "../../../core/rules/paths.ts";
import { folded } from "../../../core/rules/typed-input.ts";
import type { CreationStep } from "../../../core/ruleset/creation/step.ts";
import type { DaggerheartClass, DaggerheartSubclass } from "../models/abilities.ts";
import { DaggerheartCharacter } from "../models/character.ts";

/** The options of a list from which one entry is picked. */
export const ONE = { single: true };

/** What the first page settles. */
export interface ClassChoice {
  level: number;
  characterClass?: DaggerheartClass;
  subclass?: DaggerheartSubclass;
}

/** Gives one of guided creation's texts. */
export function word(key: string, position = 0): string {
  return t(`QUINTE.daggerheart.creation.${key}`, { position });
}

/** Finds the entries that go by one of these names, in any language. */
export function named<M extends ItemModel>(among: readonly M[], ...names: (string | undefined)[]): M[] {
  const wanted = names.flatMap((name) => (name?.trim() ? folded(name) : []));
  return among.filter(({ localName, item }) => [localName, item.name].some((name) => wanted.includes(folded(name))));
}

/** Builds the character that some pages would give, to read its numbers. It is never stored. */
export function previewOf(steps: readonly Pick<CreationStep, "system" | "items">[]): DaggerheartCharacter | null {
  const values = Object.fromEntries(steps.flatMap(({ system = {} }) => Object.entries(system)));
  const items = steps.flatMap((step) => step.items ?? []).map((item, index) => ({ ...item, _id: hash(String(index)) }));
  const data: object = { name: "–", type: "daggerheartCharacter", system: withValues({}, values), items };
  const system: unknown = new Actor.implementation(data as Actor.CreateData).system;
  return system instanceof DaggerheartCharacter ? system : null;
}
