// Damage and healing with no roll: a fall, a trap, a potion.
import type { Control } from "../apps/controls.ts";
import { ask, type DialogView } from "../apps/dialog.ts";
import { uuidsOf, whoControl } from "../apps/who.ts";
import { postCard } from "../cards/post.ts";
import type { Line } from "../cards/view.ts";
import { describeAll, ledgerAt } from "../foundry/ledgers.ts";
import { aimedAt, candidates } from "../foundry/targets.ts";
import { reasonFor, t, tellRefusal } from "../foundry/words.ts";
import { ActorModel } from "../models/actor.ts";
import { changesOf, type Change } from "../rules/changes.ts";
import { isRefusal, refuse, type Refusal } from "../rules/refusal.ts";
import { changeCard } from "./cards.ts";
import type { Harm, Referee } from "./contract.ts";
import { landAll, playedReferees, refereeFor } from "./load.ts";

interface Values {
  who: string[];
  heals: boolean;
  /** The label of the way chosen, where a ruleset has several. */
  way: string;
  amount: number;
  caption: string;
}

const word = (key: string): string => t(`QUINTE.core.harm.${key}`);

function waysOf(referee: Referee | undefined, { heals }: Values): Harm[] {
  return referee?.harms.filter((harm) => (harm.heals ?? false) === heals) ?? [];
}

function changesFor(target: ActorModel, harm: Harm, amount: number): Change[] | Refusal | null {
  const plan = harm.plan(target.current, amount);
  return !plan || isRefusal(plan) ? plan : changesOf(target.current.stored, plan.set);
}

function preview(target: ActorModel, harm: Harm, amount: number): Line {
  const [changes, ledger] = [changesFor(target, harm, amount), ledgerAt(target.ref.uuid)];
  const label = target.ref.name;
  if (!changes || !ledger) return { label, value: word("rolled") };
  if (isRefusal(changes)) return { label, value: reasonFor(changes, target.scope) };
  return { label, value: describeAll(ledger, changes) || t("QUINTE.core.refused.nothing") };
}

async function deal(targets: ActorModel[], harm: Harm, { amount, caption }: Values): Promise<void> {
  const mode = targets.some(({ actor }) => actor.token?.hidden) ? "gm" : "public";
  const post = { caption: caption.trim(), mode } as const;
  const plain = [];
  for (const target of targets) {
    const own = harm.post?.(target.current, amount, { ...post, actor: target.current });
    const changes = own ? null : changesFor(target, harm, amount);
    if (own) await landAll(await own);
    else if (isRefusal(changes)) tellRefusal(changes, target.scope);
    else if (changes) plain.push({ ...target.ref, changes });
  }
  const data = { label: harm.label, text: String(amount), targets: plain };
  if (plain.length > 0) await landAll(await postCard(changeCard, { ...post, actor: null, data }));
}

export async function dealHarm(): Promise<void> {
  const referees = await playedReferees();
  const fits = (actor: ActorModel): boolean => !!refereeFor(referees, actor);
  const aimed = aimedAt({ of: ActorModel }).filter(fits);
  const offered = [...new Set([...candidates({ of: ActorModel }), ...aimed])].filter(fits);
  const read = (values: Values): { targets: ActorModel[]; ways: Harm[]; harm?: Harm } => {
    const targets = offered.filter(({ ref }) => values.who.includes(ref.uuid));
    const ways = waysOf(referees.get((targets[0] ?? offered[0])?.scope ?? ""), values);
    return { targets, ways, harm: ways.find(({ label }) => label === values.way) ?? ways[0] };
  };
  const view = (values: Values): DialogView => {
    const { targets, ways, harm } = read(values);
    const mixed = new Set(targets.map(({ scope }) => scope)).size > 1;
    const natures = [false, true].map((value) => ({ value, label: word(value ? "healing" : "damage") }));
    // The first way has the value that the dialog starts with, whichever ruleset it is.
    const options = ways.map(({ label }, index) => ({ value: index > 0 ? label : "", label: t(label) }));
    const way: Control[] = ways.length > 1 ? [{ kind: "select", name: "way", label: word("way"), options }] : [];
    return {
      controls: [
        whoControl(offered, word("who")),
        { kind: "choice", name: "heals", label: word("what"), options: natures },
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
    initial: { who: uuidsOf(aimed), heals: false, way: "", amount: 1, caption: "" },
    view,
  });
  const chosen = values && read(values);
  if (chosen?.harm && values) await deal(chosen.targets, chosen.harm, values);
}
