// The Gear tab: containers with what they hold, meals, and a weapon's ammunition.
import { t } from "../../../core/foundry/i18n.ts";
import { notifyRefusal } from "../../../core/foundry/notify.ts";
import { refuse } from "../../../core/rules/refusal.ts";
import { ask } from "../../../core/ui/dialog.ts";
import { itemRow, type ItemRowContext } from "../../../core/ui/sheet-parts.ts";
import { editOwned } from "../../../core/writes/owned.ts";
import type { RddActor } from "../models/actor.ts";
import { RddGear, RddWeapon } from "../models/items.ts";
import { RddKit } from "../models/kit.ts";
import { contentsOf, holdersOf, type Packed, pointsLeft } from "../rules/bag.ts";
import { NEEDS } from "../rules/body.ts";
import { wayOf } from "../rules/gear.ts";
import { COUNTS, dailyNeed, serve } from "../rules/meals.ts";
import { loadOf } from "../rules/test-input.ts";

interface GearRow extends ItemRowContext {
  equipped: boolean;
  /** Wearing a piece of gear matters only if it has effects, or abilities that are not used from the bag. */
  wearable: boolean;
  holder: { movable: boolean; putDown: boolean } | null;
  meal: { label: string; empty: boolean } | null;
  refills: boolean;
  book: boolean;
}

/** What the Gear tab draws of the bag. */
export interface BagContext {
  gear: GearRow[];
  /** What each container holds. */
  bags: { name: string; fill: string; over: boolean; gear: GearRow[] }[];
  meals: string;
}

const figure = (value: number): string => value.toLocaleString(game.i18n.lang);

function gearRow(gear: RddGear): GearRow {
  const kit = gear instanceof RddKit ? gear : null;
  return {
    ...itemRow(gear),
    equipped: gear.equipped,
    wearable: !!kit && (kit.equipped || kit.effects.length > 0 || kit.abilities.some(({ when }) => when !== "use")),
    holder: kit?.capacity ? { movable: !kit.transport, putDown: kit.putDown } : null,
    meal: kit?.provides
      ? { label: t(`QUINTE.rdd.bag.consume.${kit.provides}`), empty: pointsLeft(kit.held) === 0 }
      : null,
    refills: !!kit?.refills && kit.emptied > 0,
    book: !!kit?.book,
  };
}

function mealsText(actor: RddActor): string {
  const need = dailyNeed(actor);
  return NEEDS.flatMap((each) => {
    const [taken, short] = COUNTS[each];
    return [
      t(`QUINTE.rdd.bag.${taken}`, { points: actor[taken], need }),
      ...(actor[short] > 0 ? [t(`QUINTE.rdd.bag.${short}`, { days: actor[short] })] : []),
    ];
  }).join(" ");
}

/** Builds the context of the bag. */
export function bagContext(actor: RddActor): BagContext {
  const all = actor.itemsOf(RddGear);
  const holders = new Map(all.map((each) => [each, holdersOf(each, all)]));
  const within = (holder?: RddGear): RddGear[] => all.filter((each) => holders.get(each)?.[0] === holder);
  const bags = actor.itemsOf(RddKit).flatMap((bag) => {
    if (bag.capacity === 0 || within(bag).length === 0) return [];
    const [load, room] = [loadOf(contentsOf(bag, all)), bag.capacity * bag.quantity];
    return {
      name: bag.ref.name,
      fill: `${figure(load)} / ${figure(room)}`,
      over: load > room,
      gear: within(bag).map(gearRow),
    };
  });
  return {
    gear: within()
      .filter((each) => each instanceof RddKit)
      .map(gearRow),
    bags,
    meals: mealsText(actor),
  };
}

function kitAt(actor: RddActor, id = ""): RddKit | null {
  const item = actor.itemAt(id);
  return item instanceof RddKit ? item : null;
}

/** Asks what goes in a container. It refuses more than that container, or one around it, can hold. */
export async function pack(actor: RddActor, id?: string): Promise<void> {
  const bag = kitAt(actor, id);
  if (!bag) return;
  const gear = (): RddGear[] => actor.current.itemsOf(RddGear);
  const placeOf = (item: RddGear, chosen: readonly string[]): string =>
    chosen.includes(item.id) ? bag.id : item.inside === bag.id ? "" : item.inside;
  const fits = (item: RddGear): boolean =>
    item.id !== bag.id &&
    !item.equipped &&
    !kitAt(actor, item.id)?.transport &&
    !holdersOf<RddGear>(bag, gear()).some((each) => each.id === item.id);
  const values = await ask({
    scope: "rdd",
    title: bag.ref.name,
    confirm: t("QUINTE.rdd.bag.pack"),
    needs: [bag.ref],
    initial: {
      chosen: gear()
        .filter((each) => fits(each) && each.inside === bag.id)
        .map((each) => each.id),
    },
    view({ chosen }) {
      const packed = gear().map((each): Packed & { name: string } => {
        const { id: own, enc, quantity, equipped, ref } = each;
        const capacity = each instanceof RddKit ? each.capacity : 0;
        return { id: own, enc, quantity, equipped, capacity, name: ref.name, inside: placeOf(each, chosen) };
      });
      const fills = packed
        .filter((each) => each.id === bag.id)
        .flatMap((each) => [each, ...holdersOf(each, packed)])
        .map((each) => ({
          name: each.name,
          load: loadOf(contentsOf(each, packed)),
          room: (each.capacity ?? 0) * each.quantity,
        }));
      const [own, over] = [fills[0], fills.find(({ load, room }) => load > room)];
      const options = gear()
        .filter(fits)
        .map((each) => ({
          value: each.id,
          label: each.ref.name,
          hint: t("QUINTE.rdd.tags.enc", { enc: figure(loadOf([each])) }),
        }));
      return {
        controls: [{ kind: "checks", name: "chosen", label: t("QUINTE.rdd.bag.contents"), options }],
        total: own && { label: t("QUINTE.rdd.fields.enc"), value: `${figure(own.load)} / ${figure(own.room)}` },
        refusal: over && refuse("overfull", { name: over.name, room: figure(over.room) }),
      };
    },
  });
  if (!values) return;
  const moved = gear().filter((each) => placeOf(each, values.chosen) !== each.inside);
  await editOwned(
    actor.current,
    Object.fromEntries(moved.map((each) => [each.path("inside"), placeOf(each, values.chosen)])),
  );
}

/** Puts a container down with all that it holds, or picks it up. */
export async function toggleCarried(actor: RddActor, id?: string): Promise<void> {
  const bag = kitAt(actor, id);
  if (bag) await editOwned(actor, { [bag.path("putDown")]: !bag.putDown });
}

/** Eats or drinks one helping. */
export async function consume(actor: RddActor, id?: string): Promise<void> {
  const [kit, unable] = [kitAt(actor, id), actor.cannotAct()];
  if (unable) notifyRefusal(unable, "rdd");
  if (unable || !kit) return;
  const { set } = actor.planBody((draft) => {
    const provision = draft.provisions.find((each) => each.id === id);
    if (provision?.provides) serve(draft, provision, provision.provides);
  });
  await editOwned(actor, set, { [kit.path("quantity")]: kit.quantity });
}

/** Asks which gear a weapon uses up. A thrown weapon may use up its own stack. */
export async function chooseAmmunition(actor: RddActor, id = ""): Promise<void> {
  const weapon = actor.itemAt(id);
  if (!(weapon instanceof RddWeapon)) return;
  const thrown = weapon.modes.some((mode) => wayOf(mode) === "lancer");
  const stacks = [
    ...(thrown ? [weapon] : []),
    ...actor.itemsOf(RddKit).filter((each) => !each.provides && !each.capacity && !each.book && !each.transport),
  ];
  const names = [...new Set([weapon.ammunition, ...stacks.map(({ ref }) => ref.name)])].filter(Boolean);
  const options = [
    { value: "", label: t("QUINTE.rdd.bag.uncounted") },
    ...names.map((name) => ({ value: name, label: name, hint: `×${actor.stockOf(name).left}` })),
  ];
  const values = await ask({
    scope: "rdd",
    title: weapon.ref.name,
    needs: [weapon.ref],
    initial: { name: weapon.ammunition },
    view: () => ({ controls: [{ kind: "choice", name: "name", label: t("QUINTE.rdd.fields.ammunition"), options }] }),
  });
  if (values) await editOwned(actor.current, { [weapon.path("ammunition")]: values.name });
}
