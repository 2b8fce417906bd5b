// Counts what an ability has left to spend on its own item: uses, tokens and quantity.
import type { Patch } from "../changes.ts";
import { endsAt, type Moment } from "../moments.ts";
import { isRefusal, refuse, type Refusal } from "../refusal.ts";
import { clamp, type Bounds } from "../track.ts";
import type { DiceSpec } from "../typed-input.ts";
import { momentOf, type Ability, type Cost, type Held, type Tokens } from "./ability.ts";
import { numberOf, type Scores } from "./formula.ts";

const MOST_KEPT = 20;

/** Works out a count. A wrong formula gives none, so that it never breaks a sheet. */
function countOf(formula: string, scores: Scores): number {
  const count = numberOf(formula, scores);
  return isRefusal(count) ? 0 : Math.max(0, count);
}

/** Gives how many times an ability can be used in its period. Infinity for no limit. */
export function mostUses({ uses }: Ability, scores: Scores): number {
  return uses ? (uses.formula.trim() ? countOf(uses.formula, scores) : uses.max) : Infinity;
}

/** Gives how many uses are left. */
export function usesLeft({ ability, used }: Pick<Held, "ability" | "used">, scores: Scores): number {
  return Math.max(0, mostUses(ability, scores) - used);
}

/** Gives the most tokens that an item holds. */
export function mostTokens({ max }: Tokens, scores: Scores): number {
  return max.trim() ? countOf(max, scores) : Infinity;
}

function startOf(tokens: Tokens, scores: Scores): number {
  return tokens.full && tokens.max.trim() ? mostTokens(tokens, scores) : 0;
}

/** Tells whether tokens are dice that are rolled and kept. */
export function areDice(tokens: Tokens | null): boolean {
  return !!tokens?.sides.trim();
}

/** Tells whether an ability is paid with any number of kept dice, which its owner picks. */
export function spendsManyDice({ ability, tokens }: Pick<Held, "ability" | "tokens">): boolean {
  return areDice(tokens) && ability.cost.tokens === 1 && ability.repeat.trim() === "tokens";
}

/** Gives the range of the stored `offset`. */
export function offsetBounds(tokens: Tokens, scores: Scores): Bounds {
  const start = startOf(tokens, scores);
  return { min: 0 - start, max: mostTokens(tokens, scores) - start };
}

/** Counts the tokens or dice on an item. `offset` counts them as they were, or would be, at another one. */
export function tokensLeft(tokens: Tokens | null, scores: Scores, offset = tokens?.offset ?? 0): number {
  if (!tokens || areDice(tokens)) return tokens?.faces.length ?? 0;
  return clamp(startOf(tokens, scores) + offset, { min: 0, max: mostTokens(tokens, scores) });
}

/** Gives the dice that stand for a number of kept ones. By default, it gives those that the item starts with. */
export function keptDice(tokens: Tokens, scores: Scores, count = startOf(tokens, scores)): DiceSpec {
  const sides = clamp(countOf(tokens.sides, scores), { min: 1, max: 100 });
  return { count: areDice(tokens) ? clamp(count, { min: 0, max: MOST_KEPT }) : 0, sides };
}

/** Gives the values, by path in the item's `system`, that add tokens or take some away. `faces` are the dice added. */
export function withTokens(tokens: Tokens, scores: Scores, by: number, faces: readonly number[] = []): Patch {
  const max = mostTokens(tokens, scores);
  if (areDice(tokens)) return { "tokens.faces": [...tokens.faces.slice(Math.max(0, -by)), ...faces].slice(0, max) };
  const count = clamp(tokensLeft(tokens, scores) + by, { min: 0, max });
  return { "tokens.offset": count - startOf(tokens, scores) };
}

/** Says what one use takes from an item. */
export interface Spending {
  /** The id of the ability whose use is counted. */
  counts?: string;
  cost?: Cost;
  /** The face of the kept die that is spent. */
  die?: number;
  /** The faces of the kept dice that are spent, where its owner picked any number of them. */
  dice?: number[];
}

/** Gives the values, by path in the item's `system`, that pay for one use. */
export function spend(held: Held, { counts, cost = {}, die, dice }: Spending, scores: Scores): Patch | Refusal {
  const { name, tokens, quantity, used } = held;
  const set: Patch = {};
  if (counts) {
    if (usesLeft(held, scores) < 1) return refuse("noUses", { name });
    set[`used.${counts}`] = used + 1;
  }
  if (cost.quantity) {
    if (quantity < cost.quantity) return refuse("usedUp", { name });
    set.quantity = quantity - cost.quantity;
  }
  if (!cost.tokens) return set;
  if (dice) {
    const faces = [...(tokens?.faces ?? [])];
    for (const face of dice) {
      if (!faces.includes(face)) return refuse("noTokens", { name });
      faces.splice(faces.indexOf(face), 1);
    }
    return { ...set, "tokens.faces": faces };
  }
  const at = die === undefined ? 0 : (tokens?.faces.indexOf(die) ?? -1);
  if (!tokens || at < 0 || tokensLeft(tokens, scores) < cost.tokens) return refuse("noTokens", { name });
  if (!areDice(tokens)) return { ...set, ...withTokens(tokens, scores, -cost.tokens) };
  return { ...set, "tokens.faces": tokens.faces.toSpliced(at, 1).slice(cost.tokens - 1) };
}

/** Tells whether what lasts for a period starts afresh at a moment. */
export function renewsAt(per: string | undefined, moment: Moment): boolean {
  const own = momentOf(per ?? "");
  return !!own && endsAt([own], moment);
}
