// Sorts an actor's abilities into those that a tactic can play, and those that a forecast leaves out.
import { ITEM_TRACKS, STAGES, type Ability, type Held, type Outcome, type Stage } from "../abilities/ability.ts";
import { adjustsNow, applying, isPassive, verdictOf, type Circumstances, type Facts } from "../abilities/applies.ts";
import type { Scores } from "../abilities/formula.ts";
import { isFree, play, type Play } from "../abilities/play.ts";
import { areDice } from "../abilities/supply.ts";
import { wordIn, type Words } from "../abilities/words.ts";
import { isRefusal } from "../refusal.ts";
import { Memo } from "./memo.ts";

/** Lists the words of its ruleset that a tactic can play. An ability that has any other is left out whole. */
export interface Coverage {
  adjustments: Partial<Record<Stage, readonly string[]>>;
  /** The impacts and the conditions that may come with a roll. */
  outcomes: readonly string[];
  /** The impacts that make an ability an attack. */
  harms: readonly string[];
  tracks: readonly string[];
  /** The words of the fact `self` that the tactic keeps up to date. The others stay as the fight found them. */
  states: readonly string[];
}

/** Holds an actor's abilities, and what they read of it as the fight begins. */
export interface Able {
  held: readonly Held[];
  scores: Scores;
  facts: Facts;
  words: Words;
}

/** Holds one use of an ability, before its dice. */
export interface Use {
  held: Held;
  play: Play;
}

/** Says how a fighter stands now. */
export interface Standing {
  states: readonly string[];
  /** The scores that have moved since the fight began. */
  scores: Scores;
}

/** Describes a moment of a fight to the abilities of one fighter. */
export interface Occasion extends Standing {
  facts: Facts;
  foe?: { abilities: Repertoire; states: readonly string[] };
}

/** Holds what a forecast can do with one actor's abilities. Every fight shares it. */
export class Repertoire {
  /** The names of the abilities that do not count. One whose test only the table can judge joins it when it comes up. */
  readonly leftOut = new Set<string>();
  readonly scores: Scores;
  readonly words: Words;
  readonly #facts: Facts;
  readonly #coverage: Coverage;
  readonly #attacks: Held[] = [];
  readonly #byStage = new Map<Stage, Held[]>();
  /** Every word of its tests and formulas. A score that is not among them cannot change what it does. */
  readonly #mentioned: Set<string>;
  readonly #uses = new Memo<Memo<Use[]>, Repertoire | undefined>();

  constructor({ held, scores, facts, words }: Able, coverage: Coverage) {
    this.scores = scores;
    this.words = words;
    this.#coverage = coverage;
    this.#facts = { ...facts, self: facts.self?.filter((word) => !coverage.states.includes(word)) };
    for (const each of held) this.#sort(each, { facts, scores });
    const texts = held.map(({ ability }) => JSON.stringify([ability.if, ability.outcomes.map(({ amount }) => amount)]));
    this.#mentioned = new Set(texts.join().toLowerCase().split(/\W+/));
  }

  #sort(held: Held, start: Circumstances): void {
    const { ability, name, tokens } = held;
    const active = ability.outcomes.filter((outcome) => !isPassive(ability, outcome));
    if (active.length === 0) {
      // What simply holds is in the prepared scores already.
      if (ability.outcomes.length === 0 || verdictOf(held, start) === null) this.leftOut.add(name);
      return;
    }
    const tracks = [...this.#coverage.tracks, ...(areDice(tokens) ? ["quantity"] : ITEM_TRACKS)];
    const isCovered =
      ability.whose === "own" &&
      (ability.when === "use" || !(ability.roll ?? ability.resist)) &&
      ability.if.every(({ on }) => on !== "judged") &&
      Object.entries(ability.cost).every(([track, amount]) => amount === 0 || tracks.includes(track)) &&
      active.every((outcome) => this.#covers(ability, outcome));
    if (!isCovered) this.leftOut.add(name);
    else if (ability.when === "use") this.#attacks.push(held);
    else
      for (const stage of new Set(active.flatMap((outcome) => this.#stageOf(ability, outcome) ?? [])))
        this.#byStage.set(stage, [...(this.#byStage.get(stage) ?? []), held]);
  }

  #stageOf({ when }: Ability, outcome: Outcome): Stage | undefined {
    if (when === "always" && adjustsNow(outcome)) return wordIn(this.words.adjustments, outcome.what)?.at[0];
    return when === "always" || when === "use" ? "beforeRoll" : STAGES.find((stage) => stage === when);
  }

  #covers(ability: Ability, outcome: Outcome): boolean {
    const { adjustments, outcomes, harms } = this.#coverage;
    const { kind, what, to } = outcome;
    const stage = this.#stageOf(ability, outcome);
    if (adjustsNow(outcome)) return !!stage && !!adjustments[stage]?.includes(what);
    const follows = stage === "beforeRoll" || stage === "afterRoll";
    const lands = (kind === "impact" || kind === "condition") && (to === "self" || to === "targets");
    const strikes = ability.when === "use" && to === "targets" && harms.includes(what);
    return follows && lands && (strikes || outcomes.includes(what));
  }

  #play(held: Held, outcomes: readonly Outcome[], scores: Scores): Use[] {
    const made = play(held, outcomes, { scores, words: this.words });
    if (isRefusal(made)) this.leftOut.add(held.name);
    return isRefusal(made) ? [] : [{ held, play: made }];
  }

  /** Lists the abilities that are attacks of their own. `read` gives null for one that the tactic cannot make. */
  attacks<A>(read: (use: Use, harms: boolean) => A | null): A[] {
    return this.#attacks
      .flatMap((held) => this.#play(held, held.ability.outcomes, this.scores))
      .flatMap((use) => {
        const harms = use.play.landings.some(({ what, to }) => to === "targets" && this.#coverage.harms.includes(what));
        const attack = read(use, harms);
        if (attack === null) this.leftOut.add(use.held.name);
        return attack === null ? [] : [attack];
      });
  }

  /** Tells whether any of them steps in at a stage. */
  has(stage: Stage): boolean {
    return this.#byStage.has(stage);
  }

  #circumstances({ facts, states, scores, foe }: Occasion): Circumstances {
    const { foe: _kind, self = [], ...own } = this.#facts;
    const theirs = foe && foe.abilities.#facts;
    return {
      facts: { ...own, self: [...self, ...states], ...facts },
      targets: theirs ? [{ target: [...(theirs.self ?? []), ...foe.states], foe: theirs.foe }] : [],
      scores: { ...this.scores, ...scores },
    };
  }

  #holds(held: Held, now: Circumstances): boolean {
    const verdict = verdictOf(held, now);
    if (verdict === null) this.leftOut.add(held.name);
    return verdict === true;
  }

  /** Tells whether the tests of an attack hold now. */
  allows({ held }: Use, occasion: Occasion): boolean {
    return this.#holds(held, this.#circumstances(occasion));
  }

  /** Lists the uses that apply at a stage, the free ones first. Whether they can be paid for is a separate question. */
  at(stage: Stage, occasion: Occasion): Use[] {
    const { facts, states, scores, foe } = occasion;
    const read = Object.entries(scores).filter(([name]) => this.#mentioned.has(name.toLowerCase()));
    const key = JSON.stringify([stage, facts, states, read, foe?.states]);
    return this.#uses
      .at(foe?.abilities, () => new Memo())
      .at(key, () => {
        const now = this.#circumstances(occasion);
        return applying(this.#byStage.get(stage) ?? [], { stage }, () => now, this.words)
          .filter(({ held }) => this.#holds(held, now))
          .flatMap(({ held, outcomes }) => this.#play(held, outcomes, now.scores))
          .sort((a, b) => Number(isFree(b.play)) - Number(isFree(a.play)));
      });
  }
}
