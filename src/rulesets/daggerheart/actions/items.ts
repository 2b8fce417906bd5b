import { t } from "../../../core/foundry/i18n.ts";
import { notify, notifyRefusal } from "../../../core/foundry/notify.ts";
import { copiedRecord } from "../../../core/models/records.ts";
import type { Patch } from "../../../core/rules/changes.ts";
import { refuse } from "../../../core/rules/refusal.ts";
import { commit, commitAll } from "../../../core/ui/editing.ts";
import { adding } from "../../../core/writes/owned.ts";
import { DaggerheartDomainCard, DaggerheartPart } from "../models/abilities.ts";
import type { DaggerheartCharacter } from "../models/character.ts";
import { LOADOUT } from "../rules/cost.ts";
import { clash } from "../rules/equipment.ts";

const SORT_STEP = 100_000;

/** Equips a weapon or an armour, putting away whatever clashes with it, or puts it away. */
export async function toggleEquipped(actor: DaggerheartCharacter, itemId: string | undefined): Promise<void> {
  const chosen = actor.gear.find(({ id }) => id === itemId);
  if (!chosen) return;
  if (actor.beastform && chosen.place.slot !== "armor")
    return void notifyRefusal(refuse("inBeastform", { name: chosen.ref.name }), "daggerheart");
  const to = !actor.inUse.includes(chosen);
  if (to && !actor.canWield(chosen))
    return void notifyRefusal(refuse("noSpellcast", { name: chosen.ref.name }), "daggerheart");
  const inTheWay = actor.gear.filter(
    (each) => to && each !== chosen && each.equipped && clash(each.place, chosen.place, actor.ignoresBurden),
  );
  const putAway = Object.fromEntries(inTheWay.map((each) => [each.path("equipped"), false]));
  await commit(actor, { path: chosen.path("equipped"), edit: { to, also: putAway } });
}

/**
 * Gives the values that add a card or a feature to a character. `grant` names the level that brings it, if any. A copy
 * left by a level that was taken back comes into play again. A card that the loadout has no room for goes to the vault.
 */
function gaining(actor: DaggerheartCharacter, part: DaggerheartPart, grant: string, sort: number): Patch {
  const isCard = part instanceof DaggerheartDomainCard;
  const vault = isCard && (part.vault || actor.loadout.length >= LOADOUT);
  const kept = actor.parts.find((each) => each.isCopyOf(part) && actor.wasTakenBack(each));
  if (kept)
    return { [kept.path("grant")]: grant && `${kept.grant} ${grant}`, ...(isCard && { [kept.path("vault")]: vault }) };
  const record = copiedRecord(part);
  return adding([{ ...record, sort, system: { ...record.system, grant, ...(isCard && { vault }) } }]);
}

/** Gives a character a card or a feature, in one edit with the values in `also`. It takes the place of `replaced`. */
export async function givePart(
  actor: DaggerheartCharacter,
  part: DaggerheartPart,
  { grant = "", replaced, also = {} }: { grant?: string; replaced?: DaggerheartPart; also?: Patch },
): Promise<void> {
  const overflows = part instanceof DaggerheartDomainCard && actor.loadout.length >= LOADOUT;
  // The first class in the list is the main one, so the new item takes the old one's position.
  const sort = replaced?.item.sort ?? Math.max(0, ...actor.actor.items.map((each) => each.sort)) + SORT_STEP;
  const values = { ...gaining(actor, part, grant, sort), ...(replaced && { [replaced.path()]: null }), ...also };
  await commitAll(actor, values);
  if (overflows) notify("info", t("QUINTE.daggerheart.changes.vault.up", { name: part.localName }));
}
