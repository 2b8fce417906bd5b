// A ruleset with its table loaded, and who rolls at it.
import { ask } from "../apps/dialog.ts";
import { actorOptions, candidates, party } from "../foundry/targets.ts";
import { t, tellRefusal } from "../foundry/words.ts";
import { ActorModel } from "../models/actor.ts";
import { rulesetOf } from "../registry.ts";
import { refuse } from "../rules/refusal.ts";
import type { Ruleset } from "../ruleset.ts";
import type { Table } from "./table.ts";

export interface Game {
  id: string;
  table: Table;
}

export interface Roller extends Game {
  actor: ActorModel;
}

export async function gamesOf(rulesets: readonly Ruleset[]): Promise<Game[]> {
  return Promise.all(
    rulesets.flatMap(({ id, table }) => table?.load().then((loaded) => ({ id, table: loaded.table })) ?? []),
  );
}

/** Null for an actor that rolls nothing, such as a House. */
export async function rollerOf(actor: ActorModel): Promise<Roller | null> {
  const ruleset = rulesetOf(actor.actor.type);
  const [found] = await gamesOf(ruleset ? [ruleset] : []);
  return found && actor instanceof found.table.model ? { ...found, actor } : null;
}

/** The characters that players own, by name. */
export function membersOf({ table }: Game): ActorModel[] {
  return party(table.model).sort((a, b) => a.ref.name.localeCompare(b.ref.name, game.i18n.lang));
}

/** The selected tokens, else the user's own character, else everyone that they own. */
export function likelyRollers(games: readonly Game[]): Roller[] {
  const among = (systems: unknown[]): Roller[] =>
    [...new Set(systems)].flatMap((actor) =>
      actor instanceof ActorModel && actor.actor.isOwner
        ? games.filter(({ table }) => actor instanceof table.model).map((each) => ({ ...each, actor }))
        : [],
    );
  const selected = among((canvas.tokens?.controlled ?? []).map(({ actor }) => actor?.system));
  const own = selected.length > 0 ? selected : among([game.user.character?.system]);
  return own.length > 0 ? own : among(candidates({ of: ActorModel, owned: true }));
}

/** Null, with the reason told, if there is nobody; and null if the picker is dismissed. */
export async function pickRoller(games: readonly Game[]): Promise<Roller | null> {
  const rollers = likelyRollers(games);
  if (rollers.length < 2) return rollers[0] ?? tellRefusal(refuse("noRoller"));
  const options = actorOptions(rollers.map(({ actor }) => actor));
  const label = t("QUINTE.core.target.who");
  const picked = await ask({
    scope: "core",
    title: label,
    initial: { uuid: options[0]?.value },
    view: () => ({ controls: [{ kind: options.length > 12 ? "select" : "choice", name: "uuid", label, options }] }),
  });
  return rollers.find(({ actor }) => actor.ref.uuid === picked?.uuid) ?? null;
}

/** The one game that has a party, or the GM's choice among several. */
export async function pickGame(games: readonly Game[]): Promise<Game | null> {
  const seated = games.filter((each) => membersOf(each).length > 0);
  if (seated.length < 2) return seated[0] ?? tellRefusal(refuse("noParty"));
  const options = seated.map(({ id }) => ({ value: id, label: t(`QUINTE.${id}.name`) }));
  const label = t("QUINTE.core.request.ruleset");
  const picked = await ask({
    scope: "core",
    title: label,
    initial: { id: options[0]?.value },
    view: () => ({ controls: [{ kind: "choice", name: "id", label, options }] }),
  });
  return seated.find(({ id }) => id === picked?.id) ?? null;
}
