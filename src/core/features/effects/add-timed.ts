// The short dialog that puts a modifier, a condition or a reminder on an actor for a while.
import { applyAll } from "../../cards/several.ts";
import { changeCard } from "../../cards/change-card.ts";
import { postCard } from "../../cards/post.ts";
import { signed, t } from "../../foundry/i18n.ts";
import { notifyRefusal } from "../../foundry/notify.ts";
import { ActorModel } from "../../models/actor.ts";
import { keyOf, type EffectKey } from "../../models/effects.ts";
import { modelAt } from "../../models/lookup.ts";
import { newDocumentId } from "../../models/records.ts";
import { changesOf, type Patch } from "../../rules/changes.ts";
import { newEffect, OWN_ITEM, type NewEffect } from "../../rules/effect.ts";
import { embeddedAt } from "../../rules/embedded.ts";
import { effectsIn } from "../../rules/expiry.ts";
import type { Moment } from "../../rules/moments.ts";
import { getAt, isList, same } from "../../rules/paths.ts";
import { isRefusal, refuse, type Refusal } from "../../rules/refusal.ts";
import { gmToolsFor, type GmTools, type TimedCondition } from "../../ruleset/gm-tools.ts";
import type { Control, Option } from "../../ui/controls.ts";
import { ask } from "../../ui/dialog.ts";
import { actorOptions, candidates, targetedActors } from "../../ui/targets.ts";
import { audienceFor } from "./moment.ts";
import { momentOptions } from "./words.ts";

interface Values {
  who: string;
  /** `note`, `score`, or the id of a timed condition. */
  what: string;
  score: string;
  by: number;
  name: string;
  until: Moment;
}

/** Holds the name of the effect that starts, and the prepared values that start it. */
interface Start {
  name: string;
  set: Patch;
}

const word = (key: string): string => t(`QUINTE.core.timers.${key}`);
const idOf = ({ path, word: listed = "" }: TimedCondition): string => `${path}:${listed}`;

function scoresOf({ effects }: ActorModel): EffectKey[] {
  return effects.keys.filter(({ path }) => {
    const target = effects.targetAt(path);
    return typeof target !== "string" && (target.kind === "int" || target.kind === "number");
  });
}

/** Adds an effect to the actor, or to one of its items. A second effect on the same thing only changes its duration. */
function starting(actor: ActorModel, given: Omit<NewEffect, "id">, { item = "", replaces = false } = {}): Patch {
  const made = newEffect({ ...given, id: newDocumentId() });
  const first = effectsIn(actor.state).find(
    (held) => held.item === item && held.effect.takes === made.takes && same(held.effect.changes, made.changes),
  );
  if (first && replaces) return { [`${first.path}.until`]: made.until, [`${first.path}.disabled`]: false };
  return { [`${item && `items#${item}.`}effects#${made.id}`]: made };
}

/** Imposes a flag or a word through the effect itself. Anything else is the actor's own, and goes when the effect ends. */
function startingCondition(actor: ActorModel, condition: TimedCondition, until: Moment[]): Patch {
  const { name, path, word: listed } = condition;
  const at = embeddedAt(path);
  if (at?.list === "items" && !at.rest)
    return starting(actor, { name, until, takes: OWN_ITEM }, { item: at.id, replaces: true });
  if (at && !at.rest) return { [`${path}.until`]: until, [`${path}.disabled`]: false };
  const stored = getAt(actor.stored, path);
  if (typeof stored !== "boolean" && !isList(stored))
    return starting(actor, { name, until, takes: path }, { replaces: true });
  const change = isList(stored) ? { value: listed } : { type: "override", value: true };
  const set = starting(actor, { name, until, changes: [{ key: keyOf({ path }), ...change }] }, { replaces: true });
  // A condition that is stored would outlast the effect, so the effect takes it over.
  if (!(isList(stored) ? stored.includes(listed) : stored)) return set;
  const now = getAt(actor.prepared, path);
  return { ...set, [path]: isList(now) && now.filter((each) => each !== listed) };
}

function started(actor: ActorModel, gmTools: GmTools, values: Values): Start | Refusal {
  const { what, by } = values;
  const [typed, until] = [values.name.trim(), [values.until]];
  if (what === "note") return typed ? { name: typed, set: starting(actor, { name: typed, until }) } : refuse("noName");
  if (what === "score") {
    const scores = scoresOf(actor);
    const score = scores.find(({ path }) => path === values.score) ?? scores[0];
    if (!score || by === 0) return refuse("noModifier");
    const text = `${score.label} ${signed(by)}`;
    const set = starting(actor, { name: typed || text, until, changes: [{ key: keyOf(score), value: by }] });
    return { name: typed ? `${typed} (${text})` : text, set };
  }
  const condition = gmTools.conditions(actor).find((each) => idOf(each) === what);
  return condition ? { name: condition.name, set: startingCondition(actor, condition, until) } : refuse("choiceGone");
}

function controlsFor(actor: ActorModel, gmTools: GmTools, { what }: Values): Control[] {
  const kinds: Option[] = [
    { value: "score", label: word("score") },
    ...gmTools.conditions(actor).map((each) => ({ value: idOf(each), label: each.name })),
    { value: "note", label: word("note") },
  ];
  const scores = scoresOf(actor).map(({ path, label }) => ({ value: path, label }));
  const modifier: Control[] = [
    { kind: "select", name: "score", label: word("which"), options: scores },
    { kind: "number", name: "by", label: word("by"), min: -99, max: 99 },
  ];
  const name: Control = { kind: "text", name: "name", label: t("QUINTE.core.sheet.name") };
  const moments = momentOptions(actor.scope);
  return [
    { kind: "choice", name: "what", label: word("what"), options: kinds },
    ...(what === "score" ? [...modifier, name] : what === "note" ? [name] : []),
    { kind: "choice", name: "until", label: word("when"), options: moments },
  ];
}

/** Asks for a timed effect and its bearer, and starts it with a card. */
export async function addTimedEffect(toolsByRuleset: ReadonlyMap<string, GmTools>): Promise<void> {
  const among = { of: ActorModel, owned: true };
  const offered = [...new Set([...targetedActors(among), ...candidates(among)])].filter((each) =>
    gmToolsFor(toolsByRuleset, each),
  );
  if (!offered[0]) return void notifyRefusal(refuse("nobody"));
  const read = (values: Values): [ActorModel, GmTools] | null => {
    const actor = modelAt(values.who, ActorModel);
    const gmTools = actor && gmToolsFor(toolsByRuleset, actor);
    return gmTools ? [actor, gmTools] : null;
  };
  const values = await ask<Values>({
    scope: "core",
    title: word("add"),
    initial: { who: offered[0].ref.uuid, what: "score", score: "", by: 1, name: "", until: "scene" },
    view(now) {
      const who: Control = { kind: "select", name: "who", label: word("who"), options: actorOptions(offered) };
      const found = read(now);
      if (!found) return { controls: [who], refusal: refuse("noTarget") };
      return { controls: [who, ...controlsFor(...found, now)], refusal: [started(...found, now)].find(isRefusal) };
    },
  });
  const found = values && read(values);
  if (!found) return;
  const [actor] = found;
  const made = started(...found, values);
  if (isRefusal(made)) return void notifyRefusal(made);
  const targets = [{ ...actor.ref, changes: changesOf(actor.prepared, made.set) }];
  const data = { label: `QUINTE.core.timers.until.${values.until}`, text: made.name, targets };
  await applyAll(await postCard(changeCard, { actor, data, mode: audienceFor(actor) }));
}
