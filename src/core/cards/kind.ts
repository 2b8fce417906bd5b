import type { Plan } from "../actions/world.ts";
import type { SharedPool } from "../foundry/pools.ts";
import { modelAt, type Class, type Ref } from "../foundry/references.ts";
import type { RollMode } from "../foundry/version.ts";
import type { Data } from "../rules/paths.ts";
import { refuse, type Refusal } from "../rules/refusal.ts";
import type { Moment } from "../rules/timers.ts";
import type { Card } from "./card.ts";
import type { CardView } from "./view.ts";

export interface Choice {
  id: string;
  label: string;
}

interface EffectOptions {
  /** With the target, it names the effect on its card. Rival answers must use the same word. */
  step: string;
  label: string;
  /** `roll` lands by itself unless the card is blind; `cost` lands even then; `click` waits. Default: `click`. */
  lands?: "cost" | "roll" | "click";
  /** A reroll does not give it back: it was paid once and for all, and the new card does not ask for it again. */
  stays?: boolean;
  /** Narrows or widens the usual rights. `anyone` is for shared pools. */
  by?: "gm" | "anyone";
  /** Its preview would tell this user of a card that they cannot read. */
  veiled?: boolean;
  /** Changes to other documents, made after this one has landed and undone with it. */
  parts?: Effect[];
}

/** One change that a card offers. Its plan runs on every client for the preview, and on the writer for the write. */
export interface Effect extends EffectOptions {
  target: Ref;
  /** Each gets its own button and preview. */
  choices(): Choice[];
  plan(choice: string): Plan | Refusal;
}

/** A button that leads to another card. */
export interface Offer {
  /** The step that it answers. Once that has an answer, every offer for it goes. */
  step: string;
  /** Tells apart several offers for one step. */
  id?: string;
  label: string;
  /** Shown beside the label: the odds, or a price. */
  hint?: string;
  /** Shown only to that actor's owners and to GMs, or to GMs alone. Default: everyone. */
  by?: Ref | "gm" | null;
  /** Turns the button off and says why. */
  refusal?: Refusal | null;
  /** Positions in the card's first group of dice, which become buttons for picking them. */
  picks?: readonly number[];
  /** `quick` is a shift-click; `picked` holds those of `picks` that are pressed. */
  run(quick: boolean, picked: number[]): Promise<unknown>;
}

/** A ChatMessage subtype. `D` is plain JSON: the request, the faces and the result, never a copy of an actor. */
export interface CardKind<D extends object = object> {
  type: string;
  /** Reads the card's own data, never today's rules or settings, so that an old card stays as it was. */
  view(card: Card<D>): CardView;
  effects?(card: Card<D>): Effect[];
  offers?(card: Card<D>): Offer[];
  /** The step whose answer is built from all the other answers, and so is as private as any of them. */
  gathers?: string;
  /** The roll mode that its answers take in place of their author's. */
  answerMode?(card: Card<D>): RollMode | undefined;
  /** The moments that this card marks, for timed effects. `who` is an actor's UUID, or the ruleset's id for all. */
  ends?(card: Card<D>): [moment: Moment, who: string][];
}

/** An effect on an actor. `plan` gets the target as it is when the effect lands. */
export function onActor<M>(
  Model: Class<M>,
  options: EffectOptions & {
    target: Ref;
    choices?(target: M): Choice[];
    plan(target: M, choice: string): Plan | Refusal;
  },
): Effect {
  const find = (): M | null => modelAt(options.target.uuid, Model);
  return {
    ...options,
    choices() {
      const target = find();
      return target ? (options.choices?.(target) ?? []) : [];
    },
    plan(choice) {
      const target = find();
      return target ? options.plan(target, choice) : refuse("gone", { name: options.target.name });
    },
  };
}

export function onPool<S extends Data>(
  pool: SharedPool<S>,
  options: EffectOptions & { plan(state: S, choice: string): Plan | Refusal },
): Effect {
  return { ...options, target: pool.ref, choices: () => [], plan: (choice) => options.plan(pool.state, choice) };
}
