// The words in which talents, and any other item's abilities, are written.
import { damageAdjustments } from "../../../core/cards/abilities/answers.ts";
import type { AbilityRules, Impact, Track } from "../../../core/cards/abilities/rules.ts";
import { onActor } from "../../../core/cards/change.ts";
import type { Word } from "../../../core/models/vocabulary.ts";
import { totalFor } from "../../../core/rules/abilities/adjustments.ts";
import { hash } from "../../../core/rules/hash.ts";
import { refuse } from "../../../core/rules/refusal.ts";
import { move } from "../../../core/rules/track.ts";
import { DuneActor, DuneCharacter } from "../models/actors.ts";
import { duneActorAt } from "../models/conflict.ts";
import { ADJUSTMENTS, NAMED_TESTS } from "../rules/adjustments.ts";
import { DRIVES, SKILLS } from "../rules/character.ts";
import { costsOf, FREE } from "./costs.ts";
import { planNewItem, type NewAsset, type NewTrait } from "./item-changes.ts";
import { bankChanges } from "./momentum.ts";
import { TEST_NUMBERS } from "./situation.ts";

function worded(group: string, ids: readonly string[]): Word[] {
  return ids.map((id) => ({ id, key: `QUINTE.dune.${group}.${id}` }));
}

const SKILL_WORDS = SKILLS.map((id) => ({ id, key: `QUINTE.dune.fields.skills.${id}` }));
const DRIVE_WORDS = DRIVES.map((id) => ({ id, key: `QUINTE.dune.fields.drives.${id}._` }));

/** Makes a track that is paid like any other purchase, so that an NPC pays in Threat or not at all. */
function priced(ask: (amount: number) => Parameters<DuneActor["priceOf"]>[0]): Track<DuneActor> {
  return {
    shared: (payer, amount, row) =>
      costsOf(payer, duneActorAt(payer.uuid)?.priceOf(ask(amount)) ?? FREE).map((cost) => ({ ...cost, ...row })),
  };
}

/** Makes an impact that creates a trait or an asset. It lasts for the scene, unless its outcome names other moments. */
function creating(more: Omit<NewTrait, keyof NewAsset> | Omit<NewAsset, keyof NewTrait>): Impact {
  const list = "complication" in more ? "traits" : "assets";
  return {
    amount: list === "assets" ? "number" : "none",
    lasts: true,
    change({ card, id, name, value, lasting }, row) {
      // An asset from an earlier use may have been kept for good, so each card makes its own.
      const record = { ...more, id: hash(id, card.id), name, temporary: true };
      const made = list === "assets" ? { ...record, quality: Math.max(0, value) } : record;
      return onActor(DuneActor, { ...row, plan: (actor) => planNewItem(actor, list, made, lasting.until) });
    },
  };
}

const impacts: Record<string, Impact> = {
  momentum: {
    amount: "dice",
    change({ value }, { target, step, label, applies }) {
      const [banked] = bankChanges(duneActorAt(target.uuid)?.pool ?? "none", value, `${step}-${hash(target.uuid)}`);
      return banked && { ...banked, label, applies };
    },
  },
  determination: {
    amount: "number",
    change: ({ value }, row) =>
      onActor(DuneActor, {
        ...row,
        plan: (actor) =>
          actor instanceof DuneCharacter
            ? { set: { "determination.value": move(actor.determination, value).value } }
            : refuse("nothing"),
      }),
  },
  harm: {
    amount: "dice",
    harms: true,
    change: ({ card, value }, row) =>
      onActor(DuneActor, {
        ...row,
        plan(actor) {
          const situation = card.kind.situation?.(card) ?? { facts: {} };
          const points = value - totalFor(damageAdjustments(card, row.target, situation), "spare");
          return points > 0 ? actor.planHarm(points) : refuse("nothing");
        },
      }),
  },
  heal: {
    amount: "dice",
    change: ({ value }, row) => onActor(DuneActor, { ...row, plan: (actor) => actor.planHealing(Math.max(0, value)) }),
  },
  trait: creating({ complication: false }),
  complication: creating({ complication: true }),
  asset: creating({ quality: 0, tangible: false, defensive: false, ranged: false, lost: false }),
  gear: creating({ quality: 0, tangible: true, defensive: false, ranged: false, lost: false }),
};

/** Dune's vocabulary. */
export const abilities: AbilityRules<DuneActor> = {
  model: DuneActor,
  scores: (actor) => [
    ...SKILL_WORDS.map((word) => ({ ...word, value: actor.skills[word.id] })),
    // A minor character's one drive stands for each of the five.
    ...DRIVE_WORDS.map((word) => ({
      ...word,
      value: (actor.driveScore(word.id) ?? actor.driveScore("any"))?.value ?? 0,
    })),
    {
      id: "determination",
      key: "QUINTE.dune.fields.determination",
      value: actor instanceof DuneCharacter ? actor.determination.value : 0,
    },
    { id: "defeat", key: "QUINTE.dune.fields.defeat.points", value: actor.defeat.points },
  ],
  numbers: worded("abilities.numbers", TEST_NUMBERS),
  choices: () => ({
    roll: worded("abilities.rolls", [...NAMED_TESTS, "assist"]),
    score: [...SKILL_WORDS, ...DRIVE_WORDS, ...worded("abilities.facts", ["focus", "bought"])],
    range: worded("abilities.facts", ["close", "long"]),
    result: worded("abilities.facts", ["critical", "complication"]),
    self: worded("abilities.facts", ["defeated", "hindered"]),
    equipped: worded("abilities.facts", ["defensive", "ranged"]),
    foe: worded("abilities.facts", ["minor", "notable", "major"]),
  }),
  facts: ({ defeated, heldTraits, usableAssets, rank, role, faction }) => ({
    self: [
      ...(defeated ? ["defeated"] : []),
      ...[role, faction].filter(Boolean),
      ...heldTraits.flatMap(({ name, complication }) => (complication ? [name, "hindered"] : name)),
    ],
    equipped: [
      ...(["defensive", "ranged"] as const).filter((flag) => usableAssets.some((asset) => asset[flag])),
      ...usableAssets.flatMap(({ keywordList }) => keywordList),
    ],
    foe: [rank, ...[role, faction].filter(Boolean), ...heldTraits.map(({ name }) => name)],
  }),
  conditions: Object.fromEntries(
    DRIVES.map((id) => [id, { path: `drives.${id}.challenged`, key: `QUINTE.dune.abilities.challenged.${id}` }]),
  ),
  adjustments: ADJUSTMENTS,
  tracks: {
    momentum: priced((momentum) => ({ momentum })),
    determination: priced((determination) => ({ determination })),
    threat: priced((momentum) => ({ momentum, withThreat: true })),
    defeat: { pay: (actor, amount) => actor.planHarm(amount) },
  },
  impacts,
};
