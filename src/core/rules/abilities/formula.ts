// A formula is a whole number, dice, or a small sum over its owner's scores, such as "ceil(agility / 2) + 1d6".
import jsep from "jsep";
import { combine, die, sumOf, transform, type Distribution } from "../distribution.ts";
import { isRefusal, refuse, type Refusal } from "../refusal.ts";
import { sum } from "../track.ts";
import { folded, type DiceSpec } from "../typed-input.ts";

/** Holds the numbers that a formula may name. */
export type Scores = Readonly<Record<string, number>>;

/** Holds what a formula comes to: a number, plus any dice. */
export interface Amount {
  value: number;
  dice: DiceSpec[];
}

/** Describes a formula once it is parsed. The operator `d` throws `args[0]` dice of `args[1]` sides. */
export type Term = number | string | { op: string; args: Term[] };

const MOST_LENGTH = 200;
const MOST_DICE = 100;
const MOST_SIDES = 100;
const MOST_VALUE = 1e6;

const FUNCTIONS: Record<string, [least: number, most: number, run: (...values: number[]) => number]> = {
  ceil: [1, 1, Math.ceil],
  floor: [1, 1, Math.floor],
  round: [1, 1, Math.round],
  abs: [1, 1, Math.abs],
  min: [2, Infinity, Math.min],
  max: [2, Infinity, Math.max],
};

// The parser has no dice, so the "d" of "2d6" is handed to it as an operator that binds more tightly than "*".
const DICE = "#";
jsep.addBinaryOp(DICE, 11);

function withDiceOperator(text: string): string {
  const counted = (before: string): boolean => /[\w)]\s*$/.test(before);
  return text.replace(
    /(?<![a-z_])d(?=\d+\b|\s*\()/g,
    (_, at: number) => (counted(text.slice(0, at)) ? "" : "1") + DICE,
  );
}

function termOf(parsed: jsep.Expression): Term | Refusal {
  const node = parsed as jsep.CoreExpression;
  const apply = (op: string, nodes: jsep.Expression[]): Term | Refusal => {
    const args = nodes.map(termOf);
    return args.find(isRefusal) ?? { op, args: args as Term[] };
  };
  if (node.type === "Literal" && typeof node.value === "number") return node.value;
  if (node.type === "Identifier") return node.name;
  if (node.type === "UnaryExpression" && node.operator === "+") return termOf(node.argument);
  if (node.type === "UnaryExpression" && node.operator === "-") return apply("negate", [node.argument]);
  if (node.type === "BinaryExpression" && ["+", "-", "*", "/", DICE].includes(node.operator))
    return apply(node.operator === DICE ? "d" : node.operator, [node.left, node.right]);
  if (node.type !== "CallExpression" || typeof node.callee.name !== "string") return refuse("formulaSyntax");
  const { name } = node.callee;
  const [least, most] = (Object.hasOwn(FUNCTIONS, name) && FUNCTIONS[name]) || [];
  if (least === undefined || most === undefined) return refuse("formulaName", { name });
  const { length } = node.arguments;
  return length < least || length > most ? refuse("formulaArguments", { name }) : apply(name, node.arguments);
}

/** Parses a formula as people type it, in any case, with any dash and with "×". An empty one is 0. */
export function parseFormula(text: string): Term | Refusal {
  if (text.length > MOST_LENGTH) return refuse("formulaLong", { max: MOST_LENGTH });
  if (text.includes(DICE)) return refuse("formulaSyntax");
  const plain = folded(text).replace(/[−–—]/g, "-").replaceAll("×", "*").replaceAll("÷", "/").replace(/\s/g, " ");
  try {
    return plain === "" ? 0 : termOf(jsep(withDiceOperator(plain)));
  } catch {
    return refuse("formulaSyntax");
  }
}

const flat = (value: number): Amount => ({ value, dice: [] });

function times({ value, dice }: Amount, by: number): Amount | Refusal {
  if (dice.length > 0 && !Number.isInteger(by)) return refuse("formulaDice");
  return { value: value * by, dice: dice.map(({ count, sides }) => ({ count: count * Math.max(0, by), sides })) };
}

function operate(op: string, args: Amount[]): Amount | Refusal {
  const [left = flat(0), right = flat(0)] = args;
  const thrown = args.map(({ dice }) => dice.length > 0);
  if (op === "+") return { value: left.value + right.value, dice: [...left.dice, ...right.dice] };
  if (op === "-" && !thrown[1]) return { ...left, value: left.value - right.value };
  if (op === "*" && !thrown.every(Boolean)) return thrown[0] ? times(left, right.value) : times(right, left.value);
  if (thrown.includes(true)) return refuse("formulaDice");
  if (op === "negate") return flat(-left.value);
  if (op === "/") return right.value === 0 ? refuse("formulaZero") : flat(left.value / right.value);
  if (op === "d") {
    const [count, sides] = [Math.max(0, Math.floor(left.value)), Math.floor(right.value)];
    return sides < 1 || sides > MOST_SIDES
      ? refuse("formulaSides", { max: MOST_SIDES })
      : { value: 0, dice: [{ count, sides }] };
  }
  return flat(FUNCTIONS[op]?.[2](...args.map(({ value }) => value)) ?? 0);
}

function evaluate(term: Term, scores: Scores): Amount | Refusal {
  if (typeof term === "number") return flat(term);
  if (typeof term === "string") {
    const found = Object.entries(scores).find(([name]) => name.toLowerCase() === term);
    return found ? flat(found[1]) : refuse("formulaName", { name: term });
  }
  const args = term.args.map((each) => evaluate(each, scores));
  return args.find(isRefusal) ?? operate(term.op, args as Amount[]);
}

/** Works a formula out. A fraction that is left is rounded down, and a negative count of dice is none. */
export function amountOf(formula: string, scores: Scores): Amount | Refusal {
  const term = parseFormula(formula);
  const amount = isRefusal(term) ? term : evaluate(term, scores);
  if (isRefusal(amount)) return amount;
  const dice = amount.dice.filter(({ count }) => count > 0);
  if (sum(dice.map(({ count }) => count)) > MOST_DICE) return refuse("formulaMany", { max: MOST_DICE });
  if (!(Math.abs(amount.value) <= MOST_VALUE)) return refuse("formulaLarge", { max: MOST_VALUE });
  // Thirds that add up to a whole must not be rounded down.
  return { value: Math.floor(amount.value + 1e-9) + 0, dice };
}

/** Works out a formula where dice cannot be thrown, such as a number of uses. */
export function numberOf(formula: string, scores: Scores): number | Refusal {
  const amount = amountOf(formula, scores);
  return isRefusal(amount) ? amount : amount.dice.length > 0 ? refuse("formulaNoDice") : amount.value;
}

/** Writes an amount as a formula, such as "2d6+1". */
export function formulaOf({ value, dice }: Amount): string {
  const terms = [
    ...dice.map(({ count, sides }) => `${count}d${sides}`),
    ...(value || dice.length === 0 ? [value] : []),
  ];
  return terms.join("+").replace("+-", "-");
}

/** Gives the exact chance of each total of an amount. */
export function distributionOf({ value, dice }: Amount): Distribution {
  return dice.reduce(
    (total, { count, sides }) => combine(total, sumOf(count, die(sides)), (a, b) => a + b),
    transform(die(1), () => value),
  );
}
