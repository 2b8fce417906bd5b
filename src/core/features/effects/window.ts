// The window of timed effects: what runs, and the end of a scene, a day or a game session.
import { t } from "../../foundry/i18n.ts";
import { notify } from "../../foundry/notify.ts";
import type { ActorModel } from "../../models/actor.ts";
import { newId } from "../../models/lookup.ts";
import { endingName, isTimed } from "../../rules/effect.ts";
import { runningIn, type HeldEffect } from "../../rules/expiry.ts";
import { refuse } from "../../rules/refusal.ts";
import type { GmTools } from "../../ruleset/gm-tools.ts";
import { hasSequences, playedGmTools } from "../../ruleset/registry.ts";
import { runAction } from "../../ruleset/run-action.ts";
import { ask } from "../../ui/dialog.ts";
import { openWindow, type Panel } from "../../ui/window.ts";
import { addTimedEffect } from "./add-timed.ts";
import { actorsCalled, allActors, endNow, reachMoment } from "./moment.ts";
import { durationText } from "./words.ts";

type ToolsByRuleset = Map<string, GmTools>;

/** Gives the moment that each of the GM's buttons marks. */
const ENDINGS = { endSequence: "sequence", endScene: "scene", endDay: "day", endSession: "session" } as const;
type Ending = keyof typeof ENDINGS;

const word = (key: string): string => t(`QUINTE.core.timers.${key}`);

/** Lists the rulesets in play that know an ending. */
function scopesFor(ending: string, toolsByRuleset: ToolsByRuleset): string[] {
  return [...toolsByRuleset.keys()].filter((scope) => ending !== "endSequence" || hasSequences(scope));
}

async function end(ending: Ending, toolsByRuleset: ToolsByRuleset): Promise<void> {
  const scopes = scopesFor(ending, toolsByRuleset);
  const options = scopes.map((value) => ({ value, label: t(`QUINTE.${value}.name`) }));
  const values = await ask({
    scope: "core",
    title: word(ending),
    confirm: word(ending),
    initial: { rulesets: scopes },
    view: ({ rulesets }) => ({
      controls: options.length > 1 ? [{ kind: "checks", name: "rulesets", label: word("games"), options }] : [],
      notes: [word(`endsWhat.${ending}`)],
      refusal: rulesets.length === 0 ? refuse("nothing") : null,
    }),
  });
  if (!values) return;
  const own = values.rulesets.flatMap((scope) => {
    const call = ending === "endSequence" ? undefined : toolsByRuleset.get(scope)?.[ending];
    return call ? [{ scope, call }] : [];
  });
  const actors = values.rulesets.filter((id) => !own.some(({ scope }) => scope === id)).flatMap(actorsCalled);
  const cards = await reachMoment(ENDINGS[ending], actors, { event: newId(), here: true });
  for (const { scope, call } of own) await runAction(scope, call);
  if (cards.length + own.length === 0) notify("info", word("nothingDue"));
}

interface TimersContext {
  endings: { action: string; label: string }[];
  rows: { key: string; who: string; name: string; until: string }[];
}

function timersPanel(toolsByRuleset: ToolsByRuleset): Panel<TimersContext> {
  const running = (): { actor: ActorModel; held: HeldEffect; key: string }[] =>
    allActors()
      .filter(({ actor, scope }) => actor.isOwner && toolsByRuleset.has(scope))
      .flatMap((actor) =>
        runningIn(actor.state)
          .filter(({ effect }) => isTimed(effect))
          .map((held) => ({ actor, held, key: `${actor.ref.uuid} ${held.path}` })),
      );
  return {
    scope: "core",
    template: "core/timers",
    follows: ["actors"],
    context: () => ({
      endings: Object.keys(ENDINGS)
        .filter((action) => game.user.isGM && scopesFor(action, toolsByRuleset).length > 0)
        .map((action) => ({ action, label: word(action) })),
      rows: running().map(({ actor, held: { effect, item }, key }) => ({
        key,
        who: actor.ref.name,
        name: endingName(effect, actor.itemAt(item)?.ref.name),
        until: durationText(effect, actor.scope),
      })),
    }),
    click({ action, data }) {
      if (action === "add") return addTimedEffect(toolsByRuleset);
      if (action in ENDINGS) return end(action as Ending, toolsByRuleset);
      const found = running().find(({ key }) => key === data.key);
      return found && endNow(found.actor, found.held);
    },
  };
}

/** Opens the window of timed effects. */
export async function openTimers(): Promise<void> {
  const toolsByRuleset = await playedGmTools();
  await openWindow("timers", { window: { title: word("title") } }, () => timersPanel(toolsByRuleset));
}
