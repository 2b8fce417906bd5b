import { t } from "../../foundry/i18n.ts";
import { notifyRefusal, runReportingErrors } from "../../foundry/notify.ts";
import type { ActorModel } from "../../models/actor.ts";
import type { Ref } from "../../models/lookup.ts";
import { refuse } from "../../rules/refusal.ts";
import type { ForecastArgs } from "../../ruleset/forecast.ts";
import { playedRulesets } from "../../ruleset/registry.ts";
import { openWindow } from "../../ui/window.ts";
import { sidesIn, usualSides } from "./offered.ts";
import { ForecastPanel, type Start } from "./panel.ts";

let panel: ForecastPanel | undefined;

function refsOf(actors: readonly ActorModel[]): Ref[] {
  return actors.map(({ ref }) => ref);
}

/** Takes a combat's sides. A side that it lacks is the usual one: the party, or the selected foes. */
async function startOf({ ruleset, combat, foes, switches }: ForecastArgs): Promise<Start | null> {
  const fight = game.combats.get(combat ?? "");
  const fighting = fight ? await sidesIn(fight) : { party: [], foes: [] };
  const scope = ruleset ?? [...fighting.party, ...fighting.foes][0]?.scope ?? playedRulesets()[0]?.id;
  if (!scope) return null;
  const usual = await usualSides(scope);
  return {
    scope,
    party: refsOf(fighting.party.length > 0 ? fighting.party : usual.party),
    foes: foes ?? refsOf(fighting.foes.length > 0 ? fighting.foes : usual.foes),
    switches,
  };
}

/** Opens the forecast, for a GM. */
export async function openForecast(args: ForecastArgs): Promise<null> {
  if (!game.user.isGM) return notifyRefusal(refuse("gmOnly"));
  const { ruleset: scope = "", foes = [], switches, follows } = args;
  if (follows) {
    runReportingErrors(() => panel?.isOpen && panel.follow({ scope, foes, switches }));
    return null;
  }
  const start = await startOf(args);
  if (!start) return notifyRefusal(refuse("noFighters"));
  if (panel?.isOpen) panel.start(start);
  const options = {
    window: { title: t("QUINTE.core.forecast.title"), resizable: true },
    position: { width: 860, height: 680 },
  };
  await openWindow("forecast", options, (window) => {
    panel = new ForecastPanel(window);
    panel.start(start);
    return panel;
  });
  runReportingErrors(() => panel?.update());
  return null;
}
