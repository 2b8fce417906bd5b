// Converts a dreamer's rêve, place in the TMR, reserves, encounters, signes and bonuses by cell.
import type { PeerDocument } from "../../../../core/import/peers/document.ts";
import { isList, type Data } from "../../../../core/rules/paths.ts";
import { bonusKey } from "../../rules/dream/casting.ts";
import { isCell, TERRAINS } from "../../rules/tmr.ts";
import { bare, readAs } from "./reading.ts";
import { voieCalled } from "./spells.ts";

/** The kinds of encounter, by how their names begin. The longer of two comes first. */
// prettier-ignore
const ENCOUNTERS = ["messager", "passeurFou", "passeur", "fleur", "mangeur", "changeur", "briseur", "reflet", "tourbillonBlanc", "tourbillonNoir", "tourbillonRouge", "reveDeDragon"];

function cellAt(from: PeerDocument, path: string): string | undefined {
  return readAs(from, path, (text) => (isCell(text) ? text : undefined));
}

function reservesOf(actor: PeerDocument): Data[] {
  return actor.itemsOf("sortreserve").flatMap((item) => {
    const voie = voieCalled(item.peekText("draconic"));
    const cell = voie && cellAt(item, "coord");
    if (!cell) return [];
    item.absorb();
    item.ignore("draconic", "sortid");
    const spell = actor.itemsOf("sort").find(({ id, name }) => id === item.peek("sortid") || name === item.name);
    return {
      id: item.id,
      cell,
      name: item.name,
      voie,
      points: item.int("ptreve"),
      difficulty: spell?.int("difficulte"),
    };
  });
}

function encountersOf(actor: PeerDocument): Data[] {
  return actor.itemsOf("rencontre").flatMap((item) => {
    const kind = ENCOUNTERS.find((each) => bare(item.name).startsWith(each.toLowerCase()));
    const cell = kind && cellAt(item, "coord");
    if (!cell) return [];
    item.absorb();
    const encounter = { id: item.id, cell, kind, force: item.int("force"), refoulement: item.int("refoulement") };
    // The rest is the peer's own table for that kind.
    item.ignore("");
    return encounter;
  });
}

/** Reads the signes that name one terrain, as all of Quinte's do. */
function signesOf(actor: PeerDocument): Data[] {
  return actor.itemsOf("signedraconique").flatMap((item) => {
    const named = item.peek("typesTMR");
    const terrain = isList(named) && named.length === 1 && TERRAINS.find((each) => each === bare(String(named[0])));
    if (!terrain) return [];
    item.absorb();
    item.ignore("typesTMR");
    return { id: item.id, terrain, difficulty: item.int("difficulte"), lasting: !item.bool("ephemere") };
  });
}

/** Reads each spell's "A1:3,B2:1". A list that holds anything else also stays unread. */
function bonusesOf(actor: PeerDocument): Data {
  const bonuses = actor.itemsOf("sort").flatMap((spell) => {
    const pairs = spell.peekText("bonuscase").split(",").filter(Boolean);
    const read = pairs.flatMap((pair): [string, number][] => {
      const [, cell = "", points] = /^\s*(\w+) ?: ?(\d{1,3})\s*$/.exec(pair) ?? [];
      return isCell(cell) ? [[bonusKey(spell, cell), Number(points)]] : [];
    });
    if (read.length === pairs.length) spell.ignore("bonuscase");
    return read;
  });
  return Object.fromEntries(bonuses);
}

/** Reads all that belongs to haut-rêve. `reve` is the characteristic. */
export function dreamOf(actor: PeerDocument, reve: number): Data {
  actor.ignore("reve.*.label", "reve.*.type", "reve.reve.max", "reve.seuil.max");
  const seuil = actor.int("reve.seuil.value") ?? reve;
  return {
    seuilShift: seuil - reve,
    reveLost: seuil - (actor.int("reve.reve.value") ?? seuil),
    tainted: actor.bool("reve.reve.thanatosused"),
    refoulement: actor.int("reve.refoulement.value"),
    tmr: { cell: cellAt(actor, "reve.tmrpos.coord"), hidden: actor.bool("reve.tmrpos.cache") },
    reserves: reservesOf(actor),
    encounters: encountersOf(actor),
    signes: signesOf(actor),
    cellBonus: bonusesOf(actor),
  };
}
