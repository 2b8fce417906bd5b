// What a card stores of the abilities that were used on it.
import * as v from "valibot";
import type { NewAbility } from "../rules/abilities/ability.ts";
import type { Play } from "../rules/abilities/play.ts";
import { MOMENTS } from "../rules/moments.ts";
import { isData } from "../rules/paths.ts";
import type { Ref } from "./lookup.ts";

/** Holds one use of an ability, with those whom it may reach. */
export interface Played extends Play {
  owner: Ref;
  /** Those whom its owner picked, where the card has no targets of its own. */
  targets?: Ref[];
  /** Whose roll or harm it answers. */
  subject?: Ref;
  allies?: Ref[];
  /** Where it summons. */
  scene?: Ref;
  /** It was paid for on the card that this one replaces or extends. */
  carried?: boolean;
}

const REF = v.object({ uuid: v.string(), name: v.string() });
const WORDS = v.array(v.string());

const LASTING = v.object({
  until: v.optional(v.array(v.picklist(MOMENTS))),
  endsAt: v.optional(v.number()),
  changes: v.optional(v.array(v.object({ key: v.string(), type: v.string(), value: v.unknown() }))),
  grants: v.optional(v.array(v.custom<NewAbility>(isData))),
  once: v.optional(v.boolean()),
});

const LANDING = v.object({
  kind: v.string(),
  what: v.string(),
  to: v.string(),
  on: v.string(),
  amount: v.optional(
    v.object({ value: v.number(), dice: v.array(v.object({ count: v.number(), sides: v.number() })) }),
  ),
  faces: v.optional(v.array(v.number())),
  options: v.optional(WORDS),
  name: v.optional(v.string()),
  lasting: v.optional(LASTING),
});

/** Checks the abilities on a card. */
export const PLAYED: v.GenericSchema<unknown, Played[]> = v.array(
  v.object({
    key: v.string(),
    name: v.string(),
    item: v.optional(v.string()),
    ends: v.optional(v.string()),
    counts: v.optional(v.string()),
    cost: v.optional(v.record(v.string(), v.number())),
    die: v.optional(v.number()),
    dice: v.optional(v.array(v.number())),
    switches: v.optional(v.boolean()),
    resist: v.optional(v.object({ what: WORDS, difficulty: v.optional(v.number()) })),
    landings: v.array(LANDING),
    owner: REF,
    targets: v.optional(v.array(REF)),
    subject: v.optional(REF),
    allies: v.optional(v.array(REF)),
    scene: v.optional(REF),
    carried: v.optional(v.boolean()),
  }),
);
