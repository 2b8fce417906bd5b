// Spells out a card's rows for a forum, whose readers cannot see them.
import type { Card } from "../../cards/card.ts";
import { stepsOf, type CardStep } from "../../cards/steps.ts";
import { isUnseen } from "../../cards/unseen.ts";
import { itemData } from "../../foundry/embedded.ts";
import { t } from "../../foundry/i18n.ts";
import { effectData } from "../../foundry/version.ts";
import { ActorModel } from "../../models/actor.ts";
import { modelAt } from "../../models/lookup.ts";
import { withChanges, type Change } from "../../rules/changes.ts";
import { inOrder, isApplied, type Entry } from "../../rules/journal.ts";
import type { Data } from "../../rules/paths.ts";
import { rulesetOf } from "../../ruleset/registry.ts";
import { describeAll, journalledAt } from "../../writes/journalled.ts";

const state = (key: string): string => t(`QUINTE.core.card.state.${key}`);

function backwards(changes: readonly Change[]): Change[] {
  return changes.map(([path, before, after]) => [path, after, before]);
}

/** Lists the statuses that an actor would have with other data. The copy of the actor is never stored. */
function statusesWith({ actor }: ActorModel, state: Data): string[] {
  const { items, effects, ...system } = state as ActorModel["state"];
  const owned = { items: items.map(itemData), effects: effects.map((effect) => effectData(effect)) };
  const data: object = { ...actor.toObject(), ...owned, system: structuredClone(system) };
  const copy: unknown = new Actor.implementation(data as Actor.CreateData).system;
  return copy instanceof ActorModel ? copy.statuses() : [];
}

/** Names the statuses that an entry gave its actor or took away, such as being knocked out. */
function statusNotes(uuid: string, entry: Entry): string[] {
  const [model, journalled] = [modelAt(uuid, ActorModel), journalledAt(uuid)];
  if (!model || !journalled) return [];
  // The journal is wound back, so that what happened later is not laid on this entry.
  const later = inOrder(journalled.journal.entries).filter(([, each]) => each.seq > entry.seq && isApplied(each));
  const then = later.reduceRight<Data>((data, [, { changes }]) => withChanges(data, backwards(changes)), model.state);
  const after = statusesWith(model, withChanges(then, entry.changes));
  const before = statusesWith(model, withChanges(then, backwards(entry.changes)));
  return (rulesetOf(model.actor.type)?.statuses ?? [])
    .filter(({ id }) => before.includes(id) !== after.includes(id))
    .map(({ id, name }) => t(`QUINTE.core.run.${after.includes(id) ? "statusOn" : "statusOff"}`, { status: t(name) }));
}

function appliedText(step: CardStep, entry: Entry): string[] {
  const journalled = journalledAt(step.target);
  const summary = journalled ? describeAll(journalled, entry.changes) : "";
  const mark = step.appliedByDeletedCard ? [state("earlier")] : summary ? [] : [state("applied")];
  return [summary || step.change.label, ...mark, ...statusNotes(step.target, entry)];
}

function rowText(step: CardStep): string[] {
  const { entry, change, owner } = step;
  if (entry && isApplied(entry) && (entry.card === step.card || !owner.superseded)) return appliedText(step, entry);
  if (step.undone) return [change.label, state("undone")];
  if (step.isNoOp || owner.superseded || change.previewHidden) return [];
  if (step.tooOld || !journalledAt(step.target)) return [change.label, t("QUINTE.core.run.unknown")];
  return [change.label, t("QUINTE.core.run.notApplied")];
}

/** Says what became of each of a card's changes. Call it inside `forAnyone`, so that no foe's number shows. */
export function changeNotes(card: Card): string[] {
  return stepsOf(card)
    .flatMap((step) => [step, ...step.owedParts()])
    .filter(({ target }) => !isUnseen(card.source, target))
    .flatMap((step) => {
      const text = rowText(step).join(" · ");
      const { name } = step.change.target;
      return text ? [text.startsWith(name) ? text : `${name} · ${text}`] : [];
    });
}
