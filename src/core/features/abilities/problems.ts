// Finds what is wrong in an ability, so that the editor and the sheet can name it.
import { reasonFor, t } from "../../foundry/i18n.ts";
import { abilityId, WHENS, type Ability, type Held, type Tokens } from "../../rules/abilities/ability.ts";
import { adjustsNow } from "../../rules/abilities/applies.ts";
import { amountOf, numberOf } from "../../rules/abilities/formula.ts";
import { changesFrom, play } from "../../rules/abilities/play.ts";
import { wordIn } from "../../rules/abilities/words.ts";
import { isRefusal, refuse, type Refusal } from "../../rules/refusal.ts";
import { problemText } from "../effects/words.ts";
import { withLabels } from "./formula-text.ts";
import type { Lexicon } from "./lexicon.ts";

function wrongNumber(formulas: readonly string[], { samples }: Lexicon): Refusal | undefined {
  return formulas.map((formula) => numberOf(formula, samples)).find(isRefusal);
}

/** Lists the lengths of an ability's aim that are formulas. */
function lengthsOf({ aim }: Ability, { rules }: Pick<Lexicon, "rules">): string[] {
  return aim ? [aim.range, aim.radius].filter((each) => !wordIn(rules.ranges ?? {}, each)) : [];
}

/** Finds an adjustment that could never count at the ability's stage. */
function misplaced({ when, outcomes }: Ability, { rules, scope }: Lexicon): Refusal | undefined {
  const stray = outcomes.filter(adjustsNow).find(({ what }) => {
    const at: readonly string[] = wordIn(rules.adjustments, what)?.at ?? [when];
    return ["beforeRoll", "afterRoll", "targeted", "damage"].includes(when) && !at.includes(when);
  });
  return stray && refuse("wrongStage", { word: t(`QUINTE.${scope}.abilities.adjustments.${stray.what}.label`) });
}

function refusalOf(held: Held, words: Lexicon): Refusal | undefined {
  const { ability, tokens } = held;
  const { when, cost, uses, repeat, outcomes } = ability;
  if (!WHENS.some((each) => each === when)) return refuse("unknownWhen", { word: when });
  const track = Object.keys(cost).find((id) => (cost[id] ?? 0) > 0 && !words.tracks.has(id));
  if (track) return refuse("unknownTrack", { word: track });
  if (!tokens && (!!cost.tokens || outcomes.some(({ kind }) => kind === "tokens"))) return refuse("keepsNoTokens");
  const isSibling = (id: string): boolean => held.siblings.some((each, index) => abilityId(each, index) === id);
  if (outcomes.some(({ kind, options }) => kind === "grant" && !options.some(isSibling))) return refuse("noGrant");
  const compared = ability.if.flatMap(({ on, values }) => (on === "atLeast" ? values : []));
  const made = play(held, outcomes, { scores: words.samples, words: words.rules });
  return (
    wrongNumber([uses?.formula ?? "", repeat, ...compared, ...lengthsOf(ability, words)], words) ??
    [made].find(isRefusal) ??
    misplaced(ability, words)
  );
}

/** Finds the formula that a refusal is about, since an ability may hold many. */
function formulaBehind({ refused }: Refusal, ability: Ability, { samples, rules }: Lexicon): string | undefined {
  const { uses, repeat, resist, outcomes } = ability;
  const numbers = [
    ...[uses?.formula ?? "", repeat, resist?.difficulty ?? ""],
    ...lengthsOf(ability, { rules }),
    ...ability.if.flatMap(({ on, values }) => (on === "atLeast" ? values : [])),
    ...outcomes.flatMap(({ span, changes }) => [span, ...changes.map(({ value }) => value)]),
  ];
  const isIt = (worked: unknown): boolean => isRefusal(worked) && worked.refused === refused;
  const amounts = outcomes.map(({ amount }) => amount);
  return (
    amounts.find((each) => isIt(amountOf(each, samples))) ??
    [...numbers, ...amounts].find((each) => isIt(numberOf(each, samples)))
  );
}

function refusalText(refusal: Refusal, ability: Ability, words: Lexicon): string {
  const text = reasonFor(refusal, words.scope);
  const formula = refusal.refused === "formulaName" ? undefined : formulaBehind(refusal, ability, words);
  return formula ? t("QUINTE.core.abilities.inFormula", { formula: withLabels(formula, words.names), text }) : text;
}

/** Says what is wrong in an ability. Empty when it works. */
export function abilityProblem(held: Held, words: Lexicon): string {
  const refusal = refusalOf(held, words);
  if (refusal) return refusalText(refusal, held.ability, words);
  const changes = held.ability.outcomes.flatMap((outcome) => {
    const worked = outcome.kind === "effect" ? changesFrom(outcome, words.samples) : [];
    return isRefusal(worked) ? [] : worked;
  });
  return changes.map((change) => problemText(change, words.keys)).find(Boolean) ?? "";
}

/** Tells what is wrong in the formulas of an item's tokens. */
export function tokensRefusal({ max, sides }: Tokens, words: Lexicon): Refusal | null {
  return wrongNumber([max, sides], words) ?? null;
}
