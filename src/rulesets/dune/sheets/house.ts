import { t } from "../../../core/foundry/i18n.ts";
import type { ActorSheetDefinition } from "../../../core/ui/sheet-definition.ts";
import type { DuneHouse } from "../models/actors.ts";
import { house } from "../rules/character.ts";
import { itemActions, itemRows, refuseSecond } from "./items.ts";

interface HouseContext extends ReturnType<typeof itemRows> {
  stats: { label: string; value: string | number }[];
  lists: { id: string; rows: { name: string; detail?: string }[] }[];
}

/** The sheet of a House. */
export const houseSheet: ActorSheetDefinition<DuneHouse> = {
  header: "dune/house-header",
  tabs: { house: "dune/house" },
  context(actor): HouseContext {
    const { rank, homeworld, domains, roles, enemies } = actor;
    const usual = house(rank);
    const primary = domains.filter((domain) => domain.primary).length;
    const grade = (first: boolean): string => (first ? t("QUINTE.dune.fields.domains.primary") : "");
    return {
      stats: [
        { label: t("QUINTE.dune.fields.rank"), value: t(`QUINTE.dune.houseRanks.${rank}`) },
        { label: t("QUINTE.dune.fields.homeworld"), value: homeworld || "–" },
        { label: t("QUINTE.dune.house.primary"), value: `${primary} / ${usual.primary}` },
        { label: t("QUINTE.dune.house.secondary"), value: `${domains.length - primary} / ${usual.secondary}` },
        { label: t("QUINTE.dune.house.threat"), value: usual.threat },
      ],
      ...itemRows(actor),
      lists: [
        { id: "domains", rows: domains.map(({ name, primary: first }) => ({ name, detail: grade(first) })) },
        { id: "roles", rows: roles.map(({ name, holder }) => ({ name, detail: holder })) },
        { id: "enemies", rows: enemies.map(({ name, reason }) => ({ name, detail: reason })) },
      ],
    };
  },
  actions: itemActions,
  receive: refuseSecond,
};
