// The GM changes a roll's numbers afterwards. The dice stay, and a new card takes the old one's place.
import { applyStep, undoObstacle, undoStep } from "../../cards/apply.ts";
import { Card } from "../../cards/card.ts";
import { followers, isDefenceStep, wasGathered } from "../../cards/chain.ts";
import { postCard } from "../../cards/post.ts";
import { stepsOf, type CardStep } from "../../cards/steps.ts";
import type { Dice } from "../../foundry/dice.ts";
import { nameOf, t } from "../../foundry/i18n.ts";
import { notifyRefusal } from "../../foundry/notify.ts";
import { ActorModel } from "../../models/actor.ts";
import type { Amendment } from "../../models/card.ts";
import { actorAt, modelAt } from "../../models/lookup.ts";
import { isApplied } from "../../rules/journal.ts";
import { isRefusal, refuse, type Refusal } from "../../rules/refusal.ts";
import type { AmendableName, AmendableNumber, AmendedNumbers, Amender } from "../../ruleset/gm-tools.ts";
import { gameplayOf } from "../../ruleset/registry.ts";
import type { Control } from "../../ui/controls.ts";
import { askRoll, type RollView } from "../../ui/roll-dialog.ts";

type Values = Record<AmendableName, number>;

interface AppliedStep {
  step: CardStep;
  /** The choice that it was applied with, if it had any. */
  note: string;
}

const word = (key: string): string => t(`QUINTE.core.amend.${key}`);

function amendablesOf(amender: Amender, card: Card): [AmendableName, AmendableNumber & { label: string }][] {
  const amendables = Object.entries(amender.numbers(card)) as [AmendableName, AmendableNumber | undefined][];
  return amendables.flatMap(([name, amendable]) =>
    amendable ? [[name, { label: `QUINTE.core.amend.${name}`, ...amendable }]] : [],
  );
}

function amendmentOf(amender: Amender, card: Card, data: object, moved: AmendedNumbers): Amendment {
  const changes = amendablesOf(amender, card).flatMap(([name, amendable]) => {
    const { label, value, secret = card.actor.uuid } = amendable;
    const next = moved[name];
    if (next === undefined) return [];
    const [from, to] = [value === null ? null : (amendable.level?.(value) ?? value), amendable.level?.(next) ?? next];
    return { label, from, to, secret: actorAt(secret)?.hasPlayerOwner ? "" : secret };
  });
  const settles = (step: string, usually: boolean): boolean => amender.settles?.(step, card.data, data) ?? usually;
  const done = stepsOf(card).filter(({ entry, isNoOp }) => isNoOp || isApplied(entry));
  const settled = [
    ...(card.source.amended?.settled ?? []).filter((step) => settles(step, true)),
    ...done.filter(({ step, change }) => settles(step, change.applies === "cost")).map(({ step }) => step),
  ];
  const keeps = (step: string): boolean => isDefenceStep(step) || !!amender.keeps?.(step, card.data, data);
  const kept = card.replies().filter(({ source }) => keeps(source.link?.step ?? ""));
  return { author: card.header.author, changes, settled: [...new Set(settled)], kept: kept.map(({ id }) => id) };
}

/** Lists what must be undone, latest first. */
function toReverse(card: Card, { kept, settled }: Amendment): AppliedStep[] {
  const own = [...card.replaced().reverse(), card]
    .flatMap(stepsOf)
    .filter(({ step, change }) => !change.stays && !settled.includes(step));
  const later = followers(card, kept).sort((a, b) => a.header.time - b.header.time);
  const inOrder = (steps: CardStep[]): CardStep[] => steps.sort((a, b) => (a.entry?.seq ?? 0) - (b.entry?.seq ?? 0));
  return [...inOrder(own), ...later.flatMap((each) => inOrder(stepsOf(each)))]
    .filter((step) => isApplied(step.entry) && step.entry?.card === step.card)
    .map((step) => ({ step, note: step.entry?.note ?? "" }))
    .reverse();
}

/** Applies a step as it was applied before. A choice that is new, or no longer the same, is left to its owner. */
async function applyAgain(step: CardStep | undefined, note: string, { sure = false } = {}): Promise<void> {
  if (!step || isApplied(step.entry) || step.isNoOp) return;
  const offered = step.change.choices().map(({ id }) => id);
  if (offered.length > 0 && !(offered.includes(note) && (note || sure))) return;
  const choice = offered.length > 0 ? note : "";
  if (!isRefusal(step.plan(choice))) await applyStep(step, choice);
}

/**
 * Undoes the old card's changes, and posts the amended card. If an undo is refused, or the card cannot be made, what
 * was undone is applied again.
 */
async function replace(card: Card, data: object, dice: Dice, amended: Amendment): Promise<void> {
  const due = toReverse(card, amended);
  const undone: AppliedStep[] = [];
  for (const each of due) {
    if (!(await undoStep(each.step))) break;
    undone.unshift(each);
  }
  const actor = modelAt(card.actor.uuid, ActorModel);
  const post = { actor, data, dice, amended, caption: card.source.caption, link: card.replace() };
  // The new card is for those who saw the old one, whatever the GM's own roll mode.
  const made = undone.length === due.length ? await postCard(card.kind, { ...post, mode: "public" }) : null;
  for (const { step: old, note } of undone) {
    const sameRoll = old.card === card.id || old.owner.source.link?.mode === "extend";
    const isSameStep = ({ step, target }: CardStep): boolean => sameRoll && step === old.step && target === old.target;
    await applyAgain(made ? stepsOf(made).find(isSameStep) : old, note, { sure: !made });
  }
}

function outcomeText(card: Card): string {
  const { outcome } = card.kind.view(card);
  return [outcome?.text, outcome?.detail].filter(Boolean).join(" · ");
}

function movedBy(amender: Amender, card: Card, values: Values): AmendedNumbers {
  const moved = amendablesOf(amender, card).filter(([name, { value }]) => values[name] !== (value ?? 0));
  return Object.fromEntries(moved.map(([name]) => [name, values[name]]));
}

function obstacle(card: Card): Refusal | null {
  if (card.superseded) return refuse("superseded");
  if (wasGathered(card)) return refuse("gathered");
  if (stepsOf(card).some(({ tooOld }) => tooOld)) return refuse("tooOld");
  return card.actor.uuid && !actorAt(card.actor.uuid) ? refuse("gone", { name: card.actor.name }) : null;
}

function controlOf(name: AmendableName, amendable: AmendableNumber & { label: string }): Control {
  const { min = -99, max = 99 } = amendable;
  const label = t(amendable.label);
  if (!amendable.level) return { kind: "number", name, label, min, max };
  const values = Array.from({ length: max - min + 1 }, (_, index) => min + index);
  const options = values.map((value) => ({ value, label: nameOf(amendable.level?.(value) ?? {}) }));
  return { kind: "choice", name, label, options };
}

function view(amender: Amender, card: Card, moved: AmendedNumbers): RollView {
  const dice = amender.dice?.(card, moved).filter(({ count }) => count > 0) ?? [];
  const controls = amendablesOf(amender, card).map(([name, amendable]) => controlOf(name, amendable));
  const unchanged = Object.keys(moved).length === 0;
  // Dice that are yet to be rolled stand in as ones, which is enough to learn whether the change is allowed.
  const ones = dice.flatMap(({ count }) => Array<number>(count).fill(1));
  const data = unchanged ? card.data : amender.amend(card, moved, ones);
  const lines = [{ label: word("before"), value: outcomeText(card) }];
  if (isRefusal(data) || unchanged) {
    return { controls, lines, dice, refusal: obstacle(card) ?? (isRefusal(data) ? data : refuse("unchanged")) };
  }
  const next = new Card(card.kind, { ...card.source, data }, card.header);
  const amended = amendmentOf(amender, card, data, moved);
  const dropped = followers(card, amended.kept).filter(
    (each) => !each.superseded && each.source.link?.mode !== "extend",
  );
  const titles = dropped.map((each) => each.kind.view(each).title).join(", ");
  return {
    controls,
    lines,
    dice,
    total: {
      label: word("after"),
      value: dice.length > 0 || amender.undecided?.(card.data, data) ? word("moreDice") : outcomeText(next),
    },
    notes: titles ? [t("QUINTE.core.amend.drops", { titles })] : [],
    refusal: obstacle(card) ?? undoObstacle(toReverse(card, amended).map(({ step }) => step)),
  };
}

/** Asks the GM for a roll's new numbers, and replaces its card. */
export async function amendCard(card: Card): Promise<void> {
  const amender = (await gameplayOf(card.scope)).gmTools?.amenders.find(({ kind }) => kind.type === card.kind.type);
  const amendables = amender ? amendablesOf(amender, card) : [];
  if (!amender || amendables.length === 0) return void notifyRefusal(refuse("noDials"));
  const made = await askRoll({
    scope: card.scope,
    title: `${word("title")} · ${card.kind.view(card).title}`,
    confirm: word("title"),
    ownAudience: true,
    initial: Object.fromEntries(amendables.map(([name, { value }]) => [name, value ?? 0])) as Values,
    input: (values) => movedBy(amender, card, values),
    view: (moved) => view(amender, card, moved),
  });
  if (!made) return;
  const moved = made.input;
  const judged = obstacle(card) ?? amender.amend(card, moved, made.dice.faces.flat());
  if (isRefusal(judged)) return void notifyRefusal(judged, card.scope);
  const { data, dice } = (await amender.finish?.(card, judged, made.dice)) ?? { data: judged, dice: made.dice };
  await replace(card, data, dice, amendmentOf(amender, card, data, moved));
}
