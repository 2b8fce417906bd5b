// The chance of dying that a dialog shows before time passes. It is sampled while the dialog stays responsive.
import { t } from "../../../core/foundry/i18n.ts";
import { runReportingErrors } from "../../../core/foundry/notify.ts";
import { pause } from "../../../core/journal/pause.ts";
import { USUAL_RUNS, USUAL_SEED } from "../../../core/rules/forecast/simulation.ts";
import type { DialogView, Odds } from "../../../core/ui/dialog.ts";
import { marginText, roughPercent } from "../../../core/ui/sampled.ts";
import { Task, unlessCancelled } from "../../../core/ui/task.ts";
import type { RddActor } from "../models/actor.ts";
import { draftOf } from "../rules/body.ts";
import { chancesOfDying, isAiling, type Stretch } from "../rules/risk.ts";
import type { TimeSpent } from "../rules/spans.ts";
import type { Passer } from "../rules/timeline.ts";
import { lapsesOf } from "./lapses.ts";
import { newScriptContext } from "./scripts.ts";

/** A quick estimate is shown first, since a long journey takes seconds to play a thousand times. */
const STAGES = [100, USUAL_RUNS];

/** Lists those whose chance of dying this user is shown. It would give away an illness that has yet to be diagnosed. */
export function atRisk(actors: readonly RddActor[]): RddActor[] {
  return actors.filter(
    (actor) => isAiling(actor) && !actor.vitals.dead && (game.user.isGM || !actor.ills.some(({ veiled }) => veiled)),
  );
}

/** Copies someone for a stretch of time that is only sampled. */
export function passerOf(actor: RddActor, stay: TimeSpent): Passer {
  return { draft: draftOf(actor), context: newScriptContext(), lapses: lapsesOf(actor, stay) };
}

/** Keeps one dialog's chances of dying up to date with its choices. */
export class DeathRisk {
  #key = "";
  #task: Task | null = null;
  #known: { runs: number; chances: number[] } | null = null;

  /**
   * Gives the chances as they are known so far, and starts sampling again if the `choices` or the party have changed.
   * The party is everyone that the time is played for, and `redraw` is called when there is more to show.
   */
  view<P extends Passer>(
    party: readonly (readonly [actor: RddActor, copy: P])[],
    stretch: Stretch<P> & { choices: object },
    redraw: () => void,
  ): Required<Pick<DialogView, "odds" | "notes">> {
    const shown = atRisk(party.map(([actor]) => actor));
    const copies = party.map(([, copy]) => copy);
    const key = shown.length > 0 ? JSON.stringify([stretch.choices, copies]) : "";
    if (key !== this.#key) {
      this.stop();
      this.#key = key;
      if (key) runReportingErrors(() => unlessCancelled(this.#sample(copies, stretch, redraw)));
    }
    const known = this.#known;
    const odds = party.flatMap(([actor], at): Odds[] => {
      const chance = known?.chances[at] ?? 0;
      const label = t("QUINTE.rdd.forecast.dies", { name: actor.ref.name });
      return shown.includes(actor)
        ? [{ label, chance, text: known ? roughPercent(chance) : "…", pending: !known, secret: actor.ref.uuid }]
        : [];
    });
    const { runs } = known ?? { runs: STAGES[0] ?? 1 };
    return { odds, notes: key ? [t("QUINTE.rdd.forecast.risk", { margin: marginText(runs) })] : [] };
  }

  async #sample<P extends Passer>(copies: readonly P[], stretch: Stretch<P>, redraw: () => void): Promise<void> {
    const task = (this.#task = new Task());
    // The dialog is being drawn, and must not wait for this.
    await pause(0);
    for (const runs of STAGES) {
      const chances = await task.run(chancesOfDying(copies, stretch, { runs, seed: USUAL_SEED }));
      this.#known = { runs, chances };
      redraw();
    }
  }

  /** Stops sampling, as when the dialog has closed. */
  stop(): void {
    if (this.#task) this.#task.cancelled = true;
    this.#known = null;
  }
}
