// Words one outcome of an ability: on what result, what it does, for whom and for how long.
import { doingText, signedText } from "../../cards/abilities/words.ts";
import { nameOf, t } from "../../foundry/i18n.ts";
import { summonsByName } from "../../models/summons.ts";
import { abilityId, type Ability, type Held, type Outcome } from "../../rules/abilities/ability.ts";
import { adjustsNow } from "../../rules/abilities/applies.ts";
import { wordIn } from "../../rules/abilities/words.ts";
import { changeValue } from "../../rules/effect.ts";
import { isMoment } from "../../rules/moments.ts";
import { changeText, untilText } from "../effects/words.ts";
import { formulaText } from "./formula-text.ts";
import type { Lexicon } from "./lexicon.ts";
import { clauses, listOf, say, sayIfKnown, small } from "./say.ts";

/** Holds an ability with what its sentence needs of its item. */
export type Worded = Pick<Held, "ability" | "name" | "siblings">;

function spanText({ span, unit }: Outcome, words: Lexicon): string[] {
  const label = span.trim() && words.clock?.units.find(({ size }) => size === unit)?.label;
  if (!label) return [];
  const count = formulaText(span, words.names);
  // A unit's key ends with its name, such as "hour".
  const key = `spans.${label.replace(/.*\./, "")}.${count === "1" ? "one" : "other"}`;
  return [sayIfKnown(key, { count }) ?? say("span", { count, unit: small(t(label)) })];
}

/** Words how long an outcome lasts. Empty if nothing ends it. */
function durationText(outcome: Outcome, words: Lexicon): string {
  const moments = outcome.until
    .filter(isMoment)
    .map((moment) => (outcome.to === "self" ? sayIfKnown(`untilYou.${moment}`) : null) ?? small(untilText(moment)));
  return listOf([...spanText(outcome, words), ...moments], "disjunction");
}

function changesText({ changes }: Outcome, { keys, names }: Lexicon): string {
  const worded = changes.map(({ key, type, value }) => {
    const target = keys.target(key);
    const plain = changeValue(value);
    const isFormula =
      typeof plain === "string" && typeof target === "object" && target?.kind !== "words" && target?.kind !== "flag";
    if (!isFormula || !game.i18n.has(`QUINTE.core.effects.worded.${type}`))
      return changeText({ key, type, value: plain }, keys);
    const text = formulaText(value, names);
    const signed = type === "add" ? signedText(text) : text;
    return t(`QUINTE.core.effects.worded.${type}`, { label: keys.labels.get(key) ?? key, value: signed });
  });
  return listOf(worded, "conjunction");
}

function whatText(outcome: Outcome, { name, siblings }: Worded, words: Lexicon): string {
  const { kind, what, options } = outcome;
  if (kind === "effect" && outcome.changes.length > 0) return changesText(outcome, words);
  if (kind === "grant") {
    const given = siblings.filter((each, index) => options.includes(abilityId(each, index)));
    const names = [...new Set(given.map((each) => each.name || name))];
    return say("grant", { name: listOf(names, "conjunction") || name });
  }
  const amount = formulaText(outcome.amount.trim() || "1", words.names);
  return doingText(words.scope, {
    kind,
    what,
    amount,
    options,
    name: outcome.name.trim() || (summonsByName(outcome) ? what : name),
  });
}

/** Words what an outcome does, and to whom. */
function doesText(outcome: Outcome, worded: Worded, words: Lexicon): string {
  const { kind, what } = outcome;
  const to = outcome.to === "subject" && worded.ability.whose === "own" ? "self" : outcome.to;
  const text = whatText(outcome, worded, words);
  if (kind === "condition" || kind === "cure") {
    const condition = nameOf(wordIn(words.rules.conditions, what) ?? { name: what });
    return sayIfKnown(`${kind}.${to}`, { condition }) ?? text;
  }
  if (kind === "tokens" || kind === "summon" || adjustsNow(outcome)) return text;
  const harms = kind === "impact" && wordIn(words.rules.impacts, what)?.harms;
  return sayIfKnown(`${harms ? "to" : "for"}.${to}`, { text }) ?? text;
}

/** Words the result that an outcome waits for. Empty where nothing is rolled, since a success then goes without saying. */
function resultText(outcome: Outcome, { roll, resist, when }: Ability, words: Lexicon): string {
  const { on, to } = outcome;
  if (on === "always" || adjustsNow(outcome)) return "";
  if (on === "failure" || on === "resisted") return say(`on.${on}`);
  if (on !== "success") return say("on.other", { result: words.values("result").get(on) ?? on });
  if (resist && to === "targets") return say("on.unresisted");
  return roll || when === "beforeRoll" || (when === "always" && to === "targets") ? say("on.success") : "";
}

/** Words an outcome whole, such as "on a success, 1d6 damage to the targets". */
export function outcomeText(outcome: Outcome, worded: Worded, words: Lexicon): string {
  const { kind, rolls, later } = outcome;
  const kinds = kind === "adjust" ? rolls.map((each) => words.values("roll").get(each) ?? each) : [];
  return clauses(
    resultText(outcome, worded.ability, words),
    doesText(outcome, worded, words),
    kinds.length > 0 ? say("if.roll", { list: listOf(kinds, "disjunction") }) : "",
    later === "next" || later === "one" ? say(`later.${later}`) : "",
    durationText(outcome, words),
  );
}
