import { runReportingErrors } from "../../../core/foundry/notify.ts";
import { getAt } from "../../../core/rules/paths.ts";
import { NpqCharacter } from "./character.ts";

/** Gives a combatant's character. Null for any other actor. */
export function characterIn({ actor }: Combatant.Implementation): NpqCharacter | null {
  const system: unknown = actor?.system;
  return system instanceof NpqCharacter ? system : null;
}

async function showIn(combat: Combat.Implementation, { ref, initiativeNow: initiative }: NpqCharacter): Promise<void> {
  const combatant = combat.combatants.find(({ actor }) => actor?.uuid === ref.uuid);
  if (!combatant?.isOwner || combatant.initiative === initiative) return;
  const leader = combat.started && combat.turn === 0 ? combat.combatant : null;
  await combatant.update({ initiative });
  // Foundry keeps the turn with whoever had it, which would skip someone who has just moved ahead.
  const overtaken = leader && combat.turns[0]?.id !== leader.id;
  if (overtaken && game.user.isGM) await combat.update({ turn: 0 });
}

/**
 * Copies a character's initiative to each combat that it is in, since the one being played need not be the active one.
 * The actor stores it, so that it can be undone.
 */
export async function showInitiative(character: NpqCharacter): Promise<void> {
  for (const combat of game.combats.contents) await showIn(combat, character);
}

/** Keeps the combat tracker in step with the initiatives that this user changes. */
export function followInitiative(): void {
  Hooks.on("updateActor", (actor, changes, _options, userId) => {
    const system: unknown = actor.system;
    const moved = ["initiative", "boost"].some((key) => getAt(changes, `system.scene.${key}`) !== undefined);
    if (moved && userId === game.user.id && system instanceof NpqCharacter)
      runReportingErrors(() => showInitiative(system));
  });
}
