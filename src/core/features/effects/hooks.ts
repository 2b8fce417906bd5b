import { cardOf } from "../../cards/card.ts";
import { runReportingErrors } from "../../foundry/notify.ts";
import { onSignal } from "../../foundry/signals.ts";
import type { Moment } from "../../rules/moments.ts";
import { allRulesets } from "../../ruleset/registry.ts";
import { onTurnChange } from "../combat/combat.ts";
import { actorsCalled, reachMoment } from "./moment.ts";

function reach(when: Moment | number, who: string | undefined, event: string): void {
  if (who) runReportingErrors(() => reachMoment(when, actorsCalled(who), { event }));
}

function watchClocks(): void {
  for (const { id, clock } of allRulesets()) {
    if (!clock) continue;
    let last = clock.now();
    onSignal((what) => {
      if (what !== "pools") return;
      const was = last;
      last = clock.now();
      if (last > was) reach(last, id, `clock,${was}`);
    });
  }
}

/** Marks the moments that cards, changes of turn and the rulesets' clocks bring. */
export function watchMoments(): void {
  Hooks.on("createChatMessage", (message) => {
    const card = cardOf(message);
    if (!card || card.source.link?.mode === "replace") return;
    const marked = card.kind.ends?.(card) ?? [];
    // One moment follows another, so that an effect that both would end is ended once.
    runReportingErrors(async () => {
      for (const moment of new Set(marked.map(([each]) => each))) {
        const actors = marked.flatMap(([each, who]) => (each === moment && who ? actorsCalled(who) : []));
        await reachMoment(moment, actors, { event: card.id, cause: card });
      }
    });
  });
  onTurnChange((combat, was, now) => {
    if (((now.round ?? 0) - (was.round ?? 0) || (now.turn ?? 0) - (was.turn ?? 0)) <= 0) return;
    const uuidOf = (id: string | null): string | undefined => combat.combatants.get(id ?? "")?.actor?.uuid;
    const event = [combat.id, now.round, now.turn].join();
    if (was.round) reach("turnEnd", uuidOf(was.combatantId), event);
    reach("turnStart", uuidOf(now.combatantId), event);
  });
  Hooks.once("ready", watchClocks);
}
