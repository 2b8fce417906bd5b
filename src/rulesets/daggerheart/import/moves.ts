// What only the GM's features do: start a countdown, and summon adversaries by their names.
import { ABILITY, newAbility, type Ability, type Outcome } from "../../../core/rules/abilities/ability.ts";
import type { Data } from "../../../core/rules/paths.ts";
import { conform, field } from "../../../core/rules/schema.ts";
import { MAIN } from "../rules/flat-ability.ts";
import { amountOf, DICE, levelled, NUMBER, numberOf } from "./power/words.ts";

const COUNTDOWN = new RegExp(
  `(?:^|\\b(?:an?|un) (?=(?:progress|consequence|long-term) |compte a rebours (?:de|a) ))(progress |consequence |long-term )?(?:countdown|compte a rebours(?: de | a )?(progression|consequence|long terme)?) \\((?:(loop|boucle|increasing|croissant|decreasing|decroissant) )?(${DICE}|\\d{1,2})\\)`,
  "g",
);
const KINDS = { progress: /^progress/, consequence: /^consequence/, longTerm: /^long/ };
const LOOPS = { increasing: /^(increasing|croissant)/, decreasing: /^dec/ };
const ON_FEAR = /ticks down when a pc rolls with fear\.|quand un pj fait un jet avec (la )?peur\./;
const PRICE = new RegExp(`(?:spend|depensez) (${NUMBER}) (?:fear|peurs?) (?:to activate|pour l'activer)`);
const PER_SCENE = /^(once|twice|une fois|deux fois) (?:per|par) scene, /;

const NAME = "\\p{Lu}[\\p{L}’'-]+(?: (?:(?:of|the|de|du|des) ){0,2}\\p{Lu}[\\p{L}’'-]+){0,3}";
const GROUP = `(?:${DICE}|${NUMBER}) ${NAME}`;
const LEAD = "(?:^|(?<=^When it triggers, |^Quand il se déclenche, |(?:Fear|Stress|Peur)s? (?:to|pour) ))";
const SUMMONS = new RegExp(
  `${LEAD}(?:[Ss]ummon|[Ii]nvoque[zr]) (?:(${GROUP}(?:(?:,|,? and| et) ${GROUP}){0,4})|a number of (${NAME}) equal to (twice )?the number of PCs)(?=\\.?$|,? (?:who|which|that|qui) app| within )`,
  "u",
);

function countdownsIn(text: string): Partial<Outcome>[] {
  const picked = (among: Record<string, RegExp>, word = ""): string[] =>
    Object.keys(among).filter((key) => among[key]?.test(word));
  return [...text.matchAll(COUNTDOWN)].map(([, english, french, loop, amount]) => {
    const [kind] = picked(KINDS, english ?? french);
    const ticks = ON_FEAR.test(text) ? ["onFear"] : /\btick|diminue|avance/.test(text) ? ["byHand"] : [];
    return {
      what: "countdown",
      amount: amountOf(amount),
      options: [...(kind ? [kind] : ticks), ...picked(LOOPS, loop)],
    };
  });
}

function summonsIn(sentence: string): Partial<Outcome>[] {
  const [, groups, name, twice] = (sentence.length < 600 && SUMMONS.exec(sentence)) || [];
  if (
    /\b(if|unless|tier|minions?|adversary|si|sauf|rang)\b/.test(
      levelled(sentence).replace(/\b(who|which|that|qui) app.*/, ""),
    )
  )
    return [];
  if (name) return [{ kind: "summon", what: name, amount: twice ? "2*party" : "party" }];
  return (groups?.match(new RegExp(GROUP, "gu")) ?? []).map((group) => {
    const [what = ""] = new RegExp(NAME, "u").exec(group) ?? [];
    // "A Pirate Raiders Horde" names the adversary, then its type.
    return {
      kind: "summon",
      what: what.replace(/(?<=s) Horde$/, ""),
      amount: amountOf(group.slice(0, -what.length).trim()),
    };
  });
}

/**
 * Adds to a feature's fields the countdown and the summons of its text, and its limit per scene. `unread` is its first
 * sentence that was left out, which is given back unless this has read it.
 */
export function withMoves(system: Data, words: string, unread?: string): { system: Data; unread?: string } {
  const text = levelled(words);
  const [given] = conform(field.list(ABILITY), system.abilities);
  const sentences = words.split(/(?<=[.!?:]) |\n/);
  const at = sentences.findIndex(
    (each, index) => summonsIn(each).length > 0 && (index === 0 || /^(When it|Quand il)/.test(each)),
  );
  const summons = (given?.roll ?? given?.resist) ? [] : summonsIn(sentences[at] ?? "");
  const countdowns = countdownsIn(text);
  const [, times] = PER_SCENE.exec(text) ?? [];
  if (given?.when === "switch" || (countdowns.length + summons.length === 0 && !(times && given)))
    return { system, unread };

  const [, price] = countdowns.length > 0 ? (PRICE.exec(text) ?? []) : [];
  const main = newAbility({
    ...given,
    id: MAIN,
    ...(price && { cost: {} }),
    ...(times && { uses: { max: /twice|deux/.test(times) ? 2 : 1, per: "scene" } }),
    outcomes: [...(given?.outcomes ?? []), ...summons],
  });
  const isBare = !main.roll && !main.resist && main.outcomes.length === 0;
  const cost = price ? { fear: numberOf(price) } : isBare ? main.cost : {};
  const start = newAbility({ id: "countdown", cost, uses: isBare ? main.uses : null, outcomes: countdowns });
  const abilities: Ability[] = countdowns.length === 0 ? [main] : isBare ? [start] : [start, main];
  const isRead = summons.length > 0 && unread === sentences[at];
  return { system: { ...system, abilities }, unread: isRead ? undefined : unread };
}
