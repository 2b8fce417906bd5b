// Reads one sentence of a power from its first word to its last, or gives up.
import { DEEDS, type Deed } from "./deeds.ts";
import { OPENINGS, type Opening } from "./openings.ts";
import { CONDITION, FOES, isFiction, levelled, THEM, type Rule } from "./words.ts";

/** Holds what a sentence says. */
export interface Statement extends Opening {
  deeds: Deed[];
  /** Its owner may choose not to. */
  optional: boolean;
  /** Where the fiction that it ends on begins. */
  end: number;
  /** It ends on what its price or its roll is for. */
  hasPurpose?: boolean;
}

const YOU = /(?:(?:you|vous) )?(?:(can|may|pouvez) |must |devez )?(?:also |aussi )?/y;
const TARGETS = new RegExp(`(?:${THEM}|${FOES})(?: (?:must |doi(?:t|vent) )?|(?='re))`, "y");
/** Matches how a consumable is taken, which changes nothing of what it does. */
const TAKING =
  /(?:(?:drink|eat|use|apply|break|crush) (?:this|these)(?: [a-z-]+){1,3}? to|(?:boire|buvez|mange[zr]|utilise[zr]) (?:ce|cet|cette|ces)(?: [a-z'-]+){1,4}? pour) (?:immediately )?(?=clear|gain|efface|gagne)/y;
const JOINT = /,? (?:(to|pour)|(or|ou)|and then|and|then|et|puis) /y;

class Cursor {
  at = 0;
  readonly #source: string;
  readonly #text: string;

  constructor(source: string) {
    this.#source = source;
    this.#text = levelled(source).replace(/ ?[.!]$/, "");
  }

  get rest(): string {
    return this.#text.slice(this.at);
  }

  take(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.at;
    const match = pattern.exec(this.#text);
    if (match) this.at = pattern.lastIndex;
    return match;
  }

  /** Moves past the first rule that matches here and whose meaning `fits`. */
  read<T>(rules: readonly Rule<T>[], fits: (meaning: T) => boolean = () => true): T | null {
    const start = this.at;
    for (const [pattern, read] of rules) {
      const match = this.take(pattern);
      const meaning = match && read(match.slice(1), this.#source.slice(start, this.at));
      if (meaning && fits(meaning)) return meaning;
      this.at = start;
    }
    return null;
  }
}

function openingsOf(cursor: Cursor): Opening {
  const all: Opening = {};
  const isNew = (opening: Opening): boolean => Object.keys(opening).every((key) => !(key in all));
  for (let opening = cursor.read(OPENINGS, isNew); opening; opening = cursor.read(OPENINGS, isNew)) {
    Object.assign(all, opening);
    cursor.take(/,? /y);
  }
  return all;
}

/** Tells whether a sentence may end on these words, which no pattern knows, and still mean what was read. */
function endsOnFiction({ deeds, uses }: Statement, rest: string, isPurpose: boolean): boolean {
  const last = deeds.at(-1);
  if (!isFiction(rest) || rest.endsWith(":")) return false;
  if (!last) return !!uses || !CONDITION.test(rest);
  return last.outcome ? !isPurpose && !CONDITION.test(rest) : isPurpose || !CONDITION.test(rest);
}

/** Reads a sentence. Null unless every rule in it is understood. */
export function statementOf(source: string): Statement | null {
  const cursor = new Cursor(source);
  const statement: Statement = { ...openingsOf(cursor), deeds: [], optional: false, end: source.length };
  let subject = statement.targets ? "targets" : "you";
  let [start, isPurpose] = [cursor.at, false];
  for (;;) {
    const named = cursor.take(TARGETS) ? null : cursor.take(YOU);
    if (!named) subject = "targets";
    else if (/^(you|vous)/.test(named[0])) subject = "you";
    // "And you can…" offers a choice that one button cannot.
    if (named?.[1] && statement.deeds.length > 0) return null;
    statement.optional ||= !!named?.[1];
    if (statement.deeds.length === 0) cursor.take(TAKING);
    const deed = cursor.read(DEEDS, (each) => (each.subject ?? subject) === subject);
    if (!deed) {
      cursor.at = start;
      return endsOnFiction(statement, cursor.rest, isPurpose)
        ? { ...statement, end: start, hasPurpose: isPurpose }
        : null;
    }
    const isTheirs = subject === "targets" && deed.outcome;
    statement.deeds.push(isTheirs ? { ...deed, outcome: { ...deed.outcome, to: "targets" } } : deed);
    if (cursor.rest === "") return statement;
    start = cursor.at;
    const joint = cursor.take(JOINT);
    isPurpose = !!joint?.[1];
    // Only a reaction roll is followed by "or", and only a price or a roll by its purpose.
    if (!joint || !!joint[2] !== !!deed.resist || (isPurpose && deed.outcome)) return null;
  }
}
