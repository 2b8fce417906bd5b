// How a ruleset rolls for its abilities, and how abilities become things that can be rolled.
import type { Card } from "../cards/card.ts";
import type { ActorModel } from "../models/actor.ts";
import { isUsable, type Held } from "../rules/abilities/ability.ts";
import type { Using } from "../ui/ability-choices.ts";
import type { ActionContext } from "./action.ts";
import type { Rollable, RollProvider } from "./rolls.ts";

/** Holds the context of an action that plays an ability. */
export type UseContext = ActionContext & { using: Using };

/** Holds a ruleset's own ways to play abilities. Where one gives undefined, core plays the ability in its own way. */
export interface AbilityPlay<M extends ActorModel = ActorModel> {
  /** What an ability may roll beside the rollables that a GM can ask for, such as a spell's roll or an attack. */
  rollables?: readonly Rollable[];
  /** Uses an ability. Core's way is to run the action that rolls `roll.what`, or else to post its own card. */
  use?(actor: M, held: Held, context: UseContext): Promise<Card | null> | undefined;
  /** Rolls to resist, as the answer to `context.link`. Core's way is to make the roll that a request would. */
  resist?(actor: M, what: readonly string[], context: ActionContext): Promise<Card | null> | undefined;
  /** Replaces a roll's card, with the adjustments of an ability that was used after it. */
  revise?(actor: M, card: Card, context: UseContext): Promise<Card | null>;
}

/** Describes an ability that has a button. `ability` is its key. */
export interface AbilityRollable extends Rollable {
  ability: string;
}

const GROUP = "ability";

/** Lists the abilities that have a button. An item's first goes by the item's id, unless the ruleset rolls that id. */
function rollablesOf(actor: ActorModel, own: readonly Rollable[]): AbilityRollable[] {
  const taken = new Set(own.map(({ id }) => id));
  return actor.abilities.held
    .filter(({ ability }) => isUsable(ability))
    .map(({ key, name, item, ability }) => {
      const id = item && !taken.has(item) && key.startsWith(item) ? item : key;
      taken.add(id);
      return { id, name, group: GROUP, kind: ability.roll ? "weapon" : "action", ability: key, ...(item && { item }) };
    });
}

/** Adds abilities to what a ruleset can roll, so that sheets, the hotbar, commands and the API can use them. */
export function withAbilities(rolls: RollProvider): RollProvider {
  return {
    ...rolls,
    rollables(actor) {
      const own = rolls.rollables(actor);
      return actor ? [...own, ...rollablesOf(actor, own)] : own;
    },
    actionFor(actor, what) {
      const found = what[GROUP] && rollablesOf(actor, rolls.rollables(actor)).find(({ id }) => id === what[GROUP]);
      return found ? { action: "useAbility", args: { key: found.ability } } : rolls.actionFor(actor, what);
    },
  };
}
