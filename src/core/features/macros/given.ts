// Reads the arguments that a script gives to the API.
import { RulesError } from "../../rules/check.ts";

/** Holds a script's options, before they are checked. */
export type Given = Partial<Record<string, unknown>>;

/** Gives the actor's UUID, from an actor, a token, or the UUID of either. */
export function uuidOf(field: string, given: unknown): string {
  const found: unknown =
    typeof given === "string" && /^(Actor|Scene)\./.test(given) ? (foundry.utils.fromUuidSync(given) ?? given) : given;
  if (typeof found === "string") return found;
  if (found instanceof Actor) return found.uuid;
  const actor = typeof found === "object" && found && "actor" in found ? found.actor : null;
  if (actor instanceof Actor) return actor.uuid;
  throw new RulesError(field, "an actor, a token or a UUID", given === null ? given : typeof given);
}
