import { refuse, type Refusal } from "./refusal.ts";

/** Describes a group of like dice, such as 2d6. */
export interface DiceSpec {
  count: number;
  sides: number;
  /** Tells these dice from others of their shape: the translation key of their name, and their colours in 3D. */
  kind?: { key: string; background: string; foreground: string };
}

function plain(text: string): string {
  return text.replace(/\s/g, "").replace(/[−–—]/g, "-");
}

/** Reads a number as people type it, with any dash for minus and a decimal comma or point. */
export function parseNumber(text: string, { whole = true } = {}): number | Refusal {
  const typed = plain(text).replace(",", ".");
  const pattern = whole ? /^[+-]?\d{1,9}$/ : /^[+-]?(\d{1,9}(\.\d*)?|\.\d+)$/;
  return pattern.test(typed) ? Number(typed) + 0 : refuse(whole ? "notWhole" : "notNumber", { text });
}

/** Reads what was typed into a counter. `+3` and `-2` are differences; `7` and `=-2` are totals. */
export function parseCount(text: string): { by: number } | { to: number } | Refusal {
  const typed = plain(text);
  const value = parseNumber(typed.replace(/^=/, ""));
  if (typeof value !== "number") return refuse("notCount", { text });
  return /^[+-]/.test(typed) ? { by: value } : { to: value };
}

/** Reads faces rolled elsewhere, in the order of `dice`, one list for each group. */
export function parseFaces(text: string, dice: readonly DiceSpec[]): number[][] | Refusal {
  const words = text.split(/[\s,;/+()[\]]+/).filter(Boolean);
  const count = dice.reduce((total, group) => total + group.count, 0);
  if (words.length !== count) return refuse("faceCount", { count, given: words.length });
  const groups: number[][] = [];
  for (const { count, sides } of dice) {
    const group = words.splice(0, count);
    const wrong = group.find((word) => !/^\d+$/.test(word) || Number(word) < 1 || Number(word) > sides);
    if (wrong !== undefined) return refuse("faceRange", { text: wrong, sides });
    groups.push(group.map(Number));
  }
  return groups;
}

/** Removes case, accents and outer spaces, for comparing what people type. */
export function folded(text: string): string {
  return text.normalize("NFD").replace(/\p{M}/gu, "").trim().toLowerCase();
}

function searchable(text: string): string {
  return folded(text).replaceAll("œ", "oe").replaceAll("æ", "ae").replace(/['’-]/g, " ");
}

/** Makes a test of whether a text holds every word of `search`, in any order, case or accents. */
export function matcher(search: string): (text: string) => boolean {
  const words = searchable(search).split(/\s+/).filter(Boolean);
  return (text) => {
    const held = words.length > 0 ? searchable(text) : "";
    return words.every((word) => held.includes(word));
  };
}

/** Refuses a name that one of `held` already has, whatever its case and accents. */
export function repeated(held: readonly { name: string }[], name: string): Refusal | null {
  return held.some((each) => each.name && folded(each.name) === folded(name)) ? refuse("onSheet", { name }) : null;
}
