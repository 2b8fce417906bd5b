import * as v from "valibot";
import { REF } from "../../../core/cards/schemas.ts";
import { titleWithTargets } from "../../../core/cards/view.ts";
import { t } from "../../../core/foundry/i18n.ts";
import { lastChoices, rememberChoices } from "../../../core/models/last-choices.ts";
import type { Modifier } from "../../../core/rules/modifier.ts";
import { refuse, type Refusal } from "../../../core/rules/refusal.ts";
import type { ApproachChoice, DuneActor } from "../models/actors.ts";
import { duneActorAt } from "../models/conflict.ts";
import { CONFLICT_ACTIONS, helpsAlly } from "../rules/actions.ts";
import { DRIVES, SKILLS } from "../rules/character.ts";
import { finalDifficulty } from "../rules/test.ts";
import { cannotApply, STORED_CHANGES, type StoredChange } from "./changes.ts";

/** A drive's id, or `any` for a minor character's single drive. */
export const DRIVE_ID = v.picklist([...DRIVES, "any"]);

/** An `Approach`: the scores that a roller used. */
export const APPROACH = v.object({ skill: v.number(), drive: v.number(), focus: v.optional(v.boolean()) });

/** A list of `NamedAmount`s. */
export const AMOUNTS = v.array(v.object({ name: v.string(), value: v.number() }));

/** A `TargetSources`: what a target number was made of. */
export const TARGET_SOURCES = v.object({ skill: v.number(), drive: v.number(), effects: AMOUNTS });

/** An `Assist`: a helper's scores, and their die. */
export const ASSIST = v.object({ ...APPROACH.entries, face: v.number() });

/** An extended task, with the points gathered so far. */
export const TASK = v.object({ name: v.string(), requirement: v.number(), points: v.number(), difficulty: v.number() });

const OWN_REQUEST = v.object({
  action: v.picklist([...CONFLICT_ACTIONS, "test", "contest", "defend", "task"]),
  difficulty: v.optional(v.number()),
  skill: v.optional(v.picklist(SKILLS)),
  drive: v.optional(DRIVE_ID),
  /** Which of those two the GM's request names, so that the roller may not change them. */
  locked: v.optional(v.array(v.picklist(["skill", "drive"]))),
  target: v.optional(REF),
  /** The asset, trait or zone concerned. */
  text: v.optional(v.string()),
  /** The id of the asset used. */
  asset: v.optional(v.string()),
  /** The quality of the attacking asset. */
  quality: v.optional(v.number()),
  /** What the situation adds to the difficulty, by `QUINTE.dune.modifiers.<key>`. */
  modifiers: v.optional(v.record(v.string(), v.number())),
  /** The piece whose action this is. */
  piece: v.optional(v.string()),
  /** What happens whatever the dice say. */
  always: v.optional(STORED_CHANGES),
  /** What happens on a pass. */
  deeds: v.optional(STORED_CHANGES),
  task: v.optional(TASK),
  /** The difficulty is a defender's score, the GM's in its place, or given with a request or a command. */
  set: v.optional(v.picklist(["defence", "gm", "asked"])),
  /** The GM hid the difficulty. */
  veiled: v.optional(v.boolean()),
  /** The complication range, with the leader's effects. */
  range: v.optional(v.number()),
  /** What the dialog held when the roll stopped to wait for help. */
  chosen: v.optional(
    v.object({
      skill: v.picklist(SKILLS),
      drive: DRIVE_ID,
      focus: v.array(v.string()),
      traits: v.array(v.string()),
      other: v.number(),
      asset: v.string(),
      bought: v.optional(v.number()),
      automaticOne: v.optional(v.boolean()),
      withThreat: v.optional(v.boolean()),
      range: v.optional(v.number()),
      abilities: v.optional(v.array(v.string())),
    }),
  ),
  assists: v.optional(v.array(v.object({ ...ASSIST.entries, name: v.string() }))),
});

/** What a roll is for. It passes from card to card until the dice are thrown. */
export const REQUEST = v.object({
  ...OWN_REQUEST.entries,
  /** On a defence: what the attacker is about to roll. */
  against: v.optional(OWN_REQUEST),
});

export type Task = v.InferOutput<typeof TASK>;
export type TestRequest = v.InferOutput<typeof REQUEST>;

/** Names a roll after its task, or after its action and target. */
export function requestTitle({ action, target, task }: TestRequest): string {
  if (task) return task.name || t("QUINTE.dune.actions.task");
  return titleWithTargets(t(`QUINTE.dune.actions.${action}`), target ? [target] : []);
}

/** Lists what the situation adds to a roll's difficulty. */
export function situationModifiers({ modifiers = {} }: TestRequest): Modifier[] {
  return Object.entries(modifiers).map(([key, value]) => ({ key: `QUINTE.dune.modifiers.${key}`, value }));
}

/** Gives a roll's difficulty, with the situation's modifiers and the roller's `own`. */
export function difficultyOf(request: TestRequest, own: readonly Modifier[] = []): number {
  const modifiers = [...situationModifiers(request), ...own].map(({ value }) => value);
  return finalDifficulty({ base: request.difficulty ?? 1, modifiers, contest: request.set === "defence" });
}

/** Gives whom a roll is made against. Null for one that helps its target, or has none. */
export function opponentOf({ action, target }: TestRequest): DuneActor | null {
  return target && !helpsAlly(action) ? duneActorAt(target.uuid) : null;
}

/** Tells why a roll can no longer be made, or could not do what it is for. Null while it can. */
export function cannotRoll(actor: DuneActor, request: TestRequest): Refusal | null {
  const { action, target, piece, always = [], deeds = [] } = request;
  if (action === "attack" && opponentOf(request)?.defeated)
    return refuse("targetDefeated", { name: target?.name ?? "" });
  const turn: StoredChange[] = piece ? [{ do: "turn", step: { op: "act", who: piece } }] : [];
  const recovery: StoredChange[] = action === "recover" && target ? [{ do: "recover", target, quality: 0 }] : [];
  return actor.cannotAct() ?? cannotApply([...turn, ...always, ...deeds, ...recovery]);
}

/** Lists the focuses that a roller may claim. One with none written down, such as a minor NPC, may claim any. */
export function focusNames({ focuses }: DuneActor): string[] {
  const names = focuses.map(({ name }) => name).filter(Boolean);
  return names.length > 0 ? names : [t("QUINTE.dune.test.anyFocus")];
}

/** Names an attack with one asset, or a defence against one skill. Null for any other roll, which starts afresh. */
function exchangeTopic({ action, against, asset, skill }: TestRequest): string | null {
  return (against?.action ?? action) === "attack" ? [action, asset, skill].join() : null;
}

/** Keeps the skill, drive and focus of an attack or a defence, for the next. */
export function rememberApproach(
  actor: DuneActor,
  request: TestRequest,
  { skill, drive, focus }: ApproachChoice,
): void {
  const topic = exchangeTopic(request);
  if (topic) rememberChoices(actor.ref, topic, { skill, drive, focus: focus[0] });
}

/** Gives the skill, drive and focus that a roll starts from: the last ones while they can be used, else the best. */
export function usualApproach(actor: DuneActor, request: TestRequest): ApproachChoice {
  const [best, topic] = [actor.bestApproach(request), exchangeTopic(request)];
  const last = topic ? lastChoices(actor.ref, topic) : {};
  return {
    skill: SKILLS.find((id) => id === last.skill) ?? best.skill,
    drive: actor.driveScores.find(({ id, challenged }) => id === last.drive && !challenged)?.id ?? best.drive,
    focus: focusNames(actor)
      .filter((name) => name === last.focus)
      .slice(0, 1),
  };
}
