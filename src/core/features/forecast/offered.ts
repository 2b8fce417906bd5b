// Finds who can be put in a forecast, and who is in it as its window opens.
import { t } from "../../foundry/i18n.ts";
import { ActorModel } from "../../models/actor.ts";
import { modelAt, type Ref } from "../../models/lookup.ts";
import { roleOf } from "../../models/scope.ts";
import { knownActors } from "../../models/summons.ts";
import type { Side } from "../../rules/forecast/fighter.ts";
import type { Forecaster } from "../../ruleset/forecast.ts";
import { gameplayOf } from "../../ruleset/registry.ts";
import { party, targetedActors } from "../../ui/targets.ts";
import { cannotFight } from "./lineup.ts";

/** Names an actor that can be added, and says where it is. */
export interface Offered extends Ref {
  source: string;
}

/** Lists a ruleset's fighters: the scene's unlinked tokens, then the other NPCs, then the characters. None is loaded. */
export function offeredActors(scope: string, { types }: Forecaster): Offered[] {
  const tokens = (game.scenes.current ?? game.scenes.active)?.tokens.filter(({ actorLink }) => !actorLink) ?? [];
  const order = new Intl.Collator(game.i18n.lang, { numeric: true });
  const rank = ({ type, pack }: { type: string; pack: string }): number =>
    (roleOf(type) === "npc" ? 0 : 2) + (pack ? 1 : 0);
  const onScene = tokens.flatMap(({ actor }) => modelAt(actor?.uuid, ActorModel) ?? []);
  return [
    ...onScene
      .filter(({ actor }) => types.includes(actor.type))
      .map(({ ref }) => ({ ...ref, source: t("QUINTE.core.forecast.onScene") })),
    ...knownActors(scope)
      .filter(({ type }) => types.includes(type))
      .sort((a, b) => rank(a) - rank(b) || order.compare(a.name, b.name))
      .map(({ uuid, name, pack }) => ({ uuid, name, source: pack })),
  ];
}

/** Puts each actor that fights on its side. An NPC whose token is friendly joins the party, if its game lets it. */
async function sided(
  actors: readonly { actor: ActorModel; friendly?: boolean }[],
): Promise<Record<Side, ActorModel[]>> {
  const sides: Record<Side, ActorModel[]> = { party: [], foes: [] };
  for (const { actor, friendly } of actors) {
    const { forecaster } = await gameplayOf(actor.scope);
    const wanted: Side[] = friendly || actor.tableRole !== "npc" ? ["party", "foes"] : ["foes"];
    const side = wanted.find((each) => !cannotFight(forecaster, actor, each));
    if (side === "party" || (side && actor.tableRole === "npc")) sides[side].push(actor);
  }
  return sides;
}

/** Gives the sides of a combat, less those whom the GM has marked as defeated. */
export function sidesIn(combat: Combat.Implementation): Promise<Record<Side, ActorModel[]>> {
  return sided(
    combat.turns.flatMap(({ actor, token, defeated }) => {
      const model = defeated ? null : modelAt(actor?.uuid, ActorModel);
      return model ? { actor: model, friendly: token?.disposition === CONST.TOKEN_DISPOSITIONS.FRIENDLY } : [];
    }),
  );
}

/** Gives a ruleset's party, against the NPCs that the GM has targeted or selected. */
export function usualSides(scope: string): Promise<Record<Side, ActorModel[]>> {
  const members = party(ActorModel).sort((a, b) => a.ref.name.localeCompare(b.ref.name, game.i18n.lang));
  const foes = targetedActors({ of: ActorModel, where: ({ tableRole }) => tableRole === "npc" });
  return sided([...members, ...foes].filter((actor) => actor.scope === scope).map((actor) => ({ actor })));
}
