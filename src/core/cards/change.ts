import type { Plan, World } from "../journal/ports.ts";
import { ActorModel } from "../models/actor.ts";
import { modelAt, type Class, type Ref } from "../models/lookup.ts";
import { sceneAt } from "../models/scene.ts";
import type { SharedPool } from "../models/shared-pool.ts";
import type { Data } from "../rules/paths.ts";
import { isRefusal, refuse, type Refusal } from "../rules/refusal.ts";

/** Describes one way to apply a change, such as with or without armour. */
export interface Choice {
  id: string;
  label: string;
}

interface ChangeOptions {
  /** With the target, it names the change on its card. Rival answers must use the same word. */
  step: string;
  label: string;
  /** Tells its Undo from that of the card's main change. */
  undoLabel?: string;
  /**
   * `roll` applies itself unless the card is blind; `cost` does even then; `always` does whatever the world's settings;
   * `click` waits. Default: `click`.
   */
  applies?: "cost" | "roll" | "always" | "click";
  /** A reroll does not give it back: it was paid once and for all, and the new card does not ask for it again. */
  stays?: boolean;
  /** It is the same whatever the difficulty, so it need not wait for others to roll against a hidden one. */
  anyDifficulty?: boolean;
  /** Narrows or widens the usual rights. `anyone` is for shared pools. */
  by?: "gm" | "anyone";
  /** Tells whether a player may apply and undo it, in place of the usual rights. */
  allows?(user: string): boolean;
  /** Tells why it must not be undone, given the other documents as `world` has them. */
  undoObstacle?(world: World): Refusal | null;
  /** Its preview would tell this user of a card that they cannot read. */
  previewHidden?: boolean;
  /** Changes to other documents, made after this one is applied and undone with it. */
  parts?: CardChange[];
}

/**
 * Describes one change that a card offers. Its plan runs on every client for the preview, and on the writer for the
 * write.
 */
export interface CardChange extends ChangeOptions {
  target: Ref;
  /** Lists the ways to apply it. Each gets its own button and preview. */
  choices(): Choice[];
  plan(choice: string): Plan | Refusal;
}

/**
 * Makes a change to an actor. `plan` gets the target as it is when the change is applied, and gives prepared values.
 * The effects' share is taken out of them here.
 */
export function onActor<M>(
  Model: Class<M>,
  options: ChangeOptions & {
    target: Ref;
    choices?(target: M): Choice[];
    plan(target: M, choice: string): Plan | Refusal;
  },
): CardChange {
  const find = (): M | null => modelAt(options.target.uuid, Model);
  return {
    ...options,
    choices() {
      const target = find();
      return target ? (options.choices?.(target) ?? []) : [];
    },
    plan(choice) {
      const target = find();
      if (!target) return refuse("gone", { name: options.target.name });
      const plan = options.plan(target, choice);
      return isRefusal(plan) || !(target instanceof ActorModel)
        ? plan
        : {
            ...plan,
            set: { ...target.effects.removed(plan.set), ...plan.stored, ...target.alongWith?.(plan.set, options.step) },
          };
    },
  };
}

/**
 * Makes a change to a scene's tokens, which a GM's tab writes. Its plan sets `tokens#ID` to null, sets a field such as
 * `tokens#ID.hidden`, or comes from `placing`.
 */
export function onScene(
  options: ChangeOptions & { target: Ref; plan(scene: Scene.Implementation, choice: string): Plan | Refusal },
): CardChange {
  return {
    ...options,
    choices: () => [],
    plan(choice) {
      const scene = sceneAt(options.target.uuid);
      return scene ? options.plan(scene, choice) : refuse("gone", { name: options.target.name });
    },
  };
}

/** Makes a change to a shared pool. `plan` gets the pool's state as it is when the change is applied. */
export function onPool<S extends Data>(
  pool: SharedPool<S>,
  options: ChangeOptions & { plan(state: S, choice: string): Plan | Refusal },
): CardChange {
  return { ...options, target: pool.ref, choices: () => [], plan: (choice) => options.plan(pool.state, choice) };
}
