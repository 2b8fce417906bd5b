// Finds the actor that an ability names, so that an imported feature needs no UUID.
import type { Landing, Play } from "../rules/abilities/play.ts";
import { getAt } from "../rules/paths.ts";
import { namedAmong } from "../rules/plurals.ts";
import { refuse, type Refusal } from "../rules/refusal.ts";
import type { Ref } from "./lookup.ts";
import { roleOf, scopeOf } from "./scope.ts";

/** Lists a ruleset's actors that this user can see: the world's, then each compendium's. None is loaded. */
export function knownActors(scope: string): (Ref & { type: string; pack: string })[] {
  const packs = game.packs.filter(({ documentName, visible }) => documentName === "Actor" && visible);
  const own = game.actors.filter(({ visible }) => visible);
  return [
    ...own.map(({ uuid, name, type }) => ({ uuid, name, type: String(type), pack: "" })),
    ...packs.flatMap(({ index, title }) =>
      index.map((entry) => ({
        uuid: entry.uuid,
        name: entry.name ?? "",
        type: String(getAt(entry, "type")),
        pack: title,
      })),
    ),
  ].filter(({ type }) => scopeOf(type) === scope && roleOf(type) !== "container");
}

/** Tells whether an outcome summons an actor by its name, and not by its UUID. */
export function summonsByName({ kind, what }: Pick<Landing, "kind" | "what">): boolean {
  return kind === "summon" && what !== "" && !/^(Actor|Compendium|Scene)\.\S+$/.test(what);
}

/** Gives a summons by name its actor's UUID. It stays as it is if no actor has that name. */
export function withSummoned(scope: string, landing: Landing): Landing {
  const found = summonsByName(landing) && namedAmong(landing.what, knownActors(scope));
  return found ? { ...landing, what: found.uuid, name: found.name } : landing;
}

/** Refuses a use that summons a name that no actor has, before its cost is paid. */
export function unknownSummons(scope: string, plays: readonly Play[]): Refusal | null {
  const unknown = plays.flatMap(({ landings }) => landings).find((each) => summonsByName(withSummoned(scope, each)));
  return unknown ? refuse("unknownSummons", { name: unknown.what }) : null;
}
