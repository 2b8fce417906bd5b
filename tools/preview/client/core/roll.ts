import { asData, asRecords, asText, deepClone, type Data } from "../../shared/data.ts";
import { config } from "./config.ts";
import { onlyOptions, strictInstances, unsupported } from "./strict.ts";

export interface Term {
  class: "Die" | "NumericTerm" | "OperatorTerm";
  number?: number;
  faces?: number;
  operator?: string;
  results?: { result: number; active: boolean }[];
  /** A die's flavour, and what a system or a module adds. It is stored with the roll. */
  options?: Data;
}

/** Faces that a test has chosen for this tab's next dice. */
export const scriptedFaces: number[] = [];

/** The interface sets `ask`, which gives the faces that the user typed, if they roll by hand. */
export const manualDice: { ask?: (roll: Roll) => Promise<(number | undefined)[]> | undefined } = {};

function rollFace(faces: number): number {
  const face = scriptedFaces.shift();
  if (face === undefined) return Math.max(1, Math.ceil(config.Dice.randomUniform() * faces));
  if (Number.isInteger(face) && face >= 1 && face <= faces) return face;
  const error = new Error(`The scripted face ${String(face)} is impossible on a d${String(faces)}.`);
  // Logged as well, since the system may catch it.
  console.error(error.message);
  throw error;
}

function parse(formula: string): Term[] {
  const pieces = formula.split(/([+-])/).map((piece) => piece.trim());
  if (pieces.length > 1 && pieces[0] === "") pieces.shift();
  return pieces.map((piece) => {
    if (piece === "+" || piece === "-") return { class: "OperatorTerm", operator: piece };
    if (/^\d+(\.\d+)?$/.test(piece)) return { class: "NumericTerm", number: Number(piece) };
    const [, count, faces, flavor] =
      /^(\d{0,3})d([1-9]\d*)(?:\[([^\]]+)\])?$/i.exec(piece) ?? unsupported(`The formula "${formula}"`);
    const options = flavor ? { flavor } : {};
    return { class: "Die", number: count ? Number(count) : 1, faces: Number(faces), results: [], options };
  });
}

const valueOf = (term: Term): number => term.results?.reduce((sum, { result }) => sum + result, 0) ?? term.number ?? 0;

/** Sums and differences of plain dice and numbers. */
export class Roll {
  formula: string;
  terms: Term[];
  options: Data;
  total: number | undefined = undefined;
  _evaluated = false;

  constructor(formula: string, _data: Data = {}, options: Data = {}) {
    this.formula = formula;
    this.terms = parse(formula);
    this.options = options;
  }

  static fromData(data: Data): Roll {
    if (data.class !== "Roll")
      throw new Error(`Unable to recreate a roll of the unknown class "${asText(data.class)}".`);
    const roll = new Roll(asText(data.formula), {}, asData(data.options));
    const stored = asRecords(data.terms);
    for (const [index, term] of roll.terms.entries()) {
      if (!term.results) continue;
      term.options = asData(stored[index]?.options);
      term.results = asRecords(stored[index]?.results).map(({ result }) => ({ result: Number(result), active: true }));
    }
    roll._evaluated = data.evaluated === true;
    if (roll._evaluated) roll.total = Number(data.total);
    return roll;
  }

  get dice(): (Term & { total: number; values: number[] })[] {
    return this.terms
      .filter((term) => term.class === "Die")
      .map((term) => ({ ...term, total: valueOf(term), values: term.results?.map(({ result }) => result) ?? [] }));
  }

  async evaluate(options: Data = {}): Promise<this> {
    onlyOptions("Roll#evaluate", options, ["allowInteractive"]);
    if (this._evaluated) throw new Error("This Roll has already been evaluated and is now immutable.");
    this._evaluated = true;
    const typed = await (options.allowInteractive === false ? undefined : manualDice.ask?.(this));
    let [total, sign] = [0, 1];
    for (const term of this.terms) {
      const { faces, number = 0, operator } = term;
      if (faces)
        term.results = Array.from({ length: number }, () => ({
          result: typed?.shift() ?? rollFace(faces),
          active: true,
        }));
      if (operator) sign = operator === "-" ? -1 : 1;
      else total += sign * valueOf(term);
    }
    this.total = total;
    return this;
  }

  toJSON(): Data {
    const { options, formula, terms, total } = this;
    return deepClone({
      class: this.constructor.name,
      options,
      dice: [],
      formula,
      terms,
      total,
      evaluated: this._evaluated,
    });
  }
}

strictInstances("Roll", Roll.prototype);
