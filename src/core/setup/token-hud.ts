import { runReportingErrors } from "../foundry/notify.ts";
import { ActorModel } from "../models/actor.ts";

/** Adds the actor's attacks and abilities to its token's HUD, each time that Foundry draws it. */
export function extendTokenHud(): void {
  Hooks.on("renderTokenHUD", (hud, html) => {
    const model: unknown = (hud as { object?: foundry.canvas.placeables.Token }).object?.actor?.system;
    // The HUD may be showing another token by the time the list is ready. This column is then off the page.
    const column = html.querySelector(".col.left");
    if (!column || !(model instanceof ActorModel) || !model.actor.isOwner) return;
    runReportingErrors(async () => (await import("../features/windows.ts")).addHudRolls(model, column));
  });
}
