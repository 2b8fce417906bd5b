// The common abilities that the editor starts from, filled in with a ruleset's first fitting word.
import { newAbility, type Ability, type Outcome, type Stage } from "../../../rules/abilities/ability.ts";
import type { Lexicon } from "../lexicon.ts";
import { firstOutcome } from "./draft.ts";

/** Lists the patterns that a ruleset has the words for, by id. */
export function patternsOf(words: Lexicon): Map<string, Ability> {
  const { adjustments, impacts } = words.rules;
  const first = (kind: string, ids: string[]): Outcome | undefined =>
    ids[0] ? firstOutcome(`${kind}:${ids[0]}`, words) : undefined;
  const adjusting = (stage: Stage): Outcome | undefined =>
    first(
      "adjust",
      Object.keys(adjustments).filter((id) => adjustments[id]?.at.includes(stage)),
    );
  const impact = (harms: boolean): Outcome | undefined =>
    first(
      "impact",
      Object.keys(impacts).filter((id) => !!impacts[id]?.harms === harms),
    );
  const effect = firstOutcome("effect", words);
  const all: [id: string, when: string, outcome: Outcome | undefined][] = [
    ["bonus", "beforeRoll", adjusting("beforeRoll")],
    ["harm", "use", impact(true)],
    ["help", "use", impact(false)],
    ["boost", "use", { ...effect, until: ["scene"] }],
    ["passive", "always", effect],
    ["second", "afterRoll", adjusting("afterRoll")],
    ["guard", "damage", adjusting("damage")],
  ];
  return new Map(
    all.flatMap(([id, when, outcome]) => (outcome ? [[id, newAbility({ when, outcomes: [outcome] })]] : [])),
  );
}
