import { undoEntry } from "../../../core/cards/apply.ts";
import { historyOf } from "../../../core/cards/history.ts";
import type { Line } from "../../../core/cards/view.ts";
import { signed, t } from "../../../core/foundry/i18n.ts";
import { notifyRefusal } from "../../../core/foundry/notify.ts";
import { newId } from "../../../core/models/lookup.ts";
import { isRefusal, refuse } from "../../../core/rules/refusal.ts";
import { parseNumber } from "../../../core/rules/typed-input.ts";
import { runAction } from "../../../core/ruleset/run-action.ts";
import { party } from "../../../core/ui/targets.ts";
import { openWindow } from "../../../core/ui/window.ts";
import { edit } from "../../../core/writes/submit.ts";
import { advanceClock } from "../actions/clock.ts";
import { RddActor } from "../models/actor.ts";
import { astrologyFor, clock, nombreAstral, timeNow, timeText } from "../models/clock.ts";
import { UNITS } from "../rules/body.ts";
import { calendar, HOURS } from "../rules/time.ts";

interface CalendarContext {
  isGM: boolean;
  nombre: number | null;
  date: string;
  hours: { name: string; by: number; now: boolean }[];
  stars: Line[];
  history: ReturnType<typeof historyOf>;
}

async function fixNombre(text: string): Promise<void> {
  const nombre = parseNumber(text);
  if (isRefusal(nombre)) notifyRefusal(nombre);
  else if (nombre < 1 || nombre > 12) notifyRefusal(refuse("faceRange", { text, sides: 12 }));
  else await edit(clock.uuid, `fixed.d${calendar(clock.state.value).days}`, { to: nombre });
}

/** Opens the calendar. The first time that a GM does, it seeds the nombres astraux. */
export async function openCalendar(): Promise<void> {
  const { isGM } = game.user;
  if (isGM && !clock.state.seed) await edit(clock.uuid, "seed", { to: newId() });
  await openWindow("rdd-calendar", { window: { title: t("QUINTE.rdd.pools.clock") } }, (window) => ({
    scope: "rdd",
    template: "rdd/calendar",
    follows: ["pools", "settings", "actors"],
    context(): CalendarContext {
      const { hour } = calendar(clock.state.value);
      const nombre = isGM ? nombreAstral() : null;
      return {
        isGM,
        nombre,
        date: timeText(timeNow()),
        hours: HOURS.map((id, index) => ({ name: t(`QUINTE.rdd.hours.${id}`), by: index - hour, now: index === hour })),
        stars: nombre
          ? party(RddActor).map(({ ref, birthHour }) => ({
              label: ref.name,
              value: signed(astrologyFor(birthHour) ?? 0),
            }))
          : [],
        history: isGM ? historyOf(clock) : [],
      };
    },
    click({ action, data }) {
      if (!isGM) return undefined;
      if (action === "undo") return undoEntry(clock.uuid, data.entry ?? "", Number(data.revision));
      if (action === "step") return edit(clock.uuid, "value", { by: Number(data.by) });
      if (action === "minutes") return advanceClock(Number(data.by) * UNITS.minute);
      return runAction("rdd", { action, args: {} });
    },
    async change(input) {
      await fixNombre(input.value);
      await window.render();
    },
  }));
}
