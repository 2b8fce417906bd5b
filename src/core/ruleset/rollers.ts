// Finds the roll provider and the actor for a roll that starts outside a sheet.
import { t } from "../foundry/i18n.ts";
import { notifyRefusal } from "../foundry/notify.ts";
import { ActorModel } from "../models/actor.ts";
import { refuse } from "../rules/refusal.ts";
import { ask } from "../ui/dialog.ts";
import { actorOptions, candidates, party } from "../ui/targets.ts";
import { withAbilities } from "./abilities.ts";
import { gameplayOf, rulesetOf } from "./registry.ts";
import type { RollProvider } from "./rolls.ts";
import type { Ruleset } from "./ruleset.ts";

/** Pairs a ruleset's id with its roll provider. */
export interface RulesetRolls {
  id: string;
  rolls: RollProvider;
}

/** Pairs an actor with its ruleset's roll provider. */
export interface Roller extends RulesetRolls {
  actor: ActorModel;
}

/** Loads the roll providers of these rulesets. */
export async function rollsOf(rulesets: readonly Ruleset[]): Promise<RulesetRolls[]> {
  return Promise.all(rulesets.map(async ({ id }) => ({ id, rolls: withAbilities((await gameplayOf(id)).rolls) })));
}

/** Loads an actor's roll provider. Null for an actor that rolls nothing, such as a House. */
export async function rollerOf(actor: ActorModel): Promise<Roller | null> {
  const ruleset = rulesetOf(actor.actor.type);
  const [found] = await rollsOf(ruleset ? [ruleset] : []);
  return found && actor instanceof found.rolls.model ? { ...found, actor } : null;
}

/** Lists a ruleset's characters that players own, by name. */
export function membersOf({ rolls }: RulesetRolls): ActorModel[] {
  return party(rolls.model).sort((a, b) => a.ref.name.localeCompare(b.ref.name, game.i18n.lang));
}

/**
 * Lists who the user may mean to roll for: the selected tokens, else their own character, else every actor that they
 * own.
 */
export function likelyRollers(providers: readonly RulesetRolls[]): Roller[] {
  const among = (systems: unknown[]): Roller[] =>
    [...new Set(systems)].flatMap((actor) =>
      actor instanceof ActorModel && actor.actor.isOwner
        ? providers.filter(({ rolls }) => actor instanceof rolls.model).map((each) => ({ ...each, actor }))
        : [],
    );
  const selected = among((canvas.tokens?.controlled ?? []).map(({ actor }) => actor?.system));
  const own = selected.length > 0 ? selected : among([game.user.character?.system]);
  return own.length > 0 ? own : among(candidates({ of: ActorModel, owned: true }));
}

/**
 * Picks who rolls, and asks if there are several. Null if the picker is dismissed, or if there is nobody, which the
 * user is told.
 */
export async function pickRoller(providers: readonly RulesetRolls[]): Promise<Roller | null> {
  const rollers = likelyRollers(providers);
  if (rollers.length < 2) return rollers[0] ?? notifyRefusal(refuse("noRoller"));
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

/** Picks the one ruleset that has a party, or asks the GM to choose among several. */
export async function pickRuleset(providers: readonly RulesetRolls[]): Promise<RulesetRolls | null> {
  const withParty = providers.filter((each) => membersOf(each).length > 0);
  if (withParty.length < 2) return withParty[0] ?? notifyRefusal(refuse("noParty"));
  const options = withParty.map(({ id }) => ({ value: id, label: t(`QUINTE.${id}.name`) }));
  const label = t("QUINTE.core.request.ruleset");
  const picked = await ask({
    scope: "core",
    title: label,
    initial: { id: options[0]?.value },
    view: () => ({ controls: [{ kind: "choice", name: "id", label, options }] }),
  });
  return withParty.find(({ id }) => id === picked?.id) ?? null;
}
