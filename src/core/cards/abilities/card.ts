import * as v from "valibot";
import { adjustmentsOf } from "../../rules/abilities/adjustments.ts";
import type { CardKind } from "../card.ts";
import { titleWithTargets } from "../view.ts";
import { landingText } from "./words.ts";

const USE = v.object({ scope: v.string(), text: v.optional(v.string()) });

/** Defines the card of an ability that needs no roll. `scope` is its ruleset, and `text` the start of its rules text. */
export const abilityCard: CardKind<v.InferOutput<typeof USE>> = {
  type: "ability",
  schema: USE,
  scope: ({ scope }) => scope,
  view({ abilities: [played], data, scope }) {
    if (!played) return { title: "" };
    const { name, targets = [], landings } = played;
    // An adjustment has no row to tell of it.
    const adjusts = landings.filter((landing) => adjustmentsOf({ ...played, landings: [landing] }).length > 0);
    const text = adjusts.map((landing) => landingText(scope, landing, name)).join(", ");
    return {
      title: titleWithTargets(name, landings.some(({ to }) => to === "targets") ? targets : []),
      ...(text && { outcome: { text, tone: "neutral" } }),
      notes: data.text ? [data.text] : [],
    };
  },
};
