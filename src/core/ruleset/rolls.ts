// What a ruleset can roll. Sheets, requests, macros, commands, links and the API all name a roll by these ids.
import type { ActionCall } from "../cards/offer.ts";
import { nameOf, numeral, signed, t } from "../foundry/i18n.ts";
import type { ActorModel } from "../models/actor.ts";
import type { Class } from "../models/lookup.ts";
import type { Named } from "../rules/modifier.ts";

/** Describes something that can be rolled, such as a skill or a weapon. */
export interface Rollable extends Named {
  /** Macros store it, so it must not change. */
  id: string;
  /** A roll joins one rollable of a group at most, such as a skill and a drive. */
  group: string;
  /** The id of the owned item behind it. */
  item?: string;
  /** Its picture on the hotbar, as a path under `assets/`, where it has no item. */
  icon?: string;
  /** A weapon goes with nothing else, and takes no request or hidden difficulty. An `action` takes no numbers either. */
  kind?: "weapon" | "action";
}

/** Tells core what a ruleset's actors can roll, and which action rolls it. */
export interface RollProvider<M extends ActorModel = ActorModel> {
  /** The actors that roll. */
  model: Class<M>;
  /** The translation key of each group that a request may name, in the order of a roll's title. */
  groups: Readonly<Record<string, string>>;
  /** What a group means when a request names nothing of it, where that is not left to the player. */
  blanks?: Readonly<Record<string, string>>;
  difficulty: {
    min: number;
    max: number;
    usual: number;
    /** Difficulties are written with a sign. */
    signed?: boolean;
    /** Its names, if the game has some. */
    level?(difficulty: number): Named;
  };
  /** Lists what an actor can roll. With no actor, it lists what a GM can ask of anyone. */
  rollables(actor: M | null): Rollable[];
  /** Names the action that rolls what was chosen. `what` holds the id chosen in each group. */
  actionFor(actor: M, what: Readonly<Record<string, string | undefined>>): ActionCall;
  /** Gives the id that a rollable has now, from the one that an old hotbar slot holds. */
  currentId?(actor: M, id: string): string;
}

/** Names a roll after its parts, such as "Battle + Duty". */
export function titleOf(what: readonly Named[]): string {
  return what.map(nameOf).join(" + ") || t("QUINTE.core.request.any");
}

/** Names a difficulty: by the game's word if it has one, else by its number. */
export function difficultyName({ difficulty }: RollProvider, value: number): Named {
  return difficulty.level?.(value) ?? { name: difficulty.signed ? signed(value) : numeral(value) };
}

/** Lists the difficulties that have names. */
export function levelsOf(rolls: RollProvider): (Named & { value: number })[] {
  const { min, max } = rolls.difficulty;
  const values = rolls.difficulty.level ? Array.from({ length: max - min + 1 }, (_, index) => min + index) : [];
  return values.map((value) => ({ ...difficultyName(rolls, value), value }));
}
