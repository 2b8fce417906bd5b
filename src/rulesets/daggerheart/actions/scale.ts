// Brings an adversary or an environment to another tier, in place or as a copy.
import type { Line } from "../../../core/cards/view.ts";
import { signed, t } from "../../../core/foundry/i18n.ts";
import { copyOf } from "../../../core/models/library.ts";
import type { Ability } from "../../../core/rules/abilities/ability.ts";
import type { Patch } from "../../../core/rules/changes.ts";
import { getAt, same, withValues, type Data } from "../../../core/rules/paths.ts";
import { refuse } from "../../../core/rules/refusal.ts";
import type { Control } from "../../../core/ui/controls.ts";
import { ask } from "../../../core/ui/dialog.ts";
import { commitAll } from "../../../core/ui/editing.ts";
import { DaggerheartAdversary } from "../models/adversary.ts";
import type { DaggerheartEnvironment } from "../models/environment.ts";
import { formula } from "../models/strike.ts";
import {
  scaledAbility,
  scaledAdversary,
  shifted,
  TIERS,
  type AdversaryNumbers,
  type Scaling,
} from "../rules/scaling.ts";

type Scalable = DaggerheartAdversary | DaggerheartEnvironment;

/** The new stored values: the actor's own by path, and each feature's abilities by its id. */
interface Scaled {
  own: Patch;
  abilities: Map<string, Ability[]>;
}

const word = (key: string, details?: Record<string, string | number>): string =>
  t(`QUINTE.daggerheart.scaling.${key}`, details);

function scaledTo(actor: Scalable, to: number): Scaled {
  // Effects are in the model's numbers, and must not reach the stored ones.
  const stored = actor.stored as Data & AdversaryNumbers & { difficulty: number };
  const isAdversary = actor instanceof DaggerheartAdversary;
  const scaling: Scaling = { of: isAdversary ? "adversary" : "environment", from: actor.tier, to };
  const own: Patch = { tier: to, difficulty: shifted("difficulty", stored.difficulty, scaling) };
  if (isAdversary) {
    const { thresholds, minion, horde, attack } = scaledAdversary(stored, scaling);
    Object.assign(own, {
      ...{ "thresholds.major": thresholds.major, "thresholds.severe": thresholds.severe, minion, horde },
      "attack.modifier": attack.modifier,
      "attack.damage.count": attack.damage.count,
      "attack.damage.bonus": attack.damage.bonus,
    });
  }
  const changed = actor.parts.flatMap(({ id, abilities }) => {
    const scaled = abilities.map((each) => scaledAbility(each, scaling));
    return to === actor.tier || same(scaled, abilities) ? [] : [[id, scaled] as const];
  });
  return { own, abilities: new Map(changed) };
}

function numbersOf(data: Data): Record<string, string> {
  const { attack, thresholds, horde, minion, difficulty } = data as Partial<AdversaryNumbers> & { difficulty?: number };
  return {
    difficulty: String(difficulty ?? ""),
    thresholds: [thresholds?.major ?? [], thresholds?.severe ?? []].flat().join(" / "),
    modifier: attack ? signed(attack.modifier) : "",
    damage: attack ? formula(attack.damage) : "",
    horde: horde ? formula(horde) : "",
    minion: String(minion ?? ""),
  };
}

function abilityNumbers(abilities: readonly Ability[]): string {
  const numbers = abilities.flatMap(({ outcomes, resist }) => [
    ...outcomes.filter(({ kind, what }) => kind === "impact" && what === "damage").map(({ amount }) => amount),
    ...(resist?.difficulty ? [`${word("numbers.difficulty")} ${resist.difficulty}`] : []),
  ]);
  return numbers.join(", ");
}

function linesOf(actor: Scalable, { own, abilities }: Scaled): Line[] {
  const after = numbersOf(withValues(actor.stored, own));
  const line = (label: string, from: string, to = from): Line => ({
    label,
    value: from === to ? from : `${from} → ${to}`,
  });
  return [
    ...Object.entries(numbersOf(actor.stored)).flatMap(([id, from]) =>
      from ? line(word(`numbers.${id}`), from, after[id]) : [],
    ),
    ...actor.parts.flatMap(({ id, localName, abilities: before }) => {
      const scaled = abilities.get(id);
      return scaled ? line(localName, abilityNumbers(before), abilityNumbers(scaled)) : [];
    }),
  ];
}

/** Makes a copy in the world at another tier. It forgets its compendium entry, so that it never stands in for that. */
async function scaledCopy(actor: Scalable, tier: number): Promise<Actor.Implementation | undefined> {
  const { own, abilities } = scaledTo(actor, tier);
  const { _id, _stats, ...copy } = copyOf(actor.actor);
  const items = (copy.items as Data[]).map((item) => {
    const scaled = abilities.get(String(getAt(item, "_id")));
    return scaled ? withValues(item, { "system.abilities": scaled }) : item;
  });
  const name = word("copyName", { name: actor.actor.name, tier });
  const data: object = { ...copy, name, items, system: withValues(actor.stored, own) };
  return Actor.implementation.create(structuredClone(data) as Actor.CreateData);
}

/**
 * Asks for a tier and shows what it changes. Gives the copy, if one was made: a compendium's actor is always copied, and
 * a token's never.
 */
export async function askScaling(
  actor: Scalable,
  { tier = Math.min(actor.tier + 1, TIERS.length), copy = false } = {},
): Promise<Actor.Implementation | undefined> {
  const mustCopy = !!actor.actor.pack;
  const mayCopy = !mustCopy && !actor.actor.isToken && game.user.isGM;
  const options = TIERS.map((value) => ({ value, label: String(value) }));
  const controls: Control[] = [
    { kind: "choice", name: "tier", label: t("QUINTE.daggerheart.fields.tier"), options },
    ...(mayCopy ? [{ kind: "toggle", name: "copy", label: word("copy") } as const] : []),
  ];
  const now = (): Scalable => (mustCopy ? actor : actor.current);
  const made = await ask({
    scope: "daggerheart",
    title: `${actor.actor.name} · ${word("title")}`,
    needs: mustCopy ? [] : [actor.ref],
    initial: { tier, copy: mustCopy || (mayCopy && copy) },
    view: (values) => ({
      controls,
      lines: linesOf(now(), scaledTo(now(), values.tier)),
      notes: [word("text"), ...(values.copy ? [word("copied")] : [])],
      refusal: values.tier === now().tier ? refuse("sameTier", { tier: values.tier }) : null,
    }),
  });
  if (!made) return undefined;
  if (made.copy) return scaledCopy(now(), made.tier);
  const { own, abilities } = scaledTo(now(), made.tier);
  const features = [...abilities].map(([id, scaled]) => [`items#${id}.system.abilities`, scaled] as const);
  await commitAll(now(), { ...own, ...Object.fromEntries(features) });
  return undefined;
}

/** Tells whether this user may scale an actor. A GM may copy one from any compendium, locked or not. */
export function mayScale({ actor }: Scalable): boolean {
  return actor.pack ? game.user.isGM : actor.isOwner;
}

/** Scales an actor from its sheet, and opens the copy if one was made. */
export async function scaleFromSheet(actor: Scalable): Promise<void> {
  if (!mayScale(actor)) return;
  const sheet: unknown = (await askScaling(actor))?.sheet;
  if (sheet instanceof foundry.applications.api.ApplicationV2) await sheet.render({ force: true });
}
