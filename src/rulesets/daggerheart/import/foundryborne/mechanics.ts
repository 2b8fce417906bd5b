// Decides what plays one feature, card or piece of gear: our table for the SRD's, else the peer's actions and effects.
import type { PeerDocument } from "../../../../core/import/peers/document.ts";
import type { PeerFields } from "../../../../core/import/peers/fields.ts";
import { TOKENS, type Ability, type Tokens } from "../../../../core/rules/abilities/ability.ts";
import type { EffectRecord } from "../../../../core/rules/effect.ts";
import { hash } from "../../../../core/rules/hash.ts";
import { conform } from "../../../../core/rules/schema.ts";
import { sum } from "../../../../core/rules/track.ts";
import { mechanicsFrom, type Mechanics, type Part } from "../mechanics/entry.ts";
import { mechanicsOf } from "../mechanics/index.ts";
import * as is from "../mechanics/words.ts";
import { readWording } from "../power/index.ts";
import { readAction } from "./actions.ts";
import { isScore, isTransferred, MOMENTS, outcomesOf, plainEffect, readEffect, type Reading } from "./effects.ts";
import { formulaOf } from "./formulas.ts";
import { readable, wordsOf, type Scope } from "./scope.ts";

/** Holds one rule of an item, with the actions and the effects that play it in the peer. */
export interface Rule {
  item: PeerDocument;
  name: string;
  /** As the peer stores it. */
  text: string;
  actions: readonly PeerFields[];
  effects: readonly EffectRecord[];
  /** Our mechanics, where the peer says which of the SRD's rules it is. */
  known?: Mechanics | null;
}

/** Holds what makes an item play here. */
export interface Play extends Mechanics {
  effects: EffectRecord[];
  /** The uses that are spent, by ability. */
  used: Record<string, number>;
  /** The armour slots that its effects give, and that are marked. */
  marks: number;
}

/** Joins what plays several rules of one item. An item has one supply of tokens, so the first counts. */
export function joined(plays: readonly Play[]): Play {
  return {
    abilities: plays.flatMap(({ abilities }) => abilities),
    effects: plays.flatMap(({ effects }) => effects),
    tokens: plays.find(({ tokens }) => tokens)?.tokens ?? null,
    used: Object.fromEntries(plays.flatMap(({ used }) => Object.entries(used))),
    marks: sum(plays.map(({ marks }) => marks)),
  };
}

/** Reads the tokens or dice that an item keeps. `known` is how our table keeps them. Only an actor's are counted. */
function tokensOf(scope: Scope, item: PeerDocument, known: Tokens | null): Tokens | null {
  const resource = item.at("resource");
  const type = resource.text("type");
  if (!type) return known;
  resource.ignore("icon", "dieFaces", "progression", "recovery");
  const sides = resource.text("dieFaces").slice(1);
  const max = type === "die" ? sides : (formulaOf(resource.peek("max"), item) ?? "");
  if (max || known) resource.ignore("max");
  const tokens =
    known ??
    conform(TOKENS, {
      max: max === "0" ? "" : max,
      full: type === "diceValue" || resource.text("progression") === "decreasing",
      per: resource.choice("recovery", MOMENTS) ?? "",
      sides: type === "diceValue" ? sides : "",
    });
  if (!scope.top.isActor) resource.ignore("value", "diceStates");
  if (!scope.top.isActor) return tokens;
  if (tokens.sides) {
    const unused = resource.records("diceStates").filter((die) => !die.bool("used"));
    resource.ignore("diceStates", "value");
    return { ...tokens, faces: unused.flatMap((die) => die.int("value") || []) };
  }
  // A count that starts from a score cannot be worked out here, and stays in the notes.
  const start = tokens.full && tokens.max ? Number(tokens.max) : 0;
  return Number.isNaN(start) ? tokens : { ...tokens, offset: (resource.int("value") ?? start) - start };
}

/** Gives the abilities of an effect that its item has of itself. One that is off becomes a switch. */
function abilitiesOf(reading: Reading): Part[] {
  const { effect, scores, abilities, tests, isOn } = reading;
  const named = is.all(is.named(effect.name), ...tests);
  if (!isOn) return [is.toggle(named, is.on("always", outcomesOf(reading)))];
  const boost = scores.length > 0 ? [is.always({ outcomes: [{ kind: "effect", changes: scores }] })] : [];
  return [...boost, ...abilities].map((each) => is.all(each, named));
}

/** Lists the numbers of a sheet that some abilities change for good. */
function scoresChangedBy(abilities: readonly Ability[]): string[] {
  const outcomes = abilities.flatMap(({ when, outcomes: own }) => (when === "always" ? own : []));
  return outcomes.flatMap(({ changes }) => changes.map(({ key }) => key)).filter(isScore);
}

/** Finds an SRD entry in our table. The SRD calls an adversary by a part of its name, where the peer has it whole. */
function fromTable(scope: Scope, { name, text }: Rule): Mechanics | null {
  const parts = scope.top.name.split(" ").slice(0, 6);
  const runs = text.includes("@name") ? parts.flatMap((part, at) => [part, parts.slice(at).join(" ")]) : [""];
  return runs.map((each) => mechanicsOf(name, wordsOf(readable(scope, text, each)))).find(Boolean) ?? null;
}

/** Reads the text of a character's rule that the peer only pays for, or leaves to the table. */
function fromWording(scope: Scope, { item, name, text, actions, effects }: Rule): Mechanics | null {
  const isPaidOnly = actions.every((each) => each.peek("type") === "effect");
  if (!isPaidOnly || effects.length > 0 || /^(adversary|environment|npc)$/.test(scope.top.type)) return null;
  const type = { weapon: "daggerheartWeapon", consumable: "daggerheartConsumable" }[item.type] ?? "";
  const power = readWording(wordsOf(readable(scope, text)), { name, type });
  return power.abilities.length > 0 && power.stretches.every((each) => each.is !== "unread") ? power : null;
}

/** Plays a rule with mechanics of our own. The peer's are dropped, or each bonus would count twice. */
function playKnown(scope: Scope, rule: Rule, known: Mechanics, marks: number): Play {
  const { item, actions, effects } = rule;
  const limited = known.abilities.filter(({ uses }) => uses);
  const spent = actions.filter((each) => each.peek("uses.max")).map((each) => each.int("uses.value") ?? 0);
  const isPaired = spent.length === limited.length;
  if (!isPaired && sum(spent) > 0) scope.top.warn("usesRestored", { name: rule.name });
  for (const fields of actions) fields.ignore("");
  item.effects.splice(0, Infinity, ...item.effects.filter((each) => !effects.some(({ id }) => id === each.id)));
  const used = limited.flatMap(({ id }, at) => (isPaired && spent[at] ? [[id, spent[at]] as const] : []));
  return { abilities: known.abilities, tokens: known.tokens, effects: [], used: Object.fromEntries(used), marks };
}

function playTheirs(scope: Scope, rule: Rule, own: readonly Reading[]): Play {
  const { item, name, actions, effects } = rule;
  const used: Play["used"] = {};
  const parts = actions.flatMap((fields) => {
    const action = { scope, item, effects, fields };
    const [part, id, label] = [readAction(action), hash(item.id, fields.key).slice(8), fields.text("name")];
    const spent = fields.int("uses.value");
    if (part?.uses && spent) used[id] = spent;
    const told = readable(scope, fields.text("description"));
    if (!part && !wordsOf(readable(scope, rule.text)).includes(wordsOf(told))) item.lose(label || name, told);
    return part
      ? { ...part, id, name: actions.length > 1 && label && label !== name ? `${name} (${label})` : name }
      : [];
  });
  // An effect whose every change went to the notes leaves nothing here.
  const doing = own.filter(
    ({ effect, scores, abilities, conditions }) =>
      scores.length + abilities.length + conditions.length > 0 || effect.changes.length === 0,
  );
  const lasting = doing.filter((each) => !plainEffect(each)).flatMap(abilitiesOf);
  return {
    ...mechanicsFrom(hash(item.id, name).slice(8), [...parts, ...lasting]),
    effects: doing.flatMap((each) => plainEffect(each) ?? []),
    used,
    marks: sum(own.map(({ marks }) => marks)),
  };
}

/** Gives what plays a rule. Our own mechanics stand in only if they change each number that the peer changes. */
export function playRule(scope: Scope, rule: Rule): Play {
  const { item, name, effects } = rule;
  const warned = scope.top.warnings.length;
  const own = effects.filter(isTransferred).map((effect) => readEffect(scope, item, effect));
  const theirs = own.flatMap(({ scores, isOn }) => (isOn ? scores.map(({ key }) => key) : [])).filter(isScore);
  const known = fromTable(scope, rule) ?? rule.known ?? fromWording(scope, rule);
  const ours = scoresChangedBy(known?.abilities ?? []);
  if (!known || theirs.some((key) => !ours.includes(key))) return playTheirs(scope, rule, own);
  // What was said of the peer's effects no longer holds.
  scope.top.warnings.length = warned;
  if (scope.top.isActor && ours.some((key) => !theirs.includes(key))) scope.top.warn("addsBonus", { name });
  return playKnown(scope, rule, known, sum(own.map(({ marks }) => marks)));
}

/** Gives what plays an item. `rules` are those that stand apart from its description, with their actions and effects. */
export function playItem(scope: Scope, item: PeerDocument, rules: readonly Rule[] = []): Play {
  const actions = item
    .records("actions")
    .filter(({ key }) => !rules.some((rule) => rule.actions.some((each) => each.key === key)));
  const effects = item.effects.filter((effect) => !rules.some((rule) => rule.effects.includes(effect)));
  const main = { item, name: item.name, text: item.text("description"), actions, effects };
  const play = joined([main, ...rules].map((rule) => playRule(scope, rule)));
  const tokens = tokensOf(scope, item, play.tokens);
  // A cost in tokens could never be paid on an item that keeps none.
  const isPaidInTokens = play.abilities.some(({ cost }) => cost.tokens);
  return { ...play, tokens: tokens ?? (isPaidInTokens ? conform(TOKENS, { full: false, per: "" }) : null) };
}
