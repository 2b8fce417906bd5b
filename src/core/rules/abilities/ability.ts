// An ability is data on an item. Its words are stored as free text, so that one that a ruleset lacks is never lost.
import { isMoment, type Moment } from "../moments.ts";
import { conform, field, type ValueOf } from "../schema.ts";

/** Lists the stages of an exchange at which an ability can step in. */
export const STAGES = ["beforeRoll", "afterRoll", "targeted", "damage"] as const;
/** Names a stage of an exchange. `damage` is when its subject is about to take some. */
export type Stage = (typeof STAGES)[number];

/** Lists the moments at which an ability can be offered, and at which uses and tokens come back. */
export const PERIODS = ["turnStart", "turnEnd", "scene", "rest", "longRest", "day", "session"] as const;
/** Lists the values of `when`. A `granted` ability is only ever given to someone by another on the same item. */
export const WHENS = ["use", "always", "switch", ...STAGES, ...PERIODS] as const;
/** Lists whose roll or harm an ability may answer. `party` is its owner's or an ally's. */
export const WHOSE = ["own", "ally", "party", "foe"] as const;
/** Lists the kinds of outcome. A ruleset supplies the words for `impact`, `adjust`, `condition` and `cure`. */
export const KINDS = ["impact", "adjust", "effect", "condition", "cure", "tokens", "grant", "summon"] as const;
/** Lists who can receive an outcome. `subject` is whoever's roll or harm the ability answers. */
export const RECEIVERS = ["self", "targets", "subject", "allies", "party"] as const;
/** Lists the results that an outcome can wait for. A ruleset's own results, such as a critical, may stand here too. */
export const RESULTS = ["success", "failure", "resisted", "always"] as const;
/** Lists how often something that was given counts: on the next occasion, on one that its bearer picks, or on all. */
export const LATER = ["next", "one", "every"] as const;
/** Lists the tests that a condition can make in any ruleset. */
export const TESTS = [
  "roll",
  "score",
  "range",
  "result",
  "self",
  "target",
  "equipped",
  "foe",
  "withItem",
  "atLeast",
  "judged",
] as const;
/** Lists the tracks that are on the item, and that any ability may spend. */
export const ITEM_TRACKS = ["tokens", "quantity"] as const;

const words = field.list(field.text());

/** Defines one test. It holds if any of `values` is true of the fact that `on` names. */
export const CONDITION = field.object({ on: field.text("roll"), values: words, not: field.bool() });

/** Defines one thing that an ability does. */
export const OUTCOME = field.object({
  kind: field.text("impact"),
  /** The ruleset's word for it, or the UUID or the name of the actor to summon. */
  what: field.text(),
  /** A formula. */
  amount: field.text(),
  /** The ruleset's options for `what`, such as a type of damage. For a grant, the ids of the abilities given. */
  options: words,
  /** Names what it leaves behind, such as an effect or an aspect. By default that is the ability's name. */
  name: field.text(),
  to: field.text("self"),
  on: field.text("success"),
  /** An effect's changes. A value may be a formula. */
  changes: field.list(field.object({ key: field.text(), type: field.text("add"), value: field.text() })),
  /** For an adjustment or a grant: one of `LATER`, or "" for the roll at hand. */
  later: field.text(),
  /** The kinds of roll that a later adjustment is for. Empty for any. */
  rolls: words,
  /** The moments that end it. */
  until: words,
  /** How long it lasts on the ruleset's clock: a formula, and the size of its unit. */
  span: field.text(),
  unit: field.int(1, { min: 1 }),
});

/** Lists whom an area can catch. */
export const AREAS = ["foes", "allies", "all"] as const;

/** Defines how far an ability reaches. A length is one of the ruleset's bands or a formula in metres, or "" for none. */
const AIM = field.object({
  range: field.text(),
  /** One of `AREAS`, or "" if its owner picks each target. */
  area: field.text(),
  /** The area lies this far around a target. With none, it is all that is in range of its owner. */
  radius: field.text(),
});

/** Defines an ability. */
export const ABILITY = field.object({
  id: field.id(),
  /** By default it takes its item's name. */
  name: field.text(),
  /** Its own rules text, where its item holds several abilities. */
  text: field.paragraph(),
  when: field.text("use"),
  whose: field.text("own"),
  /** Only those to whom another of the item's abilities grants it have it. */
  granted: field.bool(),
  if: field.list(CONDITION),
  /** Amounts by track. */
  cost: field.keyed(field.int(0, { min: 0 })),
  /** A formula for how many times the cost may be paid at once. Formulas read the number chosen as `times`. */
  repeat: field.text(),
  /** `formula`, if there is one, takes the place of `max`. With no `per`, uses never come back. */
  uses: field.nullable(
    field.object({ max: field.int(1, { min: 0 }), per: field.text("scene"), formula: field.text() }),
  ),
  /** `what` holds the ids of rollables. */
  roll: field.nullable(field.object({ what: words, difficulty: field.nullable(field.int()) })),
  /** The targets' roll. Its difficulty is a formula, or "" for the one that the ability's own roll sets. */
  resist: field.nullable(field.object({ what: words, difficulty: field.text() })),
  aim: field.nullable(AIM),
  outcomes: field.list(OUTCOME),
});

/** Defines the tokens or dice that an item keeps. */
export const TOKENS = field.object({
  /** A formula, or "" for no limit. */
  max: field.text(),
  /** They start at their maximum, and not at none. */
  full: field.bool(true),
  /** The moment at which they go back to their start, or "". */
  per: field.text("longRest"),
  /** A formula for their sides, if they are dice that are rolled and kept. */
  sides: field.text(),
  /** How far their number is from its start. It is stored so that a new item, or a raised score, is right at once. */
  offset: field.int(),
  faces: field.list(field.int()),
});

/** Holds an ability. */
export type Ability = ValueOf<typeof ABILITY>;
/** Holds how far an ability reaches. */
export type Aim = ValueOf<typeof AIM>;
/** Holds one of an ability's tests. */
export type Condition = ValueOf<typeof CONDITION>;
/** Holds one of an ability's outcomes. */
export type Outcome = ValueOf<typeof OUTCOME>;
/** Holds an item's tokens. */
export type Tokens = ValueOf<typeof TOKENS>;
/** Holds amounts by track. */
export type Cost = Readonly<Record<string, number>>;

/** Describes an ability to make. What is left out takes its default. */
export type NewAbility = Partial<Omit<Ability, "if" | "outcomes" | "uses" | "roll" | "resist" | "aim">> & {
  if?: Partial<Condition>[];
  outcomes?: Partial<Outcome>[];
} & { [Part in "uses" | "roll" | "resist" | "aim"]?: Partial<Ability[Part]> };

/** Makes a complete ability. */
export function newAbility(given: NewAbility): Ability {
  return conform(ABILITY, given);
}

/** Holds an ability that an actor has, with the state of what holds it. */
export interface Held {
  /** Tells it apart from the actor's other abilities. */
  key: string;
  /** Tells it apart on its item, where it is the key of its count of uses. */
  id: string;
  name: string;
  ability: Ability;
  /** The id of its item. Empty for one that an effect on the actor grants. */
  item: string;
  /** The path of the effect that grants it, if using it ends that effect. */
  ends: string;
  used: number;
  tokens: Tokens | null;
  quantity: number;
  /** All the abilities of its item. */
  siblings: readonly Ability[];
}

/** Gives the id of an item's ability. One that a script made may have none. */
export function abilityId({ id }: Ability, index: number): string {
  return id.replace(/\W/g, "") || `n${index}`;
}

/** Gives the moment that a period names, if it names one. A turn is counted from its start. */
export function momentOf(per: string): Moment | null {
  return per === "turn" ? "turnStart" : isMoment(per) ? per : null;
}

/** Tells whether an ability has a button on the sheet. One for an ally's roll is used beforehand, on that ally. */
export function isUsable({ when, whose }: Ability): boolean {
  return when === "use" || when === "switch" || (when === "beforeRoll" && whose !== "own");
}
