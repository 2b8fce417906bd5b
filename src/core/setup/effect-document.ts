import { leaveChangesToSystem } from "../foundry/version.ts";
import { ActorModel } from "../models/actor.ts";
import { recordOf } from "../models/effects.ts";
import { ItemModel } from "../models/item.ts";
import { seesNumbers } from "../models/visibility.ts";
import { isTimed } from "../rules/effect.ts";
import { KEY_PREFIX } from "../rules/scores.ts";

// Foundry's types take the game to be ready always.
const isReady = (): boolean => game.ready;

/** Stops an item's effects while it is out of play, and shows a timed effect's picture on its bearer's token. */
class QuinteEffect extends ActiveEffect {
  override get isSuppressed(): boolean {
    const system: unknown = this.parent?.system;
    return super.isSuppressed || (system instanceof ItemModel && !system.inPlay);
  }

  override get isTemporary(): boolean {
    const bearer = this.target;
    return (
      super.isTemporary || (isTimed(recordOf(this)) && bearer instanceof Actor && isReady() && seesNumbers(bearer.uuid))
    );
  }
}

/** Registers the class of Active Effects. Foundry leaves an actor's `system` to the actor's model. */
export function registerEffects(): void {
  Object.assign(CONFIG.ActiveEffect, { documentClass: QuinteEffect });
  leaveChangesToSystem(
    QuinteEffect,
    (target, key) => target instanceof Actor && target.system instanceof ActorModel && key.startsWith(KEY_PREFIX),
  );
}
