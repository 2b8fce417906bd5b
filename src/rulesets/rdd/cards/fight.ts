import type { Card } from "../../../core/cards/card.ts";
import { onActor, type CardKind, type Effect, type Offer } from "../../../core/cards/kind.ts";
import type { CardView } from "../../../core/cards/view.ts";
import { modelAt, type Ref } from "../../../core/foundry/references.ts";
import { numeral, percent, t } from "../../../core/foundry/words.ts";
import { hash } from "../../../core/rules/hash.ts";
import { Being } from "../models/being.ts";
import { bestGuard, guardsOf, type Blow, type Guard } from "../models/defences.ts";
import type { Rolled } from "../models/trial.ts";
import { wound, type Edge, type Happening, type Harm, type Phase, type Toll } from "../rules/index.ts";
import { armName, nameOf } from "../words.ts";
import { luckOffers, rolledEffects, rolledView, withStory } from "./roll.ts";

/** A toll with the story of its dice. */
export interface Paid {
  toll: Toll;
  log: Happening[];
}

/** Counts an act against the round. Outside a fight there is nothing to count. */
export function actEffects(card: Card, act: Guard["act"] | null): Effect[] {
  if (!act?.round) return [];
  const plan = (actor: Being): ReturnType<Being["planAct"]> => actor.planAct({ ...act, id: card.id });
  return [onActor(Being, { step: "act", label: t("QUINTE.rdd.fields.acts"), target: card.actor, lands: "cost", plan })];
}

function tollEffects({ id, actor: target, data: { toll } }: Card<Paid>): Effect[] {
  const { harms, wear, pe, collapses, prone, shaken, drops } = toll;
  const costly = [
    harms.some(({ total }) => total > 0),
    Object.keys(wear).length,
    pe,
    collapses,
    prone,
    shaken,
    drops,
  ].some(Boolean);
  const label = t(harms.length > 0 ? "QUINTE.rdd.fight.damage" : "QUINTE.rdd.fight.mishap");
  return costly
    ? [onActor(Being, { step: "toll", label, target, plan: (actor) => actor.planToll(toll, id.slice(0, 6)) })]
    : [];
}

function jostleOffers(card: Card<Paid>): Offer[] {
  const run = async (): Promise<void> => (await import("../actions/defence.ts")).jostle(card);
  return card.data.toll.jostles ? [{ step: "jostle", label: t("QUINTE.rdd.fight.jostle"), by: card.actor, run }] : [];
}

function harmOutcome(harm: Harm | undefined): CardView["outcome"] {
  if (!harm) return undefined;
  const level = wound(harm).wound;
  const text = t(harm.lethal || level === "none" ? `QUINTE.rdd.wounds.${level}` : "QUINTE.rdd.wounds.bruise");
  return { text, tone: level === "none" || level === "eraflure" ? "mixed" : "failure" };
}

export function guardName({ arm }: Pick<Guard, "arm">, all: readonly Guard[] = []): string {
  if (!arm) return t("QUINTE.rdd.acts.dodge");
  const twin = all.filter((each) => each.arm?.id === arm.id).length > 1;
  return t("QUINTE.rdd.fight.parryWith", { name: twin ? `${arm.name} (${nameOf(arm.skill)})` : armName(arm) });
}

function defenceOffers(card: Card<{ blow: Blow }>): Offer[] {
  if (card.reply("defence")) return [];
  const { blow } = card.data;
  const defender = modelAt(blow.target.uuid, Being);
  const guards = defender?.actor.isOwner ? guardsOf(defender, blow) : [];
  const best = bestGuard(guards);
  const offer = (id: string, label: string, guard: string | null, atOnce = false): Offer => ({
    step: "defence",
    id,
    label,
    by: blow.target,
    run: async (quick) => (await import("../actions/defence.ts")).defend(card, guard, quick || atOnce),
  });
  const several = best && (guards.filter(({ refusal }) => !refusal).length > 1 || !defender?.actor.hasPlayerOwner);
  return [
    ...(several
      ? [
          {
            ...offer("best", t("QUINTE.rdd.fight.best"), best.id, true),
            hint: `${guardName(best, guards)} · ${percent(best.chance)}`,
          },
        ]
      : []),
    ...guards.map((guard) => ({
      ...offer(guard.id, guardName(guard, guards), guard.id),
      hint: percent(guard.chance),
      refusal: guard.refusal,
    })),
    offer("none", t("QUINTE.rdd.fight.takeIt"), null),
    ...guards
      .filter(({ refusal }) => refusal)
      .slice(0, 1)
      .map(({ id }): Offer => ({ ...offer("override", t("QUINTE.rdd.fight.override"), id), by: "gm" })),
  ];
}

function blowTitle(blow: Blow): string {
  return `${armName(blow)} → ${blow.target.name}`;
}

function blowNotes({ tactic, edge, difficulty, target }: Blow): string[] {
  const parts = [tactic !== "none" && t(`QUINTE.rdd.tactics.${tactic}`), edge && t(`QUINTE.rdd.edges.${edge}`)];
  return [
    [...parts, t("QUINTE.rdd.fight.defends", { name: target.name, difficulty: numeral(difficulty) })]
      .filter(Boolean)
      .join(" · "),
  ];
}

export interface Attack extends Paid {
  /** Null for the automatic hit on an unconscious target. */
  rolled: Rolled | null;
  blow: Blow;
  act: Guard["act"];
  /** The particulières to choose from, if there are several. */
  edges: Edge[];
}

export const attackCard: CardKind<Attack> = {
  type: "rddAttack",
  view({ data: { rolled, blow, log }, actor }) {
    const view = rolled ? rolledView(rolled, actor) : null;
    const outcome = view?.outcome ?? { text: t("QUINTE.rdd.fight.automatic"), tone: "success" };
    const notes = [...(view?.notes ?? []), ...(rolled?.success ? blowNotes(blow) : [])];
    return withStory({ ...view, title: blowTitle(blow), outcome, notes }, log, actor);
  },
  effects: (card) => [
    ...actEffects(card, card.data.act),
    ...tollEffects(card),
    ...rolledEffects(card.data.rolled, card.actor),
  ],
  offers(card) {
    const { rolled, edges } = card.data;
    if (rolled && !rolled.success) {
      return [
        ...jostleOffers(card),
        ...luckOffers(card, async () => (await import("../actions/attack.ts")).attackAgain(card)),
      ];
    }
    if (edges.length === 0) return defenceOffers(card);
    return edges.map((edge) => ({
      step: "edge",
      id: edge,
      label: t(`QUINTE.rdd.edges.${edge}`),
      hint: t(`QUINTE.rdd.edgeHints.${edge}`),
      by: card.actor,
      run: async () => (await import("../actions/attack.ts")).chooseEdge(card, edge),
    }));
  },
};

export const edgeCard: CardKind<{ blow: Blow }> = {
  type: "rddEdge",
  view: ({ data: { blow } }) => ({
    title: blowTitle(blow),
    outcome: { text: t(`QUINTE.rdd.edgeHints.${blow.edge ?? "force"}`), tone: "critical" },
    notes: blowNotes(blow),
  }),
  effects(card) {
    const { edge, round, id } = card.data.blow;
    return actEffects(card, edge === "rapidite" ? { kind: "bonus", round, weapon: id } : null);
  },
  offers: defenceOffers,
};

export interface Defence extends Paid {
  blow: Blow;
  /** Both null when the blow is simply taken. */
  rolled: Rolled | null;
  guard: (Pick<Guard, "id" | "act"> & { weapon: { id: string; name: string } | null }) | null;
  /** Whose hold an empoignade changes: it loosens the defender's before it builds the attacker's. */
  hold: "gain" | "loosen" | null;
}

export function holdKey({ uuid }: Ref): string {
  return hash(uuid).slice(0, 8);
}

function holdEffects({ data: { hold, blow } }: Card<Defence>): Effect[] {
  if (!hold) return [];
  const [target, holder, by] = hold === "gain" ? [blow.target, blow.from, 1] : [blow.from, blow.target, -1];
  const key = holdKey(holder);
  const plan = ({ holds }: Being): { set: Record<string, number> } => ({
    set: { [`holds.${key}`]: Math.max(0, (holds[key] ?? 0) + by) },
  });
  return [onActor(Being, { step: "hold", label: t("QUINTE.rdd.tactics.empoignade"), target, plan })];
}

export const defenceCard: CardKind<Defence> = {
  type: "rddDefence",
  view({ data: { rolled, guard, blow, toll, log, hold }, actor }) {
    const view = rolled ? rolledView(rolled, actor) : null;
    const how = guard?.weapon
      ? t("QUINTE.rdd.fight.parryWith", { name: armName(guard.weapon) })
      : t(guard ? "QUINTE.rdd.acts.dodge" : "QUINTE.rdd.fight.takeIt");
    const saved = {
      text: t(guard?.weapon ? "QUINTE.rdd.fight.parried" : "QUINTE.rdd.fight.dodged"),
      tone: "success",
    } as const;
    const struck = hold
      ? ({ text: t(`QUINTE.rdd.fight.${hold}`, { name: blow.from.name }), tone: "failure" } as const)
      : harmOutcome(toll.harms[0]);
    const outcome = { ...((rolled?.success ? saved : struck) ?? saved), detail: view?.outcome.text };
    return withStory({ ...view, title: `${how} ← ${blow.from.name}`, outcome }, log, actor);
  },
  effects: (card) => [
    ...actEffects(card, card.data.guard?.act ?? null),
    ...tollEffects(card),
    ...holdEffects(card),
    ...rolledEffects(card.data.rolled, card.actor),
  ],
  offers: (card) => [
    ...jostleOffers(card),
    ...luckOffers(card, async () => (await import("../actions/defence.ts")).defendAgain(card)),
  ],
};

/** A toll with no attacker: a fall, a trap, a clumsy ally. */
export const harmCard: CardKind<Paid> = {
  type: "rddHarm",
  view: ({ data: { toll, log }, actor }) =>
    withStory(
      {
        title: t(toll.harms.length > 0 ? "QUINTE.rdd.fight.damage" : "QUINTE.rdd.fight.mishap"),
        outcome: harmOutcome(toll.harms[0]),
      },
      log,
      actor,
    ),
  effects: tollEffects,
};

export interface Move {
  kind: "move" | "run" | "draw";
  round: string;
  /** For a draw: each weapon's new grip. */
  grip: Record<string, number>;
}

export const moveCard: CardKind<Move> = {
  type: "rddMove",
  view: ({ data }) => ({ title: t(`QUINTE.rdd.acts.${data.kind}`), notes: [t(`QUINTE.rdd.moves.${data.kind}`)] }),
  effects: ({ id, actor: target, data: { kind, round, grip } }) => [
    onActor(Being, {
      step: "act",
      label: t("QUINTE.rdd.fields.acts"),
      target,
      lands: "cost",
      plan: (actor) => ({
        set: {
          ...actor.planAct({ id, kind, round }).set,
          ...Object.fromEntries(Object.entries(grip).map(([weapon, held]) => [`grip.${weapon}`, held])),
        },
      }),
    }),
  ],
};

export const initiativeCard: CardKind<{ factor: number; die: number; phase: Phase }> = {
  type: "rddInitiative",
  view: ({ data: { factor, die, phase } }) => ({
    title: t("QUINTE.rdd.fight.initiative"),
    outcome: { text: numeral(factor + die), tone: "neutral", detail: t(`QUINTE.rdd.phases.${phase}`) },
    dice: [{ label: "d6", dice: [{ face: die, sides: 6 }] }],
  }),
};
