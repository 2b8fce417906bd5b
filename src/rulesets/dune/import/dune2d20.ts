// Converts the actors and items of the Foundry system dune2d20.
import { textOf } from "../../../core/import/fields/html.ts";
import type { Lexicon } from "../../../core/import/lexicon.ts";
import { nameKey } from "../../../core/import/names.ts";
import type { Converted, PeerDocument } from "../../../core/import/peers/document.ts";
import { safeHtml } from "../../../core/import/peers/markup.ts";
import type { Peer, PeerContext } from "../../../core/import/peers/peer.ts";
import type { Data } from "../../../core/rules/paths.ts";
import { clamp } from "../../../core/rules/track.ts";
import { DRIVES, SKILLS } from "../rules/character.ts";
import { sceneEffect } from "../rules/temporary.ts";

const ROLES = [
  "ruler",
  "consort",
  "heir",
  "advisor",
  "chiefPhysician",
  "councillor",
  "envoy",
  "marshall",
  "scholar",
  "spymaster",
  "swordmaster",
  "treasurer",
  "warmaster",
];
/** The choices that are names, the same in every language, and those that are translated. */
const NAMES: Record<string, string> = {
  beneGesserit: "Bene Gesserit",
  fremen: "Fremen",
  mentat: "Mentat",
  kanly: "Kanly",
};
const TRANSLATED = ["spacingGuild", "sukDoctor", "dislike", "rival", "loathing"];
const RANKS = { nascentHouse: "nascent", houseMinor: "minor", houseMajor: "major", greatHouse: "great" };
/** A field that sets each type apart from its namesakes in other systems. */
const SHAPES: Record<string, string> = {
  ...{ PC: "drives.duty", SC: "drives.duty", NPC: "drives.duty", House: "houseType" },
  ...{ Asset: "quality", Trait: "temporary", Talent: "ruleText", Focus: "skill", Domain: "section", Enemy: "hatred" },
};

function word(words: Lexicon, key: string): string {
  return words.text(`QUINTE.dune.import.peer.${key}`);
}

/** Reads a choice as its label. Free text stays as it is. */
function labelAt(document: PeerDocument, path: string, words: Lexicon): string {
  const key = document.text(path);
  if (Object.hasOwn(NAMES, key)) return NAMES[key] ?? key;
  if (TRANSLATED.includes(key) || Object.hasOwn(RANKS, key)) return word(words, key);
  if (SKILLS.some((id) => id === key)) return words.text(`QUINTE.dune.fields.skills.${key}`);
  if (DRIVES.some((id) => id === key)) return words.text(`QUINTE.dune.fields.drives.${key}`);
  return key === "none" ? "" : key;
}

/** Reads a number within the limits that the peer's sheet holds it to. What was typed beyond them is kept as a note. */
function shown(document: PeerDocument, path: string, label: string): number | undefined {
  const [value, min = -Infinity, max = Infinity] = ["value", "min", "max"].map((key) => document.int(`${path}.${key}`));
  // The peer never limits Power.
  if (value === undefined || path === "drives.power") return value;
  const limited = clamp(value, { min, max });
  if (limited !== value) document.warn("limited", { label, value, limited });
  return limited;
}

function talentOf(item: PeerDocument, words: Lexicon): Converted {
  item.ignore("linkToFaction", "linkToSkill", "linkToDrive");
  const requires = ["faction", "skill", "drive"].map((path) => labelAt(item, path, words));
  const description = safeHtml(item.text("description")) + safeHtml(item.text("ruleText"));
  return item.into("duneTalent", { description, requires: requires.filter(Boolean).join(", ") });
}

function itemOf(item: PeerDocument, words: Lexicon): Converted | null {
  item.ignore("descVisible");
  if (item.type === "Talent") return talentOf(item, words);
  if (item.type !== "Trait" && item.type !== "Asset") return null;
  const description = item.text("description");
  const effects = item.bool("temporary") ? [sceneEffect(words.text("QUINTE.dune.fields.temporary"))] : [];
  if (item.type === "Trait") return item.into("duneTrait", { description }, { effects });
  const system = { description, quality: item.int("quality"), keywords: item.text("keywords") };
  return item.into("duneAsset", system, { effects: [...effects, ...item.takeEffects(keyOf)] });
}

/** Gives our key for an effect on a skill or a drive. */
function keyOf(key: string): string | undefined {
  const [, group, id = ""] = /^(?:system|data)\.(skills|drives)\.(\w+)\.value$/.exec(key) ?? [];
  if (group === "skills" && SKILLS.some((each) => each === id)) return `system.skills.${id}`;
  return group === "drives" && DRIVES.some((each) => each === id) ? `system.drives.${id}.value` : undefined;
}

function focusOf(item: PeerDocument): Data {
  item.absorb();
  const skill = SKILLS.find((each) => each === item.peek("skill"));
  if (skill || item.peek("skill") === "none") item.ignore("skill");
  if (!skill) item.warn("focusUnderBattle", { name: item.name });
  return { id: item.id, name: item.name, skill };
}

function characterOf(actor: PeerDocument, { words, find }: PeerContext): Converted {
  const label = (path: string): string => words.text(`QUINTE.dune.fields.${path}`);
  const score = (path: string): number | undefined => shown(actor, path, label(path));
  const house = actor.text("house");
  if (house && find(house)?.type !== "House") actor.warn("houseMissing");
  const isPlayers = actor.type === "PC";
  const system = {
    role: actor.text("role"),
    faction: labelAt(actor, "faction", words),
    skills: Object.fromEntries(SKILLS.map((id) => [id, score(`skills.${id}`)])),
    drives: Object.fromEntries(
      DRIVES.map((id) => [id, { value: score(`drives.${id}`), statement: actor.text(`drives.${id}.statement`) }]),
    ),
    focuses: actor.itemsOf("Focus").map(focusOf),
    notes: actor.text("description"),
    biography: actor.text("biography"),
    supporting: actor.type === "SC",
    ...(isPlayers && {
      ambition: actor.text("ambition"),
      advancement: shown(actor, "resources.advancementPoints", word(words, "advancementPoints")),
      determination: {
        value: shown(actor, "resources.determination", label("determination")),
        max: actor.int("resources.determination.max"),
      },
    }),
  };
  const items = actor.items.flatMap((item) => itemOf(item, words) ?? []);
  return actor.into(isPlayers ? "duneCharacter" : "duneNotable", system, { items, effects: actor.takeEffects(keyOf) });
}

/** Writes a name, with what qualifies it in brackets. */
function qualified(name: string, ...more: string[]): string {
  const given = more.filter((each) => each && each !== name);
  return given.length > 0 ? `${name} (${given.join(", ")})` : name;
}

function houseOf(house: PeerDocument, { words, documents, find }: PeerContext): Converted {
  const members = documents.filter((each) => each.isActor && find(String(each.peek("house"))) === house);
  // The sheet stores each holder beside the template's `roles`, not inside it.
  const roles = ROLES.flatMap((id) => {
    const holder = house.text(id) || house.text(`roles.${id}.name`);
    const member = members.find(({ name }) => nameKey(name) === nameKey(holder))?.id;
    return holder ? { id: "", name: word(words, id), holder, member } : [];
  });
  for (const item of house.itemsOf("Domain", "Enemy")) {
    item.absorb();
    item.ignore("descVisible");
  }
  const domains = house.itemsOf("Domain").map((item) => ({
    id: item.id,
    name: qualified(item.name, item.text("area"), item.text("section")),
    primary: item.bool("primary"),
  }));
  const enemies = house.itemsOf("Enemy").map((item) => ({
    id: item.id,
    name: qualified(item.name, labelAt(item, "houseType", words), labelAt(item, "hatred", words)),
    reason: textOf(safeHtml(item.text("reason"))),
  }));
  const rank = house.choice("houseType", { ...RANKS, none: "", "": "" });
  if (!rank) house.warn("noHouseRank");
  const system = {
    ...{ rank: rank || undefined, homeworld: house.text("homeworld"), domains, roles, enemies },
    members: members.map(({ id, name }) => ({ id, name })),
    notes: safeHtml(house.text("motto")),
  };
  return house.into("duneHouse", system, { items: house.items.flatMap((item) => itemOf(item, words) ?? []) });
}

/** Reads the documents of dune2d20. */
export const dune2d20: Peer = {
  ids: ["dune2d20"],
  recognises: (document) => Object.hasOwn(SHAPES, document.type) && document.peek(SHAPES[document.type]) !== undefined,
  convert(document, context) {
    if (document.type === "House") return houseOf(document, context);
    return /^(PC|SC|NPC)$/.test(document.type) ? characterOf(document, context) : itemOf(document, context.words);
  },
};
