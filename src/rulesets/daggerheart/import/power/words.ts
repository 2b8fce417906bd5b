// The words that the patterns of a power are made of, in English and French. Patterns see lower case with no accent.
import { traitNamed } from "../sentences.ts";

const NUMBERS = ["an?|one|une?", "two|deux", "three|trois", "four|quatre", "five|cinq", "six"];

export const NUMBER = `(?:\\d{1,2}|${NUMBERS.join("|")})`;
export const DICE = "(?:[1-9]\\d?)?d[1-9]\\d?(?: ?[+-] ?\\d{1,2})?";
/** Matches "2", "two", "a d6" or "1d4+1". */
export const AMOUNT = `(?:(?:an? |un )?${DICE}|${NUMBER})`;
export const TRAIT = "(?:agility|strength|finesse|instinct|presence|knowledge|agilite|force|savoir)";
export const SPELLCAST = "(?:spellcast|incantation)";
export const SCORE = `(?:${TRAIT}|proficiency|maitrise|level|niveau|tier|rang|spellcast trait|trait d'incantation)`;
export const HOPE = "(?:hopes?|(?:points? d')?espoirs?)";
export const FEAR = "(?:fears?|(?:points? de )?peurs?)";
export const STRESS = "(?:points? de )?stress";
export const HIT_POINTS = "(?:hit points?|hp|points? de (?:vie|blessure)|pv|pb)";
export const ARMOR = "(?:armou?r slots?|(?:emplacements?|cases?) d'armure)";
export const MARK = "(?:marks?|(?:coche|marque)(?:[zr]|nt)?)";
export const GAIN = "(?:gain|get|have|gagne[zr]|obtenez|obtenir|avez)";
export const YOUR = "(?:your |the |vos |votre |l[ae] |les |l'|ce )?";

const RANGE =
  "(?: within (?:melee|very close|close|far|very far) range| (?:a portee(?: de)?|en) (?:melee|(?:tres )?(?:proche|lointaine)))?";
const SOME = "(?:an?|all|any number of|a group of|une?|tou(?:te)?s les|un groupe de)";
/** Matches whom a power is aimed at. Its range is read apart, in `aim.ts`. */
export const FOES = `(?:${SOME} (?:targets?|adversar(?:y|ies)|creatures?|enem(?:y|ies)|pcs?|cibles?|adversaires?|ennemis?|pjs?)${RANGE})`;
export const ALLY = `(?:(?:an|un) (?:ally|allie)${RANGE})`;
/** Matches those whom a power has already been aimed at. */
export const THEM = "(?:the targets?|targets|the adversary|they|them|la cible|les cibles|l'adversaire|elles?|ils?)";

const RULE =
  /\d|\b(?:hopes?|fears?|stress|hit points?|hp|armou?r|damage|(?:re)?roll|attack|evasion|(?:dis)?advantage|token|proficiency|threshold|vulnerable|restrain|hidden|difficulty|bonus|penalty|(?:once|twice|times) per|vault|loadout|resistan|immun|experience|spend|marks?\b|dice|die\b|trait|downtime|critical|succe|fail|espoir|peurs?\b|pv\b|pb\b|points? de|armure|degat|jets?\b|(?:re)?lance[zr]? (?:un|le|vos|des)|attaqu|esquive|(?:des)?avantage|jeton|maitrise|seuil|entrav|cachee?\b|difficulte|malus|fois par|depens|coche|marque[zr]|reussi|echec|echou)/;

/** Matches the words that make what stands beside them depend on something. */
export const CONDITION =
  /\b(?:if|unless|when|whenever|while|until|except|only|instead|otherwise|or|each|as long as|after|before|during|choose|si|sauf|quand|lorsqu|tant qu|jusqu|seulement|uniquement|sinon|ou|chaque|apres|avant|pendant|choisi)\b|a la place|\b(?:lorsque|tant que|choisissez)\b/;

/** Tells whether some words hold no term of the rules. */
export function isFiction(text: string): boolean {
  return !RULE.test(text);
}

/** Puts a text in the form that patterns match. It keeps its length, so a match also locates the words as written. */
export function levelled(text: string): string {
  return text.replace(/[^ -@[-~\n]/g, (letter) => {
    if (/[’‘]/.test(letter)) return "'";
    if (/[\u2010-\u2015\u2212]/.test(letter)) return "-";
    return /\s/.test(letter) ? " " : letter.normalize("NFD").charAt(0).toLowerCase();
  });
}

/** Reads what `NUMBER` matched. */
export function numberOf(word = "1"): number {
  return /^\d/.test(word) ? Number(word) : NUMBERS.findIndex((each) => new RegExp(`^(?:${each})$`).test(word)) + 1;
}

/** Gives the formula of what `AMOUNT` matched. */
export function amountOf(words = "1"): string {
  const dice = new RegExp(DICE).exec(words)?.[0];
  return dice ? dice.replaceAll(" ", "").replace(/^d/, "1d") : String(numberOf(words));
}

/** Gives the id of what `SCORE` or `SPELLCAST` matched. */
export function scoreOf(word = ""): string {
  if (/spellcast|incantation/.test(word)) return "spellcast";
  const french: Partial<Record<string, string>> = { maitrise: "proficiency", niveau: "level", rang: "tier" };
  return traitNamed(word) ?? french[word] ?? word;
}

/** Pairs a pattern with what its groups mean. Null rules the match out. */
export type Rule<T> = readonly [pattern: RegExp, read: (groups: (string | undefined)[], source: string) => T | null];

/** Makes a rule that matches whole words at a given place. */
export function rule<T>(pattern: string, read: Rule<T>[1]): Rule<T> {
  return [new RegExp(`(?:${pattern})(?![a-z\\d'])`, "y"), read];
}
