import { t } from "../../../core/foundry/i18n.ts";
import { itemModel } from "../../../core/models/item.ts";
import { isAmount, type Change } from "../../../core/rules/changes.ts";
import type { ItemRecord } from "../../../core/rules/embedded.ts";
import { hash } from "../../../core/rules/hash.ts";
import type { Data } from "../../../core/rules/paths.ts";
import { conform, field } from "../../../core/rules/schema.ts";
import { portionOf } from "../../../core/rules/stacks.ts";
import { contentsOf, HOLDER, pointsLeft } from "../rules/bag.ts";
import { PROVISION, type Provision } from "../rules/body.ts";
import { EFFORT } from "../rules/crafts.ts";
import { RddGear } from "./items.ts";

/** Gear that is neither a weapon nor an armour. It may be a container, a provision, a transport or a book. */
export class RddKit extends itemModel(
  { ...HOLDER, ...PROVISION, book: field.nullable(field.object(EFFORT)) },
  RddGear,
) {
  /** This gear as the rules of meals read it. */
  get held(): Provision {
    const { id, quantity, item } = this;
    return { ...conform(field.object(PROVISION), this.stored), id, name: item.name, quantity };
  }

  override get shed(): Data {
    return { ...super.shed, putDown: false };
  }

  /** Each container has its own contents. */
  override get stacks(): boolean {
    return super.stacks && this.capacity === 0;
  }

  override contentsAs(id: string): { path: string; record: ItemRecord }[] {
    const all = (this.item.parent?.items.contents ?? [])
      .map(({ system }): unknown => system)
      .filter((each) => each instanceof RddGear);
    const newId = (old: string): string => (old === this.id ? id : hash(id, old));
    return contentsOf<RddGear>(this, all).map((each) => ({
      path: each.path(),
      record: portionOf(each.record, newId(each.id), each.quantity, { ...each.shed, inside: newId(each.inside) }),
    }));
  }

  override shows(path: string): boolean {
    if (path === "emptied") return this.refills && !!this.provides;
    if (path === "portion" || path === "refills") return !!this.provides;
    return path !== "putDown" && super.shows(path);
  }

  override tags(): string[] {
    const { provides, portion, refills, quantity, transport, book, capacity } = this;
    const tag = (key: string, details = {}): string => t(`QUINTE.rdd.bag.tags.${key}`, details);
    const points = refills ? `${pointsLeft(this.held)} / ${portion * quantity}` : portion;
    return [
      ...super.tags(),
      ...(provides ? [tag(provides, { points })] : []),
      ...(transport ? [tag("transport", transport)] : []),
      ...(capacity > 0 ? [tag("capacity", { capacity: capacity.toLocaleString(game.i18n.lang) })] : []),
      ...(book ? [tag("book", { needed: book.needed })] : []),
    ];
  }

  override describe(change: Change): string | null | undefined {
    const { name } = this.ref;
    if (change[0] === "putDown") return t(`QUINTE.rdd.bag.${change[2] ? "wasPutDown" : "wasPickedUp"}`, { name });
    if (change[0] !== "emptied" || !isAmount(change)) return super.describe(change);
    const full = this.portion * this.quantity;
    return `${name} ${full - change[1]} → ${full - change[2]}`;
  }
}
