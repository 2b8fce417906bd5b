import { actionCalls } from "../../../core/cards/offer.ts";
import type { Row } from "../rules/character.ts";
import type { Pace } from "../rules/dream/land.ts";
import type { Edge } from "../rules/fight.ts";
import type { Skill } from "../rules/skills.ts";
import type { Span } from "../rules/spans.ts";

/** The arguments of each action of haut-rêve. */
export interface DreamActionArgs {
  climb: { pace: Pace };
  walk: { path: string[] };
  goTo: { cell: string };
  stay: object;
  /** `heading` is "1" to "6", clockwise from the top. */
  wander: { heading: string };
  descend: object;
  master: object;
  flee: object;
  repress: object;
  /** `spell` is the id of its item. */
  cast: { spell: string; reserve: boolean };
  /** `reserve` is the id of a spell in reserve. */
  fire: { reserve: string };
  meditate: object;
  readSigne: { signe: string };
  drawMark: object;
  repressMark: { mark: string };
  liftMark: { mark: string };
  put: { cell: string };
  veil: object;
  sweep: { cell: string };
  wake: object;
}

/** The arguments of each action. A card names an action from here, so that no card imports one. */
export interface RddActionArgs extends DreamActionArgs {
  /** `own` is the id of a house skill. */
  test: { row?: Row; skill?: Skill; own?: string };
  oppose: object;
  answerOpposed: object;
  luck: object;
  task: object;
  /** `task` is the id of the task's card. `worker` is the UUID of whoever rolled last, or "". */
  work: { task: string; worker: string };
  /** `arm` is an `armKey`. */
  attack: { arm: string };
  chooseEdge: { edge: Edge };
  /** `option` is the id of a defence, or null to take the blow. `atOnce` skips the dialog. */
  defend: { option: string | null };
  jostle: object;
  attune: object;
  possess: object;
  conjure: object;
  withstand: object;
  suffer: object;
  /** An ability's blow, as the answer to `step`. `targets` holds UUIDs. */
  strike: { step: string; bonus: number; options: string[]; targets: string[] };
  /** `casting` is the id of the card on which the spell was cast. */
  landSpell: { casting: string; step: string };
  /** `toggled` is the id of a weapon to draw or stow. */
  manoeuvre: { toggled?: string };
  care: object;
  careAgain: object;
  give: { remedy: string };
  time: { span: Span };
  spend: object;
  stars: object;
  journey: object;
  diagnose: object;
  findRemedy: object;
  /** `itemId` names a task or a book. */
  toil: { itemId: string };
  compose: object;
  perform: { itemId: string };
  restParty: object;
  awardParty: object;

  /** Both are ids. */
  rollInitiative: { combat: string; combatant: string };
  /** `id` is the same whenever this round comes up again. */
  startRound: { combat: string; combatant: string; round: number; id: string };
  updatePlaces: { combats: string[] };
  /** `spell` is the id of the item to plan for. */
  openMap: { spell?: string };
  openCalendar: object;
}

/** Names one of this game's actions, with its arguments. */
export const call = actionCalls<RddActionArgs>();
