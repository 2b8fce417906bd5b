import type { Line } from "../cards/view.ts";
import { percent, reasonFor, t } from "../foundry/i18n.ts";
import { runReportingErrors } from "../foundry/notify.ts";
import { partialName } from "../foundry/templates.ts";
import { renderBeside } from "../foundry/version.ts";
import { Model } from "../models/base.ts";
import { modelAt, type Ref } from "../models/lookup.ts";
import { HIDDEN_DIFFICULTY, seesNumbers } from "../models/visibility.ts";
import type { Data } from "../rules/paths.ts";
import { isRefusal, refuse, type Refusal } from "../rules/refusal.ts";
import { afterInput, afterPick, afterStep, controlContext, type Control, type ControlContext } from "./controls.ts";
import { noteOpenedDialog } from "./double-click.ts";
import { onKey, type Click } from "./events.ts";
import { detachedWindow } from "./keyboard.ts";
import { QuinteWindow, type Panel } from "./window.ts";

/** Holds one chance, from 0 to 1. */
export interface Odds {
  label: string;
  chance: number;
  /** Words a chance that is only sampled, or not known yet. */
  text?: string;
  /** It is not known yet, so it gets no bar: an empty one would read as no chance at all. */
  pending?: boolean;
  /** The UUID of an actor whose numbers this chance gives away, or `HIDDEN_DIFFICULTY`. */
  secret?: string;
}

/** Describes what a dialog shows for its present values. */
export interface DialogView {
  controls: Control[];
  /** Drawn under `extra`. */
  below?: Control[];
  /** Folded away under "More". */
  more?: Control[];
  /** Each modifier on its own line, then their total. */
  lines?: Line[];
  total?: Line;
  odds?: Odds[];
  /** Hides all the odds from a user who may not see this actor's numbers. It may be `HIDDEN_DIFFICULTY`. */
  secret?: string;
  notes?: string[];
  /** A template of the ruleset's own, such as a chart. `data-action="set"`, `data-name` and a JSON `data-value` set a value. */
  extra?: {
    template: string;
    context: object;
    /** Inputs that the template draws itself, each with its name as `data-field`. */
    controls?: Control[];
  };
  /** Turns the button off and says why. */
  refusal?: Refusal | null;
  /** The button's label, where these values change what it does. */
  confirm?: string;
}

/** Defines a dialog. `V` holds the values that the user chooses. */
export interface Question<V extends object> {
  scope: string;
  title: string;
  /** The button's label. */
  confirm?: string;
  width?: number;
  initial: V;
  /** The actors and items that the dialog is about. Once one is deleted, the dialog refuses. */
  needs?: readonly Ref[];
  /** Lets one choice bring another with it. It gives the values to keep, after the user has changed one. */
  adjust?(values: V, before: V): V;
  /** Describes the dialog. It runs again whenever a value or the world changes, and at `redraw`. */
  view(values: V, redraw: () => void): DialogView;
}

/** Takes out the lines and odds that would give away a number that is hidden from this user, and says so. */
function withoutSecrets(view: DialogView): DialogView {
  const isHidden = ({ secret }: { secret?: string }): boolean => !!secret && !seesNumbers(secret);
  const { odds = [], notes = [] } = view;
  const reasons = [view, ...odds]
    .filter(isHidden)
    .map(({ secret }) =>
      t(secret === HIDDEN_DIFFICULTY ? "QUINTE.core.request.veiledOdds" : "QUINTE.core.dialog.hiddenOdds"),
    );
  return {
    ...view,
    lines: view.lines?.filter((line) => !isHidden(line)),
    odds: isHidden(view) ? [] : odds.filter((each) => !isHidden(each)),
    notes: [...notes, ...new Set(reasons)],
  };
}

/** Refuses a question whose actor or item has been deleted. */
export function missingFrom({ needs = [] }: Pick<Question<object>, "needs">): Refusal | null {
  // Nothing in a compendium can be looked up at once, or played.
  const gone = needs.find(({ uuid }) => !uuid.startsWith("Compendium.") && !modelAt(uuid, Model));
  return gone ? refuse("gone", { name: gone.name }) : null;
}

interface DialogContext extends Pick<DialogView, "lines" | "total" | "notes"> {
  controls: ControlContext[];
  below?: ControlContext[];
  more?: ControlContext[];
  odds?: { label: string; text: string; width: string; pending?: boolean }[];
  extra?: { partial: string };
  refusal?: string | null;
  confirm: string;
}

class DialogPanel<V extends object> implements Panel {
  readonly template = "core/dialog";
  readonly follows = ["actors", "pools", "settings", "cards"] as const;
  readonly #question: Question<V>;
  readonly #window: QuinteWindow;
  readonly #resolve: (values: V | null) => void;
  readonly #mistyped = new Map<string, { text: string; refusal: Refusal }>();
  readonly #searches = new Map<string, string>();
  readonly #redraw = (): void => runReportingErrors(() => this.#window.rendered && this.#window.render());
  #values: V;

  constructor(question: Question<V>, window: QuinteWindow, resolve: (values: V | null) => void) {
    this.#question = question;
    this.#window = window;
    this.#resolve = resolve;
    this.#values = question.initial;
  }

  get scope(): string {
    return this.#question.scope;
  }

  #view(): DialogView {
    const view = withoutSecrets(this.#question.view(this.#values, this.#redraw));
    const gone = missingFrom(this.#question);
    if (gone) return { ...view, odds: [], refusal: gone };
    const mistyped = [...view.controls, ...(view.below ?? []), ...(view.more ?? []), ...(view.extra?.controls ?? [])]
      .map(({ name }) => this.#mistyped.get(name))
      .find(Boolean);
    return mistyped ? { ...view, odds: [], refusal: mistyped.refusal } : view;
  }

  context(): DialogContext {
    const view = this.#view();
    const shown: Data = { ...(this.#values as Data) };
    for (const [name, { text }] of this.#mistyped) shown[name] = text;
    const drawn = (control: Control): ControlContext =>
      controlContext(control, shown, this.#searches.get(control.name) ?? "");
    return {
      ...view,
      controls: view.controls.map(drawn),
      below: view.below?.map(drawn),
      more: view.more?.map(drawn),
      odds: view.odds?.map(({ label, chance, text = percent(chance), pending }) => ({
        label,
        pending,
        text,
        width: (chance * 100).toFixed(1),
      })),
      extra: view.extra && { ...view.extra.context, partial: partialName(view.extra.template) },
      refusal: view.refusal && reasonFor(view.refusal, this.scope),
      confirm: view.confirm ?? this.#question.confirm ?? t("QUINTE.core.dialog.confirm"),
    };
  }

  #control(name: string | undefined): Control | undefined {
    const { controls, below = [], more = [], extra } = this.#question.view(this.#values, this.#redraw);
    return [...controls, ...below, ...more, ...(extra?.controls ?? [])].find((control) => control.name === name);
  }

  async #set(name: string, value: unknown): Promise<void> {
    this.#mistyped.delete(name);
    const changed = { ...this.#values, [name]: value };
    this.#values = this.#question.adjust?.(changed, this.#values) ?? changed;
    await this.#window.render();
  }

  async #confirm(): Promise<void> {
    // What the dialog showed may be out of date, so a refusal redraws it with the reason.
    if (this.#view().refusal) {
      await this.#window.render();
      return;
    }
    this.#resolve(this.#values);
    await this.#window.close();
  }

  async click({ action, data }: Click): Promise<unknown> {
    if (action === "confirm") return this.#confirm();
    if (action === "cancel") return this.#window.close();
    if (action === "set" && data.name) return this.#set(data.name, JSON.parse(data.value ?? "null"));
    const control = this.#control(data.name);
    if (!control) return undefined;
    const current = (this.#values as Data)[control.name];
    const next =
      action === "step"
        ? afterStep(control, current, Number(data.by))
        : afterPick(control, current, Number(data.index));
    return this.#set(control.name, next);
  }

  async #input(input: HTMLInputElement): Promise<unknown> {
    if (input.dataset.search) {
      this.#searches.set(input.dataset.search, input.value);
      return this.#window.render();
    }
    const control = this.#control(input.dataset.field);
    if (!control) return undefined;
    const read = afterInput(control, (this.#values as Data)[control.name], input);
    if (!isRefusal(read)) return this.#set(control.name, read.value);
    this.#mistyped.set(control.name, { text: input.value, refusal: read });
    return this.#window.render();
  }

  opened(frame: HTMLElement): void {
    frame.addEventListener("input", (event) => runReportingErrors(() => this.#input(event.target as HTMLInputElement)));
    onKey(frame, "input", (key, input) => {
      if (key === "Enter" && !input.dataset.search) runReportingErrors(() => this.#confirm());
      return key === "Enter";
    });
    // Foundry's own Escape would close every window.
    onKey(frame, "*", (key) => {
      if (key === "Escape") runReportingErrors(() => this.#window.close());
      return key === "Escape";
    });
    frame.querySelector<HTMLElement>("[data-action=confirm]:enabled")?.focus();
    if (!frame.matches(":focus-within"))
      frame.querySelector<HTMLElement>(".q-pane :is(button, input, select):enabled")?.focus();
    noteOpenedDialog(this.#window);
  }

  closed(): void {
    this.#resolve(null);
  }
}

/** Opens a dialog. Null when it is dismissed, which spends nothing. */
export function ask<V extends object>(question: Question<V>): Promise<V | null> {
  return new Promise((resolve, reject) => {
    const options = { window: { title: question.title }, position: { width: question.width ?? 440 } };
    const window = new QuinteWindow((self) => new DialogPanel(question, self, resolve), options);
    renderBeside(window, detachedWindow()).catch(reject);
  });
}

/** Asks the user to confirm, and tells whether they did. */
export async function confirm(scope: string, title: string, text: string): Promise<boolean> {
  return (
    (await ask({ scope, title, confirm: title, initial: {}, view: () => ({ controls: [], notes: [text] }) })) !== null
  );
}
