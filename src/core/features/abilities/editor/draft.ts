// The ability as the editor holds it. Each input is named after its path in the draft.
import {
  CONDITION,
  newAbility,
  OUTCOME,
  type Ability,
  type Condition,
  type Outcome,
} from "../../../rules/abilities/ability.ts";
import { wordIn } from "../../../rules/abilities/words.ts";
import { getAt, isData, isList, same, setAt, type Data } from "../../../rules/paths.ts";
import { conform } from "../../../rules/schema.ts";
import { folded, parseNumber } from "../../../rules/typed-input.ts";
import { firstChange, targetIn, valueOptions } from "../../effects/change-rows.ts";
import { textOf } from "../../effects/words.ts";
import { withIds, withLabels } from "../formula-text.ts";
import type { Lexicon } from "../lexicon.ts";
import { isAtStage, type Command } from "./inputs.ts";
import { TYPED_TESTS } from "./test-rows.ts";

/** Holds the dialog's values: the draft, what its inputs show, and the last button pressed. */
export type Values = Data & { draft: Ability; pattern: string; command: Command | null };

/** Names the select that says what an outcome does. Its value joins `kind` and, for a ruleset's word, `what`. */
export const DOES = "does";

/** Gives the value of that select for an outcome. */
export function doesOf({ kind, what }: Outcome): string {
  return kind === "impact" || kind === "adjust" ? `${kind}:${what}` : kind;
}

function flattened(value: unknown, path: string): [string, unknown][] {
  const isRecords = isList(value) && value.some(isData);
  if (!isData(value) && !isRecords) return [[path, value]];
  return Object.entries(value as Data).flatMap(([key, each]) => flattened(each, path ? `${path}.${key}` : key));
}

/** Gives what each input shows for a draft. */
export function shown(draft: Ability, words: Lexicon): Data {
  const { uses, roll, resist, outcomes } = draft;
  return Object.fromEntries([
    ...[...words.tracks.keys()].map((id): [string, unknown] => [`cost.${id}`, 0]),
    ...flattened(draft, ""),
    ...Object.entries({ limited: !!uses, rolls: !!roll, resisted: !!resist, aimed: !!draft.aim }),
    ["uses.formula", uses && (uses.formula || String(uses.max))],
    ["roll.difficulty", String(roll?.difficulty ?? "")],
    ...draft.if.flatMap(({ values }, index) =>
      [...values, "", ""].map((value, at): [string, unknown] => [`if.${index}.values.${at}`, value]),
    ),
    ...outcomes.map((outcome, index): [string, unknown] => [`outcomes.${index}.${DOES}`, doesOf(outcome)]),
  ]);
}

/** Makes an outcome that works as it is. `does` is a value of the select. */
export function firstOutcome(does: string, words: Lexicon): Outcome {
  const [kind = "", word = ""] = does.split(":");
  const what = kind === "condition" || kind === "cure" ? (Object.keys(words.rules.conditions)[0] ?? "") : word;
  const { key, type, value } = firstChange(words.keys);
  const isHostile = kind === "condition" || (kind === "impact" && !!wordIn(words.rules.impacts, what)?.harms);
  const changes = kind === "effect" ? [{ key, type, value: textOf(value) }] : [];
  const unit = words.clock?.units[0]?.size;
  return conform(OUTCOME, { kind, what, amount: "1", changes, unit, to: isHostile ? "targets" : "self" });
}

function firstTest(on: string, not?: unknown): Condition {
  return conform(CONDITION, { on, not, values: TYPED_TESTS.includes(on) ? [""] : [] });
}

/** Moves an input of the test at `at` into the draft. `field` is its path within that test. */
function withTestInput(draft: Data, at: string, field: string, value: unknown): Data {
  const { on, values, not } = conform(CONDITION, getAt(draft, at));
  if (field === "on") return setAt(draft, at, firstTest(String(value), not));
  if (field === "values.1" && values.length === 0) return setAt(draft, `${at}.values`, ["", value]);
  // Releasing the chip of a word that was typed empties its place.
  const emptied = field === "values" && TYPED_TESTS.includes(on) && isList(value) && value[0] !== values[0];
  return setAt(draft, `${at}.${field}`, emptied ? ["", ...value] : value);
}

/** Moves a change to another key. It keeps its number when it moves from one score to another. */
function withChangeKey(draft: Data, at: string, to: string, { keys }: Lexicon): Data {
  const { key, type, value } = firstChange(keys, to);
  const before = firstChange(keys, String(getAt(draft, `${at}.key`)));
  const keeps = typeof value === "number" && typeof before.value === "number";
  return keeps ? setAt(draft, `${at}.key`, key) : setAt(draft, at, { key, type, value: textOf(value) });
}

function withCommand(draft: Data, command: Command, words: Lexicon): Data {
  if ("remove" in command) return setAt(draft, command.remove, null);
  const { key, type, value } = firstChange(words.keys);
  const [impact] = Object.keys(words.rules.impacts);
  const added = {
    if: firstTest(words.values("roll").size > 0 ? "roll" : "judged"),
    outcomes: firstOutcome(impact ? `impact:${impact}` : "effect", words),
  }[command.add];
  const list = getAt(draft, command.add);
  return setAt(draft, command.add, [...(isList(list) ? list : []), added ?? { key, type, value: textOf(value) }]);
}

function withInput(draft: Data, path: string, value: unknown, words: Lexicon): Data {
  const part = { limited: "uses", rolls: "roll", resisted: "resist", aimed: "aim" }[path];
  if (part) return { ...draft, [part]: value ? {} : null };
  const holder = path.replace(/\.[^.]*$/, "");
  if (path.endsWith(`.${DOES}`)) return setAt(draft, holder, firstOutcome(String(value), words));
  if (path === "when" && !isAtStage({ when: String(value) })) return { ...draft, when: value, whose: "own" };
  const [, test, field] = /^(if\.\d+)\.(.+)$/.exec(path) ?? [];
  if (test && field) return withTestInput(draft, test, field, value);
  if (path.endsWith(".key")) return withChangeKey(draft, holder, String(value), words);
  const number = typeof value === "string" ? parseNumber(value) : null;
  if (path === "roll.difficulty") return setAt(draft, path, typeof number === "number" ? number : null);
  if (path === "uses.formula" && typeof number === "number")
    return setAt(setAt(draft, "uses.max", Math.max(0, number)), path, "");
  return setAt(draft, path, value);
}

/** Moves what the user has just entered or pressed into the draft. What they are typing is shown as typed. */
export function adjusted(now: Values, before: Values, words: Lexicon): Values {
  const { pattern, command } = now;
  const changed = Object.keys(now).filter(
    (path) => !["draft", "pattern", "command"].includes(path) && !same(now[path], before[path]),
  );
  const entered = changed.reduce<Data>((data, path) => withInput(data, path, now[path], words), now.draft);
  const draft = newAbility(command ? withCommand(entered, command, words) : entered);
  const typed = ["uses.formula", "roll.difficulty"].filter(
    (path) => draft[path.split(".")[0] as "uses" | "roll"] && !changed.some((each) => !each.includes(".")),
  );
  return {
    ...shown(draft, words),
    ...Object.fromEntries(typed.map((path) => [path, now[path]])),
    draft,
    pattern,
    command: null,
  };
}

/** Gives an ability with each of its formulas rewritten. */
function withFormulas(ability: Ability, { keys, rules }: Lexicon, rewrite: (formula: string) => string): Ability {
  const { uses, resist, aim } = ability;
  const isNumber = (key: string): boolean => !valueOptions(targetIn(keys, key)) && keys.target(key) !== null;
  return {
    ...ability,
    if: ability.if.map((test) => (test.on === "atLeast" ? { ...test, values: test.values.map(rewrite) } : test)),
    repeat: rewrite(ability.repeat),
    uses: uses && { ...uses, formula: rewrite(uses.formula) },
    resist: resist && { ...resist, difficulty: rewrite(resist.difficulty) },
    aim: aim && !rules.ranges ? { ...aim, range: rewrite(aim.range), radius: rewrite(aim.radius) } : aim,
    outcomes: ability.outcomes.map((outcome) => ({
      ...outcome,
      amount: rewrite(outcome.amount),
      span: rewrite(outcome.span),
      changes: outcome.changes.map((each) => (isNumber(each.key) ? { ...each, value: rewrite(each.value) } : each)),
    })),
  };
}

/** Gives the draft of a stored ability: with labels in its formulas, and a place for each word that can be typed. */
export function draftOf(ability: Ability, words: Lexicon): Ability {
  const tests = ability.if.map((test) => {
    const [first] = test.values;
    const isChosen = first === undefined || words.values(test.on).has(first);
    return TYPED_TESTS.includes(test.on) && isChosen ? { ...test, values: ["", ...test.values] } : test;
  });
  return withFormulas({ ...ability, if: tests }, words, (formula) => withLabels(formula, words.names));
}

function finishedTest(test: Condition, words: Lexicon): Condition {
  const values = test.values.map((each) => each.trim());
  if (test.on === "atLeast") return { ...test, values: values[0] ? values.filter(Boolean) : [] };
  // A label that was typed is stored as its id, which is the same in every language.
  const known = words.values(test.on);
  const idOf = (value: string): string =>
    known.has(value) ? value : ([...known].find(([, label]) => folded(label) === folded(value))?.[0] ?? value);
  return { ...test, values: [...new Set(values.filter(Boolean).map(idOf))] };
}

/** Gives the ability to store: with ids in its formulas, and without what is empty. */
export function finished(draft: Ability, words: Lexicon): Ability {
  const cost = Object.fromEntries(Object.entries(draft.cost).filter(([, amount]) => amount > 0));
  const tests = draft.if.map((test) => finishedTest(test, words));
  const repeat = Object.keys(cost).length > 0 ? draft.repeat : "";
  const aim = draft.aim && { ...draft.aim, radius: draft.aim.area ? draft.aim.radius : "" };
  const tidy = {
    ...draft,
    aim: aim && (aim.range || aim.radius).trim() ? aim : null,
    name: draft.name.trim(),
    if: tests,
    cost,
    repeat,
  };
  return withFormulas(tidy, words, (formula) => withIds(formula, words.names));
}
