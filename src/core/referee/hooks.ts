// What the referee's tools need from the start. All the rest loads on first use.
import { cardOf } from "../cards/card.ts";
import { onTurnChange } from "../foundry/combat.ts";
import { modelAt, nameFor } from "../foundry/references.ts";
import { playedRulesets } from "../foundry/settings.ts";
import { onSignal } from "../foundry/signals.ts";
import { attempt } from "../foundry/words.ts";
import { ActorModel } from "../models/actor.ts";
import type { Moment } from "../rules/timers.ts";
import type { Tool } from "../ruleset.ts";

const TOOLS: readonly Tool[] = [
  {
    id: "harm",
    label: "QUINTE.core.harm.tool",
    icon: "tools/harm.svg",
    gmOnly: true,
    run: async () => (await import("./harm.ts")).dealHarm(),
  },
  {
    id: "timers",
    label: "QUINTE.core.timers.title",
    icon: "tools/timers.svg",
    run: async () => (await import("./timers.ts")).openTimers(),
  },
];

export function refereeTools(): readonly Tool[] {
  return playedRulesets().some(({ referee }) => referee) ? TOOLS : [];
}

/** Every tab calls this; each actor's writer acts. `who` is an actor's UUID or a ruleset's id. */
function reach(moment: Moment, who: string | undefined, event: string): void {
  if (!who || (moment.startsWith("turn") && !modelAt(who, ActorModel)?.timers.length)) return;
  attempt(async () => (await import("./expiry.ts")).expire(moment, who, event));
}

function veilCombatants(html: HTMLElement): void {
  for (const { id, name, actor } of game.combats.contents.flatMap(({ combatants }) => combatants.contents)) {
    const shown = nameFor({ uuid: actor?.uuid ?? "", name: name ?? "" });
    const row = actor && shown !== name ? html.querySelector(`[data-combatant-id="${id ?? ""}"]`) : null;
    row?.querySelector(".name")?.replaceChildren(shown);
    row?.querySelector("img")?.setAttribute("alt", "");
  }
}

export function followTheTable(): void {
  Hooks.on("createChatMessage", (message) => {
    const card = cardOf(message);
    if (!card || card.source.link?.mode === "replace") return;
    for (const [moment, who] of card.kind.ends?.(card) ?? []) reach(moment, who, card.id);
  });
  onTurnChange((combat, was, now) => {
    if (((now.round ?? 0) - (was.round ?? 0) || (now.turn ?? 0) - (was.turn ?? 0)) <= 0) return;
    const uuidOf = (id: string | null): string | undefined => combat.combatants.get(id ?? "")?.actor?.uuid;
    const event = [combat.id, now.round, now.turn].join();
    if (was.round) reach("turnEnd", uuidOf(was.combatantId), event);
    reach("turnStart", uuidOf(now.combatantId), event);
  });
  Hooks.on("renderCombatTracker", (_app, html) => veilCombatants(html));
  Hooks.once("ready", () => onSignal((what) => what === "settings" && attempt(() => ui.combat.render())));
}
