import { t } from "../../../core/foundry/i18n.ts";
import { translated } from "../../../core/foundry/translations.ts";
import type { Ability } from "../../../core/rules/abilities/ability.ts";
import { isData, isList, type Data } from "../../../core/rules/paths.ts";
import { owned, type Draft, type Input } from "../../../core/ruleset/creation/draft.ts";
import { emptyWarnings } from "../../../core/ruleset/creation/inputs.ts";
import type { CreationStep } from "../../../core/ruleset/creation/step.ts";
import { DaggerheartAncestry, DaggerheartCommunity } from "../models/abilities.ts";
import { keptWith, type Feature } from "../rules/features.ts";
import { ONE, word } from "./parts.ts";

/** A part of the page: its inputs, those that must not stay empty, and what it gives. */
interface Part {
  inputs: Input[];
  needed: Input[];
  items: Data[];
}

/** Gives the data for a character's copy of an ancestry that keeps only one of its features. */
function withOneFeature(ancestry: DaggerheartAncestry, position: number): Data {
  const { flags: _translations, ...copy } = translated(owned(ancestry), game.i18n.lang);
  const system = copy.system as Data & { features: Feature[]; abilities: Ability[] };
  const { features } = system;
  const kept = features.slice(position, position + 1);
  const effects = (isList(copy.effects) ? copy.effects : []).filter(isData);
  const abilities = keptWith(system.abilities, features, kept);
  const usesTokens = abilities.some(
    ({ cost, outcomes }) => !!cost.tokens || outcomes.some(({ kind }) => kind === "tokens"),
  );
  const text = kept.map((each) => t("QUINTE.core.abilities.named", each)).join("");
  return {
    ...copy,
    effects: effects.filter(({ name }) => keptWith([{ id: "", name: String(name) }], features, kept).length > 0),
    system: {
      ...{ ...system, abilities, features: kept, tokens: usesTokens ? system.tokens : null },
      description: `<p>${Handlebars.escapeExpression(text)}</p>`,
    },
  };
}

function mixedAncestry(draft: Draft, among: readonly DaggerheartAncestry[]): Part {
  const pickAt = (
    position: number,
    name: string,
    offered: readonly DaggerheartAncestry[],
  ): ReturnType<typeof draft.pick<DaggerheartAncestry>> =>
    draft.pick(name, word(`mixedFeature.${position === 0 ? "first" : "second"}`), offered, {
      ...ONE,
      hint: ({ features }) => t("QUINTE.core.abilities.named", features[position] ?? {}),
    });
  const first = pickAt(0, "ancestry", among);
  const second = pickAt(
    1,
    "secondAncestry",
    among.filter((each) => !first.picked.includes(each)),
  );
  const inputs = [first, second];
  const items = inputs.flatMap(({ picked }, position) => picked.map((each) => withOneFeature(each, position)));
  return { inputs, needed: inputs, items };
}

/** Offers a list, and a name to type while nothing is picked. */
function pickedOrTyped(draft: Draft, name: "Ancestry" | "Community", offered: readonly DaggerheartCommunity[]): Part {
  const pick = draft.pick(name.toLowerCase(), word(name.toLowerCase()), offered, ONE);
  if (pick.picked.length > 0) return { inputs: [pick], needed: [], items: pick.picked.map((each) => owned(each)) };
  const typed = draft.text(`own${name}`, word(name === "Ancestry" ? "ownAncestry" : "ownCommunity"));
  const items = typed.summary ? [{ type: `daggerheart${name}`, name: typed.summary }] : [];
  return { inputs: [pick, typed], needed: typed.summary ? [] : [pick], items };
}

/** Makes the page of the ancestry, which may be mixed, and the community. */
export function heritage(draft: Draft): CreationStep {
  const ancestries = draft.available(DaggerheartAncestry);
  const mixable = ancestries.filter(({ features }) => features.length > 1);
  const mixed = mixable.length > 1 ? draft.toggle("mixed", word("mixed"), false) : null;
  const parts = [
    mixed?.value ? mixedAncestry(draft, mixable) : pickedOrTyped(draft, "Ancestry", ancestries),
    pickedOrTyped(draft, "Community", draft.available(DaggerheartCommunity)),
  ];
  return {
    id: "heritage",
    groups: [
      ...(mixed ? [{ inputs: [mixed] }] : []),
      ...parts.map(({ inputs }) => ({ layout: "cards" as const, inputs })),
    ],
    warnings: emptyWarnings(parts.flatMap(({ needed }) => needed)),
    items: parts.flatMap(({ items }) => items),
  };
}
