// Turns formulas into words, and words into formulas.
import { numeral, t } from "../../foundry/i18n.ts";
import { parseFormula, type Term } from "../../rules/abilities/formula.ts";
import { isRefusal } from "../../rules/refusal.ts";
import { folded } from "../../rules/typed-input.ts";
import type { Labels } from "./lexicon.ts";
import { listOf } from "./say.ts";

const SIGNS: Readonly<Record<string, [sign: string, rank: number]>> = {
  "+": ["+", 1],
  "-": ["−", 1],
  "*": ["×", 2],
  "/": ["÷", 2],
};

/** Words a term, in brackets if it binds less tightly than `rank`. */
function termText(term: Term, names: Labels, rank = 0): string {
  if (typeof term === "number") return numeral(term);
  if (typeof term === "string") return [...names].find(([id]) => id.toLowerCase() === term)?.[1] ?? term;
  const { op, args } = term;
  const [left = 0, right = 0] = args;
  const within = (own: number, text: string): string => (own < rank ? `(${text})` : text);
  if (op === "negate") return `−${termText(left, names, 3)}`;
  if (op === "d") {
    const part = (each: Term): string => (typeof each === "number" ? numeral(each) : `(${termText(each, names)})`);
    return `${part(left)}d${part(right)}`;
  }
  if (op === "/" && right === 2)
    return within(1, t("QUINTE.core.abilities.formula.half", { value: termText(left, names, 2) }));
  const sign = SIGNS[op];
  if (sign)
    return within(sign[1], `${termText(left, names, sign[1])} ${sign[0]} ${termText(right, names, sign[1] + 0.5)}`);
  return within(
    0.5,
    t(`QUINTE.core.abilities.formula.${op}`, {
      value: listOf(
        args.map((each) => termText(each, names)),
        "conjunction",
      ),
    }),
  );
}

/** Words a formula, such as "half Agility, rounded up". One that cannot be read is shown as it was typed. */
export function formulaText(formula: string, names: Labels): string {
  const term = parseFormula(formula);
  return isRefusal(term) ? formula : termText(term, names, 0.75);
}

const plain = (text: string): string => folded(text).replaceAll("’", "'");

/** Replaces the labels in a typed formula by their ids, so that it reads the same in every language. */
export function withIds(typed: string, names: Labels): string {
  if (!/\p{L}{2}/u.test(typed)) return typed.trim();
  const text = plain(typed);
  const ids = new Map([...names.keys()].map((id) => [id.toLowerCase(), id]));
  const labels = [...names].map(([id, label]) => [plain(label), id] as const).reverse();
  // An id wins over a label that is spelt alike, and a long name over a short one within it.
  const used = new Map([...labels, ...ids].filter(([name]) => name !== "" && text.includes(name)));
  if (used.size === 0) return typed.trim();
  const longestFirst = [...used.keys()].sort((a, b) => b.length - a.length);
  const pattern = longestFirst.map((name) => name.replace(/\W/g, "\\$&")).join("|");
  return text.replace(new RegExp(`(?<!\\w)(?:${pattern})(?!\\w)`, "g"), (found) => used.get(found) ?? found);
}

/** Replaces the ids in a stored formula by their labels, where `withIds` would give them back. */
export function withLabels(formula: string, names: Labels): string {
  return formula.replace(/\b[a-z]\w*/gi, (found) => {
    const [id, label] = [...names].find(([each]) => each.toLowerCase() === found.toLowerCase()) ?? [];
    return label && withIds(label, names) === id ? label : found;
  });
}
