// The pieces of data that several kinds of card store.
import * as v from "valibot";
import { CHANGE, REF } from "../../../core/cards/schemas.ts";
import { LEVELS } from "../rules/body.ts";
import { CARACS, ROLLED } from "../rules/character.ts";
import { ACT_KINDS } from "../rules/fight.ts";
import { PARRIES } from "../rules/gear.ts";
import { SKILLS } from "../rules/skills.ts";
import { QUALITIES } from "../rules/test.ts";

const number = v.optional(v.number());
const text = v.optional(v.string());
const flag = v.optional(v.boolean());

/** What each effect added, by name. */
export const SHARES = v.optional(v.array(v.tuple([v.string(), v.number()])));

/** A row of the resolution table, with a skill or none. */
export const ROW_AND_SKILL = v.object({ row: v.picklist(ROLLED), skill: v.picklist([...SKILLS, ""]) });

/** A test with its die and its result. */
export const TEST_RESULT = v.object({
  ...ROW_AND_SKILL.entries,
  own: v.optional(v.object({ id: v.string(), name: v.string(), level: v.number() })),
  mods: v.array(v.union([v.tuple([v.string(), v.number(), v.string()]), v.tuple([v.string(), v.number()])])),
  raised: v.optional(v.array(v.tuple([v.string(), v.picklist(CARACS), v.number()]))),
  open: v.boolean(),
  veiled: flag,
  longing: flag,
  moment: text,
  characteristic: v.number(),
  adjustment: v.number(),
  halvings: number,
  shaky: flag,
  bonus: number,
  forced: v.optional(v.picklist(["echecParticulier", "echecTotal"])),
  face: v.number(),
  chance: v.number(),
  quality: v.picklist(QUALITIES),
  success: v.boolean(),
  taskPoints: v.number(),
  experience: v.number(),
  bounds: v.array(v.tuple([v.string(), v.number(), v.number()])),
});

/** One thing that happened during a script. */
export const LOG_ENTRY = v.object({
  code: v.string(),
  n: number,
  name: text,
  level: text,
  word: text,
  veiled: flag,
  day: number,
  difficulty: number,
  face: number,
  chance: number,
  quality: v.optional(v.picklist(QUALITIES)),
});

/** What a script did to a copy of an actor, and the log of how. */
export const RECORDED_CHANGES = v.object({ changes: v.array(CHANGE), log: v.array(LOG_ENTRY) });
/** The data that `RECORDED_CHANGES` checks. */
export type RecordedChanges = v.InferOutput<typeof RECORDED_CHANGES>;

/** What a fighter takes, and the log of its dice. */
export const DAMAGE_REPORT = v.object({
  /** The `Damage`, under the key that cards have always stored. */
  toll: v.object({
    harms: v.array(v.object({ total: v.number(), lethal: v.boolean(), faces: v.array(v.number()), stun: number })),
    pe: number,
    collapses: flag,
    prone: flag,
    shaken: flag,
    jostles: flag,
    drops: text,
    wear: v.record(v.string(), v.number()),
  }),
  log: v.array(LOG_ENTRY),
  /** The wound that the first blow deals. It is absent when there is no blow, and from the cards of version 0.1.0. */
  severity: v.optional(v.picklist(["none", "eraflure", ...LEVELS])),
});
/** The data that `DAMAGE_REPORT` checks. */
export type DamageReport = v.InferOutput<typeof DAMAGE_REPORT>;

/** A particulière that an attack may choose. */
export const EDGE = v.picklist(["force", "finesse", "rapidite"]);

/** An attack as its target sees it. */
export const BLOW = v.object({
  id: v.string(),
  name: v.string(),
  skill: v.picklist(SKILLS),
  parry: v.nullable(v.picklist(PARRIES)),
  lethal: v.boolean(),
  penetration: v.number(),
  from: REF,
  target: REF,
  round: v.string(),
  tactic: v.picklist(["none", "charge", "feinte", "empoignade"]),
  difficulty: v.number(),
  weight: v.number(),
  shares: SHARES,
  guards: SHARES,
  push: v.number(),
  edge: v.nullable(EDGE),
});

/** An act that a card counts against the round. */
export const CARD_ACT = v.object({
  kind: v.picklist(ACT_KINDS),
  round: v.string(),
  weapon: text,
  foe: text,
  libre: number,
  penalty: number,
  tactic: text,
  /** The name of the gear that a shot uses up. */
  ammunition: text,
  keen: flag,
  extra: flag,
});
