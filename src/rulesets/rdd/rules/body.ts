import { conform, field, type DataOf, type Field, type ValueOf } from "../../../core/rules/schema.ts";
import { CARACS, derive, fatigueMalus, type Carac, type Derived } from "./character.ts";
import { ENTITY } from "./creature.ts";
import { DREAMER, HELD_MARK } from "./dreamer.ts";
import { setting, type RddSettings } from "./settings.ts";
import { baseLevel, SKILLS, type Skill } from "./skills.ts";

/** The levels of wound, lightest first. */
export const LEVELS = ["legere", "grave", "critique"] as const;
/** One level of wound. */
export type Level = (typeof LEVELS)[number];

/**
 * The slots of each level. `weight` is the care's difficulty, its task points, the days to wait and the potion points.
 */
export const WOUNDS = {
  legere: { slots: 5, weight: 2 },
  grave: { slots: 2, weight: 4 },
  critique: { slots: 1, weight: 6 },
};

const wound = field.object({
  /** Its slot, such as `grave2`. An undo can then never bring back a wound for which there is no room. */
  id: field.id(),
  /** Tells apart the wounds that held one slot in turn. */
  stamp: field.id(),
  level: field.choice("QUINTE.rdd.wounds", LEVELS),
  days: field.int(0, { min: 0 }),
  treated: field.bool(),
  /** First aid so far: task points, and échecs totaux. */
  aid: field.int(),
  botches: field.int(),
  /** Bonuses to the next healing test. */
  care: field.int(),
  herb: field.int(),
});

/** The length of each unit of time, in rounds of six seconds. An hour has 120 minutes. */
export const UNITS = { round: 1, minute: 10, hour: 1200, day: 14_400 };

/** The fields of an illness or a poison. */
export const ILL = {
  kind: field.choice("QUINTE.rdd.options", ["maladie", "poison"]),
  malignite: field.int(3, { min: 1 }),
  period: field.int(1, { min: 1 }),
  unit: field.choice("QUINTE.rdd.units", ["day", "hour", "minute", "round"]),
  damage: field.int(1, { min: 0 }),
  harms: field.choice("QUINTE.rdd.options", ["pv", "pe"]),
  /** The name of its own remedy or antidote. */
  cure: field.text(),
  /** The bonus of the remedy taken, the task points so far, and the rounds since the last roll. */
  remedy: field.int(),
  points: field.int(),
  elapsed: field.int(),
};

/** The fields of a herb, a remedy or a potion. */
export const REMEDY = {
  use: field.choice("QUINTE.rdd.uses", ["soin", "vie", "repos", "remede"]),
  bonus: field.int(1),
  potion: field.bool(),
  /** Rêve points stored in a potion by an enchantment. */
  reve: field.int(0, { min: 0 }),
  permanent: field.bool(),
};

/** What a body must be given each day. */
export const NEEDS = ["food", "water"] as const;
/** Food or water. */
export type Need = (typeof NEEDS)[number];

/** The fields of gear that is eaten or drunk. */
export const PROVISION = {
  provides: field.nullable(field.choice("QUINTE.rdd.bag.needs", NEEDS)),
  /** The points of sustentation in one of them. */
  portion: field.int(3, { min: 1 }),
  /** It is emptied and filled again, like a waterskin, and `emptied` counts the points that are gone. */
  refills: field.bool(),
  emptied: field.count(),
};

const named = { id: field.id(), name: field.text() };
const provision = field.object({ ...named, ...PROVISION, quantity: field.int(1, { min: 0 }) });
/** `veiled` is set until it is diagnosed. */
const ill = field.object({ ...named, ...ILL, veiled: field.bool() });
const remedy = field.object({
  ...named,
  ...REMEDY,
  /** Brins of a herb; doses of a remedy or a potion. */
  quantity: field.int(1, { min: 0 }),
  /** For a potion that has just been made, the id of the remedy that it came from. */
  from: field.id(),
});

/** The states that are set by hand or by a card. */
export const STATES = ["prone", "restrained", "blind", "asleep"] as const;

const caracs = Object.fromEntries(CARACS.map((id) => [id, field.int(10, { min: 0 })])) as Record<Carac, Field<number>>;
const skills = Object.fromEntries(SKILLS.map((id) => [id, field.int(baseLevel(id))])) as Record<Skill, Field<number>>;

/** What an actor stores of their body. Tracks store what is missing, so that they follow their maximum. */
export const STORED_BODY = {
  carac: field.object(caracs),
  skills: field.object(skills),
  pvLost: field.count(),
  peLost: field.count(),
  /** Negative while current rêve is over the seuil. */
  reveLost: field.int(),
  /** The seuil de rêve, counted from Rêve. */
  seuilShift: field.int(),
  chanceLost: field.count(),
  luckyToday: field.bool(),
  moral: field.int(),
  fatigue: field.count(),
  /** Typed by the GM while fatigue is not counted. */
  fatigueMalus: field.int(),
  /** The fatigue of travel while fatigue is not counted, and the hours travelled today. */
  marchFatigue: field.count(),
  marched: field.count(),
  /** The points of food and water taken today, and the days in a row without enough. */
  fed: field.count(),
  watered: field.count(),
  hunger: field.count(),
  thirst: field.count(),
  drunk: field.int(),
  wounds: field.list(wound),
  /** Endorlotte, taken for the next PV roll. */
  tonic: field.bool(),
  killed: field.bool(),
  /** The rounds left of a potion's sleep, which no rest cuts short. */
  forcedSleep: field.count(),
  /** Rounds to skip before the next jet de vie. */
  respite: field.count(),
  /** Ends of round still to come while sonné, or off balance. */
  stunned: field.count(),
  shaken: field.count(),
  states: field.list(field.choice("QUINTE.rdd.states", STATES)),
  stress: field.count(),
  /** From stress and rêves d'archétype. */
  freeXp: field.count(),
  /** By characteristic or skill. */
  xp: field.keyed(field.count()),
  ...DREAMER,
};

/** The lists of a body that an actor holds as items. */
export const HELD = {
  ills: field.list(ill),
  remedies: field.list(remedy),
  marks: field.list(HELD_MARK),
  provisions: field.list(provision),
};

/** What effects add to every test, and to Vie and Endurance beyond their characteristics. */
const FROM_EFFECTS = { testBonus: field.int(), vieBonus: field.int(), enduranceBonus: field.int() };

/** What a creature has outright. Vie and Endurance already hold the share of effects. */
const OUTRIGHT = {
  vie: field.nullable(field.int()),
  endurance: field.nullable(field.int()),
  dom: field.nullable(field.int()),
  entity: ENTITY,
};

/** What wounds, care, magic and time read and change. */
export const BODY = { ...STORED_BODY, ...HELD, ...FROM_EFFECTS, ...OUTRIGHT };

/** All that the rules read and change of a character. */
export type Body = DataOf<typeof BODY>;
/** One wound, in its slot. */
export type Wound = ValueOf<typeof wound>;
/** An illness or a poison that a character has. */
export type Ill = ValueOf<typeof ill>;
/** One line of a character's bag of remedies. */
export type Remedy = ValueOf<typeof remedy>;

/** One line of food or drink in a bag. */
export type Provision = ValueOf<typeof provision>;

/** Makes a whole, separate copy of a body. Give one to the rules that take a `draft`, since they change it in place. */
export function draftOf(body: object = {}): Body {
  return conform(field.object(BODY), body);
}

/** Works out a body's derived values, with what effects add to its maxima. No effect takes a maximum under 1. */
export function derivedOf(body: Pick<Body, "carac" | "vieBonus" | "enduranceBonus"> & Partial<Body>): Derived {
  const derived = derive(body.carac);
  const moved = (base: number, by: number): number => Math.max(Math.min(Math.max(0, base), 1), base + by);
  return {
    ...derived,
    vie: moved(body.vie ?? derived.vie, body.vieBonus),
    endurance: moved(body.endurance ?? derived.endurance, body.enduranceBonus),
    dom: body.dom ?? derived.dom,
  };
}

/** Leaves the TMR. An encounter still being faced waits on its cell, unless it was holding the dreamer. */
export function comeDown(draft: Body): void {
  const { tmr } = draft;
  if (tmr.bound === "held") draft.encounters = draft.encounters.filter(({ id }) => id !== tmr.facing);
  Object.assign(tmr, { pace: "", facing: "", bound: "", guide: "" });
}

/** Lists the wounds of one level. */
export function woundsOf(body: Body, level: Level): Wound[] {
  return body.wounds.filter((each) => each.level === level);
}

/** Counts the untreated wounds of one level. */
export function openWounds(body: Body, level: Level): number {
  return woundsOf(body, level).filter(({ treated }) => !treated).length;
}

/** Gives the points of rêve that are left. */
export function currentReve({ carac, seuilShift, reveLost }: Body): number {
  return Math.max(0, carac.reve + seuilShift - reveLost);
}

/** The states that take someone out of action, worst first. */
export const STRICKEN = ["dead", "coma", "unconscious"] as const;

/** A character's state of health. */
export interface Vitals {
  pv: number;
  pe: number;
  /** The most PE that rest can give. */
  ceiling: number;
  fatigueMalus: number;
  etat: number;
  dead: boolean;
  coma: boolean;
  unconscious: boolean;
  bleeding: boolean;
}

/** Works out a body's state of health. */
export function vitals(body: Body, settings: RddSettings = {}): Vitals {
  const { vie, endurance, sc } = derivedOf(body);
  const pv = vie - body.pvLost;
  const byWounds =
    woundsOf(body, "critique").length > 0 ? 1 : Math.floor(endurance / 2 ** woundsOf(body, "grave").length);
  const ceiling = Math.max(
    0,
    Math.min(endurance - 2 * body.pvLost, setting(settings, "bookHealth") ? byWounds : endurance),
  );
  const pe = openWounds(body, "critique") > 0 ? 0 : Math.max(0, Math.min(ceiling, endurance - body.peLost));
  const counted = setting(settings, "fatigue");
  const weary = body.marchFatigue > 0 ? fatigueMalus(endurance, body.marchFatigue) : 0;
  const tired = counted ? fatigueMalus(endurance, body.fatigue) : weary - Math.abs(body.fatigueMalus);
  // An entity has only its Endurance, and dissolves when that is gone.
  const dead = body.killed || pv < -sc || (body.entity === "incarnee" && pe === 0);
  return {
    pv,
    pe,
    ceiling,
    fatigueMalus: tired,
    etat: tired - body.pvLost - Math.abs(body.drunk),
    dead,
    coma: !dead && pv <= 0,
    unconscious:
      dead || pv <= 0 || pe === 0 || body.states.includes("asleep") || (counted && body.fatigue >= 2 * endurance),
    bleeding: !dead && openWounds(body, "grave") + openWounds(body, "critique") > 0,
  };
}
