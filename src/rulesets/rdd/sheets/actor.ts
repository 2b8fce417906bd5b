import { t } from "../../../core/foundry/i18n.ts";
import { notifyRefusal } from "../../../core/foundry/notify.ts";
import { ItemModel } from "../../../core/models/item.ts";
import { newId } from "../../../core/models/lookup.ts";
import { copiedRecord } from "../../../core/models/records.ts";
import type { Patch } from "../../../core/rules/changes.ts";
import type { Data } from "../../../core/rules/paths.ts";
import { refuse } from "../../../core/rules/refusal.ts";
import { folded } from "../../../core/rules/typed-input.ts";
import { commit } from "../../../core/ui/editing.ts";
import type { ActorSheetDefinition } from "../../../core/ui/sheet-definition.ts";
import { adding, editOwned } from "../../../core/writes/owned.ts";
import { giveMark } from "../actions/dream/marks.ts";
import { cardOrNotice } from "../actions/dream/play.ts";
import type { RddActor } from "../models/actor.ts";
import { RddIll, RddSkill } from "../models/items.ts";
import { RddMark, RddSpell } from "../models/magic.ts";
import { scoreName } from "../models/names.ts";
import { undiagnosed, withSecretsKept } from "../models/secrets.ts";
import { draftOf, LEVELS } from "../rules/body.ts";
import { isHautRevant } from "../rules/dream/travel.ts";
import { addWound, freeSlot } from "../rules/health.ts";
import { chooseAmmunition, consume, pack, toggleCarried } from "./bag.ts";
import { sheetContext } from "./context.ts";
import { creatureKind } from "./creature.ts";
import { dreamContext } from "./dream/tab.ts";
import { toggleWeapon, toggleWorn } from "./equip.ts";
import { openTable } from "./resolution.ts";

function set(actor: RddActor, path: string, to: unknown): Promise<void> {
  return commit(actor, { path, edit: { to } });
}

/** Gives the values that add a copy of an item to an actor. */
function copyPatch(item: ItemModel, system: Data = {}): Patch {
  const record = withSecretsKept(copiedRecord(item));
  const copy = { ...record, system: { ...record.system, ...system } };
  return adding([item instanceof RddIll ? undiagnosed(copy) : copy]);
}

/** Raises a skill to a dropped item's level, and keeps the item unless the actor has one for that skill. */
async function learn(actor: RddActor, item: RddSkill): Promise<void> {
  const { skill, level } = item;
  const held = actor.itemsOf(RddSkill).some((each) => each.skill === skill);
  const raises = level > actor.learnt.skills[skill];
  if (held && !raises) notifyRefusal(refuse("knownSkill", { name: scoreName(skill) }), "rdd");
  else await editOwned(actor, { ...(raises && { [`skills.${skill}`]: level }), ...(!held && copyPatch(item)) });
}

/** Refuses a spell that the actor already has, and tells whether it did. */
function refusesSpell(actor: RddActor, { localName: name }: RddSpell): boolean {
  const known = actor.itemsOf(RddSpell).some(({ ref }) => folded(ref.name) === folded(name));
  if (known) notifyRefusal(refuse("knownSpell", { name }), "rdd");
  return known;
}

const TABS = {
  fight: "rdd/fight",
  health: "rdd/health",
  dream: "rdd/dream",
  gear: "rdd/gear",
  notebook: "rdd/notebook",
};

/** The sheet of a voyageur. */
export const voyageurSheet: ActorSheetDefinition<RddActor> = {
  header: "rdd/header",
  menu: "rdd/menu",
  tabs: { skills: "rdd/skills", ...TABS },
  subtitle: (actor) => [
    t(isHautRevant(actor) ? "QUINTE.rdd.sheet.hautRevant" : "QUINTE.rdd.sheet.vraiRevant"),
    t("QUINTE.rdd.sheet.born", { hour: t(`QUINTE.rdd.hours.${actor.birthHour}`) }),
  ],
  context: (actor, mode) => ({ ...sheetContext(actor, mode), dream: dreamContext(actor) }),

  actions: {
    table: openTable,
    wield: (actor, { data }) => toggleWeapon(actor, data.itemId),
    wear: (actor, { data }) => toggleWorn(actor, data.itemId),
    repair: (actor, { data }) => set(actor, `items#${data.itemId ?? ""}.system.wear`, 0),
    pack: (actor, { data }) => pack(actor, data.itemId),
    carry: (actor, { data }) => toggleCarried(actor, data.itemId),
    consume: (actor, { data }) => consume(actor, data.itemId),
    refill: (actor, { data }) => set(actor, `items#${data.itemId ?? ""}.system.emptied`, 0),
    ammunition: (actor, { data }) => chooseAmmunition(actor, data.itemId),
    async veilIll(actor, { data }) {
      const ill = actor.itemAt(data.itemId ?? "");
      if (ill instanceof RddIll && game.user.isGM) await editOwned(actor, ill.veiling(!ill.trueName));
    },
    async release(actor) {
      for (const key of Object.keys(actor.holds)) await set(actor, `holds.${key}`, 0);
    },
    async addWound(actor, { data }) {
      const level = LEVELS.find((each) => each === data.level) ?? "legere";
      const [draft, slot] = [draftOf(actor), freeSlot(actor, level)];
      addWound(draft, level, newId());
      if (slot) await set(actor, `wounds#${slot}`, draft.wounds.at(-1));
    },
  },

  async receive(actor, item) {
    // The sheet goes on to copy a spell that is new.
    if (item instanceof RddSpell) return refusesSpell(actor, item);
    if (item instanceof RddSkill) await learn(actor, item);
    else if (item instanceof RddIll) await editOwned(actor, copyPatch(item, { remedy: 0, points: 0, elapsed: 0 }));
    else if (item instanceof RddMark) await cardOrNotice(giveMark(actor, item));
    else return false;
    return true;
  },
};

/** The sheet of a creature or an entity, which opens on its stat block. */
export const creatureSheet: ActorSheetDefinition<RddActor> = {
  ...voyageurSheet,
  tabs: { block: "rdd/block", ...TABS },
  subtitle: creatureKind,
};
