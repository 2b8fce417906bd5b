import type { CardChange } from "../cards/change.ts";
import { overdrawn } from "../cards/cost.ts";
import { diceFormula, namedDice, type Dice } from "../foundry/dice.ts";
import { t } from "../foundry/i18n.ts";
import { notifyRefusal } from "../foundry/notify.ts";
import { rollMode } from "../foundry/version.ts";
import type { Distance } from "../models/card.ts";
import { lastChoices, rememberChoices } from "../models/last-choices.ts";
import type { Ref } from "../models/lookup.ts";
import type { Played } from "../models/played.ts";
import { same } from "../rules/paths.ts";
import { isRefusal, type Refusal } from "../rules/refusal.ts";
import { parseFaces, type DiceSpec } from "../rules/typed-input.ts";
import { AbilityChoices, type Assistance, type RollAbilities } from "./ability-choices.ts";
import { allows } from "./controls.ts";
import { ask, missingFrom, type DialogView, type Question } from "./dialog.ts";
import { rollDice } from "./dice.ts";

/** Describes what a roll dialog shows, with the dice that it will roll. */
export interface RollView extends DialogView {
  dice: DiceSpec[];
  /** What the roll itself costs, so that the dialog refuses an ability that could not be paid on top of it. */
  costs?: CardChange[];
  /** One of its controls is a real choice, so `atOnce` does not skip the dialog. */
  undecided?: boolean;
  /** How far the targets are on the map. Core fills it in. */
  distances?: Distance[];
}

/** Rolls with no dialog, and says what to do if there is something to choose or the roll is refused: ask, or roll nothing. */
export type AtOnce = "orAsk" | "orStop";

/** Says which choices an actor's next roll of the same kind starts from. None of them may cost anything. */
export interface Remembered<V> {
  actor: Ref;
  /** Names the kind of roll, such as an attack with one weapon. */
  topic: string;
  /** The names of the controls, each after those that decide its options. */
  names: readonly (keyof V & string)[];
}

/** Defines a roll dialog. `V` holds what the user chooses, and `I` is the rule's input that follows from it. */
export interface RollQuestion<V extends object, I> extends Omit<Question<V>, "view"> {
  /** Roll at once with the initial values, unless they are refused. */
  quick?: boolean;
  atOnce?: AtOnce;
  remembered?: Remembered<V>;
  /** Roll at once if there is nothing to choose. */
  onlyIfChoices?: boolean;
  /** The card will not follow the user's roll mode, so the dialog does not warn of it. */
  ownAudience?: boolean;
  /** Lets the roller's abilities take part. */
  abilities?: RollAbilities<V>;
  /**
   * Builds the rule's input from the choices and the actors as they are now. The odds and the roll both use it. If an
   * adjustment has dice, it runs again once they are thrown.
   */
  input(values: V, assistance: Assistance): I;
  view(input: I, values: V): RollView;
}

/** Holds what a roll dialog gives: the choices, the input whose odds were shown, and the dice. */
export interface RollMade<V, I> {
  values: V;
  input: I;
  dice: Dice;
  /** The abilities that took part. `postCard` needs them, or they cost nothing and do nothing more. */
  abilities: Played[];
  /** How far the targets were on the map, for `postCard`. */
  distances?: Distance[];
}

function withTypedDice(view: RollView, typedFaces: string): DialogView {
  if (!diceFormula(view.dice) || rollMode() === "blind") return view;
  const label = t("QUINTE.core.dialog.typed", { dice: namedDice(view.dice) });
  const faces = typedFaces.trim() ? parseFaces(typedFaces, view.dice) : null;
  return {
    ...view,
    more: [...(view.more ?? []), { kind: "text", name: "typedFaces", label }],
    refusal: view.refusal ?? (isRefusal(faces) ? faces : null),
  };
}

/**
 * Adds a note when the roll mode is not public. One left on by mistake would keep a card from the player who must
 * answer it.
 */
function withAudience(view: DialogView, own = false): DialogView {
  const mode = rollMode();
  return own || mode === "public"
    ? view
    : { ...view, notes: [...(view.notes ?? []), t(`QUINTE.core.dialog.modes.${mode}`)] };
}

function isOutOfRange({ distances = [] }: RollView): boolean {
  return distances.some(({ beyond }) => beyond);
}

/** Makes the button say that it overrules a range. Tokens are often left where they were, so the table decides. */
function withOverruling(view: RollView, confirm = t("QUINTE.core.dialog.roll")): RollView {
  return isOutOfRange(view)
    ? { ...view, confirm: t("QUINTE.core.distance.anyway", { action: view.confirm ?? confirm }) }
    : view;
}

async function diceFor(wanted: readonly DiceSpec[], typedFaces: string): Promise<Dice | Refusal> {
  if (!typedFaces.trim() || rollMode() === "blind") return rollDice(wanted);
  const faces = parseFaces(typedFaces, wanted);
  return isRefusal(faces) ? faces : { faces, rolls: [], typed: true };
}

/** Holds all that follows from a dialog's values. `own` counts the groups of dice that are the ruleset's. */
interface SetUp<I> {
  input: I;
  view: RollView;
  plays: Played[];
  own: number;
  /** An ability leaves the roller something to choose. */
  offersAbility: boolean;
}

function setUp<V extends object, I>(
  question: RollQuestion<V, I>,
  choices: AbilityChoices<V> | null,
  values: V,
): SetUp<I> {
  const chosen = choices?.chosen(values);
  const input = question.input(values, (chosen && choices?.assistance(chosen.plays)) ?? { adjustments: [], cost: {} });
  const view = question.view(input, values);
  const own = view.dice.length;
  if (!choices || !chosen) return { input, view, plays: [], own, offersAbility: false };
  const { plays, controls, lines, notes, costs, distances, refusal } = chosen;
  const whole: RollView = {
    ...view,
    distances,
    controls: [...view.controls, ...controls],
    lines: lines.length > 0 ? [...(view.lines ?? []), ...lines] : view.lines,
    notes: [...notes, ...(view.notes ?? [])],
    dice: [...view.dice, ...choices.dice(plays)],
    refusal: view.refusal ?? refusal ?? overdrawn([...(view.costs ?? []), ...costs]),
  };
  const offersAbility = controls.some((each) => !("options" in each) || each.options.some(({ disabled }) => !disabled));
  return { input, view: whole, plays, own, offersAbility };
}

/** Puts an actor's last choices among a dialog's first values, as far as it still shows and offers them. */
function withRemembered<V extends object>(initial: V, kept: Remembered<V>, viewOf: (values: V) => RollView): V {
  const last = lastChoices(kept.actor, kept.topic);
  let values = initial;
  for (const name of kept.names.filter((each) => each in last)) {
    const control = viewOf(values).controls.find((each) => each.name === name);
    if (control && allows(control, last[name])) values = { ...values, [name]: last[name] };
  }
  return values;
}

function needsNoDialog<V extends object, I>(question: RollQuestion<V, I>, first: () => SetUp<I>): boolean {
  const { quick, atOnce, onlyIfChoices } = question;
  if (!quick && !atOnce && !onlyIfChoices) return false;
  const { view, offersAbility } = first();
  const isPlain = atOnce ? !offersAbility && !view.undecided : view.controls.length === 0;
  return !view.refusal && !isOutOfRange(view) && (!!quick || isPlain);
}

/** Asks for a roll and throws its dice. Null when the dialog is dismissed, or the roll can no longer be made. */
export async function askRoll<V extends object, I>(question: RollQuestion<V, I>): Promise<RollMade<V, I> | null> {
  const choices = AbilityChoices.for(question.abilities);
  const viewOf = (values: V): RollView => setUp(question, choices, values).view;
  const { remembered } = question;
  const given = { ...choices?.initial, ...question.initial };
  const initial = { ...(remembered ? withRemembered(given, remembered, viewOf) : given), typedFaces: "" };
  const skips = needsNoDialog(question, () => setUp(question, choices, initial));
  if (!skips && question.atOnce === "orStop") return null;
  const values = skips
    ? initial
    : await ask({
        confirm: t("QUINTE.core.dialog.roll"),
        ...question,
        initial,
        adjust: (now, before) => ({ ...now, ...question.adjust?.(now, before) }),
        view: (current) =>
          withAudience(
            withTypedDice(withOverruling(viewOf(current), question.confirm), current.typedFaces),
            question.ownAudience,
          ),
      });
  if (!values) return null;
  const { input, view, plays, own } = setUp(question, choices, values);
  const refused = missingFrom(question) ?? view.refusal;
  if (refused) return notifyRefusal(refused, question.scope);
  const all = await diceFor(view.dice, values.typedFaces);
  if (isRefusal(all)) return notifyRefusal(all);
  // Dice that are entered by hand can take minutes.
  const late = missingFrom(question) ?? viewOf(values).refusal;
  if (late) return notifyRefusal(late, question.scope);
  if (remembered) {
    // A value that was left as the sheet gave it is not kept, so that it still follows the sheet.
    const changed = remembered.names.filter((name) => !same(values[name], given[name]));
    rememberChoices(
      remembered.actor,
      remembered.topic,
      Object.fromEntries(changed.map((name) => [name, values[name]])),
    );
  }
  const dice = { ...all, faces: all.faces.slice(0, own) };
  const { distances } = view;
  if (!choices || all.faces.length === own) return { values, input, dice, abilities: plays, distances };
  const abilities = choices.thrown(plays, all.faces.slice(own));
  return { values, input: question.input(values, choices.assistance(abilities)), dice, abilities, distances };
}
