// Moves the calendar by less than an hour.
import { getAt } from "../../../core/rules/paths.ts";
import { edit } from "../../../core/writes/submit.ts";
import { RddActor } from "../models/actor.ts";
import { clock } from "../models/clock.ts";
import { UNITS } from "../rules/body.ts";

/** Moves the calendar forward by some rounds. */
export async function advanceClock(rounds: number): Promise<void> {
  const hours = Math.floor((clock.state.rounds + rounds) / UNITS.hour);
  const rest = rounds - hours * UNITS.hour;
  // The minutes go first, so that the time never passes where it is going.
  if (rest !== 0) await edit(clock.uuid, "rounds", { by: rest });
  if (hours > 0) await edit(clock.uuid, "value", { by: hours });
}

function awaitsClock({ actor, token }: Combatant.Implementation): boolean {
  const model: unknown = actor?.system;
  if (!(model instanceof RddActor)) return false;
  const summoned = getAt(token?.flags, "quinte.lasting.endsAt") !== undefined;
  return summoned || model.effects.working.some(({ effect }) => effect.endsAt !== null);
}

type CountedUpdate = Combatant.UpdateData & { "flags.quinte.rddCounted": number };

/**
 * Counts a new round of a fight on the calendar, once, if something in the fight is waiting for a time. It is called
 * for each combatant, and acts for the first.
 */
export async function countRound(combatant: Combatant.Implementation, round: number): Promise<void> {
  const all = combatant.combat?.combatants.filter(({ actor }) => actor?.system instanceof RddActor) ?? [];
  const counted = Math.max(1, ...all.map(({ flags }) => Number(getAt(flags, "quinte.rddCounted") ?? 0)));
  if (!game.user.isGM || all[0] !== combatant || round <= counted || !all.some(awaitsClock)) return;
  const update: CountedUpdate = { "flags.quinte.rddCounted": round };
  await combatant.update(update);
  await advanceClock(1);
}
