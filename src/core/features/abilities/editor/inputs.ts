// The inputs and lines of which the editor's sections are made.
import { t } from "../../../foundry/i18n.ts";
import { STAGES, type Ability } from "../../../rules/abilities/ability.ts";
import { optionsOf, type Control, type Option } from "../../../ui/controls.ts";
import type { Labels } from "../lexicon.ts";

/** Describes a button that adds an entry to one of the draft's lists, or removes the one at a path. */
export type Command = { add: string } | { remove: string };

/** Holds inputs that stand on one line, with the button that removes what they edit. */
export interface Row {
  controls: Control[];
  remove?: Command;
  add?: Command;
  /** It belongs to the entry that an earlier row began. */
  follows?: boolean;
}

/** Stands for an input that may not bear on the draft. */
export type Maybe = Control | false | undefined;

/** Translates one of the editor's words. */
export function word(key: string): string {
  return t(`QUINTE.core.abilities.editor.${key}`);
}

/** Keeps the inputs that bear on the draft. */
export function kept(controls: Maybe[]): Control[] {
  return controls.filter((each) => !!each);
}

/** Makes the rows that follow an entry's first, leaving out those with no input. */
export function following(...lines: Maybe[][]): Row[] {
  return lines.map(kept).flatMap((controls) => (controls.length > 0 ? { controls, follows: true } : []));
}

/** Makes options from labels. */
export function optionsFrom(labels: Labels): Option[] {
  return [...labels].map(([value, label]) => ({ value, label }));
}

/** Makes options from one group of the editor's words. */
export function worded(key: string, values: readonly string[]): Option[] {
  return optionsOf(`QUINTE.core.abilities.editor.${key}`, values);
}

/** Makes a text input. */
export function text(name: string, label: string): Control {
  return { kind: "text", name, label: word(label) };
}

/** Makes a box to tick. */
export function toggle(name: string, label = name): Control {
  return { kind: "toggle", name, label: word(label) };
}

/** Adds the stored values that come from elsewhere to some options, so that the form shows all that is stored. */
function including(options: Option[], values: readonly (string | number)[]): Option[] {
  const others = values.filter((value) => !options.some((each) => each.value === value));
  return [...options, ...others.map((value) => ({ value, label: String(value) || "–" }))];
}

/** Makes a row of chips, unless there is nothing to choose. */
export function checks(name: string, label: string, options: Option[], values: readonly string[]): Maybe {
  const all = including(options, values.filter(Boolean));
  return all.length > 0 && { kind: "checks", name, label: word(label), options: all };
}

/** Makes a list to choose one value from. */
export function select(name: string, label: string, options: Option[], value: string | number): Control {
  return { kind: "select", name, label: word(label), options: including(options, [value]) };
}

/** Makes the list of the moments at which uses or tokens come back. */
export function periodSelect(name: string, label: string, value: string): Control {
  const periods = ["turnStart", "scene", "rest", "longRest", "day", "session", "never"];
  return select(name, label, worded("pers", periods), value);
}

/** Tells whether an ability answers someone's roll or harm. */
export function isAtStage({ when }: Pick<Ability, "when">): boolean {
  return STAGES.some((stage) => stage === when);
}
