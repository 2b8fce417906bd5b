// Turns an ability into what one use of it does, with every formula worked out. A card stores the result.
import { changeValue, type EffectChange } from "../effect.ts";
import { isMoment, type Moment } from "../moments.ts";
import { isRefusal, refuse, type Refusal } from "../refusal.ts";
import { KEY_PREFIX } from "../scores.ts";
import { sum } from "../track.ts";
import type { DiceSpec } from "../typed-input.ts";
import { abilityId, newAbility, type Ability, type Held, type NewAbility, type Outcome } from "./ability.ts";
import { adjustsNow } from "./applies.ts";
import { amountOf, formulaOf, numberOf, type Amount, type Scores } from "./formula.ts";
import { areDice, keptDice, tokensLeft, type Spending } from "./supply.ts";
import { wordIn, type ConditionWord, type Words } from "./words.ts";

/** Holds what an outcome leaves behind for a while. */
export interface Lasting {
  until?: Moment[];
  endsAt?: number;
  changes?: EffectChange[];
  /** The abilities that it gives its bearer. */
  grants?: NewAbility[];
  /** Using one of those ends it. */
  once?: boolean;
}

/** Holds an outcome once its formulas are worked out. Defaults are left out, to keep cards small. */
export interface Landing {
  kind: string;
  what: string;
  to: string;
  on: string;
  amount?: Amount;
  /** The faces of the amount's dice, once they are thrown. */
  faces?: number[];
  options?: string[];
  name?: string;
  lasting?: Lasting;
}

/** Holds one use of an ability. */
export interface Play extends Spending {
  /** The ability's key on its owner. */
  key: string;
  name: string;
  item?: string;
  /** The path of the effect that this use ends. */
  ends?: string;
  /** Its effects stay on its item, until they end or are switched off. */
  switches?: boolean;
  resist?: { what: string[]; difficulty?: number };
  landings: Landing[];
}

/** Holds what a use is worked out from. */
export interface Occasion {
  scores: Scores;
  words: Words;
  /** The time on the ruleset's clock. */
  now?: number;
  /** How many times the cost is paid. */
  times?: number;
  die?: number;
  /** The faces of the kept dice that were picked. Formulas read their sum as `die`. */
  dice?: number[];
}

/** Works out an effect's changes. A flag, or a word of a list, stays as it was typed. */
export function changesFrom({ changes }: Pick<Outcome, "changes">, scores: Scores): EffectChange[] | Refusal {
  const values = changes.map(({ value }) => {
    const plain = changeValue(value);
    const worked = typeof plain === "string" ? numberOf(plain, scores) : plain;
    return isRefusal(worked) && /^-?[a-z]+$/i.test(value.trim()) ? plain : worked;
  });
  return values.find(isRefusal) ?? changes.map(({ key, type }, index) => ({ key, type, value: values[index] }));
}

/** Gives the change by which an effect imposes a condition. */
export function conditionChange({ path, word }: ConditionWord): EffectChange {
  return { key: KEY_PREFIX + path, type: word ? "add" : "override", value: word ?? true };
}

/** Writes an ability to give away, with its giver's scores in its amounts. What reads the bearer's choice stays a formula. */
function asGift(ability: Ability, scores: Scores): NewAbility {
  const { times: _times, die: _die, ...own } = scores;
  const fixed = (formula: string): string => {
    const amount = amountOf(formula, ability.repeat ? own : scores);
    return formula && !isRefusal(amount) ? formulaOf(amount) : formula;
  };
  const outcomes = ability.outcomes.map((outcome) => ({ ...outcome, amount: fixed(outcome.amount) }));
  const blank = newAbility({ outcomes: [{}] });
  const given = <T extends object>(whole: T, usual: T | undefined): Partial<T> =>
    Object.fromEntries(
      Object.entries(whole).filter(([key, value]) => JSON.stringify(value) !== JSON.stringify(usual?.[key as keyof T])),
    ) as Partial<T>;
  const { text: _text, ...gift } = given({ ...ability, granted: false, uses: null }, blank);
  return { ...gift, outcomes: outcomes.map((outcome) => given(outcome, blank.outcomes[0])) };
}

/** Makes the ability by which an adjustment counts later. */
function laterAbility(outcome: Outcome, { words }: Occasion, tests: Ability["if"], stage?: string): Ability {
  const { what, amount, options, rolls, later } = outcome;
  return newAbility({
    when: stage ?? (later === "one" ? (wordIn(words.adjustments, what)?.at[0] ?? "beforeRoll") : "always"),
    if: [...tests, ...(rolls.length > 0 ? [{ on: "roll", values: rolls }] : [])],
    outcomes: [{ kind: "adjust", what, amount, options }],
  });
}

function lastingOf(outcome: Outcome, { ability, siblings }: Held, occasion: Occasion): Lasting | null | Refusal {
  const { kind, what, later } = outcome;
  const { scores, words, now } = occasion;
  const span = numberOf(outcome.span, scores);
  if (isRefusal(span)) return span;
  const until = outcome.until.filter(isMoment);
  const ends: Lasting = {
    ...(until.length > 0 && { until }),
    ...(outcome.span.trim() && now !== undefined && { endsAt: now + Math.max(0, span) * outcome.unit }),
  };
  const once = later === "next" || later === "one" ? { once: true } : {};
  if (kind === "effect") {
    const changes = changesFrom(outcome, scores);
    return isRefusal(changes) ? changes : { ...ends, changes };
  }
  if (kind === "grant") {
    const given = siblings.filter((each, index) => outcome.options.includes(abilityId(each, index)));
    return { ...ends, ...once, grants: given.map((each) => asGift(each, scores)) };
  }
  if (kind === "adjust" && later) {
    const forAlly = ability.when === "beforeRoll" && ability.whose !== "own" && outcome.to === "targets";
    const stage = later === "now" ? "afterRoll" : undefined;
    const given = laterAbility(outcome, occasion, forAlly ? ability.if : [], stage);
    return { ...ends, ...(later !== "every" && { once: true }), grants: [asGift(given, scores)] };
  }
  const condition = kind === "condition" ? wordIn(words.conditions, what) : undefined;
  const timed = Object.keys(ends).length > 0;
  if (condition && (timed || ability.when === "switch")) return { ...ends, changes: [conditionChange(condition)] };
  return (kind === "impact" || kind === "summon") && timed ? ends : null;
}

function isKnown({ kind, what }: Outcome, { adjustments, impacts, conditions }: Words): boolean {
  if (kind === "adjust") return !!wordIn(adjustments, what);
  if (kind === "impact") return !!wordIn(impacts, what);
  if (kind === "condition" || kind === "cure") return !!wordIn(conditions, what);
  return ["effect", "tokens", "grant"].includes(kind) || (kind === "summon" && what !== "");
}

function amountFor(
  { kind, what, amount }: Outcome,
  { tokens }: Held,
  { scores, words }: Occasion,
): Amount | null | Refusal {
  const own = kind === "tokens" || kind === "summon" ? "dice" : "none";
  const word =
    kind === "adjust" ? wordIn(words.adjustments, what) : kind === "impact" ? wordIn(words.impacts, what) : undefined;
  const takes = word?.amount ?? own;
  if (takes === "none") return null;
  const formula = amount.trim() || "1";
  if (takes === "dice" && !(kind === "tokens" && areDice(tokens))) return amountOf(formula, scores);
  const value = numberOf(formula, scores);
  if (isRefusal(value)) return value;
  return tokens && kind === "tokens" && value > 0
    ? { value: 0, dice: [keptDice(tokens, scores, value)] }
    : { value, dice: [] };
}

function landingOf(outcome: Outcome, held: Held, occasion: Occasion): Landing | Refusal {
  const { kind, what, to, on, options, name } = outcome;
  if (!isKnown(outcome, occasion.words)) return refuse("unknownOutcome", { word: what || kind });
  const [amount, lasting] = [amountFor(outcome, held, occasion), lastingOf(outcome, held, occasion)];
  if (isRefusal(amount)) return amount;
  if (isRefusal(lasting)) return lasting;
  return {
    ...{ kind, what, to: kind === "tokens" || kind === "summon" ? "self" : to, on },
    ...(amount && { amount }),
    ...(options.length > 0 && kind !== "grant" && { options }),
    ...(name.trim() && { name: name.trim() }),
    ...(lasting && { lasting }),
  };
}

/**
 * Gives the outcomes of an ability that is used with no roll of its owner's at hand. An adjustment then waits for its
 * bearer's next roll, or holds while it is switched on.
 */
export function withoutRoll({ when, whose }: Ability, outcomes: readonly Outcome[]): Outcome[] {
  return outcomes.map((outcome) => {
    if (!adjustsNow(outcome) || when === "targeted" || when === "damage") return outcome;
    // The roller replaces their own card, so help that comes after a roll is handed to them.
    if (when === "afterRoll") return { ...outcome, later: "now", to: "subject", until: ["roll", "scene"] };
    const to = when === "beforeRoll" && whose !== "own" ? "targets" : outcome.to;
    return { ...outcome, to, later: when === "switch" ? "every" : "next" };
  });
}

/** Gives how many times an ability's cost may be paid at once. */
export function mostTimes({ repeat }: Ability, scores: Scores): number {
  const most = numberOf(repeat, scores);
  return isRefusal(most) ? 1 : Math.max(1, most);
}

/** Works out one use of an ability. It refuses a wrong formula, or a word that the ruleset lacks. */
export function play(held: Held, outcomes: readonly Outcome[], given: Occasion): Play | Refusal {
  const { key, id, name, item, ends, ability, tokens } = held;
  const { dice } = given;
  if (dice?.length === 0) return refuse("pickDie");
  const times = dice?.length ?? Math.min(given.times ?? 1, mostTimes(ability, given.scores));
  const die = areDice(tokens) && ability.cost.tokens ? (given.die ?? tokens?.faces[0]) : undefined;
  const scores = {
    ...given.scores,
    times,
    die: dice ? sum(dice) : (die ?? 0),
    tokens: tokensLeft(tokens, given.scores),
  };
  const landings = outcomes.map((outcome) => landingOf(outcome, held, { ...given, scores }));
  const difficulty = ability.resist?.difficulty.trim() ? numberOf(ability.resist.difficulty, scores) : undefined;
  if (isRefusal(difficulty)) return difficulty;
  const cost = Object.entries(ability.cost).flatMap(([track, amount]) =>
    amount > 0 ? [[track, amount * times] as const] : [],
  );
  return (
    landings.find(isRefusal) ?? {
      ...{ key, name, landings: landings as Landing[] },
      ...(item && { item }),
      ...(ends && { ends }),
      ...(ability.uses && { counts: id }),
      ...(cost.length > 0 && { cost: Object.fromEntries(cost) }),
      ...(dice ? { dice } : die !== undefined && { die }),
      ...(ability.when === "switch" && { switches: true }),
      ...(ability.resist && { resist: { what: ability.resist.what, ...(difficulty !== undefined && { difficulty }) } }),
    }
  );
}

/** Tells whether a use takes nothing from its owner. */
export function isFree({ cost, counts, ends }: Pick<Play, "cost" | "counts" | "ends">): boolean {
  return !cost && !counts && !ends;
}

/** Lists the dice that are thrown for a landing as its ability is used. */
export function diceOf({ kind, what, amount, lasting, faces }: Landing, words: Words): DiceSpec[] {
  const later = !!lasting?.grants || (kind === "impact" && !!wordIn(words.impacts, what)?.rolledLater);
  return later || faces ? [] : (amount?.dice ?? []);
}

/** Gives each landing its faces. `groups` holds one list for each group of `diceOf`, in order. */
export function withFaces<P extends Play>(plays: readonly P[], groups: readonly number[][], words: Words): P[] {
  const left = [...groups];
  const thrown = (landing: Landing): Landing => {
    const { length } = diceOf(landing, words);
    return length > 0 ? { ...landing, faces: left.splice(0, length).flat() } : landing;
  };
  return plays.map((each) => ({ ...each, landings: each.landings.map(thrown) }));
}

/** Matches the options that count the dice within a range of faces. With `any`, the count stops at 1. */
const COUNTING = /^(any|each)(\d+)to(\d+)$/;

/** Reads dice as their sum, unless an option asks for the `highest`, or for a count such as `any5to6`. */
export function readDice(faces: readonly number[], options: readonly string[] = []): number {
  if (options.includes("highest")) return Math.max(0, ...faces);
  const [, kind, least, most] = options.map((option) => COUNTING.exec(option)).find(Boolean) ?? [];
  if (!kind) return sum(faces);
  const { length } = faces.filter((face) => face >= Number(least) && face <= Number(most));
  return kind === "any" ? Math.min(1, length) : length;
}

/** Gives a landing's amount, with its dice once they are thrown. */
export function totalOf({ amount, faces = [], options }: Landing): number {
  return (amount?.value ?? 0) + readDice(faces, options);
}
