// The ability as the editor holds it. Each input is named after its path in the draft.
import { CONDITION, newAbility, OUTCOME, type Ability, type Outcome } from "../../../rules/abilities/ability.ts";
import { wordIn } from "../../../rules/abilities/words.ts";
import { getAt, isData, isList, same, setAt, type Data } from "../../../rules/paths.ts";
import { conform } from "../../../rules/schema.ts";
import { parseNumber } from "../../../rules/typed-input.ts";
import { firstChange } from "../../effects/change-rows.ts";
import { textOf } from "../../effects/words.ts";
import { withIds } from "../formula-text.ts";
import type { Lexicon } from "../lexicon.ts";

/** Holds the dialog's values: the draft, what its inputs show, and the last button pressed. */
export type Values = Data & { draft: Ability; pattern: string; command: Command | null };

/** Describes a button that adds an entry to one of the draft's lists, or removes the one at a path. */
export type Command = { add: string } | { remove: string };

/** Names the select that says what an outcome does. Its value joins `kind` and, for a ruleset's word, `what`. */
export const DOES = "does";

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
    ...Object.entries({ limited: !!uses, rolls: !!roll, resisted: !!resist }),
    ["uses.formula", uses && (uses.formula || String(uses.max))],
    ["roll.difficulty", String(roll?.difficulty ?? "")],
    ...draft.if.flatMap(({ values }, index): [string, unknown][] => [
      [`if.${index}.values.0`, values[0] ?? ""],
      [`if.${index}.values.1`, values[1] ?? ""],
    ]),
    ...outcomes.map(({ kind, what }, index): [string, unknown] => [
      `outcomes.${index}.${DOES}`,
      kind === "impact" || kind === "adjust" ? `${kind}:${what}` : kind,
    ]),
  ]);
}

/** Makes an outcome that works as it is. `does` is a value of the select. */
export function firstOutcome(does: string, words: Lexicon): Outcome {
  const [kind = "", word = ""] = does.split(":");
  const what = kind === "condition" || kind === "cure" ? (Object.keys(words.rules.conditions)[0] ?? "") : word;
  const { key, type, value } = firstChange(words.keys);
  const isHostile = kind === "condition" || (kind === "impact" && !!wordIn(words.rules.impacts, what)?.harms);
  const changes = kind === "effect" ? [{ key, type, value: textOf(value) }] : [];
  return conform(OUTCOME, { kind, what, amount: "1", changes, to: isHostile ? "targets" : "self" });
}

function withCommand(draft: Data, command: Command, words: Lexicon): Data {
  if ("remove" in command) return setAt(draft, command.remove, null);
  const { key, type, value } = firstChange(words.keys);
  const [impact] = Object.keys(words.rules.impacts);
  const added = { if: conform(CONDITION), outcomes: firstOutcome(impact ? `impact:${impact}` : "effect", words) }[
    command.add
  ];
  const list = getAt(draft, command.add);
  return setAt(draft, command.add, [...(isList(list) ? list : []), added ?? { key, type, value: textOf(value) }]);
}

function withInput(draft: Data, path: string, value: unknown, words: Lexicon): Data {
  const part = { limited: "uses", rolls: "roll", resisted: "resist" }[path];
  if (part) return { ...draft, [part]: value ? {} : null };
  const holder = path.replace(/\.[^.]*$/, "");
  if (path.endsWith(`.${DOES}`)) return setAt(draft, holder, firstOutcome(String(value), words));
  if (/^if\.\d+\.on$/.test(path)) return setAt(draft, holder, { on: value, not: getAt(draft, `${holder}.not`) });
  if (/^if\.\d+\.values\.1$/.test(path)) return setAt(draft, holder, [getAt(draft, `${holder}.0`) ?? "", value]);
  if (path.endsWith(".key")) {
    const { key, type, value: first } = firstChange(words.keys, String(value));
    const keeps =
      typeof first === "number" && typeof firstChange(words.keys, String(getAt(draft, path))).value === "number";
    return keeps ? setAt(draft, path, key) : setAt(draft, holder, { key, type, value: textOf(first) });
  }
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

/** Gives the ability to store: with ids in its formulas, and without what is empty. */
export function finished(draft: Ability, { names, keys }: Lexicon): Ability {
  const formula = (typed: string): string => withIds(typed, names);
  const { uses, resist } = draft;
  const isNumber = (key: string): boolean => typeof firstChange(keys, key).value === "number";
  return {
    ...draft,
    name: draft.name.trim(),
    if: draft.if.map((test) => ({
      ...test,
      values: test.values.map((each) => (test.on === "atLeast" ? formula(each) : each.trim())).filter(Boolean),
    })),
    cost: Object.fromEntries(Object.entries(draft.cost).filter(([, amount]) => amount > 0)),
    repeat: formula(draft.repeat),
    uses: uses && { ...uses, formula: formula(uses.formula) },
    resist: resist && { ...resist, difficulty: formula(resist.difficulty) },
    outcomes: draft.outcomes.map((outcome) => ({
      ...outcome,
      amount: formula(outcome.amount),
      span: formula(outcome.span),
      changes: outcome.changes.map((change) =>
        isNumber(change.key) ? { ...change, value: formula(change.value) } : change,
      ),
    })),
  };
}
