// For a dialog that does one thing to the whole party, less those whom the GM leaves out.
import { applyAll } from "../cards/several.ts";
import type { Card } from "../cards/card.ts";
import { changeCard } from "../cards/change-card.ts";
import { postCard } from "../cards/post.ts";
import { signed, t } from "../foundry/i18n.ts";
import { notifyRefusal } from "../foundry/notify.ts";
import type { ActorModel } from "../models/actor.ts";
import { changesOf, type Patch } from "../rules/changes.ts";
import { getAt } from "../rules/paths.ts";
import { refuse } from "../rules/refusal.ts";
import { clamp } from "../rules/track.ts";
import { nobodyIn, picked, uuidsOf, whoControl } from "./actor-control.ts";
import type { Control } from "./controls.ts";
import { ask } from "./dialog.ts";

/** Makes the control for choosing who takes part. The dialog holds their UUIDs under `who`. */
export function everyoneControl(members: readonly ActorModel[]): Control {
  return whoControl(members, t("QUINTE.core.party.who"));
}

interface Question<V> {
  scope: string;
  title: string;
  initial: V;
  controls: Control[];
}

/** Asks who takes part, along with `controls`. Null when it is dismissed. */
export async function askParty<M extends ActorModel, V extends object>(
  members: readonly M[],
  { scope, title, initial, controls }: Question<V>,
): Promise<{ values: V; chosen: M[] } | null> {
  const values = await ask({
    scope,
    title,
    initial: { ...initial, who: uuidsOf(members) },
    view: ({ who }) => ({ controls: [...controls, everyoneControl(members)], refusal: nobodyIn(who) }),
  });
  return values && { values, chosen: picked(members, values.who).map(({ current }) => current) };
}

/**
 * Asks for an amount, and adds it to the number at `path` of each chosen member, on one card. `key` is the translation
 * key of the number's name.
 */
export async function awardNumber(
  members: readonly ActorModel[],
  { key, path }: { key: string; path: string },
): Promise<Card | null> {
  const made = await askParty(members, {
    scope: members[0]?.scope ?? "core",
    title: t("QUINTE.core.party.award"),
    initial: { by: 1 },
    controls: [{ kind: "number", name: "by", label: t(key), min: 1, max: 9999 }],
  });
  if (!made) return null;
  const { by } = made.values;
  return postAward(made.chosen, { label: key, text: signed(by) }, (actor) => added(actor, path, by));
}

/** Gives the value that adds to the number at `path`, within its range. */
export function added(actor: ActorModel, path: string, by: number): Patch {
  const { stored } = actor;
  return { [path]: clamp(Number(getAt(stored, path)) + by, actor.bounds(path, stored)) };
}

/** Sets the stored values that `gain` gives on each member, on one card with a row each. `label` is a translation key. */
export async function postAward<M extends ActorModel>(
  members: readonly M[],
  heading: { label: string; text: string },
  gain: (actor: M) => Patch,
): Promise<Card | null> {
  const targets = members.flatMap((actor) => {
    const changes = changesOf(actor.stored, gain(actor));
    return changes.length > 0 ? { ...actor.ref, changes } : [];
  });
  if (targets.length === 0) return notifyRefusal(refuse("nothing"));
  const card = await postCard(changeCard, { actor: null, data: { ...heading, targets }, mode: "public" });
  await applyAll(card);
  return card;
}
