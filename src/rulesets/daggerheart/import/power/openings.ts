// What a sentence may open on: how often it can be used, when, and after which result.
import type { Ability, Condition } from "../../../../core/rules/abilities/ability.ts";
import { isFiction, NUMBER, numberOf, rule, type Rule } from "./words.ts";

/** Says when a power comes into play. */
export interface Trigger {
  when: string;
  tests: Partial<Condition>[];
  /** It follows a successful attack. */
  hit?: boolean;
}

/** Holds what one opening says. */
export interface Opening {
  uses?: Partial<Ability["uses"]>;
  trigger?: Trigger;
  result?: "success" | "failure";
  /** The sentence goes on with the one before. */
  follows?: boolean;
  /** The sentence says that it stands beside the one before. */
  besides?: boolean;
  /** The targets are the subject of what comes next. */
  targets?: boolean;
}

const WHEN = "(?:when(?:ever)?|after|quand|lorsque) (?:you|vous)";
const ENDS = "(?=,)";

const test = (on: string, ...values: string[]): Partial<Condition> => ({ on, values });

function afterRoll(kind: string, ...results: string[]): Opening {
  const tests = [test("roll", kind), ...results.map((each) => test("result", each))];
  return { trigger: { when: "afterRoll", tests, hit: kind === "attack" && results.join() === "success" } };
}

function periodOf(words = ""): string {
  return words.includes("long") ? "longRest" : words.startsWith("re") ? "rest" : words === "scene" ? words : "session";
}

function side(word = ""): string {
  return /hope|espoir/.test(word) ? "withHope" : "withFear";
}

const SIDE = "(?:with|avec) (?:l'|la |de l'|de la )?(hope|fear|espoir|peur)";
const HARMS: Partial<Record<string, string>> = { physiques: "physical", magiques: "magic" };

/** Lists the openings, the most precise first. */
export const OPENINGS: readonly Rule<Opening>[] = [
  rule("(?:additionally|in addition|de plus|en outre)(?=,)", () => ({ besides: true })),
  rule(`(?:when you do|ce faisant|dans ce cas)${ENDS}`, () => ({ follows: true })),
  rule(
    `(?:(once|twice)|(${NUMBER}) (?:times|fois)) (?:per|par) (long rest|repos long|long repos|rest|repos(?! court)|session|seance|scene)`,
    ([word, count, per]) => ({ uses: { max: word === "twice" ? 2 : numberOf(count), per: periodOf(per) } }),
  ),
  rule(`(?:on a success|en cas de (?:succes|reussite)|sur une reussite)${ENDS}`, () => ({ result: "success" })),
  rule(`(?:on a failure|en cas d'echec|sur un echec)${ENDS}`, () => ({ result: "failure" })),
  rule("(?:all )?targets you succeed against|les cibles touchees", () => ({ result: "success", targets: true })),
  rule("targets who fail|les cibles qui echouent", () => ({ result: "failure", targets: true, follows: true })),
  rule("targets who succeed|les cibles qui reussissent", () => ({ result: "success", targets: true, follows: true })),
  rule(
    `(?:${WHEN} (?:succeed on an attack|make a successful attack|reussissez une attaque)(?: against (?:a target|an adversary))?|on a successful attack|sur une attaque reussie)${ENDS}`,
    () => afterRoll("attack", "success"),
  ),
  rule(`${WHEN} (?:fail an attack(?: roll)?|ratez une attaque)${ENDS}`, () => afterRoll("attack", "failure")),
  rule(`${WHEN} (?:critically succeed on an attack|obtenez une reussite critique sur une attaque)${ENDS}`, () =>
    afterRoll("attack", "critical"),
  ),
  rule(`${WHEN} (?:fail a roll|ratez un jet) ${SIDE}${ENDS}`, ([word]) => afterRoll("duality", "failure", side(word))),
  rule(`${WHEN} (?:succeed|reussissez(?: un jet)?) ${SIDE}${ENDS}`, ([word]) =>
    afterRoll("duality", "success", side(word)),
  ),
  rule(`${WHEN} (?:roll|faites un jet) ${SIDE}${ENDS}`, ([word]) => afterRoll("duality", side(word))),
  rule(`${WHEN} (?:fail an action roll|ratez un jet d'action)${ENDS}`, () => afterRoll("action", "failure")),
  rule(`${WHEN} (?:are targeted by an attack|etes (?:ciblee? par|la cible d')\\s?une attaque)${ENDS}`, () => ({
    trigger: { when: "targeted", tests: [test("roll", "attack")] },
  })),
  rule(
    `${WHEN} (?:(?:would )?take (?:(severe|physical|magic) )?damage|(?:subissez|devriez subir) des degats(?: (physiques|magiques|graves))?)${ENDS}`,
    ([english, french]) => {
      const kind = english ?? (french && (HARMS[french] ?? "severe"));
      return { trigger: { when: "damage", tests: kind ? [test("result", kind)] : [] } };
    },
  ),
  // The table judges a trigger that is pure fiction.
  rule(`((when(?:ever)?|while|quand|lorsque?|tant que?)[ '][^,]{3,160})${ENDS}`, ([words = "", word = ""], source) => {
    if (!isFiction(words) || /\b(this|these|ce|cet|cette|ces)\b/.test(words)) return null;
    const judged = source.slice(word.length + 1);
    return { trigger: { when: /^(while|tant)/.test(word) ? "switch" : "", tests: [test("judged", judged)] } };
  }),
];
