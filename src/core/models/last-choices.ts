// What this tab last chose for an actor's rolls, so that the next roll of the same kind starts from it. Only choices
// that cost nothing are kept, and whoever reads one checks that it is still open.
import type { Data } from "../rules/paths.ts";
import type { Ref } from "./lookup.ts";

const kept = new Map<string, Data>();

/** Keeps an actor's choices for one kind of roll, which `topic` names. */
export function rememberChoices({ uuid }: Ref, topic: string, choices: Data): void {
  kept.set(`${uuid} ${topic}`, choices);
}

/** Gives an actor's last choices for one kind of roll. */
export function lastChoices({ uuid }: Ref, topic: string): Data {
  return kept.get(`${uuid} ${topic}`) ?? {};
}

/** Names the scene and the fight, since a target means nothing in another. */
function fight(): string {
  return `${game.scenes.current?.id ?? ""} ${game.combats.active?.id ?? ""}`;
}

/** Keeps whom an actor has attacked. An attack on nobody, or on several, leaves no last target. */
export function rememberTarget(attacker: Ref, targets: readonly string[]): void {
  rememberChoices(attacker, "target", targets.length === 1 ? { uuid: targets[0], fight: fight() } : {});
}

/** Finds an actor's last target among those on offer, unless it has fallen or the fight is another. */
export function lastTarget<M extends { ref: Ref; defeated: boolean }>(
  attacker: Ref,
  offered: readonly M[],
): M | undefined {
  const last = lastChoices(attacker, "target");
  return last.fight === fight() ? offered.find(({ ref, defeated }) => ref.uuid === last.uuid && !defeated) : undefined;
}
