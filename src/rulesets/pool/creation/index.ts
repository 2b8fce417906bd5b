// The rules set no budget, so the steps only gather traits and gear.
import { t } from "../../../core/foundry/i18n.ts";
import { hash } from "../../../core/rules/hash.ts";
import type { Data } from "../../../core/rules/paths.ts";
import { sum } from "../../../core/rules/track.ts";
import { keyOf, owned, type Draft } from "../../../core/ruleset/creation/draft.ts";
import { valuesOf } from "../../../core/ruleset/creation/inputs.ts";
import type { CreationStep, Group } from "../../../core/ruleset/creation/step.ts";
import { PoolGear, PoolTrait } from "../models/items.ts";
import { signedFor, type TraitKind } from "../rules/evolution.ts";

const MAIN = ["axe", "voie"] as const;
const OTHERS = ["specialisation", "fil", "don", "benediction", "malediction"] as const;

interface Chosen {
  kind: TraitKind;
  value: number;
  item: (value: number) => Data;
}

/** Gives the slug by which a voie or a weapon will find a trait. A reworked copy leaves it to the first one picked. */
function keptSlug(trait: PoolTrait, picked: readonly PoolTrait[]): string {
  return picked.find(({ slug }) => slug === trait.slug) === trait ? trait.slug : "";
}

/** Gathers the traits of one kind: those picked, those typed in, and the dice of each. */
function traitsOf(draft: Draft, kind: TraitKind): { groups: Group[]; traits: Chosen[] } {
  const offered = draft.available(PoolTrait).filter((each) => each.kind === kind);
  const picks = draft.pick(kind, t("QUINTE.pool.creation.listed"), offered, { hint: () => "" });
  const own = draft.texts(`own-${kind}`, (position) => t(`QUINTE.pool.creation.own.${kind}`, { position }));
  const chosen = [
    ...picks.picked.map((each) => ({
      dice: draft.number(`dice-${keptSlug(each, picks.picked) || hash(keyOf(each))}`, each.localName, each.dice),
      item: (value: number) => owned(each, { value, slug: keptSlug(each, picks.picked) }),
    })),
    ...own.filled.map(({ name, summary }) => ({
      dice: draft.number(`dice-${name}`, summary, signedFor(kind, 1)),
      item: (value: number) => ({ name: summary, type: "poolTrait", system: { kind, value, slug: hash(kind, name) } }),
    })),
  ];
  return {
    groups: [
      { title: t(`QUINTE.pool.groups.${kind}`), inputs: [{ ...picks, summary: "" }] },
      { layout: "columns", inputs: own.inputs.map((input) => ({ ...input, summary: "" })) },
      { layout: "columns", inputs: chosen.map(({ dice }) => dice) },
    ],
    traits: chosen.map(({ item, dice }) => ({ kind, value: signedFor(kind, dice.value), item })),
  };
}

/** Lists the steps of guided creation. */
export function steps(draft: Draft): CreationStep[] {
  const main = MAIN.map((kind) => traitsOf(draft, kind));
  const others = OTHERS.map((kind) => traitsOf(draft, kind));
  const traits = [...main, ...others].flatMap((each) => each.traits);
  const lines = [{ label: t("QUINTE.pool.creation.dice"), value: String(sum(traits.map(({ value }) => value))) }];
  const gear = draft.pick("gear", t("QUINTE.pool.creation.gear.title"), draft.available(PoolGear));
  const health = draft.number("health.max", t("QUINTE.pool.fields.health.max"), 10);
  return [
    {
      id: "main",
      groups: main.flatMap(({ groups }) => groups),
      lines,
      warnings: MAIN.map((kind) => !traits.some((each) => each.kind === kind) && t(`QUINTE.pool.creation.no.${kind}`)),
    },
    {
      id: "others",
      groups: others.flatMap(({ groups }) => groups),
      lines,
      items: traits.map(({ item, value }) => item(value)),
    },
    {
      id: "gear",
      groups: [
        { layout: "columns", inputs: [health] },
        { layout: "cards", inputs: [gear] },
      ],
      warnings: [health.value < 1 && t("QUINTE.pool.creation.no.health")],
      system: { ...valuesOf([health]), "health.value": health.value },
      items: gear.picked.map((each) => owned(each)),
    },
  ];
}
