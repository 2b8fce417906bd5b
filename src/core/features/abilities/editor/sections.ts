// The editor's inputs, in sections. Only those that bear on the draft are shown.
import { nameOf } from "../../../foundry/i18n.ts";
import { BelongingModel } from "../../../models/belonging.ts";
import type { ItemModel } from "../../../models/item.ts";
import { abilityId, AREAS, WHENS, WHOSE, type Ability } from "../../../rules/abilities/ability.ts";
import { optionsOf, type Control } from "../../../ui/controls.ts";
import type { Lexicon } from "../lexicon.ts";
import {
  checks,
  following,
  isAtStage,
  kept,
  periodSelect,
  select,
  text,
  toggle,
  word,
  worded,
  type Command,
  type Row,
} from "./inputs.ts";
import { outcomeRows } from "./outcome-rows.ts";
import { testRows } from "./test-rows.ts";

/** Holds one part of the form. */
export interface Section {
  id: string;
  rows: Row[];
  add?: Command;
}

function whenRows(draft: Ability, model: ItemModel): Row[] {
  const { when, whose, granted } = draft;
  const controls = [
    text("name", "name"),
    select("when", "when", worded("whens", WHENS), when),
    (isAtStage(draft) || whose !== "own") && select("whose", "whose", worded("whoses", WHOSE), whose),
  ];
  const others = model.abilities.some((each, index) => abilityId(each, index) !== draft.id);
  return [{ controls: kept(controls) }, ...following([(others || granted) && toggle("granted")])];
}

function costRows({ cost, uses }: Ability, model: ItemModel, { tracks }: Lexicon): Row[] {
  const isOffered = (id: string): boolean =>
    id === "tokens" ? !!model.tokens : id !== "quantity" || model instanceof BelongingModel;
  // A track that the ruleset lacks is shown too, so that its cost can be taken off.
  const amounts = [...new Set([...tracks.keys(), ...Object.keys(cost)])]
    .filter((id) => id in cost || isOffered(id))
    .map((id): Control => ({ kind: "number", name: `cost.${id}`, label: tracks.get(id) ?? id, min: 0, max: 999 }));
  const limit = uses ? [text("uses.formula", "uses"), periodSelect("uses.per", "per", uses.per)] : [];
  return [
    { controls: [...amounts, ...kept([Object.values(cost).some(Boolean) && text("repeat", "repeat")])] },
    ...following([toggle("limited"), ...limit]),
  ];
}

function rollRows({ roll, resist, when }: Ability, { rollables }: Lexicon): Row[] {
  const options = rollables.map((each) => ({ value: each.id, label: nameOf(each) }));
  const rolls = !!roll || !["always", "beforeRoll"].includes(when);
  return [
    { controls: kept([rolls && toggle("rolls"), toggle("resisted")]) },
    ...(roll
      ? following([checks("roll.what", "rolled", options, roll.what)], [text("roll.difficulty", "rollDifficulty")])
      : []),
    ...(resist
      ? following(
          [checks("resist.what", "resistsWith", options, resist.what)],
          [text("resist.difficulty", "resistDifficulty")],
        )
      : []),
  ];
}

function aimRows({ aim }: Ability, { scope, rules }: Lexicon): Row[] {
  const bands = [{ value: "", label: "–" }, ...optionsOf(`QUINTE.${scope}.ranges`, Object.keys(rules.ranges ?? {}))];
  const length = (key: "range" | "radius"): Control =>
    rules.ranges
      ? select(`aim.${key}`, `aim.${key}`, bands, aim?.[key] ?? "")
      : text(`aim.${key}`, `aim.metres.${key}`);
  const areas = [{ value: "", label: word("aim.picked") }, ...worded("aim.areas", AREAS)];
  const inputs = aim
    ? [length("range"), select("aim.area", "aim.area", areas, aim.area), !!aim.area && length("radius")]
    : [];
  return [{ controls: [toggle("aimed")] }, ...following(inputs)];
}

/** Lists the form's sections for a draft. */
export function sectionsOf(draft: Ability, model: ItemModel, words: Lexicon): Section[] {
  const outcomes = draft.outcomes.flatMap((outcome, index) =>
    outcomeRows({ outcome, at: `outcomes.${index}`, draft, model, words }),
  );
  return [
    { id: "when", rows: whenRows(draft, model) },
    { id: "outcomes", rows: outcomes, add: { add: "outcomes" } },
    { id: "if", rows: draft.if.flatMap((each, index) => testRows(each, index, words)), add: { add: "if" } },
    { id: "cost", rows: costRows(draft, model, words) },
    { id: "roll", rows: rollRows(draft, words) },
    { id: "aim", rows: aimRows(draft, words) },
  ];
}
