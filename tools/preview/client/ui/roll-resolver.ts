import type { Data } from "../../shared/data.ts";
import { ApplicationV2 } from "../apps/application.ts";
import { manualDice, type Roll } from "../core/roll.ts";
import { readSetting } from "../core/settings.ts";
import { getProperty } from "../core/utils.ts";
import { h } from "./dom.ts";
import { label } from "./labels.ts";

type Faces = (number | undefined)[];

/**
 * Asks for the faces of dice that are rolled by hand. Foundry labels each group by its count and faces alone, with no
 * flavour (Foundryborne/daggerheart#2172).
 */
class RollResolver extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    tag: "form",
    classes: ["roll-resolver"],
    form: { closeOnSubmit: true },
    position: { width: 320 },
  };

  readonly roll: Roll;
  readonly #inputs: HTMLInputElement[] = [];
  readonly #resolve: (faces: Faces) => void;

  constructor(roll: Roll, resolve: (faces: Faces) => void) {
    super({ window: { title: label("manualDice") } });
    this.roll = roll;
    this.#resolve = resolve;
  }

  override _renderHTML(): Promise<HTMLElement[]> {
    const groups = this.roll.dice.map(({ number = 0, faces = 0 }) => {
      const inputs = Array.from({ length: number }, () =>
        h("input", { type: "number", min: 1, max: faces, "aria-label": `d${faces}` }),
      );
      this.#inputs.push(...inputs);
      return h("fieldset", {}, h("legend", {}, `${number}d${faces}`), ...inputs);
    });
    return Promise.resolve([...groups, h("button", { type: "submit" }, label("save"))]);
  }

  override _replaceHTML(result: unknown, content: HTMLElement): void {
    content.replaceChildren(...(result as HTMLElement[]));
  }

  /** A die that is left empty is rolled. */
  override _onClose(): void {
    this.#resolve(this.#inputs.map(({ value, validity }) => (value && validity.valid ? Number(value) : undefined)));
  }
}

/** Asks for faces whenever the client setting `core.diceConfiguration` has the default "manual". */
export function offerManualDice(): void {
  manualDice.ask = (roll) =>
    getProperty(readSetting("core.diceConfiguration"), "default") === "manual" && roll.dice.length > 0
      ? new Promise((resolve) => void new RollResolver(roll, resolve).render({ force: true }))
      : undefined;
}
