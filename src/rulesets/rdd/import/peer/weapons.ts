// Converts weapons, armour, and the attacks of creatures.
import type { Converted, PeerDocument } from "../../../../core/import/peers/document.ts";
import type { Data } from "../../../../core/rules/paths.ts";
import type { Mode } from "../../rules/gear.ts";
import { categoryOf, type Skill } from "../../rules/skills.ts";
import { readAs, skillCalled, texts } from "./reading.ts";

const PARRIES = {
  "sans-armes": "mains",
  "epees-courtes": "epeesCourtes",
  "epees-longues": "epeesLongues",
  "epees-lourdes": "epeesLourdes",
  ...Object.fromEntries(["boucliers", "dagues", "haches", "hast", "lances", "masses", "batons"].map((id) => [id, id])),
};

/** The peer's classes of weapon for the first round, the shortest first. A class's position is its reach. */
// prettier-ignore
const REACHES = ["autre", "dague", "fleau", "gourdin", "masse", "epeegnome", "hachebataille", "grandehache", "epeesorde", "epeecyane", "epeebatarde", "epeedragonne", "esparlongue", "doubledragonne", "baton", "lance", "hast"];

const TWO_HANDED = ["epee2", "hache2", "masse2", "hast", "arc", "arbalete"];

/** Reads "3", or "3/4" for one hand then two. */
function byHands(weapon: PeerDocument, path: string): [one: number, two: number] {
  const read = (text: string): [number, number] | undefined => {
    const [, one, two = one] = /^([+-]?\d{1,3})(?: ?\/ ?([+-]?\d{1,3}))?$/.exec(text) ?? [];
    return one === undefined ? undefined : [Number(one) + 0, Number(two) + 0];
  };
  return readAs(weapon, path, read) ?? [0, 0];
}

function skillIn(weapon: PeerDocument, path: string): Skill | undefined {
  return readAs(weapon, path, (name) => {
    const skill = skillCalled(name);
    return skill && ["melee", "tir", "lancer"].includes(categoryOf(skill)) ? skill : undefined;
  });
}

function modesOf(weapon: PeerDocument): Mode[] {
  const skills = ["competence", "lancer", "tir"].flatMap((path) => skillIn(weapon, path) ?? []);
  if (skills.length === 0) return [];
  const [damage, strength] = [byHands(weapon, "dommages"), byHands(weapon, "force")];
  const [one, two] = [weapon.bool("unemain"), weapon.bool("deuxmains")];
  const mode = (skill: Skill, hands: 1 | 2): Mode => {
    const at = hands === 1 ? 0 : 1;
    const isMelee = categoryOf(skill) === "melee";
    const metres = (key: string): number => weapon.int(`portee_${key}`) ?? 0;
    const range = isMelee ? null : { short: metres("courte"), medium: metres("moyenne"), extreme: metres("extreme") };
    return { skill, hands, damage: damage[at], strength: strength[at], range: range?.extreme ? range : null };
  };
  return [...new Set(skills)].flatMap((skill) => {
    if (categoryOf(skill) !== "melee") return mode(skill, TWO_HANDED.includes(skill) ? 2 : 1);
    const inHands = (hands: 1 | 2): Mode => mode(skillCalled(skill.replace(/[12]$/, String(hands))) ?? skill, hands);
    if ((one && two) || damage[0] !== damage[1]) return [inHands(1), inHands(2)];
    return mode(skill, two || TWO_HANDED.includes(skill) ? 2 : 1);
  });
}

/** Reads what makes a weapon one. Null if it names none of the book's skills. */
export function weaponOf(weapon: PeerDocument): Data | null {
  const modes = modesOf(weapon);
  if (modes.length === 0) return null;
  const resistance = weapon.int("resistance") ?? 0;
  return {
    modes,
    // The peer lets nothing parry that has no résistance.
    resistance: resistance > 0 ? resistance : null,
    parry: resistance > 0 ? weapon.choice("categorie_parade", PARRIES) : null,
    reach: weapon.choice("initpremierround", Object.fromEntries(REACHES.map((name, reach) => [name, reach]))),
    penetration: weapon.int("penetration"),
    rapide: weapon.bool("rapide"),
  };
}

/** Reads an armour's numbers. The peer rewrites a worn one's protection as "d4", then "1d4-1", for each 10 points. */
export function armourOf(armour: PeerDocument): Data {
  const read = (text: string): { protection: number; steps: number } | undefined => {
    const [, die, protection, less = "0"] = /^(1?d)?(\d{1,3})(?:-(\d{1,3}))?$/.exec(text) ?? [];
    if (protection === undefined || (!die && less !== "0")) return undefined;
    return { protection: Number(protection), steps: die ? 1 + Number(less) : 0 };
  };
  const { protection = 0, steps = 0 } = readAs(armour, "protection", read) ?? {};
  return { protection, malus: armour.int("malus"), wear: 10 * steps + (armour.int("deterioration") ?? 0) };
}

/** Tells whether a creature's skill is an attack. */
export function isAttack(skill: PeerDocument): boolean {
  const fights = skill.peek("iscombat") ?? ["melee", "tir", "lancer"].includes(skill.peekText("categorie"));
  return fights === true && skill.peek("ispossession") !== true;
}

/** Converts a creature's attack to a weapon that has its own characteristic and level. */
export function attackOf(attack: PeerDocument): Converted {
  const skill = attack.choice("categorie", { lancer: "javelot", tir: "fronde" }) ?? "corpsACorps";
  attack.ignore("categorie", "iscombat", "isnaturelle", "isparade");
  return attack.into("rddWeapon", {
    ...texts(attack),
    equipped: true,
    modes: [{ skill, hands: 0, damage: attack.int("dommages") ?? 0 }],
    rating: { carac: attack.int("carac_value") ?? 0, level: attack.int("niveau") ?? 0 },
    resistance: null,
    parry: attack.choice("categorie_parade", PARRIES),
    rapide: true,
  });
}
