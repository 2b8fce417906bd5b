// What an advance or a rewritten statement does to a character.
import * as v from "valibot";
import type { Plan } from "../../../core/journal/ports.ts";
import type { Patch } from "../../../core/rules/changes.ts";
import type { ItemRecord } from "../../../core/rules/embedded.ts";
import { getAt, isData } from "../../../core/rules/paths.ts";
import { isRefusal, refuse, type Refusal } from "../../../core/rules/refusal.ts";
import { repeated } from "../../../core/rules/typed-input.ts";
import type { DuneCharacter } from "../models/actors.ts";
import { DuneTalent } from "../models/items.ts";
import { settings } from "../models/settings.ts";
import { advanceCost, rewrite, type Rewrite } from "../rules/advancement.ts";
import { DRIVES, SKILLS, type Skill } from "../rules/character.ts";
import { madePermanent } from "../rules/temporary.ts";

/** One thing bought with advancement points. */
export const PURCHASE = v.variant("kind", [
  v.object({ kind: v.literal("skill"), skill: v.picklist(SKILLS) }),
  v.object({ kind: v.literal("focus"), skill: v.picklist(SKILLS), name: v.string() }),
  v.object({ kind: v.picklist(["talent", "asset"]), item: v.custom<ItemRecord>(isData) }),
  v.object({ kind: v.picklist(["keep", "quality"]), asset: v.string() }),
]);

export type Purchase = v.InferOutput<typeof PURCHASE>;

const STATED = { drive: v.picklist(DRIVES), statement: v.string() };

/** How a challenged statement is settled. */
export const REWRITE = v.object({ ...STATED, raised: v.optional(v.object(STATED)) });

/** Holds what a purchase sets, the rating that its price depends on, and what the log calls it. */
interface Gain {
  set: Patch;
  rating?: number;
  name?: string;
  skill?: Skill;
}

function gainOf(actor: DuneCharacter, bought: Purchase, id: string): Gain | Refusal {
  if (bought.kind === "skill") {
    const { skill } = bought;
    const rating = Number(getAt(actor.stored, `skills.${skill}`));
    return { skill, rating, set: { [`skills.${skill}`]: actor.skills[skill] + 1 } };
  }
  if (bought.kind === "focus") {
    const { skill, name } = bought;
    if (!name) return refuse("noName");
    return repeated(actor.focuses, name) ?? { name, skill, set: { [`focuses#${id}`]: { id, name, skill } } };
  }
  if ("item" in bought) {
    const { item } = bought;
    if (!item.name) return refuse("noName");
    const held = bought.kind === "talent" ? actor.itemsOf(DuneTalent).map(({ ref }) => ref) : [];
    const rating = Number(item.system.quality ?? 0);
    return repeated(held, item.name) ?? { name: item.name, rating, set: { [`items#${item.id}`]: item } };
  }
  const among = bought.kind === "keep" ? actor.keepableAssets : actor.permanentAssets;
  const asset = among.find((each) => each.id === bought.asset);
  if (!asset) return refuse("pickRecord");
  const set = bought.kind === "keep" ? madePermanent(asset) : { [asset.path("quality")]: asset.quality + 1 };
  return { name: asset.name, rating: Number(asset.stored.quality), set };
}

/** Gives the price of a purchase for a character as they are now, or tells why they cannot make it. */
export function costOf(actor: DuneCharacter, bought: Purchase): number | Refusal {
  const gain = gainOf(actor, bought, "");
  if (isRefusal(gain)) return gain;
  const standing = {
    skillAdvances: actor.log.filter(({ kind }) => kind === "skill").length,
    focuses: actor.focuses.length,
    talents: actor.itemsOf(DuneTalent).length,
    rating: gain.rating ?? 0,
  };
  return advanceCost(bought.kind, standing, settings.get().advanceCosts);
}

/** Plans a purchase at the price that was agreed. `id` names its line in the log. */
export function planAdvance(
  actor: DuneCharacter,
  { id, bought, cost }: { id: string; bought: Purchase; cost: number },
): Plan | Refusal {
  const [gain, price, have] = [gainOf(actor, bought, id), costOf(actor, bought), actor.advancement];
  if (isRefusal(gain)) return gain;
  if (price !== cost) return isRefusal(price) ? price : refuse("priceMoved", { cost: price });
  if (have < cost) return refuse("noAdvancement", { cost, have });
  const line = { id, kind: bought.kind, name: gain.name ?? "", skill: gain.skill ?? null, points: 0 - cost };
  return { set: { advancement: have - cost, ...gain.set, [`log#${id}`]: line, advances: actor.advances + 1 } };
}

/** Plans the drives and statements that follow a challenge. The rule reads ratings without their effects. */
export function planRewrite(actor: DuneCharacter, choice: Rewrite): Plan | Refusal {
  const before = actor.baseDrives;
  const after = rewrite(before, choice);
  if (isRefusal(after)) return after;
  const changed = [choice.drive, ...(choice.raised ? [choice.raised.drive] : [])];
  const values = changed.flatMap((id): [string, unknown][] => [
    [`drives.${id}.value`, actor.drives[id].value + after[id].value - before[id].value],
    [`drives.${id}.statement`, after[id].statement],
  ]);
  return { set: { ...Object.fromEntries(values), [`drives.${choice.drive}.challenged`]: false } };
}
