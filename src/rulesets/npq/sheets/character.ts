import { modifierLines } from "../../../core/cards/view.ts";
import { t } from "../../../core/foundry/i18n.ts";
import { formNode, type FormNode } from "../../../core/models/form.ts";
import { newDocumentId } from "../../../core/models/records.ts";
import { knowsSecrets } from "../../../core/models/visibility.ts";
import { totalOf } from "../../../core/rules/modifier.ts";
import type { Track } from "../../../core/rules/track.ts";
import { commit, refuseRepeat } from "../../../core/ui/editing.ts";
import type { ActorSheetDefinition } from "../../../core/ui/sheet-definition.ts";
import { itemRow, meter, sourcesText, type ItemRowContext, type MeterContext } from "../../../core/ui/sheet-parts.ts";
import { addItem } from "../../../core/writes/owned.ts";
import { addTemporary, receiveTemporary } from "../actions/temporary.ts";
import { newAspect, REPUTATION, terrainAspects, type Aspect, type Wound } from "../models/aspects.ts";
import { attributName, type NpqCharacter } from "../models/character.ts";
import { NpqAspect, NpqCoup, NpqGear, NpqSpell } from "../models/items.ts";
import { scene } from "../models/shared-pools.ts";
import { ATTRIBUTS, bonusDie, type Attribut } from "../rules/character.ts";
import { handView, type HandCard } from "./hand.ts";
import { refuseTerrain } from "./terrain.ts";

/** Beyond any usual hand, but short of what a mistyped limit would draw. */
const MOST_PLACES = 8;

interface FatigueBox {
  number: number;
  on: boolean;
  seuil: number;
  /** The box begins a rank. */
  first: boolean;
}

interface Stat {
  label: string;
  value: number | string;
  why?: string;
}

interface AspectRow extends ItemRowContext {
  /** The id that rolls and cards know it by. */
  known: string;
  why: string;
  fields: Record<string, FormNode>;
}

interface CharacterContext {
  fatigue: Track & { boxes: FatigueBox[]; why: string };
  xp: MeterContext;
  initiativeScore: number;
  reputation: number;
  reputationLocked: boolean;
  terrain: string;
  terrainAspects: (Aspect & { dice: number })[];
  meters: MeterContext[];
  actions: MeterContext;
  stats: Stat[];
  inScene: boolean;
  warded: boolean;
  ko: boolean;
  disarmed: boolean;
  attributs: { id: Attribut; name: string; score: number; die: number; current: boolean }[];
  /** `what` is the id to roll. It is empty for an aspect that gives no dice, whose button opens a plain roll. */
  aspects: (AspectRow & { kind: Aspect["kind"]; dice: number; locked: boolean; what: string })[];
  wounds: (AspectRow & Pick<Wound, "score" | "permanent" | "treated">)[];
  coups: ItemRowContext[];
  hand: HandCard[];
  held: number;
  handLimit: number;
  /** One entry for each card that the hand still has room for. */
  freePlaces: null[];
  handWhy: string;
  unsettled: boolean;
  gear: (ItemRowContext & { equipped: boolean; weapon: boolean })[];
  spells: ItemRowContext[];
}

/** Each box shows the seuil that marking it gives. */
function fatigueBoxes(actor: NpqCharacter): FatigueBox[] {
  let number = 0;
  return actor.ranks.flatMap(({ boxes }) =>
    Array.from({ length: Math.min(boxes, 20) }, (_, index) => {
      number += 1;
      return { number, on: number <= actor.fatigue, seuil: actor.seuilAt(number), first: index === 0 };
    }),
  );
}

function boxSources(actor: NpqCharacter): string {
  const shares = actor.ranks.flatMap((_, at) => actor.sharesOf(`ranks.${at}.boxes`));
  return sourcesText([{ key: "QUINTE.core.effects.base", value: actor.fatigueBar.max - totalOf(shares) }, ...shares]);
}

function aspectRows<A extends Aspect | Wound>(actor: NpqCharacter, aspects: readonly A[]): [A, AspectRow][] {
  return aspects.flatMap((aspect): [A, AspectRow][] => {
    const item = actor.itemAt(aspect.item);
    if (!item || item.isHidden) return [];
    const fields = Object.fromEntries(["kind", "score"].map((name) => [name, formNode(item.form, name)]));
    const why = sourcesText(actor.sourcesOf(item.path("score")));
    return [[aspect, { ...itemRow(item), known: aspect.id, why, fields }]];
  });
}

/** Words the encaissement. Read it first, so that its effects' shares are known. */
function soakSources(actor: NpqCharacter): string {
  const { protections, untreatedWounds, equipped } = actor;
  const worn = equipped
    .filter(({ protection }) => protection > 0)
    .map(({ ref, protection }) => ({ name: ref.name, value: protection }));
  const lines = [
    ...modifierLines([...worn, ...actor.sourcesOf("protection").slice(1)], t("QUINTE.npq.fields.protection")),
    ...modifierLines(actor.sharesOf("encaissement")),
  ];
  const formula = t("QUINTE.npq.sheet.soakWhy", { wounds: untreatedWounds.length, protections });
  return [formula, ...lines.map(({ label, value }) => `${label} ${value}`)].join("\n");
}

function stats(actor: NpqCharacter): Stat[] {
  const { circonstance, seuil, encaissement } = actor;
  return [
    { label: t("QUINTE.npq.fields.ranks.seuil"), value: seuil, why: sourcesText(actor.sourcesOf("seuil")) },
    { label: t("QUINTE.npq.sheet.soak"), value: encaissement, why: soakSources(actor) },
    {
      label: t("QUINTE.npq.fields.initiative"),
      value: actor.initiativeNow ?? "–",
      why: sourcesText(actor.sourcesOf("initiative", { key: "QUINTE.npq.sheet.initiativeScore" })),
    },
    { label: t("QUINTE.npq.fields.scene.circonstance"), value: actor.inScene ? attributName(circonstance) : "–" },
  ];
}

/** Lists the gear in use that protects in the same way as a new piece: by a number, or by dice. */
function rivalsOf({ equipped }: NpqCharacter, added: NpqGear): NpqGear[] {
  const isAlike = ({ protection, ward }: NpqGear): boolean =>
    (protection > 0 && added.protection > 0) || !!(ward && added.ward);
  return equipped.filter(isAlike);
}

/** Defines a character's sheet. */
export const characterSheet: ActorSheetDefinition<NpqCharacter, CharacterContext> = {
  header: "npq/header",
  menu: "npq/menu",
  subtitle: ({ archetype, ethnie, besogne }) => [archetype, ethnie, besogne],
  tabs: { play: "npq/play", gear: "npq/gear" },

  context: (actor) => ({
    fatigue: { ...actor.fatigueBar, boxes: fatigueBoxes(actor), why: boxSources(actor) },
    xp: meter(actor, "xp"),
    initiativeScore: actor.initiative,
    reputation: actor.reputation,
    reputationLocked: actor.sacrificed.includes(REPUTATION),
    terrain: scene.state.terrain,
    terrainAspects: terrainAspects().map((each) => ({
      ...each,
      dice: each.kind === "faille" ? -each.score : each.score,
    })),
    meters: ["effort", "magic"].map((path) => meter(actor, path)),
    actions: { ...meter(actor, "actions", { pips: true }), maxSources: sourcesText(actor.sourcesOf("actionsARound")) },
    stats: stats(actor),
    inScene: actor.inScene,
    warded: actor.wardDice.length > 0,
    ko: actor.ko,
    disarmed: actor.disarmed,
    attributs: ATTRIBUTS.map((id) => ({
      id,
      name: attributName(id),
      score: actor.attributs[id],
      die: bonusDie(actor.score(id)),
      current: actor.inScene && id === actor.circonstance,
    })),
    aspects: aspectRows(actor, actor.aspects).map(([aspect, row]) => ({
      ...row,
      kind: aspect.kind,
      dice: aspect.kind === "faille" ? -aspect.score : aspect.score,
      locked: actor.sacrificed.includes(aspect.id),
      what: aspect.kind === "faille" || aspect.score > 0 ? aspect.id : "",
    })),
    wounds: aspectRows(actor, actor.wounds).map(([wound, row]) => ({ ...wound, ...row })),
    coups: actor.itemsOf(NpqCoup).map(itemRow),
    hand: knowsSecrets(actor.actor) ? handView(actor.hand) : [],
    held: actor.hand.length,
    handLimit: actor.handLimit,
    freePlaces: Array.from({ length: Math.min(actor.handLimit, MOST_PLACES) - actor.hand.length }, () => null),
    handWhy: sourcesText(actor.sourcesOf("handLimit")),
    unsettled: actor.handUnsettled,
    gear: actor.gear.map((gear) => ({
      ...itemRow(gear),
      equipped: gear.equipped,
      weapon: !!gear.weapon && actor.equipped.includes(gear),
    })),
    spells: actor.itemsOf(NpqSpell).map(itemRow),
  }),

  actions: {
    wake: (actor) => commit(actor, { path: "ko", edit: { to: false } }),
    rearm: (actor) => commit(actor, { path: "disarmed", edit: { to: false } }),
    addTemporary,
    addAspect(actor, { data }) {
      const kind = data.kind === "blessure" ? "blessure" : "standard";
      return addItem(actor, newAspect({ id: newDocumentId(), name: "", kind, score: 1 }));
    },
  },

  rivals: (actor, item) => (item instanceof NpqGear ? rivalsOf(actor, item) : []),

  receive(actor, item) {
    if (refuseTerrain(item)) return true;
    // The same wound may be taken twice.
    if (item instanceof NpqAspect)
      return item.kind !== "blessure" && (refuseRepeat(actor.aspects, item) || receiveTemporary(actor, item));
    const held =
      item instanceof NpqSpell ? actor.itemsOf(NpqSpell) : item instanceof NpqCoup ? actor.itemsOf(NpqCoup) : [];
    return refuseRepeat(
      held.map(({ ref }) => ref),
      item,
    );
  },
};
