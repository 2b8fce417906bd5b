import { numeral } from "../../foundry/i18n.ts";
import type { ItemModel } from "../../models/item.ts";
import { copyOf, isShipped } from "../../models/library.ts";
import type { Class } from "../../models/lookup.ts";
import { isList, withValues, type Data } from "../../rules/paths.ts";
import { conform, field, type DataOf, type Schema } from "../../rules/schema.ts";
import type { Control, Option } from "../../ui/controls.ts";
import { itemRow } from "../../ui/sheet-parts.ts";

/** Far beyond any rule, which only warns, but short of what would stall a sum. */
const LIMITS = { min: -999, max: 9999 };
const LONGEST_HINT = 150;

const hints = new WeakMap<ItemModel, string>();

/** Gives an entry's tags, and the start of its description. */
export function hintOf(item: ItemModel): string {
  if (!hints.has(item)) {
    const { tags, text } = itemRow(item);
    const clipped = text.length > LONGEST_HINT ? `${text.slice(0, LONGEST_HINT)}…` : text;
    hints.set(item, [...tags, clipped].filter(Boolean).join(" · "));
  }
  return hints.get(item) ?? "";
}

/** Names an entry in a draft. A GM's reworked copy keeps the slug of its original, so only a shipped entry goes by it. */
export function keyOf({ slug, item }: ItemModel): string {
  return isShipped(item.pack) ? slug : item.uuid;
}

/** Gives the data for the character's own copy of an entry, with `system` values by path. */
export function owned(model: ItemModel, system: Data = {}): Data {
  const copy = copyOf(model.item);
  return { ...copy, system: withValues(copy.system as Data, system) };
}

/**
 * Makes the inputs of guided creation, each with the value chosen so far. A saved value of the wrong kind counts as
 * unset.
 */
export class Draft {
  readonly #values: Data;
  readonly #availableItems: readonly ItemModel[];

  constructor(values: Data, availableItems: readonly ItemModel[]) {
    this.#values = values;
    this.#availableItems = availableItems;
  }

  /** Lists the entries of one model in the compendia and the world. */
  available<M extends ItemModel>(of: Class<M>): M[] {
    return this.#availableItems.filter((each): each is M => each instanceof of);
  }

  /** Makes a number input. `quiet` leaves it off the last page while it has its first value. */
  number(name: string, label: string, initial: number, { quiet = false, min = LIMITS.min } = {}): Input<number> {
    const saved = this.#values[name];
    const value = Number.isInteger(saved) ? Number(saved) : initial;
    const summary = quiet && value === initial ? "" : numeral(value);
    return { kind: "number", name, label, value, summary, min, max: LIMITS.max };
  }

  /** Makes a text input. */
  text(name: string, label: string): Input<string> {
    const saved = this.#values[name];
    const value = typeof saved === "string" ? saved : "";
    return { kind: "text", name, label, value, summary: value.trim() };
  }

  /** Makes a list of text inputs that always ends in an empty one. `filled` holds those that have a text. */
  texts(name: string, label: (position: number) => string): { inputs: Input<string>[]; filled: Input<string>[] } {
    const at = (index: number): Input<string> => this.text(`${name}-${index}`, label(index + 1));
    const inputs = [];
    for (let index = 0; `${name}-${index}` in this.#values; index++) inputs.push(at(index));
    inputs.length = inputs.findLastIndex(({ value }) => value !== "") + 1;
    return { inputs: [...inputs, at(inputs.length)], filled: inputs.filter(({ summary }) => summary) };
  }

  /** Makes a checkbox. */
  toggle(name: string, label: string, initial: boolean): Input<boolean> {
    const saved = this.#values[name];
    return { kind: "toggle", name, label, value: typeof saved === "boolean" ? saved : initial, summary: "" };
  }

  /** Makes a drop-down list. */
  select<T extends Option["value"]>(
    name: string,
    label: string,
    options: readonly (Option & { value: T })[],
    initial: T,
  ): Input<T> {
    const value = options.find((each) => each.value === this.#values[name])?.value ?? initial;
    const summary = options.find((each) => each.value === value)?.label ?? "";
    return { kind: "select", name, label, options, value, summary };
  }

  /** Reads the values that are saved under one prefix, for controls that a dialog also shows. */
  group<S extends Schema>(prefix: string, schema: S): DataOf<S> {
    const saved = Object.keys(schema).map((name) => [name, this.#values[`${prefix}-${name}`]]);
    return conform(field.object(schema), Object.fromEntries(saved));
  }

  /** Makes inputs of those controls, with the values that `group` gave. */
  inputs(prefix: string, controls: readonly Control[], values: Data): Input[] {
    return controls.map((control) => {
      const value = values[control.name];
      const chosen = (isList(value) ? value : [value]).filter(Boolean);
      const words =
        "options" in control
          ? control.options.filter((each) => chosen.includes(each.value)).map(({ label }) => label)
          : chosen;
      return { ...control, name: `${prefix}-${control.name}`, value, summary: words.join(", ") };
    });
  }

  /** Deals `scores` among `takers`. Taking another's score swaps the two, so the spread always holds. */
  spread(
    takers: readonly { name: string; label: string }[],
    scores: readonly number[],
    word: (score: number) => string = numeral,
  ): Input<number>[] {
    const options = [...new Set(scores)].map((value) => ({ value, label: word(value) }));
    const dealt = takers.map(({ name, label }, index) => this.select(name, label, options, scores[index] ?? 0));
    return dealt.map((input) => ({
      ...input,
      kind: "choice",
      options,
      implies(next) {
        const holder = next === input.value ? undefined : dealt.findLast(({ value }) => value === next);
        return holder ? { [holder.name]: input.value } : {};
      },
    }));
  }

  /** Makes a list of items to pick from. One that is no longer on offer is no longer picked. Those that are `suggested` come first, and are picked until the user chooses. */
  pick<M extends ItemModel>(
    name: string,
    label: string,
    offered: readonly M[],
    {
      single = false,
      hint = hintOf,
      suggested = [],
    }: { single?: boolean; hint?: (entry: M) => string; suggested?: readonly M[] } = {},
  ): Input<string[]> & { picked: M[] } {
    const saved = this.#values[name];
    // The world may have imported a shipped entry since, and its copy is then the one on offer.
    const named = (key: unknown): M | undefined =>
      offered.find((each) => keyOf(each) === key) ?? offered.findLast(({ slug }) => slug === key);
    const picked = [...new Set(isList(saved) ? saved.flatMap((key) => named(key) ?? []) : suggested)];
    const options = [...new Set([...suggested, ...offered])].map((each) => ({
      value: keyOf(each),
      label: each.localName,
      hint: hint(each),
    }));
    const summary = picked.map(({ localName }) => localName).join(", ");
    return { kind: "checks", name, label, options, single, value: picked.map(keyOf), summary, picked };
  }
}

/** Describes a control with its present value. */
export type Input<T = unknown> = Control & {
  value: T;
  /** The value in words for the last page; empty while there is nothing to say. */
  summary: string;
  /** The other values that change when this one becomes `next`. */
  implies?(next: unknown): Data;
};
