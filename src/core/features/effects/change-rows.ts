// The rows in which a dialog edits a list of changes. The list is one of the dialog's values.
import { t } from "../../foundry/i18n.ts";
import { changeValue, withoutSubtraction, type EffectChange } from "../../rules/effect.ts";
import type { Data } from "../../rules/paths.ts";
import { CHANGE_TYPES, type Target } from "../../rules/scores.ts";
import { controlContext, optionsOf, type Control, type ControlContext, type Option } from "../../ui/controls.ts";
import type { DialogView } from "../../ui/dialog.ts";
import { problemOf, type Keys } from "./keys.ts";
import { problemText, textOf } from "./words.ts";

const word = (key: string): string => t(`QUINTE.core.effects.${key}`);

/** Tells what a key changes. Null if it changes nothing that Quinte knows. */
export function targetIn(keys: Keys, key: string): Target | null {
  const target = keys.target(key);
  return typeof target === "string" ? null : target;
}

/** Makes the change that a row starts with, for one key or for the first on offer. */
export function firstChange(keys: Keys, key = [...keys.labels.keys()][0] ?? ""): EffectChange {
  const target = targetIn(keys, key);
  if (target?.kind === "flag") return { key, type: "override", value: true };
  return { key, type: "add", value: target?.kind === "words" ? (target.words[0] ?? "") : 1 };
}

/** Lists the values of a flag or of a list of words. Null where the value is typed. */
export function valueOptions(target: Target | null): Option[] | null {
  if (target?.kind === "flag") return [true, false].map((value) => ({ value, label: word(value ? "yes" : "no") }));
  if (target?.kind !== "words") return null;
  const words = optionsOf(target.labels, target.words);
  const outs = words.map(({ value, label }) => ({
    value: `-${value}`,
    label: t("QUINTE.core.effects.not", { name: label }),
  }));
  return [...words, ...outs];
}

/** Keeps a value from elsewhere among the options, so that the list shows what is stored. */
function including(options: Option[], value: unknown): Option[] {
  if (options.some((each) => each.value === value)) return options;
  return [...options, { value: textOf(value), label: textOf(value) }];
}

function rowContexts(at: string, change: EffectChange, keys: Keys): ControlContext[] {
  const { key, type, value } = change;
  const offered = keys.labels.has(key);
  const labelled = [...keys.labels].map(([each, label]) => ({ value: each, label }));
  const picked = valueOptions(targetIn(keys, key));
  const named = (name: string, label = name): Pick<Control, "name" | "label"> => ({
    name: `${at}.${name}`,
    label: word(label),
  });
  const types = including(optionsOf("QUINTE.core.effects.types", CHANGE_TYPES), type);
  const controls: (Control | false)[] = [
    { ...named("pick", "what"), kind: "select", options: [...labelled, { value: "", label: word("otherKey") }] },
    !offered && { ...named("key"), kind: "text" },
    !picked && { ...named("type"), kind: "select", options: types },
    picked
      ? { ...named("value"), kind: "select", options: including(picked, value) }
      : { ...named("value"), kind: "text" },
  ];
  const shown = {
    pick: offered ? key : "",
    key,
    type,
    value: picked && typeof value === "boolean" ? value : textOf(value),
  };
  const values = Object.fromEntries(Object.entries(shown).map(([name, each]) => [`${at}.${name}`, each]));
  return controls.flatMap((control) => (control ? [controlContext(control, values)] : []));
}

/** Gives a dialog's `extra` for the list in its value `name`. The dialog's `adjust` must call `withRowEdits`. */
export function changeRows(
  name: string,
  changes: readonly EffectChange[],
  keys: Keys,
): Required<NonNullable<DialogView["extra"]>> {
  const rows = changes.map((change, index) => ({
    controls: rowContexts(`${name}.${index}`, withoutSubtraction(change), keys),
    problem: problemText(change, keys),
    without: JSON.stringify(changes.toSpliced(index, 1)),
  }));
  return {
    template: "core/effects/changes",
    context: { name, rows, withAnother: JSON.stringify([...changes, firstChange(keys)]) },
    controls: rows.flatMap(({ controls }) => controls),
  };
}

function edited(given: EffectChange, field: string, to: unknown, keys: Keys): EffectChange {
  const change = withoutSubtraction(given);
  if (field === "type") return { ...change, type: String(to) };
  if (field === "key") return { ...change, key: String(to).trim() };
  if (field === "value") {
    const number = changeValue(textOf(to).replace("−", "-").replace(",", "."));
    const type = valueOptions(targetIn(keys, change.key)) ? firstChange(keys, change.key).type : change.type;
    return { ...change, type, value: typeof number === "number" ? number : changeValue(to) };
  }
  // A row keeps its number when it moves from one score to another.
  const moved = { ...change, key: String(to) };
  const keeps = targetIn(keys, moved.key)?.kind !== "flag" && !problemOf(moved, keys);
  return keeps ? moved : { ...moved, ...firstChange(keys, moved.key) };
}

/** Moves what the user has just entered in a row into the list in the value `name`. */
export function withRowEdits<V extends object>(values: V, name: keyof V & string, keys: Keys): V {
  const others: Data = {};
  let changes = values[name] as EffectChange[];
  for (const [path, to] of Object.entries(values)) {
    const [index, field] = path.startsWith(`${name}.`) ? path.slice(name.length + 1).split(".") : [];
    const change = changes[Number(index)];
    if (change && field) changes = changes.with(Number(index), edited(change, field, to, keys));
    else others[path] = to;
  }
  return { ...others, [name]: changes } as V;
}
