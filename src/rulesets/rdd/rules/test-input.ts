// Builds a test from a character and a situation, and reads its die.
import { sum } from "../../../core/rules/track.ts";
import { isPhysical, type Row } from "./character.ts";
import type { Rating } from "./creature.ts";
import {
  NO_EFFECTS,
  sharesBehind,
  totalShare,
  type Bonus,
  type CaracShare,
  type Effects,
  type Share,
} from "./effects.ts";
import type { Surprise } from "./fight.ts";
import type { RddSettings } from "./settings.ts";
import type { Skill } from "./skills.ts";
import { ranges, test, type Attempt, type Result } from "./test.ts";

/** A key under `QUINTE.rdd.mods`, and what it adds to the column. An effect also gives its name. */
export type TestModifier = [key: string, value: number] | [key: string, value: number, name: string];

/** A house skill, in place of one of the book's. */
export interface OwnSkill {
  id: string;
  name: string;
  level: number;
}

/** What is asked of a test, before the character's state is added. */
export interface TestOptions {
  own?: OwnSkill;
  row: Row;
  skill: Skill | "";
  mods?: TestModifier[];
  /** Beyond the one that a demi-surprise adds to any physical action. */
  halvings?: number;
  /** The kind of roll, whose bonuses count beside those to every test. */
  kind?: Bonus;
  /** The id of the weapon that attacks or parries. */
  weapon?: string;
  moral?: boolean;
  /** Whether carrying too much counts. By default it does on physical actions. */
  burdened?: boolean;
  /** Astrology counts, as it always does for Chance. */
  ritual?: boolean;
  forced?: Attempt["forced"];
  veiled?: boolean;
  bonus?: number;
}

/** A test before its die. */
export interface TestInput extends Attempt {
  own?: OwnSkill;
  row: Row;
  skill: Skill | "";
  mods: TestModifier[];
  /** The effects that changed the row. */
  raised?: CaracShare[];
  /** The numbers are a player's, so anyone may read them. */
  open: boolean;
  /** The GM hid the difficulty. */
  veiled?: boolean;
  /** Made while a désir was unmet, so it earns no XP. */
  longing?: boolean;
  /** Names the hour and the round in which it was made. */
  moment?: string;
}

/** What every card with a test stores. The face is 0 for a forced failure. */
export interface Rolled extends TestInput, Result {
  face: number;
  bounds: [quality: string, from: number, to: number][];
}

/** What a test needs to know of whoever rolls it. */
export interface Tester {
  rows: Record<Row, number>;
  skills: Record<Skill, number>;
  etat: number;
  moral: number;
  /** The malus of each armour that is worn. Its sign is ignored. */
  armourMaluses: readonly number[];
  /** The encombrement carried, and the most that can be carried freely. */
  load: number;
  enc: number;
  surprise: Surprise;
  /** What this hour adds to Chance and rituals. */
  astrology: number;
  /** A player owns the character. */
  open: boolean;
  /** A désir is unmet. */
  longing: boolean;
  effects?: Effects;
  /** A creature's own characteristics, by the id of a weapon or a skill, and what effects add to each row. */
  ratings?: { of: Partial<Record<string, Rating>>; moved: Partial<Record<Row, number>> };
}

/** Gives the characteristic and the level of a test, with effects. The level is undefined for a test with no skill. */
export function scoresFor(
  { rows, skills, ratings, effects = NO_EFFECTS }: Pick<Tester, "rows" | "skills" | "ratings" | "effects">,
  { row, skill, own, weapon = "" }: Pick<TestOptions, "row" | "skill" | "own" | "weapon">,
): { characteristic: number; level: number | undefined } {
  const rating = ratings?.of[weapon] ?? ratings?.of[skill || (own?.id ?? "")];
  const characteristic = Math.max(0, rating ? rating.carac + (ratings?.moved[row] ?? 0) : rows[row]);
  if (rating?.level === undefined) return { characteristic, level: skill ? skills[skill] : own?.level };
  return { characteristic, level: rating.level + totalShare(effects.on(`skills.${skill}`)) };
}

/** Adds up the encombrement of some items, to two decimals. */
export function loadOf(items: readonly { enc: number; quantity: number }[]): number {
  return Math.round(100 * sum(items.map(({ enc, quantity }) => enc * quantity))) / 100;
}

/** Counts the points carried over the limit. Each one begun is −1 on physical actions. */
export function overload(load: number, enc: number): number {
  return Math.max(0, Math.ceil(load - enc));
}

/** Makes a test's line of what an effect or an ability adds. */
export function asModifier([name, value]: Share): TestModifier {
  return ["effect", value, name];
}

/** Builds a test's row and column, with every modifier that the character's state adds. */
export function testInput(who: Tester, testOptions: TestOptions): TestInput {
  const { row, skill, own, kind, forced, veiled, bonus } = testOptions;
  const { effects = NO_EFFECTS } = who;
  const lucky = row === "chance" || row === "chanceActuelle";
  const dreamy = (row === "reve" || row === "reveActuel") && !skill && !own;
  const physical = isPhysical(row);
  const demi = physical && who.surprise !== "none";
  const all: TestModifier[] = [
    ...(testOptions.mods ?? []),
    ["etat", lucky || dreamy ? 0 : who.etat],
    ["armour", row === "agilite" || row === "derobee" ? -sum(who.armourMaluses.map(Math.abs)) : 0],
    ["overload", physical && (testOptions.burdened ?? true) ? -overload(who.load, who.enc) : 0],
    ["load", skill === "natation" || skill === "acrobatie" ? -Math.floor(who.load) : 0],
    ["moral", row === "volonte" ? who.moral : 0],
    ["appeal", Number(physical && testOptions.moral === true)],
    ["astrology", lucky || testOptions.ritual ? who.astrology : 0],
    ...[...effects.to("test"), ...(kind ? effects.to(kind, testOptions.weapon) : [])].map(asModifier),
  ];
  const mods = all.filter(([, value]) => value !== 0);
  const { characteristic, level } = scoresFor(who, testOptions);
  if (level !== undefined) {
    const shares = effects.on(skill ? `skills.${skill}` : `ownSkills#${own?.id ?? ""}.level`);
    mods.unshift(["skill", level - totalShare(shares)], ...shares.map(asModifier));
  }
  const raised = sharesBehind(effects, row);
  return {
    row,
    skill,
    own,
    mods,
    open: who.open,
    characteristic,
    adjustment: sum(mods.map(([, value]) => value)),
    halvings: (testOptions.halvings ?? 0) + Number(demi),
    shaky: demi && kind === "attack",
    forced,
    veiled,
    ...(raised.length > 0 && { raised }),
    ...(bonus && { bonus }),
    ...(who.longing && { longing: true }),
  };
}

/** Reads a d100 against a test, and keeps the faces of each quality. A face of 0 is a forced failure. */
export function resolveTest(attempt: TestInput, face: number, settings: RddSettings): Rolled {
  const bounds = ranges(attempt, settings).map(({ quality, from, to }): Rolled["bounds"][number] => [
    quality,
    from,
    to,
  ]);
  return { ...attempt, ...test({ ...attempt, face: face || 100 }, settings), face, bounds };
}
