// The clauses that a power's sentence may hold. A word that no pattern has rules its sentence out.
import type { Ability, Condition, Outcome } from "../../../../core/rules/abilities/ability.ts";
import { WEAPON_ATTACK } from "../../rules/abilities.ts";
import { natureOf } from "../damage.ts";
import { traitNamed } from "../sentences.ts";
import * as w from "./words.ts";

/** Holds what one clause says. */
export interface Deed {
  cost?: [track: string, amount: number];
  roll?: NonNullable<Ability["roll"]>;
  resist?: NonNullable<Ability["resist"]>;
  outcome?: Partial<Outcome>;
  /** The stage that its outcome belongs to, and the tests that it adds. */
  stage?: string;
  tests?: Partial<Condition>[];
  /** Its outcome holds for as long as its item does. */
  lasts?: boolean;
  /** It needs the targets for its subject, or someone else. */
  subject?: "targets" | "you";
  /** Those who resist take half the damage. */
  half?: boolean;
}

const { rule, numberOf, amountOf, scoreOf, AMOUNT, NUMBER, GAIN, MARK, YOUR } = w;

const DAMAGE =
  `(${w.DICE}|\\d{1,2}) ((?:(?:direct|physical|magic|and) ){1,4}damage|(?:points de )?degats(?: (?:directs|physiques|magiques|et)){1,4})` +
  `(?: (?:using your|en utilisant votre|avec votre) (proficiency|maitrise|spellcast trait|trait d'incantation))?`;
const AIMED = `(?: (?:against|contre) (?:${w.FOES}|${w.THEM}))?`;
const DIFFICULTY = "(?: \\((?:difficult[ye] )?(\\d{1,2})\\))?";
const UNTIL =
  "(?: (?:until (?:your next|the end of the)|jusqu'a (?:votre prochain|la fin de la)) (long rest|repos long|rest|repos|scene))?";
const BONUS = `${GAIN} (?:an? (?:permanent )?|un (?:bonus|malus) (?:permanent )?de )?([+-]\\d{1,2})(?: bonus| penalty)? (?:to |a |aux? |en )`;
const KIND = "(attack|damage|spellcast|reaction|action)";
const FRENCH_KIND = "d(?:e |')(attaque|degats|incantation|reaction|action)";
const STAT = `(evasion|esquive|armou?r score|score d'armure|(?:major |severe )?damage thresholds?|seuils de degats|${w.TRAIT}|${KIND.replace("(", "(?:")} rolls|jets ${FRENCH_KIND.replace(")(", ")(?:")})`;
const STATE = "(vulnerables?|restrained|entravee?s?)";
const FOR_NOW = "(?:temporarily |temporairement )?";

function kindOf(words = ""): string {
  if (words.includes("atta")) return "attack";
  if (/damage|degats/.test(words)) return "damage";
  return /spellcast|incantation/.test(words) ? "spellcast" : words.includes("reaction") ? "reaction" : "action";
}

function keysOf(words = ""): string[] {
  if (/rolls|jets/.test(words)) return [`bonuses.${kindOf(words)}`];
  if (/threshold|seuil/.test(words))
    return (/^(major|severe)/.exec(words)?.slice(1) ?? ["major", "severe"]).map((each) => `thresholds.${each}`);
  const trait = traitNamed(words);
  return [trait ? `traits.${trait}` : /^arm|^score/.test(words) ? "armorScore" : "evasion"];
}

function untilOf(words?: string): string[] {
  return words ? [words === "scene" ? words : words.includes("long") ? "longRest" : "rest"] : [];
}

function effect(stat: string | undefined, value: string, until?: string): Deed {
  const changes = keysOf(stat).map((key) => ({ key: `system.${key}`, type: "add", value }));
  return { outcome: { kind: "effect", changes, until: untilOf(until) }, lasts: !until, subject: "you" };
}

function damage([dice = "", words = "", scale]: (string | undefined)[], subject: Deed["subject"]): Deed | null {
  const nature = natureOf(words);
  // A text that gives several dice and a score to count them by says two things.
  if (!nature?.types || (scale && !/^1?d/.test(dice))) return null;
  const amount = scale ? amountOf(dice).replace(/^1/, `(${scoreOf(scale)})`) : amountOf(dice);
  const options = [...nature.types, ...(nature.direct ? ["direct"] : [])];
  return { outcome: { what: "damage", amount, options, to: "targets" }, subject };
}

function condition(word = "restrain", subject: Deed["subject"] = "you"): Deed {
  const what = word.startsWith("vul") ? "vulnerable" : "restrained";
  return { outcome: { kind: "condition", what, to: "targets" }, subject };
}

function adjust(stage: string, what: string, amount = "", tests: Deed["tests"] = []): Deed {
  return { outcome: { kind: "adjust", what, amount }, stage, tests, subject: "you" };
}

const onRolls = (kind: string): Deed["tests"] => [{ on: "roll", values: [kind] }];
const signed = (text = ""): string => String(Number(text));

const MARKED = { stress: w.STRESS, armor: w.ARMOR, hitPoints: w.HIT_POINTS };
const CLEARED = { clearStress: w.STRESS, clearArmor: w.ARMOR, clearHitPoints: w.HIT_POINTS };

/** Lists the clauses, the most precise first. */
export const DEEDS: readonly w.Rule<Deed>[] = [
  ...Object.entries({ hope: w.HOPE, fear: w.FEAR }).map(([track, words]) =>
    rule<Deed>(`(?:spend|depense[zr]) (${NUMBER}) ${words}`, ([n]) => ({ cost: [track, numberOf(n)], subject: "you" })),
  ),
  ...Object.entries(MARKED).map(([track, words]) =>
    rule<Deed>(`${MARK} (${NUMBER}) ${words}`, ([n]) => ({ cost: [track, numberOf(n)], subject: "you" })),
  ),
  ...Object.entries({ markStress: w.STRESS, markHitPoints: w.HIT_POINTS }).flatMap(([what, words]) => [
    rule<Deed>(`${MARK} (${NUMBER}) ${words}`, ([n]) => ({
      outcome: { what, amount: amountOf(n), to: "targets" },
      subject: "targets",
    })),
    rule<Deed>(`force[zr]? ${w.THEM} (?:to|a) ${MARK} (${NUMBER}) ${words}`, ([n]) => ({
      outcome: { what, amount: amountOf(n), to: "targets" },
      subject: "you",
    })),
  ]),
  rule(
    `(?:make|faites|faire|effectue[zr]) (?:an? (${w.TRAIT}|spellcast) roll|un jet d(?:e |')(${w.TRAIT}|incantation))${DIFFICULTY}${AIMED}`,
    ([english, french, difficulty]) => ({
      roll: { what: [scoreOf(english ?? french)], difficulty: difficulty ? Number(difficulty) : null },
      subject: "you",
    }),
  ),
  rule(`(?:make an attack(?: roll)?|(?:faites|faire|effectue[zr]|porte[zr]) une attaque)${AIMED}`, () => ({
    roll: { what: [WEAPON_ATTACK], difficulty: null },
    subject: "you",
  })),
  rule(
    `(?:(?:make|succeed on) an? (${w.TRAIT}) reaction roll|(?:faire|reussir) un jet de reaction (?:de |d'|en )(${w.TRAIT}))${DIFFICULTY}`,
    ([english, french, difficulty = ""]) => ({
      resist: { what: [scoreOf(english ?? french)], difficulty },
      subject: "targets",
    }),
  ),
  rule(`(?:deal|inflige[zr]) ${DAMAGE}(?: (?:to|a) (?:${w.THEM}|${w.FOES}))?`, (groups) => damage(groups, "you")),
  rule(`(?:takes?|subi(?:t|r|ssent)) ${DAMAGE}`, (groups) => damage(groups, "targets")),
  rule("takes? half damage|subi(?:t|ssent) la moitie des degats", () => ({ half: true, subject: "targets" })),
  rule(`(?:is|are|'re|becomes?|est|sont|etre|devien(?:t|nent)|devenir) ${FOR_NOW}${STATE}`, ([word]) =>
    condition(word, "targets"),
  ),
  rule(`(?:make|rend(?:ez|re)) ${w.THEM} ${FOR_NOW}${STATE}|${FOR_NOW}restrain ${w.THEM}`, ([word]) => condition(word)),
  ...Object.entries(CLEARED).flatMap(([what, words]) => {
    const clears = `(?:clears?|efface(?:[zr]|nt)?) (${AMOUNT}) ${words}`;
    return [
      rule<Deed>(`${clears} (?:on|sur) (?:${w.ALLY}|${w.THEM})`, ([n]) => ({
        outcome: { what, amount: amountOf(n), to: "targets" },
        subject: "you",
      })),
      rule<Deed>(clears, ([n]) => ({ outcome: { what, amount: amountOf(n) } })),
    ];
  }),
  rule(`(?:gains?|gagne(?:[zr]|nt)?) (${AMOUNT}) ${w.HOPE}`, ([n]) => ({
    outcome: { what: "gainHope", amount: amountOf(n) },
  })),
  rule(`(?:gain|gagne[zr]) (${NUMBER}) ${w.FEAR}`, ([n]) => ({
    outcome: { what: "gainFear", amount: amountOf(n) },
    subject: "you",
  })),
  rule(`${BONUS}${YOUR}(?:next ${KIND} roll|prochain jet ${FRENCH_KIND})`, ([value, english, french]) => {
    const kind = kindOf(english ?? french);
    const what = kind === "damage" ? kind : "bonus";
    return { outcome: { kind: "adjust", what, amount: signed(value), later: "next", rolls: [kind] }, subject: "you" };
  }),
  rule(`${BONUS}${YOUR}(?:evasion against (?:the|this|that) attack|esquive contre cette attaque)`, ([value]) =>
    adjust("targeted", "evasion", signed(value)),
  ),
  rule(`${BONUS}${YOUR}${STAT}${UNTIL}`, ([value, stat, until]) => effect(stat, signed(value), until)),
  rule(
    `${GAIN} (?:a bonus to|un bonus (?:a|aux?|en)) ${YOUR}${STAT} (?:equal to your|egal a votre) (${w.SCORE})${UNTIL}`,
    ([stat, score, until]) => effect(stat, scoreOf(score), until),
  ),
  rule(`${BONUS}${YOUR}(?:${KIND} roll|jet ${FRENCH_KIND})`, ([value, english, french]) => {
    const kind = kindOf(english ?? french);
    return adjust("beforeRoll", kind === "damage" ? kind : "bonus", signed(value), onRolls(kind));
  }),
  rule(`(?:add|ajoute[zr]) (${AMOUNT}) (?:to|a|aux?) ${YOUR}(?:damage roll|jet de degats|degats)`, ([n]) =>
    adjust("beforeRoll", "damage", amountOf(n), onRolls("damage")),
  ),
  rule(
    `${GAIN} (?:advantage on|(?:l'|un )avantage (?:sur|aux?|a)) ${YOUR}(?:${KIND} rolls|jets ${FRENCH_KIND})`,
    ([english, french]) => {
      const kind = kindOf(english ?? french);
      return kind === "damage" ? null : adjust("beforeRoll", "advantage", "", onRolls(kind));
    },
  ),
  rule(
    `${GAIN} (?:advantage on|(?:l'|un )avantage (?:sur|aux?|a)) ${YOUR}(?:a |un )?(rolls?|jets?) ((?:to|that|pour|qui) .{3,200})$`,
    ([noun = "", purpose = ""], source) => {
      if (!w.isFiction(purpose) || /\b(until|jusqu)/.test(purpose)) return null;
      const lead = { roll: "you make a", rolls: "you make", jet: "vous faites un", jets: "vous faites des" }[noun];
      const judged = [lead, noun, source.slice(-purpose.length)].join(" ");
      return adjust("beforeRoll", "advantage", "", [{ on: "judged", values: [judged] }]);
    },
  ),
  rule(`(?:reroll|relance[zr]) ${YOUR}(?:(hope|fear) die|de d(?:e |')(espoir|peur))`, ([english, french]) =>
    adjust("afterRoll", /hope|espoir/.test(english ?? french ?? "") ? "rerollHope" : "rerollFear"),
  ),
  rule(`(?:reduce (?:the|incoming) damage by|redui(?:sez|re) les degats de) (${AMOUNT})`, ([n]) =>
    adjust("damage", "reduction", amountOf(n)),
  ),
  rule("halve the damage|redui(?:sez|re) les degats de moitie", () => adjust("damage", "halve")),
  rule("reduce the severity by one threshold|redui(?:sez|re) la gravite d'un seuil", () =>
    adjust("damage", "severity", "1"),
  ),
];
