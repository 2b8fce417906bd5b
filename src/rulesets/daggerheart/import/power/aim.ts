// Reads how far a power reaches, and whether it fills an area, from phrases such as "all adversaries within Close range".
import type { Ability, Aim } from "../../../../core/rules/abilities/ability.ts";
import { levelled } from "./words.ts";

const BANDS: [words: RegExp, id: string][] = [
  [/melee/, "melee"],
  [/very close|tres proche/, "veryClose"],
  [/close|proche/, "close"],
  [/very far|tres loin/, "veryFar"],
  [/far|loin/, "far"],
];

const EVERY = "all|every(?:one)?|each|tou(?:te)?s les|chaque";
const SOME = "an?|any|one|two|three|twenty|une?|des|deux|trois";
const WHO =
  "targets?|adversar(?:y|ies)|creatures?|enem(?:y|ies)|pcs?|all(?:y|ies)|group|point|cibles?|adversaires?|ennemis?|pjs?|allies?|groupe";
const BAND = "melee|(?:very )?(?:close|far)|(?:tres )?(?:proche|lointaine)";
/** Its groups: "all", who, the words between, the band, and what the range is counted from. */
const PHRASE = new RegExp(
  `\\b(?:(${EVERY})|${SOME}) (?:[a-z]+ ){0,2}?(${WHO})((?: [a-z]+){0,6}?) (?:within|a portee(?: de)?|en) (${BAND})\\b(?: range)?(?: (?:of|de|d') ?((?:the |that |ce |la )?[a-z]+))?`,
  "g",
);
const OWNER = /^(you|vous)$/;
const CENTRE = /^(that point|them|it|the (target|object|trap)|ce point|la cible|lui|elle)$/;
/** Matches the name that opens one of several spells or features. */
const TITLE = /(?<=^|[\n.] ?)(?=\p{Lu}[\p{L}'’-]*(?: [\p{L}'’-]+){0,3} ?: )/u;

interface Phrase {
  band: string;
  area: string;
  from: string;
  friendly: boolean;
}

function phrasesOf(text: string, isAdversary: boolean): Phrase[] {
  return [...levelled(text).matchAll(PHRASE)].flatMap(([, every, who = "", between = "", band = "", from = "you"]) => {
    // "A target and move within Close range" says nothing of where the target stands.
    if (/\b(and|to|moves?|et|pour)\b/.test(between)) return [];
    const friendly = who.startsWith("all") || (isAdversary && who.startsWith("advers"));
    const side = friendly ? "allies" : who.startsWith("creature") ? "all" : "foes";
    // The map cannot tell which way someone faces.
    const area = every && !/front|devant/.test(between) ? side : "";
    return { band: BANDS.find(([words]) => words.test(band))?.[1] ?? "", area, from, friendly };
  });
}

function aimOf(phrases: readonly Phrase[]): Aim | null {
  const own = phrases.find(({ from }) => OWNER.test(from));
  const burst = phrases.find(({ area, from }) => area && CENTRE.test(from));
  if (burst && !own?.area) return { range: own?.band ?? "", area: burst.area, radius: burst.band };
  return own ? { range: own.band, area: own.area, radius: "" } : null;
}

const helpsAllies = ({ outcomes }: Ability): boolean => outcomes.some(({ to }) => to === "allies" || to === "party");

function picksTargets({ when, granted, roll, resist, outcomes, if: tests }: Ability, all: readonly Ability[]): boolean {
  const isAimed = !!resist || roll?.difficulty === null || outcomes.some(({ to }) => to === "targets");
  // A roll against a set Difficulty has no targets, so what follows from it picks its own.
  const follows = all.some(
    ({ name, roll: first }) => !!first?.difficulty && tests.some(({ values }) => values.includes(name)),
  );
  return (when === "use" || follows) && !granted && isAimed;
}

/**
 * Gives abilities the range and the area that their text states. Of several that share a passage, only the first that
 * picks targets takes them, and those that roll: the others follow from it, and may reach elsewhere.
 */
export function withAims(abilities: readonly Ability[], text: string, isAdversary: boolean): Ability[] {
  const passages = text.replace(/[*_]/g, "").split(TITLE);
  const [opening = ""] = passages;
  const taken = new Set<string>();
  return abilities.map((ability) => {
    const passage = passages.findLast((each) => ability.name.includes(each.split(/ ?:/)[0] ?? "")) ?? passages.join("");
    const own = phrasesOf(passage, isAdversary);
    // A list of choices may state their range once, before them all.
    const phrases = own.length > 0 || TITLE.test(opening) ? own : phrasesOf(opening, isAdversary);
    if (helpsAllies(ability))
      return { ...ability, aim: aimOf(phrases.filter(({ area, from }) => area === "allies" && OWNER.test(from))) };
    if (!picksTargets(ability, abilities) || (taken.has(passage) && !ability.roll)) return ability;
    taken.add(passage);
    return { ...ability, aim: aimOf(ability.roll ? phrases.filter(({ friendly }) => !friendly) : phrases) };
  });
}
