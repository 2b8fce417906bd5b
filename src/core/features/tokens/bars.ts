// Foundry draws a full bar green and an empty one red, so a bar shows what is left, even of a track that counts marks.
import type { Edit } from "../../journal/protocol.ts";
import { ActorModel } from "../../models/actor.ts";
import { clamp } from "../../rules/track.ts";
import { edit } from "../../writes/submit.ts";

type Bar = ReturnType<TokenDocument["getBarAttribute"]>;

/** Gives a bar as Quinte shows it. It can be edited even if it is derived, since the model knows what is stored. */
export function shownBar(bar: Bar, system: unknown): Bar {
  if (bar?.type !== "bar" || !(system instanceof ActorModel)) return bar;
  const value = system.countsMarks(bar.attribute) ? Math.max(0, bar.max - bar.value) : bar.value;
  return { ...bar, value, editable: true };
}

/**
 * Sends what was typed in a bar through the journal, so that it is queued and can be undone. As in Foundry, a module's
 * `modifyTokenAttribute` hook may first refuse it, or change the update.
 */
export async function editBar(model: ActorModel, typed: Actor.ModifyTokenAttributeData): Promise<void> {
  const { attribute, value, isDelta, isBar } = typed;
  const path = isBar ? `${attribute}.value` : attribute;
  const read = (at: string): number => Number(foundry.utils.getProperty(model, at));
  const max = read(`${attribute}.max`);
  const turned = isBar && model.countsMarks(attribute);
  const asked: Edit = isDelta ? { by: turned ? -value : value } : { to: turned ? max - value : value };
  const total = "by" in asked ? read(path) + asked.by : Number(asked.to);
  const proposed = isBar ? clamp(total, { min: 0, max }) : total;
  const updates = { [`system.${path}`]: proposed };
  // The types lack the hook's last argument, which dnd5e and Draw Steel both pass.
  const args = [typed, updates, model.actor] as unknown[] as [typeof typed, typeof updates];
  if (!Hooks.call("modifyTokenAttribute", ...args)) return;
  const { [`system.${path}`]: to, ...others } = updates;
  if (to !== undefined) await edit(model.ref.uuid, model.storedAs(path), Object.is(to, proposed) ? asked : { to });
  if (Object.keys(others).length > 0) await model.actor.update(others);
}
