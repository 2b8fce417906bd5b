import { t } from "../foundry/i18n.ts";
import { notifyRefusal } from "../foundry/notify.ts";
import type { ActorModel } from "../models/actor.ts";
import { lastTarget, rememberTarget } from "../models/last-choices.ts";
import { modelAt, type Class, type Ref } from "../models/lookup.ts";
import { seesToken } from "../models/visibility.ts";
import { refuse } from "../rules/refusal.ts";
import type { Control } from "./controls.ts";
import { ask } from "./dialog.ts";

/** Says which actors may be picked. */
export interface ActorFilter<M> {
  of: Class<M>;
  /** Usually whoever acts. */
  except?: ActorModel;
  /** Only those that this user owns. */
  owned?: boolean;
  /** Containers too, which are otherwise left out. */
  containers?: boolean;
  /** Even those that cannot be picked, such as a place. */
  any?: boolean;
  /** Only those that pass this test. */
  where?(actor: M): boolean;
}

function models<M extends ActorModel>(actors: (Actor.Implementation | null)[], among: ActorFilter<M>): M[] {
  const distinct = new Map(actors.map((actor) => [actor?.uuid, actor?.system as unknown]));
  if (among.except) distinct.delete(among.except.actor.uuid);
  return [...distinct.values()]
    .filter((system): system is M => system instanceof among.of)
    .filter((model) => model.canBePicked || !!among.any || (!!among.containers && model.tableRole === "container"))
    .filter((model) => (!among.owned || model.actor.isOwner) && (among.where?.(model) ?? true));
}

/** Lists the user's targets, else the selected tokens. */
export function targetedActors<M extends ActorModel>(among: ActorFilter<M>): M[] {
  const of = (tokens: foundry.canvas.placeables.Token.Implementation[]): M[] =>
    models(
      tokens.map(({ actor }) => actor),
      among,
    );
  const targeted = of([...game.user.targets]);
  return targeted.length > 0 ? targeted : of(canvas.tokens?.controlled ?? []);
}

/** Lists everyone that a picker offers: the scene's tokens, then the world's actors. It needs no canvas. */
export function candidates<M extends ActorModel>(among: ActorFilter<M>): M[] {
  const tokens = (game.scenes.current ?? game.scenes.active)?.tokens.contents ?? [];
  const onScene = tokens.filter(({ hidden }) => game.user.isGM || !hidden);
  // The base actor of unlinked tokens is left out, since hitting it would wound them all.
  const baseActors = new Set(tokens.filter(({ actorLink }) => !actorLink).map(({ actorId }) => actorId));
  const inWorld = game.actors.filter(
    (actor) => actor.system instanceof among.of && (actor.visible || actor.hasPlayerOwner) && !baseActors.has(actor.id),
  );
  const all = models([...onScene.map(({ actor }) => actor), ...inWorld], among);
  return all.filter(({ actor }) => seesToken(actor.uuid));
}

/** Lists every character and companion that a player owns, bar those whose tokens are hidden from this user. */
export function party<M extends ActorModel>(of: Class<M>): M[] {
  return models(
    game.actors.filter((actor) => actor.system instanceof of && actor.hasPlayerOwner && seesToken(actor.uuid)),
    { of },
  );
}

/** Tells whether two actors are on one side: both with the party, or both against it. */
export function areAllies(one: ActorModel, other: ActorModel): boolean {
  return (one.tableRole === "npc") === (other.tableRole === "npc");
}

/** Lists the party, and the other actors that have a token on the scene. `any` includes places. */
export function present<M extends ActorModel>(of: Class<M>, { any = false } = {}): M[] {
  const tokens = (game.scenes.current ?? game.scenes.active)?.tokens.contents ?? [];
  const onScene = models(
    tokens.map(({ actor }) => actor),
    { of, any },
  );
  return [...new Set([...party(of), ...onScene.filter(({ actor }) => seesToken(actor.uuid))])];
}

/** Lists those present who are on an actor's side. */
export function alliesOf<M extends ActorModel>(actor: ActorModel, of: Class<M>): M[] {
  return present(of).filter((each) => each.actor.uuid !== actor.actor.uuid && areAllies(actor, each));
}

/** Makes a control's options from actors, by UUID. Namesakes that have no token to number them are numbered here. */
export function actorOptions(
  actors: readonly ActorModel[],
  hintFor?: (actor: Ref) => string | undefined,
): { value: string; label: string; hint?: string }[] {
  const refs = actors.map(({ ref }) => ref);
  const counts = new Map<string, number>();
  const ranks = refs.map(({ name }) => counts.set(name, (counts.get(name) ?? 0) + 1).get(name));
  return refs.map(({ uuid, name }, index) => ({
    value: uuid,
    label: counts.get(name) === 1 ? name : `${name} (${ranks[index] ?? 1})`,
    ...(hintFor && { hint: hintFor({ uuid, name }) }),
  }));
}

/** Holds a dialog's targets: one UUID, several, or "" for none. */
export type TargetUuids = string | string[];

/** Holds a dialog's control for choosing targets, and reads its value. */
export interface TargetPicker<M> {
  /** The dialog's first value for `targets`: the user's targets, else the selected tokens, else the last target. */
  initial: TargetUuids;
  control: Control;
  chosen(targets: TargetUuids): M[];
  /** Keeps the target of an attack that was rolled, for the attacker's next. */
  remember(targets: TargetUuids): void;
}

/** Says how targets are picked. */
interface Picking {
  /** Only one may be picked. */
  one?: boolean;
  /** Who attacks, if it is an attack. With no token targeted or selected, it starts from their last target. */
  attacker?: ActorModel;
}

/** Makes a dialog's picker for its `targets` value. Several can be chosen when several tokens are targeted. */
export function targetPicker<M extends ActorModel>(
  among: ActorFilter<M>,
  { one = false, label = "", attacker }: Picking & { label?: string } = {},
): TargetPicker<M> {
  const targeted = targetedActors(among);
  const uuids = targeted.map(({ ref }) => ref.uuid);
  const several = uuids.length > 1 && !one;
  const none = { value: "", label: t("QUINTE.core.target.none") };
  const base = { name: "targets", label: label || t("QUINTE.core.target.label") };
  const offered = several ? targeted : [...new Set([...candidates(among), ...targeted])];
  return {
    initial: several ? uuids : (uuids[0] ?? (attacker && lastTarget(attacker.ref, offered)?.ref.uuid) ?? ""),
    control: several
      ? { ...base, kind: "checks", options: actorOptions(offered) }
      : { ...base, kind: "select", options: [none, ...actorOptions(offered)] },
    remember: (targets) => attacker && rememberTarget(attacker.ref, [targets].flat()),
    chosen: (targets) => [targets].flat().flatMap((uuid) => modelAt(uuid, among.of) ?? []),
  };
}

/** Gives the user's targets, else the selected tokens, else asks. Empty if the dialog is dismissed. */
export async function pickActors<M extends ActorModel>(
  scope: string,
  among: ActorFilter<M>,
  { one = false, attacker }: Picking = {},
): Promise<M[]> {
  const targeted = targetedActors(among);
  if (targeted.length === 1 || (targeted.length > 1 && !one)) return targeted;
  const everyone = targeted.length > 0 ? targeted : candidates(among);
  if (everyone.length === 0) notifyRefusal(refuse("nobody"));
  if (everyone.length === 0 || (among.owned && everyone.length === 1)) return everyone;
  const last = attacker && lastTarget(attacker.ref, everyone);
  const picked = await ask<{ uuids: string[] }>({
    scope,
    title: t(among.owned ? "QUINTE.core.target.who" : "QUINTE.core.target.pick"),
    initial: { uuids: last ? [last.ref.uuid] : [] },
    view: ({ uuids }) => ({
      controls: [{ kind: "checks", name: "uuids", label: "", options: actorOptions(everyone), single: one }],
      refusal: uuids.length === 0 ? refuse("pickSomeone") : null,
    }),
  });
  return everyone.filter(({ ref }) => picked?.uuids.includes(ref.uuid));
}
