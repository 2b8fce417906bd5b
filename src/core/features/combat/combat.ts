import { inBatches } from "../../foundry/batches.ts";
import { notifyRefusal } from "../../foundry/notify.ts";
import { coreSettings } from "../../foundry/settings.ts";
import { ActorModel } from "../../models/actor.ts";
import { modelAt, ownedBy } from "../../models/lookup.ts";
import { roleOf } from "../../models/scope.ts";
import { hash } from "../../rules/hash.ts";
import { refuse } from "../../rules/refusal.ts";
import { allRulesets, rulesetOf } from "../../ruleset/registry.ts";
import type { Ruleset, Turn } from "../../ruleset/ruleset.ts";
import { coordinator } from "../../writes/submit.ts";
import { announceTurn } from "./turn-card.ts";

function rulesetFor(combatant: Combatant.Implementation | undefined): Ruleset | undefined {
  return combatant?.actor ? rulesetOf(combatant.actor.type) : undefined;
}

function rank(combatant: Combatant.Implementation): number[] {
  const ruleset = rulesetFor(combatant);
  const group = ruleset ? allRulesets().indexOf(ruleset) : Number.MAX_SAFE_INTEGER;
  return [group, ...(ruleset?.turns.rank(combatant) ?? []), -(combatant.initiative ?? Number.MIN_SAFE_INTEGER)];
}

/** Leaves turn order and initiative to each combatant's ruleset. */
export class QuinteCombat extends Combat {
  // Foundry may call this without `this`. Names compare by code point, since clients differ in locale.
  protected override _sortCombatants(a: Combatant.Implementation, b: Combatant.Implementation): number {
    const theirs = rank(b);
    const difference = rank(a)
      .map((value, index) => value - (theirs[index] ?? 0))
      .find((each) => each !== 0);
    return difference ?? ([a.name, a.id].join("\n") < [b.name, b.id].join("\n") ? -1 : 1);
  }

  override async rollInitiative(ids: string | string[]): Promise<this> {
    const combatants = [ids].flat().flatMap((id) => this.combatants.get(id) ?? []);
    const rolling = combatants.filter((combatant) => rulesetFor(combatant)?.turns.rollInitiative !== undefined);
    if (rolling.length === 0 && combatants.length > 0) notifyRefusal(refuse("noInitiative"));
    const roll = async (combatant: Combatant.Implementation): Promise<unknown> =>
      combatant.isOwner && rulesetFor(combatant)?.turns.rollInitiative?.(combatant);
    const isNpc = ({ actor }: Combatant.Implementation): boolean => roleOf(actor?.type ?? "") === "npc";
    // A character's roll may open a dialog, so characters go one by one.
    for (const combatant of rolling.filter((each) => !isNpc(each))) await roll(combatant);
    await inBatches(rolling.filter(isNpc), roll);
    return this;
  }
}

/** Counts a combatant as defeated when its actor's data says so. */
export class QuinteCombatant extends Combatant {
  override get isDefeated(): boolean {
    return super.isDefeated || (!!modelAt(this.actor?.uuid, ActorModel)?.defeated && coreSettings.get().autoStatuses);
  }
}

async function isWriterOf({ actor }: Combatant.Implementation): Promise<boolean> {
  return (await coordinator()?.leads((user) => ownedBy(actor, user))) ?? false;
}

/**
 * Calls `listener` when the round or the acting combatant changes. Foundry also fires its hook when sorting only moves
 * that combatant up or down the list.
 */
export function onTurnChange(listener: Hooks.Function<"combatTurnChange">): void {
  Hooks.on("combatTurnChange", (combat, was, now) => {
    if (was.round !== now.round || was.combatantId !== now.combatantId) listener(combat, was, now);
  });
}

/**
 * Runs the rulesets' round and turn handlers, and announces the turn. Every tab calls this, and each actor's writer
 * acts. Foundry's own turn events would run on both tabs of a GM, and on none without a GM.
 */
export async function runTurnEvents(combat: Combat.Implementation, previousRound: number): Promise<void> {
  const { round, combatant: first } = combat;
  if (round < 1) return;
  const turnOf = (combatant: Combatant.Implementation, event: string): Turn => {
    return { combat, combatant, round, id: hash(combat.id ?? "", String(round), combatant.id ?? "", event) };
  };
  const { autoUpkeep } = coreSettings.get();
  for (const combatant of autoUpkeep && round > previousRound ? combat.turns : []) {
    const turns = rulesetFor(combatant)?.turns;
    if (turns?.onRound && (await isWriterOf(combatant))) await turns.onRound(turnOf(combatant, "round"));
  }
  // A new round may have changed the order.
  const current = round > previousRound && combat.round === round && combat.turn === 0 ? combat.combatant : first;
  if (!current || !(await isWriterOf(current))) return;
  await announceTurn(turnOf(current, "announcement"));
  if (autoUpkeep) await rulesetFor(current)?.turns.onTurn?.(turnOf(current, "turn"));
}
