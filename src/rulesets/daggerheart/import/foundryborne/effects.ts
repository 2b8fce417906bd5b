// Reads the peer's Active Effects: as ours where they are plain numbers, else as parts of an ability.
import type { PeerDocument } from "../../../../core/import/peers/document.ts";
import { dataOf, PeerFields } from "../../../../core/import/peers/fields.ts";
import { newEffect, type EffectChange, type EffectRecord } from "../../../../core/rules/effect.ts";
import type { Moment } from "../../../../core/rules/moments.ts";
import { getAt, isData } from "../../../../core/rules/paths.ts";
import { TRAITS } from "../../rules/equipment.ts";
import { CONDITIONS, type Condition } from "../../rules/harm.ts";
import type { Part } from "../mechanics/entry.ts";
import * as is from "../mechanics/words.ts";
import { bonusAt, limitsOf, placed, type Bonus, type Limits } from "./bonuses.ts";
import { formulaOf } from "./formulas.ts";
import { readable, type Scope } from "./scope.ts";

/** Our path for each of the peer's scores. */
const SCORES: Record<string, string> = {
  ...{ evasion: "evasion", proficiency: "proficiency", difficulty: "difficulty" },
  ...{ armorScore: "armorScore", "armorScore.max": "armorScore", "attack.roll.bonus": "attack.modifier" },
  ...Object.fromEntries(["major", "severe"].map((id) => [`damageThresholds.${id}`, `thresholds.${id}`])),
  ...Object.fromEntries(["hitPoints", "stress", "hope"].map((id) => [`resources.${id}.max`, `${id}.max`])),
  ...Object.fromEntries(TRAITS.map((id) => [`traits.${id}.value`, `traits.${id}`])),
};
const DEFENCE = /^resistance\.(physical|magical)\.(resistance|immunity|reduction)$/;
const TYPES = ["add", "multiply", "override", "upgrade", "downgrade"];
/** The moment that ends each of the peer's durations. */
export const MOMENTS: Record<string, Moment> = {
  ...{ act: "roll", scene: "scene", shortRest: "rest", longRest: "longRest", session: "session" },
};

/** Holds what an effect does, in our words. */
export interface Reading {
  effect: EffectRecord;
  /** Its changes to scores, with formulas for values. */
  scores: { key: string; type: string; value: string }[];
  /** The abilities that its bearer has while it lasts. */
  abilities: Part[];
  /** What must be true for it to count. */
  tests: Part[];
  conditions: Condition[];
  until: Moment[];
  /** The armour slots of its own that are marked. */
  marks: number;
  /** It counts now, where it belongs to an item or an actor. */
  isOn: boolean;
}

/** Tells whether an effect is its item's own, and not one that an action puts on a target. */
export function isTransferred({ foundry }: EffectRecord): boolean {
  return foundry.transfer !== false;
}

/** Tells whether a key is that of a number on the sheet. */
export function isScore(key: string): boolean {
  return Object.values(SCORES).includes(key.replace(/^system\./, ""));
}

/** Gives the range that an effect depends on, or "". */
function rangeOf({ foundry }: EffectRecord): string {
  const dependence = getAt(foundry, "system.rangeDependence");
  return isData(dependence) && dependence.enabled !== false ? String(dependence.range) : "";
}

class Reader {
  readonly scores: Reading["scores"] = [];
  readonly abilities: Part[] = [];
  readonly tests: Part[] = [];
  marks = 0;
  isPaired = false;
  readonly #effect: EffectRecord;
  readonly #item: PeerDocument;

  constructor(effect: EffectRecord, item: PeerDocument) {
    this.#effect = effect;
    this.#item = item;
  }

  #score(path: string, value: string, type = "add"): true {
    this.scores.push({ key: `system.${path}`, type, value });
    return true;
  }

  #always(...parts: Part[]): true {
    this.abilities.push(is.always(...parts));
    return true;
  }

  #armor(given: unknown): boolean {
    const { max, current, interaction, damageThresholds } = dataOf(given);
    const { major = 0, severe = 0 } = dataOf(damageThresholds);
    const [score, ...thresholds] = [max, major, severe].map((each) => formulaOf(each, this.#item));
    if (!score || !thresholds[0] || !thresholds[1]) return false;
    if (interaction === "active") this.tests.push(is.equipped("armor"));
    if (interaction === "inactive") this.tests.push(is.not(is.equipped("armor")));
    // In place of an armour, it adds the level once to Severe, where no armour adds it twice.
    const standsIn = interaction === "inactive" && isData(damageThresholds);
    if (score !== "0") this.#score("armorScore", score);
    if (thresholds[0] !== "0") this.#score("thresholds.major", thresholds[0]);
    if (thresholds[1] !== "0") this.#score("thresholds.severe", thresholds[1] + (standsIn ? " - level" : ""));
    this.marks += Number(current) || 0;
    return true;
  }

  #bonus(bonus: Bonus, amount: string, { key, value }: EffectChange): boolean {
    // A bonus to both types of damage is one bonus here, or damage of both types would get it twice.
    const twin = key.replace(/physical|magical/, (type) => (type === "physical" ? "magical" : "physical"));
    const isTwin = twin !== key && this.#effect.changes.some((each) => each.key === twin && each.value === value);
    if (isTwin && bonus.type === "magical") return true;
    const place = placed(isTwin ? { ...bonus, type: undefined } : bonus, amount, this.#item, rangeOf(this.#effect));
    this.isPaired ||= place === "paired";
    if (typeof place === "string") return this.#score(`bonuses.${place}`, amount);
    return !!place && this.abilities.push(place) > 0;
  }

  #rule(path: string, value: unknown): boolean {
    if (path === "advantageSources") return this.abilities.push(is.advantageOn(String(value))) > 0;
    if (path === "disadvantageSources")
      return this.abilities.push(is.before(is.judged(String(value)), is.adjust("disadvantage"))) > 0;
    if (value !== true && value !== 1) return false;
    if (path === "rules.burden.ignore") return this.#always(is.adjust("ignoreBurden"));
    const immune = CONDITIONS.find((each) => path === `rules.conditionImmunities.${each}`);
    if (immune) return this.#score(`conditions.${immune}`, "false", "override");
    const [, type, defence] = DEFENCE.exec(path) ?? [];
    if (!type || defence === "reduction") return false;
    return this.#score(defence === "immunity" ? "immunities" : "resistances", type === "magical" ? "magic" : type);
  }

  /** Reads one change. False if it has no meaning here. */
  read(change: EffectChange, limits: Limits): boolean {
    const { key, type, value } = change;
    if (type === "armor") return this.#armor(value);
    const path = key.replace(/^system\./, "");
    if (path === "" || this.#rule(path, value)) return true;
    // Each use of a stacking effect adds one, where Quinte renews it.
    const amount = formulaOf(typeof value === "string" ? value.replace("@stacks", "1") : value, this.#item);
    if (amount === undefined) return false;
    if (Object.hasOwn(SCORES, path)) return TYPES.includes(type) && this.#score(SCORES[path] ?? "", amount, type);
    if (type !== "add") return false;
    const bonus = bonusAt(path, limits);
    if (bonus) return this.#bonus(bonus, amount, change);
    const [, taken, defence] = DEFENCE.exec(path) ?? [];
    if (!taken || defence !== "reduction") return false;
    return this.#always(is.result(taken === "magical" ? "magic" : taken), is.adjust("reduction", amount));
  }
}

/** Reads an effect of `holder`. What has no meaning here is left among the holder's effects, and so goes to its notes. */
export function readEffect(scope: Scope, holder: PeerDocument, effect: EffectRecord): Reading {
  const reader = new Reader(effect, holder);
  const { conditionals, duration, stacking } = dataOf(effect.foundry.system);
  const limits = limitsOf(conditionals);
  const left = effect.changes.filter((change) => !limits || !reader.read(change, limits));
  const conditions = CONDITIONS.filter((id) =>
    effect.statuses.some((status) => status.length > 4 && id.startsWith(status)),
  );
  const description =
    readable(scope, effect.description) + readable(scope, new PeerFields(duration).text("description"));
  const at = holder.effects.indexOf(effect);
  if (at >= 0) holder.effects.splice(at, 1, ...(left.length > 0 ? [{ ...effect, description, changes: left }] : []));
  const { scores, abilities, tests, marks, isPaired } = reader;
  const details = { name: effect.name };
  if (rangeOf(effect) && !isPaired && scores.length + abilities.length > 0) scope.top.warn("byRange", details);
  if (isData(stacking)) scope.top.warn("stacks", details);
  const until = Object.entries(MOMENTS).flatMap(([type, moment]) => (type === getAt(duration, "type") ? moment : []));
  const isOn = isPaired || !effect.disabled;
  return { effect: { ...effect, description }, scores, abilities, tests, conditions, until, marks, isOn };
}

/** Gives an effect as one of ours, if it holds nothing but plain values. */
export function plainEffect({
  effect,
  scores,
  abilities,
  tests,
  conditions,
  until,
  isOn,
}: Reading): EffectRecord | null {
  const isPlain = scores.every(
    ({ key, value }) => /^-?\d+$/.test(value) || /resistances|immunities|conditions/.test(key),
  );
  if (!isPlain || abilities.length + tests.length > 0) return null;
  const { id, name, img, description } = effect;
  const imposed = conditions.map((each) => ({ key: `system.conditions.${each}`, type: "override", value: true }));
  return newEffect({ id, name, img, description, disabled: !isOn, changes: [...scores, ...imposed], until });
}

/** Gives the outcomes of an ability that leaves an effect on its owner. */
export function outcomesOf({ effect, scores, abilities, conditions, until }: Reading): Part {
  const isMark = scores.length + abilities.length + conditions.length === 0;
  const granted = abilities.map((each) => is.all(each, is.named(effect.name)));
  return is.until(
    until,
    { outcomes: conditions.map((what) => ({ kind: "condition", what })) },
    { outcomes: scores.length > 0 || isMark ? [{ kind: "effect", name: effect.name, changes: scores }] : [] },
    granted.length > 0 ? is.as(effect.name, is.grant(...granted)) : {},
  );
}
