// What the changes of an effect may name, and why one cannot work.
import { ActorModel } from "../../models/actor.ts";
import { keyOf } from "../../models/effects.ts";
import type { ItemModel } from "../../models/item.ts";
import { modelAt } from "../../models/lookup.ts";
import type { EffectChange } from "../../rules/effect.ts";
import { KEY_PREFIX, problemWith, type Problem, type Target } from "../../rules/scores.ts";
import { allRulesets } from "../../ruleset/registry.ts";

/** Describes what effects can change on some actors. */
export interface Keys {
  /** The label of each key that the editor offers. */
  labels: ReadonlyMap<string, string>;
  /** Tells what a key changes, or why it changes nothing. Null for a key that is left to Foundry and its modules. */
  target(key: string): Target | Problem | null;
}

/** Gathers the keys of some actors. */
export function keysOf(actors: readonly ActorModel[]): Keys {
  const offered = actors.flatMap(({ effects }) => effects.keys);
  const labels = new Map<string, string>();
  for (const each of offered) if (!labels.has(keyOf(each))) labels.set(keyOf(each), each.label);
  return {
    labels,
    target(key) {
      if (!key.startsWith(KEY_PREFIX))
        return key.includes(".") || key === "name" || key === "img" ? null : "unknownKey";
      const targets = actors.map(({ effects }) => effects.targetAt(effects.pathOf(key)));
      return targets.find((each) => typeof each !== "string") ?? (targets.includes("count") ? "count" : "unknownKey");
    },
  };
}

/** Lists the characters that this user owns in a ruleset. Some keys, such as traits, are each character's own. */
export function charactersOf(scope: string): ActorModel[] {
  const owned = game.actors.filter(({ isOwner }) => isOwner).flatMap(({ uuid }) => modelAt(uuid, ActorModel) ?? []);
  return owned.filter((model) => model.scope === scope && model.tableRole === "character");
}

/** Makes a blank actor of each kind in a ruleset, bar containers. None is ever stored. */
export function blankActors(scope: string): ActorModel[] {
  const kinds = Object.entries(allRulesets().find(({ id }) => id === scope)?.actors ?? {});
  return kinds.flatMap(([type, { role }]) => {
    const data: object = { name: type, type };
    const system: unknown = role === "container" ? null : new Actor.implementation(data as Actor.CreateData).system;
    return system instanceof ActorModel ? [system] : [];
  });
}

/** Gathers the keys of every kind of actor in a ruleset, and first those of `known`. */
export function rulesetKeys(scope: string, known: readonly ActorModel[] = charactersOf(scope)): Keys {
  return keysOf([...known, ...blankActors(scope)]);
}

/** Gives the keys for the effects of an actor or an item. An item that nobody carries may go to any kind of actor. */
export function keysFor(model: ActorModel | ItemModel): Keys {
  const bearer: unknown = model instanceof ActorModel ? model : model.item.parent?.system;
  return bearer instanceof ActorModel && bearer.tableRole !== "container" ? keysOf([bearer]) : rulesetKeys(model.scope);
}

/** Tells why a change does nothing. Null when it works, or is not Quinte's to apply. */
export function problemOf(change: EffectChange, keys: Keys): Problem | null {
  const target = keys.target(change.key);
  return target && problemWith(change, target);
}
