// A character has one class, one card of each subclass stage, one ancestry and one community, until they multiclass.
import { countOf, MULTICLASS_LEVEL } from "../rules/levels.ts";
import {
  CLASSLESS,
  DaggerheartClass,
  DaggerheartDomainCard,
  DaggerheartFeature,
  DaggerheartSubclass,
  type DaggerheartPart,
} from "./abilities.ts";
import type { DaggerheartCharacter } from "./character.ts";

/** What a character already holds in the place that an ability would take. */
export interface Rivals {
  held: DaggerheartPart[];
  /** The ability can join them: at once, once the user has said that it is a second class, or not at all. */
  room: "free" | "secondClass" | "none";
}

/** Tells whether a character may hold an ability only once. */
export function isUnique(ability: DaggerheartPart): boolean {
  return !(ability instanceof DaggerheartFeature);
}

/** Finds what stands in an ability's way on a character's sheet. */
export function rivalsOf(actor: DaggerheartCharacter, ability: DaggerheartPart): Rivals {
  if (!isUnique(ability) || ability instanceof DaggerheartDomainCard) return { held: [], room: "free" };
  const held = actor.parts.filter((each) => each.item.type === ability.item.type && !actor.wasTakenBack(each));
  if (ability instanceof DaggerheartClass) {
    if (!actor.mainClass) return { held, room: "free" };
    return { held, room: held.length === 1 && actor.level >= MULTICLASS_LEVEL ? "secondClass" : "none" };
  }
  if (!(ability instanceof DaggerheartSubclass)) return { held, room: held.length === 0 ? "free" : "none" };
  const sameStage = held.filter((each) => each instanceof DaggerheartSubclass && each.stage === ability.stage);
  const most = ability.stage === "foundation" ? Math.max(1, actor.classes.length) : 1;
  return { held: sameStage, room: sameStage.length < most ? "free" : "none" };
}

/** Gives the Evasion and the Hit Point slots that a class, or none, leads to with a character's advancements. */
export function numbersWith({ advances }: DaggerheartCharacter, base: typeof CLASSLESS = CLASSLESS): typeof CLASSLESS {
  return {
    evasion: base.evasion + countOf(advances, "evasion"),
    hitPoints: base.hitPoints + countOf(advances, "hitPoints"),
  };
}
