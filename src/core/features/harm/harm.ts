// Damage and healing with no roll: a fall, a trap, a potion.
import { applyAll } from "../../cards/several.ts";
import { changeCard } from "../../cards/change-card.ts";
import { postCard } from "../../cards/post.ts";
import type { Line } from "../../cards/view.ts";
import { reasonFor, t } from "../../foundry/i18n.ts";
import { notifyRefusal } from "../../foundry/notify.ts";
import { ActorModel } from "../../models/actor.ts";
import { isOutOfSight } from "../../models/tokens.ts";
import { changesOf, type Change } from "../../rules/changes.ts";
import { isRefusal, refuse, type Refusal } from "../../rules/refusal.ts";
import { gmToolsFor, type GmTools, type Harm } from "../../ruleset/gm-tools.ts";
import { playedGmTools } from "../../ruleset/registry.ts";
import { uuidsOf, whoControl } from "../../ui/actor-control.ts";
import type { Control } from "../../ui/controls.ts";
import { ask, type DialogView } from "../../ui/dialog.ts";
import { candidates, targetedActors } from "../../ui/targets.ts";
import { describeAll, journalledAt } from "../../writes/journalled.ts";

interface Values {
  who: string[];
  heals: boolean;
  /** The label of the way chosen, where a ruleset has several. */
  way: string;
  amount: number;
  caption: string;
}

const word = (key: string): string => t(`QUINTE.core.harm.${key}`);

function waysOf(gmTools: GmTools | undefined, { heals }: Values): Harm[] {
  return gmTools?.harms.filter((harm) => (harm.heals ?? false) === heals) ?? [];
}

function changesFor(target: ActorModel, harm: Harm, amount: number): Change[] | Refusal | null {
  const plan = harm.plan(target.current, amount);
  return !plan || isRefusal(plan) ? plan : changesOf(target.current.prepared, plan.set);
}

function preview(target: ActorModel, harm: Harm, amount: number): Line {
  const [changes, journalled] = [changesFor(target, harm, amount), journalledAt(target.ref.uuid)];
  const label = target.ref.name;
  if (!changes || !journalled) return { label, value: word("rolled") };
  if (isRefusal(changes)) return { label, value: reasonFor(changes, target.scope) };
  return { label, value: describeAll(journalled, changes) || t("QUINTE.core.refused.nothing") };
}

async function deal(targets: ActorModel[], harm: Harm, { amount, caption }: Values): Promise<void> {
  const mode = targets.some(({ actor }) => !actor.hasPlayerOwner && isOutOfSight(actor)) ? "gm" : "public";
  const post = { caption: caption.trim(), mode } as const;
  const plain = [];
  for (const target of targets) {
    const own = harm.post?.(target.current, amount, { ...post, actor: target.current });
    const changes = own ? null : changesFor(target, harm, amount);
    if (own) await applyAll(await own);
    else if (isRefusal(changes)) notifyRefusal(changes, target.scope);
    else if (changes) plain.push({ ...target.ref, changes });
  }
  const data = { label: harm.label, text: String(amount), targets: plain };
  if (plain.length > 0) await applyAll(await postCard(changeCard, { ...post, actor: null, data }));
}

/** Asks the GM whom to harm or heal and by how much, then applies it. */
export async function dealHarm(): Promise<void> {
  const toolsByRuleset = await playedGmTools();
  const fits = (actor: ActorModel): boolean => !!gmToolsFor(toolsByRuleset, actor);
  const targeted = targetedActors({ of: ActorModel }).filter(fits);
  const offered = [...new Set([...candidates({ of: ActorModel }), ...targeted])].filter(fits);
  const read = (values: Values): { targets: ActorModel[]; ways: Harm[]; harm?: Harm } => {
    const targets = offered.filter(({ ref }) => values.who.includes(ref.uuid));
    const ways = waysOf(toolsByRuleset.get((targets[0] ?? offered[0])?.scope ?? ""), values);
    return { targets, ways, harm: ways.find(({ label }) => label === values.way) ?? ways[0] };
  };
  const view = (values: Values): DialogView => {
    const { targets, ways, harm } = read(values);
    const mixed = new Set(targets.map(({ scope }) => scope)).size > 1;
    const directions = [false, true].map((value) => ({ value, label: word(value ? "healing" : "damage") }));
    // The first way has the value that the dialog starts with, whichever ruleset it is.
    const options = ways.map(({ label }, index) => ({ value: index > 0 ? label : "", label: t(label) }));
    const way: Control[] = ways.length > 1 ? [{ kind: "select", name: "way", label: word("way"), options }] : [];
    return {
      controls: [
        whoControl(offered, word("who")),
        { kind: "choice", name: "heals", label: word("what"), options: directions },
        ...way,
        { kind: "number", name: "amount", label: word("amount"), min: 1, max: 999 },
        { kind: "text", name: "caption", label: word("cause") },
      ],
      lines: harm && !mixed ? targets.map((target) => preview(target, harm, values.amount)) : [],
      refusal: targets.length === 0 || !harm ? refuse("pickSomeone") : mixed ? refuse("mixedRulesets") : null,
    };
  };
  const values = await ask<Values>({
    scope: "core",
    title: word("title"),
    confirm: t("QUINTE.core.card.apply"),
    initial: { who: uuidsOf(targeted), heals: false, way: "", amount: 1, caption: "" },
    view,
  });
  const chosen = values && read(values);
  if (chosen?.harm && values) await deal(chosen.targets, chosen.harm, values);
}
