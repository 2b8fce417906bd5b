// Converts the GM's actors, and reads what every actor has.
import { paragraphs } from "../../../../core/import/fields/html.ts";
import type { Converted, PeerDocument } from "../../../../core/import/peers/document.ts";
import type { EffectRecord } from "../../../../core/rules/effect.ts";
import type { Data } from "../../../../core/rules/paths.ts";
import { CONDITIONS } from "../../rules/harm.ts";
import { parse } from "../clauses.ts";
import { damageIn } from "../damage.ts";
import { passiveOf } from "../passives.ts";
import { plainEffect, readEffect } from "./effects.ts";
import { attackOf, loseParts, plainItemOf, type Made } from "./items.ts";
import { creditOf, describe, oneOf, readable, textsAt, titled, word, wordsOf, type Scope } from "./scope.ts";

const ROLES = "standard bruiser horde leader minion ranged skulk social solo support".split(" ");
const SIZES = ["tiny", "small", "medium", "large", "huge", "gargantuan"];
const TYPES = { physical: "physical", magical: "magic" };
/** What the peer's statuses say of a character who is down. */
const FATES = { dead: "dead", unconscious: "unconscious", defeated: "none", deathMove: "none" };

/** Holds an Experience. */
export interface Experience {
  id: string;
  name: string;
  value: number;
}

/** Reads an actor's Experiences, without what its levels add. */
export function experiencesOf(actor: PeerDocument): Experience[] {
  return actor.records("experiences").map((each) => {
    each.ignore("core");
    const [name, description] = [each.text("name"), each.text("description")];
    if (description) actor.lose(name, description);
    return { id: each.key, name, value: each.int("value") ?? 0 };
  });
}

/** Reads gold, in handfuls. Ten coins make one, and Quinte counts no fewer. */
export function moneyOf(scope: Scope, actor: PeerDocument): number {
  const count = (key: string): number => actor.int(`gold.${key}`) ?? 0;
  const coins = count("coins");
  if (coins % 10 !== 0) actor.lose(word(scope, "coins"), coins % 10);
  return 100 * count("chests") + 10 * count("bags") + count("handfuls") + count("handfulls") + Math.trunc(coins / 10);
}

/** Reads an actor's own effects. A status with no end becomes a condition, or a fate. */
export function statusOf(
  scope: Scope,
  actor: PeerDocument,
  isStressed: boolean,
): { conditions: Data; fate?: string; effects: EffectRecord[] } {
  const conditions: Data = {};
  let fate: string | undefined;
  const effects = [...actor.effects].flatMap((effect) => {
    const reading = readEffect(scope, actor, effect);
    const status = Object.entries(FATES).find(([id]) => !effect.disabled && effect.statuses.includes(id));
    if (status) fate = status[1];
    if (status ?? effect.foundry.type === "horde") return [];
    const isStatus = reading.conditions.length > 0 && effect.changes.length + reading.until.length === 0;
    // The peer sets Vulnerable when the Stress track fills, where Quinte derives it.
    for (const id of isStatus && reading.isOn ? reading.conditions : [])
      conditions[id] = id !== "vulnerable" || !isStressed;
    if (isStatus) return [];
    const plain = plainEffect(reading);
    if (!plain) actor.effects.splice(0, Infinity, ...actor.effects.filter(({ id }) => id !== effect.id), effect);
    return plain ?? [];
  });
  return { conditions: Object.fromEntries(CONDITIONS.map((id) => [id, conditions[id]])), fate, effects };
}

/** Reads an actor's resistances, and marks as read the peer's rules that are still at their default. */
export function defencesOf(actor: PeerDocument): { resistances: string[]; immunities: string[] } {
  actor.ignore("resources.*.isReversed");
  actor.ignoreDefaults({
    ...{ "rules.attack.damage.hpDamageMultiplier": 1, "rules.attack.damage.hpDamageTakenMultiplier": 1 },
    ...{ "rules.damageReduction.maxArmorMarked.value": 1, "rules.damageReduction.increasePerArmorMark": 1 },
    ...{ "rules.dualityRoll.defaultHopeDice": 12, "rules.dualityRoll.defaultFearDice": 12, criticalThreshold: 20 },
  });
  const having = (key: string): string[] =>
    Object.entries(TYPES).flatMap(([theirs, ours]) => (actor.bool(`resistance.${theirs}.${key}`) ? ours : []));
  return { resistances: having("resistance"), immunities: having("immunity") };
}

function itemsOf(scope: Scope, actor: PeerDocument): Made[] {
  return actor.items.flatMap((item) => plainItemOf(scope, item) ?? []);
}

/** Reads the numbers of "Minion (3)" and "Horde (1d4+1)". Quinte plays both by itself. */
function groupOf(scope: Scope, actor: PeerDocument): Data {
  const owned = actor.itemsOf("feature").flatMap((feature) => {
    if (!/^(minion|sbire|horde)\b/i.test(feature.name)) return [];
    const { owner } = passiveOf(feature.name, parse(wordsOf(readable(scope, feature.text("description"))))) ?? {};
    if (owner?.horde) feature.effects.length = 0;
    return Object.entries(owner ?? {}).filter(([key]) => key === "minion" || key === "horde");
  });
  return Object.fromEntries(owned);
}

function diceOf(given: unknown): Data | null {
  const { count, sides, bonus } = given as { count?: number | null; sides?: number; bonus?: number };
  return sides === undefined ? null : { count: count ?? 1, sides, bonus };
}

/** Converts an adversary. */
export function adversaryOf(given: Scope, actor: PeerDocument): Converted {
  const { attack, main, others, range, dice } = attackOf(given, actor);
  const role = oneOf(actor, "type", ROLES);
  const thinned = role === "horde" ? actor.text("typeData.hordeDamage") || (main?.other ?? "") : "";
  const lookups = { "system.attack.damageFormula": main?.formula ?? "", "system.attack.altDamageFormula": thinned };
  const scope = { ...given, lookups };
  const group = groupOf(scope, actor);
  const marks = (track: string): number | undefined => {
    const at = others.findIndex((each) => each.track === track && /^\d+$/.test(each.formula));
    return at < 0 ? undefined : Number(others.splice(at, 1)[0]?.formula);
  };
  const [stress, forcedSlots] = [marks("stress"), marks("armor")];
  loseParts(scope, actor, others);
  const [hitPoints, stressTrack] = ["hitPoints", "stress"].map((id) => ({
    value: actor.int(`resources.${id}.value`) ?? 0,
    max: actor.int(`resources.${id}.max`) ?? 0,
  }));
  const { conditions, effects } = statusOf(scope, actor, !!stressTrack?.max && stressTrack.value >= stressTrack.max);
  const [size, count] = [oneOf(actor, "size", SIZES), actor.int("typeData.hordeHP") ?? actor.int("hordeHp")];
  actor.ignore("typeData.type", "hordeHp");
  const facts = [
    role === "horde" && count ? word(scope, "hordeSize", { count }) : "",
    size && size !== "medium" ? scope.words.text(`QUINTE.daggerheart.import.peer.sizes.${size}`) : "",
  ];
  const system = {
    ...{
      tier: actor.int("tier"),
      role,
      difficulty: actor.int("difficulty"),
      hitPoints,
      stress: stressTrack,
      conditions,
    },
    ...defencesOf(actor),
    motives: wordsOf(readable(scope, actor.text("motivesAndTactics"))),
    // The peer stores 0 for a threshold that an adversary lacks.
    thresholds: Object.fromEntries(["major", "severe"].map((id) => [id, actor.int(`damageThresholds.${id}`) || null])),
    experiences: experiencesOf(actor),
    minion: group.minion,
    horde: diceOf(group.horde ?? damageIn(thinned) ?? {}),
    attack: {
      ...{ name: attack.text("name"), range, modifier: attack.int("roll.bonus"), stress, forcedSlots },
      damage: { ...dice, count: dice.count ?? undefined, direct: main?.direct },
    },
    notes: readable(scope, actor.text("description")) + paragraphs(facts.join("\n")) + creditOf(scope, actor),
    gmNotes: readable(scope, actor.text("notes")),
  };
  return actor.into("daggerheartAdversary", system, { items: itemsOf(scope, actor), effects });
}

/** Converts an NPC, who has a Difficulty at most, into a social adversary. */
export function npcOf(scope: Scope, actor: PeerDocument): Converted {
  actor.warn("npc");
  const system = {
    ...{ role: "social", difficulty: actor.int("difficulty"), hitPoints: { max: 0 }, stress: { max: 0 } },
    motives: wordsOf(readable(scope, actor.text("motives"))),
    notes: describe(scope, actor),
    gmNotes: readable(scope, actor.text("notes")),
  };
  return actor.into("daggerheartAdversary", system, { items: itemsOf(scope, actor) });
}

/** Converts an environment. The file names its adversaries only by their UUIDs. */
export function environmentOf(scope: Scope, actor: PeerDocument): Converted {
  const groups = actor.records("potentialAdversaries").map((group) => {
    const [label, uuids] = [group.text("label"), textsAt(group, "adversaries")];
    const names = uuids.flatMap((uuid) => scope.find(uuid)?.name ?? []).join(", ");
    const missing = uuids.filter((uuid) => !scope.find(uuid));
    if (missing.length > 0) actor.lose(word(scope, "potentialAdversaries"), missing.join(", "));
    return label && names ? `${label} (${names})` : label || names;
  });
  const system = {
    ...{ tier: actor.int("tier"), difficulty: actor.int("difficulty"), ...defencesOf(actor) },
    kind: oneOf(actor, "type", ["exploration", "social", "traversal", "event"]),
    summary: wordsOf(readable(scope, actor.text("description"))),
    impulses: wordsOf(readable(scope, actor.text("impulses"))),
    adversaries: groups.filter(Boolean).join(", "),
    notes: creditOf(scope, actor),
    gmNotes: readable(scope, actor.text("notes")),
  };
  return actor.into("daggerheartEnvironment", system, { items: itemsOf(scope, actor) });
}

/** Converts a party into a container, with its gold and its items. Its members become links. */
export function partyOf(scope: Scope, actor: PeerDocument): Converted {
  actor.ignore("tagTeam", "groupRoll");
  const links = textsAt(actor, "partyMembers").map((uuid) => {
    const name = scope.find(uuid)?.name.replace(/[{}<>&]/g, "");
    return `@UUID[${uuid.replace(/[^\w.-]/g, "")}]${name ? `{${name}}` : ""}`;
  });
  const members = links.length > 0 ? titled(word(scope, "partyMembers"), `<p>${links.join(", ")}</p>`) : "";
  const notes = describe(scope, actor) + readable(scope, actor.text("notes")) + members;
  const items = itemsOf(scope, actor).map((item) =>
    item.system.equipped ? { ...item, system: { ...item.system, equipped: false } } : item,
  );
  return actor.into("daggerheartContainer", { money: moneyOf(scope, actor), notes }, { items });
}
