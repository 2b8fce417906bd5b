import { escapeText } from "entities";
import { t } from "../../../core/foundry/i18n.ts";
import type { Conversions } from "../../../core/rules/conversion/conversion.ts";
import { listToItems, type NewItem } from "../../../core/rules/conversion/helpers.ts";
import type { Data } from "../../../core/rules/paths.ts";
import { conform, field } from "../../../core/rules/schema.ts";
import { ASPECT } from "./schemas.ts";

const NAMED = { id: field.id(), name: field.text() };
/** These read an aspect or a wound, and a coup critique, as format 1 stored them. */
const SCORED = field.object({ ...NAMED, ...ASPECT });
const COUP = field.object({ ...NAMED, text: field.paragraph() });

function aspectItem(record: Data): NewItem {
  const { id, name, ...system } = conform(SCORED, record);
  return { name: name || t(`QUINTE.npq.kinds.${system.kind}`), type: "npqAspect", system: { ...system, formerId: id } };
}

function coupItem(record: Data): NewItem {
  const { name, text } = conform(COUP, record);
  const description = text
    .split("\n")
    .filter((line) => line.trim())
    .map((line) => `<p>${escapeText(line)}</p>`)
    .join("");
  return { name: name || t("QUINTE.npq.uses.coup"), type: "npqCoup", system: { description } };
}

/** Turns format 1's aspects, wounds and coups critiques into items. */
export const conversions: Conversions = {
  actors: [
    {
      types: ["npqCharacter"],
      removed: ["aspects", "wounds", "coups"],
      convert(state) {
        listToItems(state, "aspects", aspectItem);
        listToItems(state, "wounds", (wound) => aspectItem({ ...wound, kind: "blessure" }));
        listToItems(state, "coups", coupItem);
      },
    },
  ],
};
