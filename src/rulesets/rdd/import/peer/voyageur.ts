// Converts a `personnage`.
import { paragraphs } from "../../../../core/import/fields/html.ts";
import type { Lexicon } from "../../../../core/import/lexicon.ts";
import type { Converted, PeerDocument } from "../../../../core/import/peers/document.ts";
import { safeHtml } from "../../../../core/import/peers/markup.ts";
import type { PeerContext } from "../../../../core/import/peers/peer.ts";
import type { Data } from "../../../../core/rules/paths.ts";
import { CARACS, derive, DERIVED, type Caracs } from "../../rules/character.ts";
import { baseLevel } from "../../rules/skills.ts";
import { HOURS } from "../../rules/time.ts";
import { dreamOf } from "./dream.ts";
import { healthOf } from "./health.ts";
import { itemsOf, moneyOf } from "./owned.ts";
import { byLowerCase, peerLabel, prose } from "./reading.ts";
import { voyageurSkills } from "./skills.ts";

const LOOKS = ["race", "sexe", "age", "taille", "poids", "yeux", "cheveux", "main"];

/** What the peer works out each time that it opens an actor, and so does Quinte. */
const WORKED_OUT = [
  ...DERIVED.map((id) => `carac.${id}.value`),
  ...["sconst", "sust", "encombrement", "malusarmure", "hautrevant"].map((id) => `attributs.${id}`),
  "sante.fatigue.max",
  "compteurs.chance.max",
];

function biographyOf(actor: PeerDocument, words: Lexicon): string {
  const looks = LOOKS.flatMap((key) => {
    const value = actor.text(key);
    return value && value !== "0"
      ? words.text("QUINTE.rdd.import.peer.look", { label: peerLabel(words, key), value })
      : [];
  });
  return paragraphs(looks.join(" · ")) + safeHtml(prose(actor, "biographie"));
}

/** Keeps the log of experience, and the links to followers, mounts and vehicles, in the notes. */
function keepHistory(actor: PeerDocument, { words, find }: PeerContext): void {
  const lines = actor.records("experiencelog").map((line) => {
    const values = Object.keys(line.peek() ?? {}).map((key) => line.text(key));
    return values.filter(Boolean).join(" · ");
  });
  if (lines.length > 0) actor.lose(peerLabel(words, "experiencelog"), paragraphs(lines.join("\n")));
  for (const key of ["suivants", "montures", "vehicules"]) {
    const links = actor.records(`subacteurs.${key}`).map((other) => {
      const id = other.text("id");
      return `@UUID[Actor.${id}]{${find(id)?.name ?? id}}`;
    });
    if (links.length > 0) actor.lose(peerLabel(words, key), links.join(", "));
  }
}

function countersOf(actor: PeerDocument, { chance }: Caracs): Data {
  const count = (key: string): number | undefined => actor.int(`compteurs.${key}.value`);
  actor.ignore("compteurs.ethylisme.jet_moral");
  return {
    fatigue: actor.int("sante.fatigue.value"),
    chanceLost: chance - (count("chance") ?? chance),
    moral: count("moral"),
    stress: count("stress"),
    freeXp: count("experience"),
    fed: count("sust"),
    watered: count("eau"),
    // The peer counts 1 for sober, 0 for tipsy, and the malus below that.
    drunk: Math.max(0, 0 - (count("ethylisme") ?? 0)),
  };
}

/** Converts a voyageur, or any other humanoid. */
export function voyageurOf(actor: PeerDocument, context: PeerContext): Converted {
  const { words } = context;
  const each = (key: string, blank: number): [string, number][] =>
    CARACS.map((id) => [id, actor.int(`carac.${id.toLowerCase()}.${key}`) ?? blank]);
  const carac = Object.fromEntries(each("value", 10)) as Caracs;
  const derived = derive(carac);
  const shown = { vie: "sante.vie.max", endurance: "sante.endurance.max", dom: "attributs.plusdom.value" } as const;
  for (const id of ["vie", "endurance", "dom"] as const) {
    const reason = words.text("QUINTE.rdd.import.peer.fromCaracs");
    actor.compare(words.text(`QUINTE.rdd.fields.${id}`), actor.int(shown[id]), derived[id], reason);
  }
  actor.ignore(...WORKED_OUT);
  keepHistory(actor, context);
  const { texts, xp, ...skills } = voyageurSkills(actor);
  const system = {
    carac,
    ...skills,
    xp: { ...Object.fromEntries(each("xp", 0).filter(([, points]) => points !== 0)), ...xp },
    ...healthOf(actor, derived),
    ...countersOf(actor, carac),
    ...dreamOf(actor, carac.reve),
    thanatosAllowed: (skills.skills.thanatos ?? -Infinity) > baseLevel("thanatos"),
    protection: actor.int("attributs.protection.value"),
    beaute: actor.int("beaute"),
    birthHour: actor.choice("heure", byLowerCase(HOURS)),
    money: moneyOf(actor),
    biography: biographyOf(actor, words),
    notes: prose(actor, "notes"),
    gmNotes: prose(actor, "notesmj"),
  };
  return actor.into("rddCharacter", system, { items: [...itemsOf(actor, words), ...texts] });
}
