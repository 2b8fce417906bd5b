import { firstLine, type Report } from "../report.ts";
import { closeWindows, type Cast, type Stage } from "../stage.ts";
import { COMBAT } from "./combat.ts";
import { DOCUMENTS } from "./documents.ts";
import { NETWORK } from "./network.ts";
import type { Probe } from "./probe.ts";
import { WINDOWS } from "./windows.ts";

/** The network comes last, since it cuts the player off. */
export const PROBES: readonly Probe[] = [...DOCUMENTS, ...COMBAT, ...WINDOWS, ...NETWORK];

export async function runProbes(stage: Stage, cast: Cast | undefined, report: Report): Promise<void> {
  for (const probe of PROBES) {
    try {
      const reason = cast ? await probe.run({ ...stage, ...cast }) : "no actor could be imported";
      report.add(reason ? "not checked" : "holds", probe.id, reason ?? "");
    } catch (error) {
      report.add("DIFFERS", probe.id, firstLine(error));
    }
    await closeWindows(stage.gm);
  }
}
