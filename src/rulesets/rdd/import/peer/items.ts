// Converts an item by its type.
import type { Lexicon } from "../../../../core/import/lexicon.ts";
import type { Converted, PeerDocument } from "../../../../core/import/peers/document.ts";
import { UNITS } from "../../rules/body.ts";
import { ROLLED } from "../../rules/character.ts";
import { ARTS } from "../../rules/crafts.ts";
import { belongingOf, BELONGINGS } from "./gear.ts";
import { bare, byLowerCase, readAs, skillCalled, texts } from "./reading.ts";
import { spellOf } from "./spells.ts";
import { attackOf, isAttack } from "./weapons.ts";

/** The peer's types that name their nature. */
export const MARKS = ["queue", "ombre", "souffle", "tete"];
const WORKS = ["chant", "musique", "danse", "recettecuisine", "oeuvre"];
const PERIODS = { round: "round", minute: "minute", heure: "hour", jour: "day" } as const;

/** Reads "2 heures". */
function periodOf(text: string): { period: number; unit: keyof typeof UNITS } | undefined {
  const [, count, word] = /^(\d{1,4}) ?(round|minute|heure|jour)s?$/i.exec(text) ?? [];
  return word ? { period: Number(count), unit: PERIODS[word.toLowerCase() as keyof typeof PERIODS] } : undefined;
}

/** Reads "2 pts de Vie". */
function harmOf(text: string): { damage: number; harms: string } | undefined {
  const [, points, track] = /^(\d{1,3})(?:pts?|points?)de?(vie|endurance)$/.exec(bare(text)) ?? [];
  return track ? { damage: Number(points), harms: track === "vie" ? "pv" : "pe" } : undefined;
}

/** Converts an illness or a poison. One that its victim has not identified keeps its name from them. */
function illOf(ill: PeerDocument, words: Lexicon, owned: boolean): Converted {
  const [period, harm] = [readAs(ill, "periodicite", periodOf), readAs(ill, "dommages", harmOf)];
  if (!period || !harm) ill.warn("illByHand", { name: ill.name });
  const veiled = !ill.bool("identifie") && owned;
  const system = {
    ...texts(ill),
    kind: ill.type,
    malignite: ill.int("malignite"),
    ...period,
    ...(harm ?? { damage: 0 }),
    // The first of "-3/ Tournegraisse +14, Mirobolant +10". The whole list stays unread.
    cure: /[/\\] *(\p{L}[^+,]*?) *\+/u.exec(ill.peekText("remedes"))?.[1],
    trueName: veiled ? ill.name : "",
  };
  return ill.into("rddIll", system, veiled ? { name: words.text("QUINTE.rdd.crafts.unknown") } : {});
}

function taskOf(task: PeerDocument): Converted {
  const minutes = readAs(task, "periodicite", (text) => {
    const { period = NaN, unit = "round" } = periodOf(text) ?? {};
    const count = (period * UNITS[unit]) / UNITS.minute;
    return Number.isInteger(count) ? count : undefined;
  });
  return task.into("rddTask", {
    ...texts(task),
    row: task.choice("carac", byLowerCase(ROLLED)),
    skill: readAs(task, "competence", skillCalled),
    difficulty: task.int("difficulte"),
    needed: task.int("points_de_tache"),
    minutes: minutes ?? 0,
    threshold: null,
    points: task.int("points_de_tache_courant"),
    rolls: (task.int("nb_jet_succes") ?? 0) + (task.int("nb_jet_echec") ?? 0),
  });
}

function workOf(work: PeerDocument): Converted | null {
  const artCalled = (name: string): string | undefined => ARTS.find((art) => art === skillCalled(name));
  const skill = artCalled(work.type.replace("recette", "")) ?? readAs(work, "competence", artCalled);
  return skill ? work.into("rddArt", { ...texts(work), skill, quality: work.int("niveau") ?? 0 }) : null;
}

/** Converts one of the book's skills to the item that holds its text. Null for any other. */
export function skillItemOf(item: PeerDocument): Converted | null {
  const skill = skillCalled(item.name);
  item.ignore("base", "categorie", "defaut_carac");
  return skill ? item.into("rddSkill", { ...texts(item), skill, level: item.int("niveau") }) : null;
}

/** Converts an item that is no part of its owner's own numbers. Null if its type has no place in Quinte. */
export function itemOf(item: PeerDocument, words: Lexicon, owner?: { inside: string }): Converted | null {
  const { type } = item;
  if (BELONGINGS.includes(type)) return belongingOf(item, owner?.inside);
  if (WORKS.includes(type)) return workOf(item);
  if (type === "sort") return spellOf(item);
  if (type === "tache") return taskOf(item);
  if (type === "maladie" || type === "poison") return illOf(item, words, !!owner);
  if (type === "competencecreature") return isAttack(item) ? attackOf(item) : null;
  if (!MARKS.includes(type)) return null;
  // An ombre's category starts as this word.
  item.choice("categorie", { false: true });
  const refoulement = item.int("refoulement") ?? 0;
  return item.into("rddMark", { ...texts(item), nature: type, lasts: "lasting", refoulement, drawn: false });
}
