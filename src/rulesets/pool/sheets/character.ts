import { t } from "../../../core/foundry/i18n.ts";
import { notifyRefusal } from "../../../core/foundry/notify.ts";
import { formNode, type FormNode } from "../../../core/models/form.ts";
import { newDocumentId } from "../../../core/models/records.ts";
import { refuse } from "../../../core/rules/refusal.ts";
import type { ActorSheetDefinition } from "../../../core/ui/sheet-definition.ts";
import { itemRow, meter, sourcesText, type ItemRowContext, type MeterContext } from "../../../core/ui/sheet-parts.ts";
import { addItem } from "../../../core/writes/owned.ts";
import type { PoolCharacter } from "../models/character.ts";
import { DEFENCES, PoolGear, PoolTrait } from "../models/items.ts";
import { newTrait, type Trait } from "../models/traits.ts";
import { signedFor, TRAIT_KINDS, type TraitKind } from "../rules/evolution.ts";
import { openOddsTable } from "./odds-table.ts";

const PARENTS: Partial<Record<TraitKind, TraitKind>> = { voie: "axe", specialisation: "voie" };
const TOLD: readonly TraitKind[] = ["don", "benediction", "malediction"];

interface TraitRow extends ItemRowContext {
  /** The id that rolls it. */
  what: string;
  dice: number;
  /** Its text is shown, since that says when it counts. */
  told: boolean;
  why: string;
  level: FormNode;
  parentName: string | undefined;
  parentLabel: string | undefined;
  parents: { id: string; name: string; selected: boolean }[];
}

interface CharacterContext {
  health: MeterContext;
  /** Null for a foe that has none to spend. */
  xp: MeterContext | null;
  defences: { label: string; value: number; why: string }[];
  groups: { kind: TraitKind; label: string; traits: TraitRow[] }[];
  gear: (ItemRowContext & { equipped: boolean; inPlay: boolean; weapon: boolean; rolls: boolean })[];
}

function traitRows(actor: PoolCharacter, trait: Trait): TraitRow[] {
  const item = actor.traitItem(trait.id);
  if (!item) return [];
  const parent = actor.trait(trait.parent);
  const parents = actor.traits.filter(({ kind }) => kind === PARENTS[trait.kind]);
  const level = signedFor(trait.kind, item.level);
  const row = {
    ...itemRow(item),
    what: trait.id,
    dice: trait.value,
    told: TOLD.includes(trait.kind) && !!item.description,
    why: sourcesText([{ key: "QUINTE.core.effects.base", value: level }, ...actor.traitShares(trait.id)]),
    level: { ...formNode(item.form, "value"), value: level },
    parentName: parent?.name,
    parentLabel: PARENTS[trait.kind] && t(`QUINTE.pool.sheet.parent.${trait.kind}`),
    parents: parents.map((each) => ({ id: each.id, name: each.name, selected: each === parent })),
  };
  return [row];
}

/** Lists the gear in use that adds to the same defence as a new piece. */
function rivalsOf({ gear }: PoolCharacter, added: PoolGear): PoolGear[] {
  const guarded = DEFENCES.filter((kind) => added.defence[kind] > 0);
  return gear.filter(({ inPlay, defence }) => inPlay && guarded.some((kind) => defence[kind] > 0));
}

/** Defines the sheet of characters and foes. */
export const characterSheet: ActorSheetDefinition<PoolCharacter, CharacterContext> = {
  header: "pool/header",
  menu: "pool/menu",
  tabs: { traits: "pool/traits" },
  subtitle: ({ nature, traits }) => [
    nature !== "unstated" && t(`QUINTE.pool.natures.${nature}`),
    ...traits
      .filter(({ kind, value }) => kind === "voie" && value > 0)
      .sort((a, b) => b.value - a.value)
      .slice(0, 2)
      .map(({ name }) => name),
  ],

  context: (actor, { editing }) => ({
    health: meter(actor, "health.value", { pips: true }),
    xp: editing || actor.xp > 0 || actor.tableRole !== "npc" ? meter(actor, "xp") : null,
    defences: DEFENCES.map((kind) => ({
      label: t(`QUINTE.pool.defences.${kind}`),
      value: actor.defenceTotal[kind],
      why: sourcesText(actor.defenceSources(kind)),
    })),
    groups: TRAIT_KINDS.map((kind) => ({
      kind,
      label: t(`QUINTE.pool.groups.${kind}`),
      traits: actor.traits.filter((trait) => trait.kind === kind).flatMap((trait) => traitRows(actor, trait)),
    })).filter(({ traits }) => editing || traits.length > 0),
    gear: actor.gear.map((gear) => ({
      ...itemRow(gear),
      equipped: gear.equipped,
      inPlay: gear.inPlay,
      weapon: !!gear.weapon,
      rolls: gear.bonus !== 0,
    })),
  }),

  actions: {
    table: openOddsTable,
    addTrait(actor, { data }) {
      const kind = TRAIT_KINDS.find((each) => each === data.kind) ?? "voie";
      return addItem(actor, newTrait(newDocumentId(), { kind, name: "", value: 1 }));
    },
  },

  rivals: (actor, item) => (item instanceof PoolGear ? rivalsOf(actor, item) : []),

  receive(actor, item) {
    if (!(item instanceof PoolTrait)) return false;
    const { slug, localName: name } = item;
    const held = actor.trait(slug) ?? actor.traitNamed(name);
    if (held) notifyRefusal(refuse("onSheet", { name }));
    return !!held;
  },
};
