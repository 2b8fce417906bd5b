import { registerAbilityRules, registerClock } from "../cards/abilities/rules.ts";
import { registerCardKinds } from "../cards/card.ts";
import { chosenRulesets } from "../foundry/settings.ts";
import type { ActorModel } from "../models/actor.ts";
import { registerCurrency } from "../models/currency.ts";
import { registerRole, registerScope, roleOf, scopeOf } from "../models/scope.ts";
import { registerPools } from "../models/shared-pool.ts";
import { folded } from "../rules/typed-input.ts";
import { containerSheet } from "../ui/container-sheet.ts";
import type { ActorSheetDefinition } from "../ui/sheet-definition.ts";
import type { GmTools } from "./gm-tools.ts";
import type { ActorKind, Gameplay, Ruleset } from "./ruleset.ts";

const all: Ruleset[] = [];
const byType = new Map<string, Ruleset>();

/** Records the rulesets, and tells the lower layers of their subtypes, cards and pools. */
export function register(rulesets: readonly Ruleset[]): void {
  all.push(...rulesets);
  for (const ruleset of rulesets) {
    const { id, actors, items, cards, pools = [] } = ruleset;
    registerCardKinds(cards);
    registerPools(pools);
    if (ruleset.abilities) registerAbilityRules(id, ruleset.abilities);
    const { clock } = ruleset;
    if (clock) registerClock(id, () => clock.now());
    if (ruleset.currency) registerCurrency(id, ruleset.currency);
    for (const [type, kind] of Object.entries(actors)) registerRole(type, kind.role);
    for (const type of [...Object.keys({ ...actors, ...items }), ...cards.map((kind) => kind.type)]) {
      byType.set(type, ruleset);
      registerScope(type, id);
    }
  }
}

/** Loads a ruleset's actions, sheets and tools. */
export async function gameplayOf(id: string): Promise<Gameplay> {
  const ruleset = all.find((each) => each.id === id);
  if (!ruleset) throw new Error(`No ruleset has the id "${id}"`);
  return (await ruleset.load()).gameplay;
}

/** Loads the sheet of an actor type. */
export async function sheetOf(type: string): Promise<ActorSheetDefinition<ActorModel>> {
  if (roleOf(type) === "container") return containerSheet;
  const sheet = (await gameplayOf(scopeOf(type))).sheets[type];
  if (!sheet) throw new Error(`No sheet for the actor type ${type}`);
  return sheet;
}

/** Lists every ruleset, played or not. */
export function allRulesets(): readonly Ruleset[] {
  return all;
}

/** Finds the ruleset of an actor, item or card subtype. */
export function rulesetOf(type: string): Ruleset | undefined {
  return byType.get(type);
}

/** Finds how a ruleset declared an actor subtype. */
export function actorKindOf(type: string): ActorKind | undefined {
  return byType.get(type)?.actors[type];
}

/** Lists the rulesets that this world plays. */
export function playedRulesets(): Ruleset[] {
  const chosen = chosenRulesets.get();
  return allRulesets().filter(({ id }) => chosen.includes(id));
}

/** Lists the chat commands that name a ruleset. */
export function commandsOf({ id, aliases = [] }: Ruleset): string[] {
  return [id, ...aliases];
}

/** Lists the rulesets in play that a chat command names. `/quinte` names them all. */
export function rulesetsCalled(name: string): Ruleset[] {
  return playedRulesets().filter((each) => ["quinte", ...commandsOf(each)].includes(folded(name)));
}

/** Loads the GM tools of the rulesets in play, by ruleset id. */
export async function playedGmTools(): Promise<Map<string, GmTools>> {
  const loaded = await Promise.all(
    playedRulesets().map(async ({ id }) => [id, (await gameplayOf(id)).gmTools] as const),
  );
  return new Map(loaded.flatMap(([id, tools]) => (tools ? [[id, tools] as const] : [])));
}

/** Tells whether a ruleset's scenes are made of sequences. */
export function hasSequences(scope: string): boolean {
  return allRulesets().some(({ id, sequences }) => id === scope && sequences);
}
