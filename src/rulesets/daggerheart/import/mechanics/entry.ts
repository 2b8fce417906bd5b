// An entry of the table is written as small parts, which are merged here into whole abilities.
import {
  newAbility,
  TOKENS,
  type Ability,
  type NewAbility,
  type Outcome,
  type Tokens,
} from "../../../../core/rules/abilities/ability.ts";
import { conform } from "../../../../core/rules/schema.ts";
import { bare } from "./fingerprint.ts";

/** Holds an outcome, with the abilities that it grants written inside it. */
export type Doing = Partial<Outcome> & { grants?: Part[] };

/** Holds some fields of an ability. `label` tells it from the others of its entry, and follows the entry's name. */
export type Part = Omit<NewAbility, "outcomes"> & { outcomes?: Doing[]; label?: string };

/** Holds an entry's abilities, and its tokens if it keeps any. */
export type Entry = readonly (Part | { tokens: Partial<Tokens> })[];

/** Holds entries by key. A key is a name, then "#" before the fingerprint of each known wording. */
export type Table = Readonly<Record<string, Entry>>;

/** Holds what makes one feature or card play. A passive number is an ability that is always on. */
export interface Mechanics {
  abilities: Ability[];
  tokens: Tokens | null;
}

/** Stands in a test for the name of the entry's nearest ability before it that has a roll. */
export const LAST_ROLL = "^";

/** Merges parts. A text is a label. */
export function merged(parts: readonly (Part | string)[]): Part {
  return parts.reduce<Part>((whole, given) => {
    const part = typeof given === "string" ? { label: given } : given;
    return {
      ...whole,
      ...part,
      if: [...(whole.if ?? []), ...(part.if ?? [])],
      cost: { ...whole.cost, ...part.cost },
      outcomes: [...(whole.outcomes ?? []), ...(part.outcomes ?? [])],
    };
  }, {});
}

/** Makes an entry whole. Each id starts with its name, so that several features can share an item. */
export function mechanicsFrom(entryName: string, entry: Entry): Mechanics {
  const abilities: Ability[] = [];
  const add = ({ label, outcomes = [], if: tests = [], ...part }: Part): string => {
    const made = outcomes.map(({ grants, ...outcome }) =>
      grants ? { ...outcome, options: grants.map((each) => add({ ...each, granted: true })) } : outcome,
    );
    const rolled = abilities.findLast(({ roll }) => roll)?.name ?? entryName;
    const named = tests.map((test) => (test.values?.[0] === LAST_ROLL ? { ...test, values: [rolled] } : test));
    const [id, name] = [`${bare(entryName)}${abilities.length}`, label ? `${entryName} (${label})` : entryName];
    abilities.push(newAbility({ id, name, ...part, if: named, outcomes: made }));
    return id;
  };
  let tokens: Tokens | null = null;
  for (const each of entry) {
    if ("tokens" in each) tokens = conform(TOKENS, each.tokens);
    else add(each);
  }
  return { abilities, tokens };
}
