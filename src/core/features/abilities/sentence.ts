// Makes an ability's sentence from its data, in the reader's language.
import { costText, doingText } from "../../cards/abilities/words.ts";
import { nameOf, t } from "../../foundry/i18n.ts";
import {
  abilityId,
  momentOf,
  STAGES,
  TESTS,
  WHENS,
  WHOSE,
  type Ability,
  type Condition,
  type Outcome,
  type Tokens,
} from "../../rules/abilities/ability.ts";
import { adjustsNow } from "../../rules/abilities/applies.ts";
import { withoutRoll } from "../../rules/abilities/play.ts";
import { changeValue } from "../../rules/effect.ts";
import { isMoment } from "../../rules/moments.ts";
import { changeText, untilText } from "../effects/words.ts";
import { formulaText } from "./formula-text.ts";
import type { Lexicon } from "./lexicon.ts";

const say = (key: string, details?: Record<string, string | number>): string =>
  t(`QUINTE.core.abilities.say.${key}`, details);
const isAmong = (words: readonly string[], word: string): boolean => words.includes(word);
const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
const small = (text: string): string => text.charAt(0).toLowerCase() + text.slice(1);

function listOf(words: readonly string[], type: "conjunction" | "disjunction"): string {
  return new Intl.ListFormat(game.i18n.lang, { type }).format(words);
}

/** Words when an ability comes into play. */
export function whenText({ when, whose }: Pick<Ability, "when" | "whose">): string {
  if (!isAmong(WHENS, when)) return when;
  return isAmong(STAGES, when) && isAmong(WHOSE, whose)
    ? say(`stages.${when}.${whose}`)
    : say(`when.${isAmong(STAGES, when) ? "use" : when}`);
}

function testText({ on, values, not }: Condition, words: Lexicon): string {
  const labels = words.values(on);
  const [value = "", least = "1"] = values.map((each) => formulaText(each, words.names));
  const list = listOf(
    values.map((each) => labels.get(each) ?? each),
    "disjunction",
  );
  if (!isAmong(TESTS, on) || (values.length === 0 && on !== "withItem")) return list;
  return say(`${not ? "unless" : "if"}.${on}`, { list, value, least });
}

/** Words how long an outcome lasts. Empty if nothing ends it. */
function durationText({ until, span, unit }: Outcome, { clock, names }: Lexicon): string {
  const label = clock?.units.find(({ size }) => size === unit)?.label;
  const time = span.trim() && label ? [say("span", { count: formulaText(span, names), unit: small(t(label)) })] : [];
  return listOf([...time, ...until.filter(isMoment).map((moment) => small(untilText(moment)))], "disjunction");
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
    const signed = type === "add" && !text.startsWith("−") ? `+${text}` : text;
    return t(`QUINTE.core.effects.worded.${type}`, { label: keys.labels.get(key) ?? key, value: signed });
  });
  return worded.join(", ");
}

/** Holds an ability with what its sentence needs of its item. */
export interface Worded {
  ability: Ability;
  name: string;
  siblings: readonly Ability[];
}

function doesText(outcome: Outcome, { name, siblings }: Worded, words: Lexicon): string {
  const { kind, what, options, rolls } = outcome;
  if (kind === "effect" && outcome.changes.length > 0) return changesText(outcome, words);
  const given = siblings.filter((each, index) => kind === "grant" && options.includes(abilityId(each, index)));
  const own = outcome.name.trim() || given.map((each) => each.name || name).join(", ") || name;
  const amount = formulaText(outcome.amount.trim() || "1", words.names);
  const text = doingText(words.scope, { kind, what, amount, options, name: own });
  const kinds = rolls.map((each) => words.values("roll").get(each) ?? each);
  return kind === "adjust" && kinds.length > 0 ? `${text} (${listOf(kinds, "disjunction")})` : text;
}

function outcomeText(outcome: Outcome, worded: Worded, words: Lexicon): string {
  const { kind, to, on, later } = outcome;
  const { roll, resist, when } = worded.ability;
  const known = ["success", "failure", "resisted"].includes(on);
  const follows =
    on !== "always" &&
    (!!(roll ?? resist) || on !== "success" || when === "beforeRoll" || (when === "always" && to === "targets"));
  const result =
    !follows || adjustsNow(outcome)
      ? ""
      : known
        ? say(`on.${on === "success" && resist ? "unresisted" : on}`)
        : say("on.other", { result: words.values("result").get(on) ?? on });
  const receiver =
    to !== "self" && kind !== "tokens" && !adjustsNow(outcome) && game.i18n.has(`QUINTE.core.abilities.say.to.${to}`)
      ? say(`to.${to}`)
      : "";
  const often = later === "next" || later === "one" ? say(`later.${later}`) : "";
  const does = [doesText(outcome, worded, words), often, durationText(outcome, words)].filter(Boolean).join(", ");
  const lead = [result, receiver].filter(Boolean).join(", ");
  return lead ? say("colon", { lead, text: does }) : does;
}

function rollText(what: readonly string[], difficulty: string, { rollables }: Lexicon): string {
  const parts = what.map((id) => nameOf(rollables.find((each) => each.id === id) ?? { name: id }));
  const roll = parts.join(" + ") || t("QUINTE.core.request.any");
  return difficulty ? say("against", { roll, difficulty }) : roll;
}

/** Words a period, such as "per long rest". */
function perText(per: string): string {
  const moment = momentOf(per);
  return say(`per.${moment && moment !== "roll" && moment !== "hit" ? moment : "never"}`);
}

function usesText({ uses }: Ability, { names }: Lexicon): string {
  if (!uses) return "";
  const per = perText(uses.per);
  return uses.formula.trim()
    ? say("usesOf", { count: formulaText(uses.formula, names), per })
    : say(`uses.${uses.max === 1 ? "one" : "other"}`, { count: uses.max, per });
}

/** Words an ability whole: when, at what cost, with what roll, to what end and how often. */
export function sentenceOf(worded: Worded, words: Lexicon): string {
  const { ability } = worded;
  const { roll, resist, repeat, when } = ability;
  const tests = ability.if.map((test) => testText(test, words)).filter(Boolean);
  const lead = [ability.granted ? say("granted") : "", whenText(ability), ...tests].filter(Boolean).join(", ");
  const cost = costText(words.scope, ability.cost);
  const outcomes = when === "use" && !roll ? withoutRoll(ability, ability.outcomes) : ability.outcomes;
  const [first = say("nothing"), ...more] = [
    ...(roll
      ? [
          say("roll", {
            roll: rollText(
              roll.what,
              roll.difficulty === null ? "" : formulaText(String(roll.difficulty), words.names),
              words,
            ),
          }),
        ]
      : []),
    ...(resist
      ? [
          say("resist", {
            roll: rollText(resist.what, resist.difficulty.trim() && formulaText(resist.difficulty, words.names), words),
          }),
        ]
      : []),
    ...outcomes.map((outcome) => outcomeText(outcome, worded, words)),
  ];
  const price =
    cost && (repeat.trim() ? say("repeated", { cost, most: formulaText(repeat, words.names) }) : say("cost", { cost }));
  const sentences = [say("colon", { lead, text: first }), ...more, price, usesText(ability, words)];
  return sentences
    .filter(Boolean)
    .map((each) => `${capital(each)}.`)
    .join(" ");
}

/** Words the tokens or dice that an item keeps. */
export function tokensText({ max, full, per, sides }: Tokens, { names }: Lexicon): string {
  const kept = sides.trim() ? say("tokens.dice", { sides: formulaText(sides, names) }) : say("tokens.plain");
  const count = max.trim() ? say(full ? "tokens.full" : "tokens.most", { kept, count: formulaText(max, names) }) : kept;
  return `${capital(momentOf(per) ? say(full ? "tokens.refilled" : "tokens.cleared", { text: count, when: small(whenText({ when: momentOf(per) ?? "", whose: "own" })) }) : count)}.`;
}
