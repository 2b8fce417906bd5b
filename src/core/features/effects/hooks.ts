import { cardOf, type Card } from "../../cards/card.ts";
import { runReportingErrors } from "../../foundry/notify.ts";
import { onSignal } from "../../foundry/signals.ts";
import type { Moment } from "../../rules/moments.ts";
import { allRulesets, rulesetOf } from "../../ruleset/registry.ts";
import { onTurnChange } from "../combat/combat.ts";
import { actorsCalled, reachMoment } from "./moment.ts";

/** Marks moments one after another, so that an effect that two of them would end is ended once. */
function reach(
  marked: readonly (readonly [when: Moment | number, who: string | undefined])[],
  event: string,
  cause?: Card,
): void {
  runReportingErrors(async () => {
    for (const when of new Set(marked.map(([each]) => each))) {
      const actors = marked.flatMap(([each, who]) => (each === when && who ? actorsCalled(who) : []));
      await reachMoment(when, [...new Set(actors)], { event, cause });
    }
  });
}

function watchClocks(): void {
  for (const { id, clock } of allRulesets()) {
    if (!clock) continue;
    let last = clock.now();
    onSignal((what) => {
      if (what !== "pools") return;
      const was = last;
      last = clock.now();
      if (last > was) reach([[last, id]], `clock,${was}`);
    });
  }
}

/** Lists the moments that a card marks. A replacement marks only new ones, as when a reroll turns a miss into a hit. */
function markedBy(card: Card): (readonly [Moment, string])[] {
  const own = card.kind.ends?.(card) ?? [];
  const mode = card.source.link?.mode;
  if (mode === "replace") {
    const earlier = card.replaced().flatMap((each) => each.kind.ends?.(each) ?? []);
    return own.filter(([when, who]) => !earlier.some(([then, whom]) => then === when && whom === who));
  }
  const isTest = mode !== "extend" && card.kind.situation?.(card).success !== undefined;
  // The roll comes first, so that it does not end what its own card is about to start.
  return [...(isTest ? [["roll", card.actor.uuid] as const] : []), ...own];
}

/** Marks the moments that cards, changes of turn and the rulesets' clocks bring. */
export function watchMoments(): void {
  Hooks.on("createChatMessage", (message) => {
    const card = cardOf(message);
    if (card) reach(markedBy(card), card.id, card);
  });
  onTurnChange((combat, was, now) => {
    if (((now.round ?? 0) - (was.round ?? 0) || (now.turn ?? 0) - (was.turn ?? 0)) <= 0) return;
    const uuidOf = (id: string | null): string | undefined => combat.combatants.get(id ?? "")?.actor?.uuid;
    const event = [combat.id, now.round, now.turn].join();
    const ended = was.round ? uuidOf(was.combatantId) : undefined;
    reach(
      [
        ["turnEnd", ended],
        ["turnStart", uuidOf(now.combatantId)],
      ],
      event,
    );
  });
  // The end of a fight ends the sequence, in the rulesets that fought it.
  Hooks.on("deleteCombat", (combat) => {
    const fought = combat.started ? combat.combatants.map(({ actor }) => rulesetOf(actor?.type ?? "")) : [];
    reach(
      [...new Set(fought)].map((ruleset) => ["sequence", ruleset?.sequences ? ruleset.id : undefined]),
      combat.id ?? "",
    );
  });
  Hooks.once("ready", watchClocks);
}
