// Decides which abilities apply at a stage of an exchange.
import { isRefusal } from "../refusal.ts";
import { folded } from "../typed-input.ts";
import type { Ability, Condition, Held, Outcome, Stage } from "./ability.ts";
import { numberOf, type Scores } from "./formula.ts";
import { tokensLeft } from "./supply.ts";
import { wordIn, type Words } from "./words.ts";

/** Holds the words that are true, by fact. A fact that is absent is unknown. */
export type Facts = Readonly<Record<string, readonly string[] | undefined>>;

/** Says whether tests hold. Null means that only the table can tell, so the ability is offered and never imposed. */
export type Verdict = boolean | null;

/** Holds what an ability's tests and formulas read. */
export interface Circumstances {
  facts: Facts;
  /** The facts that differ from one target to another. */
  targets?: readonly Facts[];
  scores: Scores;
}

function isTrue({ on, values }: Condition, facts: Facts, scores: Scores, item: string): Verdict {
  if (on === "judged") return null;
  if (on === "withItem") return facts.item?.includes(item) ?? false;
  if (on === "atLeast") {
    const [value, least] = [numberOf(values[0] ?? "", scores), numberOf(values[1] ?? "1", scores)];
    return isRefusal(value) || isRefusal(least) ? null : value >= least;
  }
  if (values.length === 0) return true;
  const known = wordIn(facts, on)?.map(folded);
  if (!known) return null;
  const found = values.some((value) => known.includes(folded(value)));
  // A foe may be of a kind that its sheet does not state.
  return !found && on === "foe" ? null : found;
}

function verdictOn(tests: readonly Condition[], facts: Facts, scores: Scores, item: string): Verdict {
  const verdicts = tests.map((test) => {
    const verdict = isTrue(test, facts, scores, item);
    return verdict === null ? null : verdict !== test.not;
  });
  return verdicts.includes(false) ? false : verdicts.includes(null) ? null : true;
}

/** Tells whether an ability's tests hold. Where they hold against only some of the targets, the table decides. */
export function verdictOf(
  { ability, item, tokens = null }: Pick<Held, "ability" | "item"> & Partial<Pick<Held, "tokens">>,
  { facts, targets = [], scores: owners }: Circumstances,
): Verdict {
  const scores = tokens ? { ...owners, tokens: tokensLeft(tokens, owners) } : owners;
  const each = (targets.length > 0 ? targets : [{}]).map((own) =>
    verdictOn(ability.if, { ...facts, ...own }, scores, item),
  );
  return each.every((verdict) => verdict === each[0]) ? (each[0] ?? null) : null;
}

/** Tells whether an outcome changes the roll or the harm at hand. */
export function adjustsNow({ kind, later }: Pick<Outcome, "kind" | "later">): boolean {
  return kind === "adjust" && later === "";
}

/** Tells whether an outcome that waits `on` a result follows from a roll. `through` is null while that is unknown. */
export function followsFrom(on: string, through: boolean | null, results: readonly string[] = []): boolean {
  if (on === "success" || on === "failure") return through === (on === "success");
  return on === "always" || results.includes(on);
}

/** Tells whether an outcome simply holds while its ability is on, and so is no part of any roll. */
export function isPassive({ when }: Ability, { kind, to, until, span }: Outcome): boolean {
  return (
    when === "always" && to === "self" && (kind === "effect" || kind === "condition") && until.length === 0 && !span
  );
}

/** Lists the outcomes that an ability has at a stage. Null when it has no part in that stage. */
export function outcomesAt(ability: Ability, stage: Stage, rolls: readonly string[], words: Words): Outcome[] | null {
  const always = ability.when === "always";
  if (!always && ability.when !== stage) return null;
  const fits = ({ what }: Outcome): boolean => {
    const word = wordIn(words.adjustments, what);
    const isStage = always ? word?.at[0] === stage : word?.at.includes(stage);
    return !!isStage && (word?.rolls?.some((kind) => rolls.includes(kind)) ?? true);
  };
  const active = ability.outcomes.filter((outcome) => !isPassive(ability, outcome));
  const kept = active.filter((outcome) => !adjustsNow(outcome) || fits(outcome));
  if (active.some(adjustsNow)) return kept.some(adjustsNow) ? kept : null;
  return !always || (stage === "beforeRoll" && kept.length > 0) ? kept : null;
}

/** Holds an ability that applies, with the outcomes that it has there. */
export interface Applying {
  held: Held;
  outcomes: Outcome[];
  /** It is always on, and its tests are known to hold. */
  sure: boolean;
}

/** Says how an ability's owner stands to whoever rolls or is harmed. */
export type Relation = "own" | "ally" | "foe";

/** Lists the abilities that apply at a stage. Whether they can be paid for is a separate question. */
export function applying(
  abilities: readonly Held[],
  { stage, relation = "own" }: { stage: Stage; relation?: Relation },
  circumstances: () => Circumstances,
  words: Words,
): Applying[] {
  const theirs = abilities.filter(
    ({ ability: { when, whose } }) =>
      (when === "always" || when === stage) && (whose === relation || (whose === "party" && relation !== "foe")),
  );
  if (theirs.length === 0) return [];
  const now = circumstances();
  return theirs.flatMap((held) => {
    const outcomes = outcomesAt(held.ability, stage, now.facts.roll ?? [], words);
    const verdict = outcomes && verdictOf(held, now);
    return !outcomes || verdict === false
      ? []
      : { held, outcomes, sure: verdict === true && held.ability.when === "always" };
  });
}
