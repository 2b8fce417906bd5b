// Reads a voyageur, or a creature: with a voyageur's numbers, or as the book prints it.
import { entriesOf, plain } from "../../../core/import/fields/cells.ts";
import { namedEntries } from "../../../core/import/fields/records.ts";
import { readPlainly } from "../../../core/import/fields/values.ts";
import type { CellParser, Draft, KindRules } from "../../../core/import/importer.ts";
import { excerpt, fail } from "../../../core/import/problems.ts";
import { field } from "../../../core/rules/schema.ts";
import { CREATURE } from "../rules/creature.ts";
import { DENIERS_PER_SOL } from "../rules/gear.ts";
import { SKILLS } from "../rules/skills.ts";

const ATTACKS = field.list(
  field.object({
    name: field.text(),
    damage: field.int(1),
    carac: field.nullable(field.int()),
    level: field.nullable(field.int()),
  }),
);
const SKILL = field.choice("QUINTE.rdd.fields.skills", SKILLS);
/** The words that may stand between the numbers of a line. */
const CAPTIONS = /\+? ?\b(niv(eau)?|level|lvl|init(iative)?|dom(mages)?|damage|carac)\b[.:]?/g;

/** Reads the numbers of "13 niv +4 init 10 +dom +1" or "11/+3". Empty if the text holds anything else. */
function numbersIn(text: string): number[] {
  const parts = plain(text)
    .replace(CAPTIONS, " ")
    .replace(/([+-]) /g, "$1")
    .split(/[ /(),:]+|(?<=\d)(?=[+-])/)
    .filter(Boolean);
  return parts.every((part) => /^[+-]?\d{1,3}$/.test(part)) ? parts.map((part) => Number(part) + 0) : [];
}

/** Reads a name followed by a characteristic, a level and perhaps more. Null for a line with fewer numbers. */
function bookLine(entry: string): { name: string; carac: number; level: number; more: number[] } | null {
  const [, name = "", rest = ""] = /^(\p{L}.*?)[\s:(]+(\d{1,2}(?![\d]| mains?\b).*)$/u.exec(entry.slice(0, 200)) ?? [];
  const [carac, level, ...more] = numbersIn(rest);
  return carac === undefined || level === undefined ? null : { name, carac, level, more };
}

/** An attack's line ends with its damage. The initiative before that follows from the rest. */
const attacks: CellParser = (text, draft) =>
  entriesOf(text).flatMap((entry) => {
    const line = bookLine(entry);
    if (!line) return readPlainly("attacks", entry, draft);
    const { name, carac, level, more } = line;
    if (more.length > 2) fail("bookWeapon", { text: excerpt(entry) });
    if (more.length === 0) draft.warn("noDamage", { name });
    return { name, carac, level, damage: more.at(-1) ?? 0 };
  });

function append(draft: Draft, list: string, entry: object): void {
  draft.also(list, [...draft.list(list), entry]);
}

/** A skill that voyageurs lack, such as Vol, becomes a house skill. */
const skills: CellParser = (text, draft) => {
  const entries = entriesOf(text);
  if (!entries.some(bookLine)) return readPlainly("skills", text, draft);
  const levels = {};
  for (const entry of entries) {
    const line = bookLine(entry);
    if (!line) {
      Object.assign(levels, readPlainly("skills", entry, draft));
      continue;
    }
    const { name, carac, level, more } = line;
    if (more.length > 0) fail("bookSkill", { text: excerpt(entry) });
    const skill = SKILL.kind === "choice" ? draft.kind.choose(SKILL, name) : undefined;
    append(draft, skill ? "skillCaracs" : "ownSkills", skill ? { skill, carac } : { name, level, carac });
    if (skill) Object.assign(levels, { [skill]: level });
  }
  return levels;
};

/** Reads a skill's own column, which holds its level or "11/+3". */
function skillColumn(skill: string): CellParser {
  return (text, draft) => {
    const [carac, level, ...more] = numbersIn(text);
    if (level === undefined || more.length > 0) return readPlainly(`skills.${skill}`, text, draft);
    append(draft, "skillCaracs", { skill, carac });
    return level;
  };
}

function addCoins(draft: Draft): void {
  const given = (path: string): number => Number(draft.get(path) ?? 0);
  const coins = DENIERS_PER_SOL * given("sols") + given("deniers");
  if (coins > 0) draft.set("money", given("money") + coins);
}

/** The rules that read a creature. */
export const creature: KindRules = {
  only: ["carac", "skills", "ownSkills", "beaute", "birthHour", "protection", "money", ...Object.keys(CREATURE)],
  needs: ["carac"],
  extra: { attacks: ATTACKS, sols: field.count(), deniers: field.count() },
  synonyms: {
    "carac.taille": "tai",
    "carac.apparence": "app",
    "carac.constitution": "con, const",
    "carac.force": "for, str",
    "carac.agilite": "agi",
    "carac.dexterite": "dex",
    "carac.odoratGout": "odorat, goût, odo, smell",
    "carac.volonte": "vol, willpower",
    "carac.intellect": "int, intelligence",
    "carac.empathie": "emp",
    "carac.reve": "rêv",
    carac: "carac, stats, attributes",
    protection: "prot, armor, natural armor, protection naturelle",
    perception: "per, perc",
    vie: "vie, points de vie, pv, life, hp",
    endurance: "endurance, pe",
    dom: "+dom, dom, plusdom, bonus aux dommages",
    speed: "vit, mouvement, déplacement, move",
    entity: "entité, entity",
    attacks: "attack, natural weapons, armes naturelles, weapon, arme",
  },
  cells: { attacks, skills, ...Object.fromEntries(SKILLS.map((id) => [`skills.${id}`, skillColumn(id)])) },
  fills: { attacks: ["@items"], sols: ["money"], deniers: ["money"] },
  finish(draft) {
    addCoins(draft);
    for (const { name, damage, carac, level } of namedEntries(draft, "attacks", ATTACKS)) {
      const modes = [{ skill: "corpsACorps", hands: 0, damage }];
      const rated = carac !== null && { rating: { carac, level: level ?? 0 }, resistance: null, rapide: true };
      draft.addItem("rddWeapon", name, { equipped: true, modes, ...rated });
    }
  },
};

/** The rules that read a voyageur from a spreadsheet. */
export const character: KindRules = {
  only: ["carac", "skills", "ownSkills", "beaute", "birthHour", "money", "stress", "freeXp", "moral"],
  needs: ["carac"],
  names: "characters, voyageurs, personnages, pj",
  extra: { sols: field.count(), deniers: field.count() },
  synonyms: creature.synonyms,
  fills: { sols: ["money"], deniers: ["money"] },
  finish: addCoins,
};
