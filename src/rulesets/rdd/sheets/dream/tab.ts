// The sheet's Rêve tab.
import { readsForAnyone } from "../../../../core/models/visibility.ts";
import { itemRow, type ItemRowContext } from "../../../../core/ui/sheet-parts.ts";
import type { RddActor } from "../../models/actor.ts";
import { RddGear } from "../../models/items.ts";
import { RddSpell, signeText } from "../../models/magic.ts";
import { here } from "../../rules/dream/land.ts";
import { isHautRevant } from "../../rules/dream/travel.ts";
import { markRows, type MarkRow } from "./marks.ts";
import { placeText, stateText } from "./place.ts";

interface DreamTabContext {
  isGM: boolean;
  hautRevant: boolean;
  place: string;
  state: string;
  spells: (ItemRowContext & { barred: boolean })[];
  thanatosAllowed: boolean;
  tainted: boolean;
  reserves: { name: string; path: string; place: string }[];
  signes: string[];
  marks: MarkRow[];
  /** The magic items. */
  charms: ItemRowContext[];
}

/** Builds the context of the Rêve tab. */
export function dreamContext(actor: RddActor): DreamTabContext {
  return {
    isGM: game.user.isGM && !readsForAnyone(),
    hautRevant: isHautRevant(actor),
    place: placeText(here(actor), actor.tmr.hidden),
    state: stateText(actor),
    spells: actor.itemsOf(RddSpell).map((item) => ({
      ...itemRow(item),
      barred: item.voie === "thanatos" && !actor.thanatosAllowed,
    })),
    thanatosAllowed: actor.thanatosAllowed,
    tainted: actor.tainted,
    reserves: actor.reserves.map(({ id, name, cell, hidden }) => ({
      name,
      path: `reserves#${id}`,
      place: placeText(cell, hidden),
    })),
    signes: actor.signes.map(signeText),
    marks: markRows(actor),
    charms: actor
      .itemsOf(RddGear)
      .filter(({ abilities }) => abilities.some(({ cost }) => cost.reve))
      .map((item) => itemRow(item)),
  };
}
