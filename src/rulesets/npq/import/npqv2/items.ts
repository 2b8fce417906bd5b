// Converts npqv2's items. Each reader gives a list, since a purse becomes one item for each coin.
import { paragraphs } from "../../../../core/import/fields/html.ts";
import type { Lexicon } from "../../../../core/import/lexicon.ts";
import type { Converted, PeerDocument } from "../../../../core/import/peers/document.ts";
import { safeHtml } from "../../../../core/import/peers/markup.ts";
import { hash } from "../../../../core/rules/hash.ts";
import { clamp } from "../../../../core/rules/track.ts";
import { SCORES, spellCost } from "../../rules/character.ts";

const COINS = ["blanc", "demiePerle", "demieLune", "perle", "lune", "orc", "emmeraude", "pourpre"];
const KINDS = { NORM: "standard", PLUS: "standard", SPE: "standard", EXTRA: "standard", OBJ: "objet", SEQ: "blessure" };
const WARD = /^(?:(\d{1,2}) ?\+ ?)?(\d{0,2}) ?d ?(\d{1,2})(?: ?\+ ?(\d{1,2}))?$/i;

/** Gives our word for one of the peer's. */
export function word(words: Lexicon, key: string): string {
  return words.text(`QUINTE.npq.import.peer.${key}`);
}

/** The values that have no place here, each with the key of its label. */
const NOTED = {
  ...{ autres: "autres", Xp: "xp", XpDep: "xp", XPa: "XPa", poids: "poids", couverture: "couverture" },
  ...{ solidite: "solidite", aMunitions: "aMunitions", "bonus.CodeDommage": "CodeDommage" },
  ...{ "bonus.PdM": "PdM", "bonus.PdF": "PdF", "bonus.PdT": "PdT", "bonus.PdFa": "PdFa" },
  ...{ origine: "origine", bonusDrama: "bonusDrama", parisDefaut: "parisDefaut" },
  ...{ nivTresor: "nivTresor", totalXP: "totalXP" },
};

/** Keeps in a document's notes, under plain labels, the values that have no place here. */
export function keepNoted(document: PeerDocument, words: Lexicon): void {
  for (const [path, key] of Object.entries(NOTED)) document.loseAt(word(words, key), path);
}

/** Reads a description, unless it is the hint that the peer puts in a new item. */
export function descriptionOf(item: PeerDocument): string {
  const text = item.text("description");
  return /^(<p>)?Petit texte de présentation d/.test(text) ? "" : safeHtml(text);
}

/** Reads a score. The peer allows 0, where the rules start at 1. */
function scoreOf(item: PeerDocument, path: string): number {
  const value = item.int(path) ?? 0;
  const score = clamp(Math.abs(value), SCORES);
  if (score !== Math.abs(value)) item.warn("scoreLimited", { name: item.name, value, score });
  return score;
}

function aspectOf(item: PeerDocument): Converted[] {
  const kind = item.choice("codeSpe", KINDS) ?? "standard";
  const isFaille = kind !== "blessure" && Number(item.peek("NbDes")) < 0;
  const system = { kind: isFaille ? "faille" : kind, score: scoreOf(item, "NbDes"), description: descriptionOf(item) };
  return [item.into("npqAspect", system)];
}

/** Reads an armour's protection: a number, dice, or both. */
function guardOf(item: PeerDocument): { protection?: number; ward?: { count: number; sides: number } } {
  const [dice, before = 0, count, sides, after = 0] = WARD.exec(String(item.peek("protection")).trim()) ?? [];
  if (!dice) return { protection: item.int("protection") };
  item.ignore("protection");
  return { protection: Number(before) + Number(after), ward: { count: Number(count) || 1, sides: Number(sides) } };
}

function gearOf(item: PeerDocument): Converted[] {
  const kind = item.choice("codeSpe", { OBJET: "plain", ARME: "weapon", ARMURE: "armour" });
  item.ignoreDefaults({ "munitions.unite1.nom": "munition stadard" });
  item.ignore("aspects.*.valeur");
  const weapon = kind === "weapon" && {
    attribut: item.bool("estADistance") ? "tireur" : "guerrier",
    menace: item.int("menace") ?? 0,
  };
  const system = {
    description: descriptionOf(item) + safeHtml(item.text("utilisation")) + safeHtml(item.text("special")),
    quantity: item.int("quantite"),
    equipped: item.bool("estActif"),
    score: item.int("bonus.NbDes"),
    ...(weapon && { weapon }),
    ...(kind === "armour" && guardOf(item)),
  };
  return [item.into("npqGear", system)];
}

function spellOf(item: PeerDocument, words: Lexicon): Converted[] {
  const level = scoreOf(item, "niveau");
  const label = `${word(words, "coutMagie")} (${item.name})`;
  item.compare(label, item.int("coutMagie"), spellCost(level), word(words, "spellCost"));
  return [item.into("npqSpell", { level, description: descriptionOf(item) + safeHtml(item.text("effet")) })];
}

/** A secret has five levels. Those that are not yet reached are for the GM alone. */
function secretOf(item: PeerDocument): Converted[] {
  const reached = item.int("niveau") ?? 0;
  item.ignore("niveauMax");
  const levels = [1, 2, 3, 4, 5].map((level) => {
    const parts = ["nom", "description", "effet"].map((key) => item.text(`niv${level}.${key}`)).filter(Boolean);
    return parts.length > 0 ? safeHtml(`${level}. ${parts.join(" · ")}`) : "";
  });
  const system = {
    kind: "secret",
    score: scoreOf(item, "niveau"),
    description: paragraphs(item.text("nomGene")) + descriptionOf(item) + levels.slice(0, reached).join(""),
    gmNotes: levels.slice(reached).join(""),
  };
  return [item.into("npqAspect", system)];
}

/** The peer gives no rate between its coins, so they cannot be added up into money. */
function coinsOf(purse: PeerDocument, words: Lexicon): Converted[] {
  const coins = COINS.flatMap((coin) => {
    const quantity = purse.int(coin);
    const system = { quantity, equipped: false, description: paragraphs(purse.name) };
    return quantity ? { type: "npqGear", id: hash(purse.id, coin), name: word(words, coin), system } : [];
  });
  if (coins.length > 0) purse.warn("coins", { name: purse.name });
  // The first coin stands for the purse, and takes what else it held into its notes.
  return coins.map((coin, at) => (at === 0 ? purse.into(coin.type, coin.system, { name: coin.name }) : coin));
}

const READERS: Record<string, (item: PeerDocument, words: Lexicon) => Converted[]> = {
  aspect: aspectOf,
  objet: gearOf,
  sort: spellOf,
  secret: secretOf,
  argent: coinsOf,
};

/** Converts an item. Gives nothing for a type that has no place here. */
export function itemsFrom(item: PeerDocument, words: Lexicon): Converted[] {
  item.ignore("code", "idLien");
  keepNoted(item, words);
  if (String(item.peek("urlweb")).endsWith("id=k2:gents")) item.ignore("urlweb");
  return Object.hasOwn(READERS, item.type) ? (READERS[item.type]?.(item, words) ?? []) : [];
}
