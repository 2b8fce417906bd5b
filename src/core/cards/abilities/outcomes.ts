// The rows and buttons by which the abilities on a card land.
import { t } from "../../foundry/i18n.ts";
import type { Plan } from "../../journal/ports.ts";
import { ActorModel } from "../../models/actor.ts";
import { actorAt, ownedBy, type Ref } from "../../models/lookup.ts";
import type { Played } from "../../models/played.ts";
import { placing } from "../../models/scene.ts";
import { lastingEffect, switchEffectId } from "../../rules/abilities/effects.ts";
import { totalOf, type Landing } from "../../rules/abilities/play.ts";
import { withTokens } from "../../rules/abilities/supply.ts";
import { wordIn, type ConditionWord } from "../../rules/abilities/words.ts";
import type { Patch } from "../../rules/changes.ts";
import { hash } from "../../rules/hash.ts";
import { getAt, isList, type Data } from "../../rules/paths.ts";
import { refuse, type Refusal } from "../../rules/refusal.ts";
import type { Card } from "../card.ts";
import { onActor, onScene, type CardChange } from "../change.ts";
import type { Offer } from "../offer.ts";
import { abilityCosts } from "./costs.ts";
import { reachOf, situationOf } from "./reach.ts";
import { abilityRulesOf, type AbilityRules, type Reached } from "./rules.ts";
import type { CardSituation } from "../situation.ts";
import { landingText } from "./words.ts";

type Row = Pick<CardChange, "step" | "label" | "target" | "applies">;

/** Holds one outcome on a card. `id` is the same at each use, so that a second one renews an effect and does not stack. */
interface Placed {
  played: Played;
  index: number;
  landing: Landing;
  step: string;
  id: string;
}

function placedOn(card: Card): Placed[] {
  return card.abilities.flatMap((played, index) =>
    played.landings.map((landing, at) => {
      const id = hash(played.owner.uuid, played.key, String(at));
      return { played, index, landing, step: `ability${index}-${at}`, id };
    }),
  );
}

function conditionValues(state: Data, { path, word }: ConditionWord, on: boolean): Patch | Refusal {
  const value = getAt(state, path);
  if (value === undefined) return refuse("nothing");
  const others = isList(value) ? value.filter((each) => each !== word) : [];
  return { [path]: word ? (on ? [...new Set([...(isList(value) ? value : []), word])] : others) : on };
}

function originOf({ owner, item }: Played): string {
  return item ? `${owner.uuid}.Item.${item}` : owner.uuid;
}

function effectValues(actor: ActorModel, { played, landing, id }: Placed): Patch | Refusal {
  const { item = "", key, name, owner, switches } = played;
  const holder = actor.ref.uuid === owner.uuid ? actor.itemAt(item) : null;
  const identity = { name: landing.name ?? name, origin: originOf(played) };
  if (!switches || landing.to !== "self")
    return { [`effects#${id}`]: lastingEffect(landing.lasting ?? {}, { ...identity, id }) };
  if (!holder) return refuse("abilityGone", { name });
  const ability = key.replace(`${item}-`, "");
  const own = switchEffectId(ability, played.landings.indexOf(landing));
  const effect = lastingEffect(landing.lasting ?? {}, {
    ...identity,
    id: own,
    origin: "",
    ability,
    img: holder.item.img ?? undefined,
  });
  return { [`${holder.path()}.effects#${own}`]: effect };
}

function tokenValues(actor: ActorModel, { played: { item = "", name }, landing }: Placed): Patch | Refusal {
  const holder = actor.itemAt(item);
  if (!holder?.tokens) return refuse("noTokens", { name });
  const values = withTokens(holder.tokens, actor.abilities.scores, totalOf(landing), landing.faces);
  return Object.fromEntries(Object.entries(values).map(([within, value]) => [holder.path(within), value]));
}

function planOwn(actor: ActorModel, placed: Placed, { conditions }: AbilityRules): Plan | Refusal {
  const { kind, what, lasting } = placed.landing;
  const condition = lasting ? undefined : wordIn(conditions, what);
  const set =
    kind === "tokens"
      ? tokenValues(actor, placed)
      : condition
        ? conditionValues(actor.prepared, condition, kind === "condition")
        : effectValues(actor, placed);
  if (typeof set.refused === "string") return set as Refusal;
  // A condition with no end must outlast any effect that imposes it now.
  const stored = condition && kind === "condition" ? conditionValues(actor.state, condition, true) : {};
  return { set: set as Patch, stored: stored as Patch };
}

function reachedBy(card: Card, { played, landing }: Placed): Reached {
  const { name = played.name, amount = { value: 0, dice: [] }, options = [], lasting = {} } = landing;
  return { card, name, origin: originOf(played), value: totalOf(landing), amount, options, lasting };
}

/** Places a summoned actor's tokens. A GM must click, unless whoever summons it owns it. */
function summoning(card: Card, { played, landing }: Placed, row: Row): CardChange | undefined {
  const { scene, owner } = played;
  const actor = { uuid: landing.what, name: landing.name ?? played.name };
  const token = landing.lasting && { flags: { quinte: { lasting: landing.lasting } } };
  const asked = { key: card.key(row.step, owner.uuid), actor, count: totalOf(landing), beside: owner.uuid, token };
  const { author } = card.header;
  // A compendium's actor has no owner here, so a GM is asked for by role.
  const isOwn = !!game.users.get(author)?.isGM || ownedBy(actorAt(actor.uuid), author);
  const rights = isOwn ? {} : ({ by: "gm", applies: "click" } as const);
  return scene && onScene({ ...row, ...rights, target: scene, plan: (at) => placing(at, asked) });
}

function changeOf(card: Card, placed: Placed, row: Row, rules: AbilityRules): CardChange | undefined {
  const { kind, what, lasting } = placed.landing;
  if (kind === "impact")
    return wordIn(rules.impacts, what)?.change?.({ ...reachedBy(card, placed), id: placed.id }, row);
  if (kind === "summon") return summoning(card, placed, row);
  if (kind === "adjust" && !lasting) return undefined;
  return onActor(ActorModel, { ...row, plan: (actor) => planOwn(actor, placed, rules) });
}

function rowsOf(card: Card, situation: CardSituation, placed: Placed, rules: AbilityRules): CardChange[] {
  const { played, index, landing, step } = placed;
  // An extension shares its roll's keys, so it lists only what reaches its new targets.
  if (card.source.link?.mode === "extend" && landing.to !== "targets") return [];
  return reachOf(card, situation, index, played, landing).flatMap(({ target, holds, hidden }) => {
    // A row that has been applied stays, so that it can be undone.
    if (!holds && !card.applied(step, (landing.kind === "summon" ? (played.scene ?? target) : target).uuid)) return [];
    if (hidden && !game.user.isGM) return [];
    const own = target.uuid === card.actor.uuid && (situation.success !== null || landing.on === "always");
    const label = landingText(card.scope, landing, played.name);
    const change = changeOf(card, placed, { step, label, target, applies: own ? "roll" : "click" }, rules);
    return change ? { ...change, ...(hidden && { by: "gm" as const }) } : [];
  });
}

/** Lists the changes that the abilities on a card add to it: their cost, then their outcomes. */
export function abilityChanges(card: Card): CardChange[] {
  const rules = card.source.abilities?.length ? abilityRulesOf(card.scope) : undefined;
  if (!rules) return [];
  const situation = situationOf(card);
  return [
    ...abilityCosts(card.scope, card.actor.uuid, card.abilities),
    ...placedOn(card).flatMap((placed) => rowsOf(card, situation, placed, rules)),
  ];
}

/** Lists the rows by which the abilities on a card deal damage. */
export function abilityHarms(card: Card, situation: CardSituation): { step: string; target: Ref }[] {
  const impacts = abilityRulesOf(card.scope)?.impacts ?? {};
  return placedOn(card).flatMap(({ played, index, landing, step }) => {
    const impact = landing.kind === "impact" ? wordIn(impacts, landing.what) : undefined;
    const reached = impact?.harms && impact.change ? reachOf(card, situation, index, played, landing) : [];
    return reached.filter(({ holds, hidden }) => holds && !hidden).map(({ target }) => ({ step, target }));
  });
}

/** Lists the buttons of the impacts that a ruleset plays on a card of its own. */
export function impactOffers(card: Card, situation: CardSituation): Offer[] {
  const impacts = abilityRulesOf(card.scope)?.impacts ?? {};
  return placedOn(card).flatMap((placed): Offer[] => {
    const { played, index, landing } = placed;
    const impact = landing.kind === "impact" ? wordIn(impacts, landing.what) : undefined;
    if (impact?.follows)
      return reachOf(card, situation, index, played, landing).flatMap(
        ({ target }) => impact.follows?.(card, placed.step, target) ?? [],
      );
    if (!impact?.offer) return [];
    const callFor = impact.offer.bind(impact, reachedBy(card, placed));
    const all = reachOf(card, situation, index, played, landing);
    const reached = all.filter(({ holds, hidden }) => holds && (!hidden || game.user.isGM)).map(({ target }) => target);
    // Targets resist one at a time, so each has a button of its own.
    const groups = played.resist ? reached.map((target) => [target]) : reached.length > 0 ? [reached] : [];
    return groups.map((targets) => {
      const step = played.resist ? `${placed.step}-${hash(targets[0]?.uuid ?? "")}` : placed.step;
      const label = t("QUINTE.core.abilities.play", { text: landingText(card.scope, landing, played.name) });
      const hint = targets.map(({ name }) => name).join(", ");
      return { step, label, hint, by: played.owner, ...callFor(targets, step) };
    });
  });
}
