// Reads the map for a dialog: who stands in an ability's area, and how far its targets are.
import { abilityRulesOf } from "../cards/abilities/rules.ts";
import { distanceText } from "../cards/distances.ts";
import { ActorModel } from "../models/actor.ts";
import type { Distance } from "../models/card.ts";
import { measure, type Measured } from "../models/distance.ts";
import type { Ref } from "../models/lookup.ts";
import type { Aim } from "../rules/abilities/ability.ts";
import { metresOf } from "../rules/abilities/aim.ts";
import type { Scores } from "../rules/abilities/formula.ts";
import { bandOf, isInRange } from "../rules/distance.ts";
import { actorOptions, areAllies, candidates, targetedActors, type TargetPicker } from "./targets.ts";

/** Holds those whom the map puts in an area as its dialog opens. */
export interface Area {
  /** The UUID of whoever stands at its centre. */
  centre: string;
  caught: readonly Ref[];
}

function limitOf(actor: ActorModel, range: string, numbers?: Scores): number {
  const bands = abilityRulesOf(actor.scope)?.ranges;
  return metresOf(range, bands, () => ({ ...actor.abilities.scores, ...numbers }));
}

/** Gives the distance from an actor to a target, as a card stores it. None if the map cannot tell. */
export function distanceTo(actor: ActorModel, target: Ref, isBeyond: (gap: Measured) => boolean): Distance[] {
  const gap = measure(actor.ref.uuid, target.uuid);
  if (!gap) return [];
  const { token, units } = gap;
  const band = bandOf(gap, abilityRulesOf(actor.scope)?.ranges);
  const distance = Math.round(gap.distance * 10) / 10;
  return [{ ...target, token, distance, units, ...(band && { band }), ...(isBeyond(gap) && { beyond: true }) }];
}

/** Words how far a target is, for a picker. */
export function distanceHint(actor: ActorModel, target: Ref): string | undefined {
  return distanceTo(actor, target, () => false).map((each) => distanceText(actor.scope, each))[0];
}

function isCaught(actor: ActorModel, { area }: Aim, other: ActorModel): boolean {
  // An ally who has fallen may be the very one to heal.
  if (area === "allies") return areAllies(actor, other);
  return !other.defeated && (area === "all" || !areAllies(actor, other));
}

/** Finds who stands in an ability's area: around its owner, or with a radius around the user's target. */
export function areaOf(actor: ActorModel, aim: Aim | null, numbers?: Scores): Area | undefined {
  const of = abilityRulesOf(actor.scope)?.model;
  if (!aim?.area || !of) return undefined;
  const [first] = targetedActors({ of, except: actor });
  const centre = aim.radius ? first?.ref.uuid : actor.ref.uuid;
  const metres = limitOf(actor, aim.radius || aim.range, numbers);
  if (!centre || !(aim.radius || aim.range)) return undefined;
  const placed = candidates({ of, except: actor }).filter(({ ref }) => measure(actor.ref.uuid, ref.uuid));
  const isInside = ({ ref: { uuid } }: ActorModel): boolean => {
    const gap = measure(centre, uuid);
    return uuid === centre || (!!gap && isInRange(gap, metres));
  };
  const caught = placed.filter((each) => isCaught(actor, aim, each) && isInside(each)).map(({ ref }) => ref);
  return placed.length > 0 ? { centre, caught } : undefined;
}

/** Measures to each target of a weapon or an ability, and marks those that it cannot reach. */
export function distancesTo(
  actor: ActorModel,
  targets: readonly Ref[],
  { range, radius = "" }: Pick<Aim, "range"> & Partial<Aim>,
  { area, numbers }: { area?: Area; numbers?: Scores } = {},
): Distance[] {
  const [far, around] = [limitOf(actor, range, numbers), radius ? limitOf(actor, radius, numbers) : 0];
  const fails = (from: string, to: string, metres: number): boolean => {
    const gap = measure(from, to);
    return !!gap && !isInRange(gap, metres);
  };
  return targets.flatMap((target) =>
    distanceTo(actor, target, (gap) =>
      radius && area
        ? fails(actor.ref.uuid, area.centre, far) || fails(area.centre, target.uuid, around)
        : !isInRange(gap, far + around),
    ),
  );
}

/** Makes a picker start with all who stand in an area, if there is one. The others on the map can be ticked too. */
export function withArea<M extends ActorModel>(
  picker: TargetPicker<M>,
  actor: ActorModel,
  area?: Area,
): TargetPicker<M> {
  if (!area) return picker;
  const others = candidates({ of: ActorModel, except: actor }).map(({ ref }) => ref.uuid);
  const placed = picker.chosen(others.filter((uuid) => measure(actor.ref.uuid, uuid)));
  const options = actorOptions(placed, (target) => distanceHint(actor, target));
  const { name, label } = picker.control;
  return { ...picker, initial: area.caught.map(({ uuid }) => uuid), control: { kind: "checks", name, label, options } };
}
