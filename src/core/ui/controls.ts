import { plural, t } from "../foundry/i18n.ts";
import { isList, type Data } from "../rules/paths.ts";
import { isRefusal, refuse, type Refusal } from "../rules/refusal.ts";
import type { Limits } from "../rules/schema.ts";
import { clamp } from "../rules/track.ts";
import { folded, parseNumber } from "../rules/typed-input.ts";

/** Describes one value that a control offers. */
export interface Option {
  value: string | number | boolean;
  label: string;
  /** A second line: a bonus, a price or the odds. */
  hint?: string;
  disabled?: boolean;
}

/** Describes one input of a dialog. `name` is the key of its value. */
export type Control = { name: string; label: string } & (
  | ({ kind: "number" } & Limits)
  | ({ kind: "slider" } & Required<Limits>)
  | { kind: "toggle" | "text" }
  /** One value, from a row of buttons or a list. */
  | { kind: "choice" | "select"; options: readonly Option[] }
  /** A list of values; `single` keeps it to one at most. */
  | { kind: "checks"; options: readonly Option[]; single?: boolean }
);

/** A row of buttons with more options than this gets a search box, and lists only this many. */
const MOST_LISTED = 40;

/** Describes a control to its template, with its value and the options that are selected. */
export type ControlContext = Control & {
  value: unknown;
  options: (Option & { selected: boolean; index: number })[];
  search?: { text: string; unlisted: string };
};

/** Gives a control its value from `values`, for its template. Given `search`, a long list keeps what fits it or is chosen. */
export function controlContext(control: Control, values: Data, search?: string): ControlContext {
  const value = values[control.name];
  const chosen = new Set(isList(value) ? value : [value]);
  const offered = "options" in control ? control.options : [];
  const options = offered.map((option, index) => ({ ...option, index, selected: chosen.has(option.value) }));
  if (search === undefined || control.kind !== "checks" || options.length <= MOST_LISTED)
    return { ...control, value, options };
  const found = options.filter(({ label, selected }) => selected || folded(label).includes(folded(search)));
  const listed = found.filter(({ selected }, index) => selected || index < MOST_LISTED);
  const left = found.length - listed.length;
  const unlisted = left > 0 ? plural("QUINTE.core.dialog.unlisted", left) : "";
  return { ...control, value, options: listed, search: { text: search, unlisted } };
}

/** Tells whether a control offers a value, or each value of a list. One with no options takes any. */
export function allows(control: Control, value: unknown): boolean {
  if (!("options" in control)) return true;
  return [value].flat().every((each) => control.options.some((option) => option.value === each && !option.disabled));
}

/** Gives the control's value after a click on the option at `index`. */
export function afterPick(control: Control, current: unknown, index: number): unknown {
  const picked = "options" in control ? control.options[index]?.value : undefined;
  if (control.kind !== "checks") return picked ?? current;
  const chosen = isList(current) ? current : [];
  if (chosen.includes(picked)) return chosen.filter((each) => each !== picked);
  return control.single ? [picked] : [...chosen, picked];
}

/** Gives a number control's value after a click on its plus or minus button. */
export function afterStep(control: Control, current: unknown, by: number): number {
  const { min = -Infinity, max = Infinity } = control as Limits;
  return clamp(Number(current) + by, { min, max });
}

/** Reads the control's value as typed or chosen in `input`. */
export function afterInput(control: Control, current: unknown, input: HTMLInputElement): { value: unknown } | Refusal {
  if (control.kind === "toggle") return { value: input.checked };
  if (control.kind === "select") return { value: afterPick(control, current, Number(input.value)) };
  if (control.kind !== "number" && control.kind !== "slider") return { value: input.value };
  const text = input.value;
  const value = parseNumber(text.trim() || "0");
  if (isRefusal(value)) return value;
  if (value < (control.min ?? -Infinity)) return refuse("tooLow", { text, min: control.min ?? 0 });
  return value > (control.max ?? Infinity) ? refuse("tooHigh", { text, max: control.max ?? 0 }) : { value };
}

/** Makes options for a dialog, labelled by the keys under `labels`. */
export function optionsOf<T extends string>(labels: string, values: readonly T[]): { value: T; label: string }[] {
  return values.map((value) => ({ value, label: t(`${labels}.${value}`) }));
}
