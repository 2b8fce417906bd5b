// The rows by which abilities are paid for.
import { t } from "../../foundry/i18n.ts";
import type { Plan } from "../../journal/ports.ts";
import { ActorModel } from "../../models/actor.ts";
import type { Ref } from "../../models/lookup.ts";
import type { Played } from "../../models/played.ts";
import { ITEM_TRACKS, type Cost } from "../../rules/abilities/ability.ts";
import { isFree } from "../../rules/abilities/play.ts";
import { spend } from "../../rules/abilities/supply.ts";
import { wordIn } from "../../rules/abilities/words.ts";
import type { Patch } from "../../rules/changes.ts";
import { endEffects } from "../../rules/expiry.ts";
import { isRefusal, refuse, type Refusal } from "../../rules/refusal.ts";
import { onActor, type CardChange } from "../change.ts";
import { cannotPay } from "../cost.ts";
import { abilityRulesOf, type AbilityRules } from "./rules.ts";

/** Adds up what some uses cost in the ruleset's tracks. */
export function totalCost(plays: readonly Played[]): Cost {
  const total: Record<string, number> = {};
  for (const [track, amount] of plays.flatMap(({ cost = {} }) => Object.entries(cost)))
    if (!ITEM_TRACKS.some((each) => each === track)) total[track] = (total[track] ?? 0) + amount;
  return total;
}

/** Plans what the uses take from their items and effects. Each sees what those before it took from the same item. */
function planSupplies(actor: ActorModel, plays: readonly Played[]): Patch | Refusal {
  const set: Patch = {};
  const { abilities } = actor;
  for (const each of plays) {
    const held = abilities.at(each.key);
    if (!held) return refuse("abilityGone", { name: each.name });
    if (!each.counts && !ITEM_TRACKS.some((id) => each.cost?.[id])) continue;
    const path = (within: string): string => `items#${held.item}.system.${within}`;
    const now = <T>(within: string, stored: T): T => (set[path(within)] as T | undefined) ?? stored;
    const { tokens: kept, quantity } = held;
    const tokens = kept && {
      ...kept,
      offset: now("tokens.offset", kept.offset),
      faces: now("tokens.faces", kept.faces),
    };
    const spent = spend({ ...held, tokens, quantity: now("quantity", quantity) }, each, abilities.scores);
    if (isRefusal(spent)) return spent;
    for (const [within, value] of Object.entries(spent)) set[path(within)] = value;
  }
  // An actor's state is slow to build, and a sheet plans the cost of each of its rows.
  const ended = plays.flatMap(({ ends }) => ends ?? []);
  return ended.length > 0 ? { ...set, ...endEffects(actor.state, ended) } : set;
}

function planCost(actor: ActorModel, plays: readonly Played[], { tracks }: AbilityRules): Plan | Refusal {
  const plans = Object.entries(totalCost(plays)).map(([id, amount]) => {
    const track = wordIn(tracks, id);
    if (!track) return refuse("unknownTrack", { word: id });
    return "pay" in track ? track.pay(actor, amount) : { set: {} };
  });
  const supplies = planSupplies(actor, plays);
  if (isRefusal(supplies)) return supplies;
  return plans.find(isRefusal) ?? { set: (plans as Plan[]).reduce((set, plan) => ({ ...set, ...plan.set }), supplies) };
}

function costOf(owner: Ref, plays: readonly Played[], rules: AbilityRules): CardChange[] {
  const label = t("QUINTE.core.abilities.cost");
  const total = Object.entries(totalCost(plays));
  const shared = total.flatMap(([id, amount]) => {
    const track = wordIn(rules.tracks, id);
    return track && "shared" in track ? track.shared(owner, amount, { step: `spend-${id}`, label }) : [];
  });
  const onItem = plays.some(({ counts, ends, cost = {} }) => !!(counts ?? ends) || ITEM_TRACKS.some((id) => cost[id]));
  const own = onActor(ActorModel, {
    step: "spend",
    label,
    target: owner,
    // The pools are paid after the actor, who must not pay for what they then refuse.
    plan: (actor) => cannotPay(shared) ?? planCost(actor, plays, rules),
  });
  const onActorTrack = total.some(([id]) => !("shared" in (wordIn(rules.tracks, id) ?? {})));
  const [lead, ...parts] = onItem || onActorTrack ? [own, ...shared] : shared;
  return lead ? [{ ...lead, parts: [...(lead.parts ?? []), ...parts], applies: "cost", stays: true }] : [];
}

/**
 * Lists the changes that pay for some uses: one for all that `actor` spends. What a target's own ability spends waits for
 * its owner's click.
 */
export function abilityCosts(scope: string, actor: string, plays: readonly Played[]): CardChange[] {
  const rules = abilityRulesOf(scope);
  const due = plays.filter((each) => !each.carried && !isFree(each));
  if (!rules) return [];
  return [...new Map(due.map(({ owner }) => [owner.uuid, owner])).values()].flatMap((owner) => {
    const costs = costOf(
      owner,
      due.filter((each) => each.owner.uuid === owner.uuid),
      rules,
    );
    return owner.uuid === actor ? costs : costs.map((cost): CardChange => ({ ...cost, applies: "click" }));
  });
}
