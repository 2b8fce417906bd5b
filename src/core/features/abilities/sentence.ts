// Makes an ability's sentence from its data, in the reader's language.
import { costText } from "../../cards/abilities/words.ts";
import { nameOf, t } from "../../foundry/i18n.ts";
import { momentOf, PERIODS, type Ability, type Condition, type Tokens } from "../../rules/abilities/ability.ts";
import { withoutRoll } from "../../rules/abilities/play.ts";
import { wordIn } from "../../rules/abilities/words.ts";
import { difficultyName } from "../../ruleset/rolls.ts";
import { formulaText } from "./formula-text.ts";
import type { Lexicon } from "./lexicon.ts";
import { outcomeText, type Worded } from "./outcome-text.ts";
import { capital, clauses, listOf, say, sayIfKnown } from "./say.ts";

function whenText(when: string, whose = "own"): string {
  return sayIfKnown(`stages.${when}.${whose}`) ?? sayIfKnown(`when.${when}`) ?? when;
}

function testText({ on, values, not }: Condition, words: Lexicon): string {
  const key = `${not ? "unless" : "if"}.${on}`;
  if (on === "withItem") return say(key);
  if (values.length === 0) return "";
  if (on === "atLeast") {
    const [value = "", least = "1"] = values.map((each) => formulaText(each, words.names));
    return say(key, { value, least });
  }
  if (on === "result" && !not && ["success", "failure"].includes(values.join())) return say(`on.${values.join()}`);
  const labels = values.map((each) => words.values(on).get(each) ?? each);
  const list = listOf(labels, "disjunction");
  return sayIfKnown(key, { list }) ?? list;
}

/** Words when an ability comes into play, and on what conditions. */
function leadText({ when, whose, granted, if: tests }: Ability, words: Lexicon): string {
  const conditions = clauses(...tests.map((test) => testText(test, words)));
  return clauses(
    granted ? say("granted") : "",
    when === "always" && conditions ? "" : whenText(when, whose),
    conditions,
  );
}

/** Words a difficulty, by the game's own name for it if it has one. */
function difficultyText(formula: string, { rolls, names }: Lexicon): string {
  const [value, { min, max }] = [Number(formula), rolls.difficulty];
  return Number.isInteger(value) && value >= min && value <= max
    ? nameOf(difficultyName(rolls, value))
    : formulaText(formula, names);
}

function rollText(key: "roll" | "resist", what: readonly string[], difficulty: string, words: Lexicon): string {
  const parts = what.map((id) => nameOf(words.rollables.find((each) => each.id === id) ?? { name: id }));
  const roll = parts.length > 0 ? say(key, { roll: parts.join(" + ") }) : say(key === "roll" ? "rollAny" : "resistAny");
  return difficulty.trim() ? say("against", { roll, difficulty: difficultyText(difficulty, words) }) : roll;
}

function aimText({ aim }: Ability, { scope, rules, names }: Lexicon): string {
  if (!aim) return "";
  const [range = "", radius = ""] = [aim.range, aim.radius].map((length) =>
    wordIn(rules.ranges ?? {}, length)
      ? say("aim.band", { band: t(`QUINTE.${scope}.ranges.${length}`) })
      : length.trim() && say("aim.metres", { metres: formulaText(length, names) }),
  );
  const who = sayIfKnown(`aim.areas.${aim.area}`);
  if (who && radius) return say(range ? "aim.burstAt" : "aim.burst", { who, radius, range });
  return range && say(who ? "aim.around" : "aim.range", { who: who ?? "", range });
}

function priceText({ cost: amounts, repeat }: Ability, words: Lexicon): string {
  const cost = costText(words.scope, amounts);
  if (!cost) return "";
  return repeat.trim() ? say("repeated", { cost, most: formulaText(repeat, words.names) }) : say("cost", { cost });
}

function usesText({ uses }: Ability, words: Lexicon): string {
  if (!uses) return "";
  const per = sayIfKnown(`per.${momentOf(uses.per) ?? "never"}`) ?? say("per.never");
  return uses.formula.trim()
    ? say("usesOf", { count: formulaText(uses.formula, words.names), per })
    : say(`uses.${uses.max === 1 ? "one" : "other"}`, { count: uses.max, per });
}

/** Words an ability whole: when, with what roll, to what end, at what cost and how often. */
export function sentenceOf(worded: Worded, words: Lexicon): string {
  const { ability } = worded;
  const { roll, resist, when } = ability;
  const standsAlone = !roll && (when === "use" || PERIODS.some((each) => each === when));
  const outcomes = standsAlone ? withoutRoll(ability, ability.outcomes) : ability.outcomes;
  const [first = say("nothing"), ...more] = [
    ...(roll ? [rollText("roll", roll.what, String(roll.difficulty ?? ""), words)] : []),
    ...(resist ? [rollText("resist", resist.what, resist.difficulty, words)] : []),
    ...outcomes.map((outcome) => outcomeText(outcome, worded, words)),
  ];
  const opening = say("colon", { lead: leadText(ability, words), text: first });
  return [opening, ...more, aimText(ability, words), priceText(ability, words), usesText(ability, words)]
    .filter(Boolean)
    .map((each) => `${capital(each)}.`)
    .join(" ");
}

/** Words the tokens or dice that an item keeps. */
export function tokensText({ max, full, per, sides }: Tokens, { names }: Lexicon): string {
  const faces = formulaText(sides, names);
  const kept = sides.trim()
    ? say("tokens.dice", { sides: /^\d+$/.test(faces) ? faces : `(${faces})` })
    : say("tokens.plain");
  const text = max.trim() ? say(full ? "tokens.full" : "tokens.most", { kept, count: formulaText(max, names) }) : kept;
  const moment = momentOf(per);
  const fills = full && !!max.trim();
  return `${capital(moment ? say(fills ? "tokens.refilled" : "tokens.cleared", { text, when: whenText(moment) }) : text)}.`;
}
