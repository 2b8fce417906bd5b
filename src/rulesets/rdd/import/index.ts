import { partsOf } from "../../../core/import/fields/cells.ts";
import { readPlainly } from "../../../core/import/fields/values.ts";
import type { CellParser, Draft, Importer, KindRules } from "../../../core/import/importer.ts";
import { isData } from "../../../core/rules/paths.ts";
import { isCell, terrainOf } from "../rules/tmr.ts";
import { character, creature } from "./creature.ts";
import { reveDeDragon } from "./peer/index.ts";
import { withActivation } from "./activation.ts";

const BOTH_HANDS = ["epee2", "hache2", "masse2", "hast", "arc", "arbalete"];

/** The category that a skill's weapons usually parry in. */
const PARRIES: Record<string, string> = {
  bouclier: "boucliers",
  dague: "dagues",
  epee1: "epeesLongues",
  epee2: "epeesLourdes",
  hache1: "haches",
  hache2: "haches",
  hast: "hast",
  lance: "lances",
  masse1: "masses",
  masse2: "masses",
};

/** "+4/+5" is a weapon's value in one hand, then in two. */
function byHands(key: string): CellParser {
  return (text, draft) => {
    const parts = text.includes("/") ? partsOf(text) : [];
    const [one = text, two] = parts.length === 2 ? parts : [];
    if (two !== undefined) draft.set(`twoHanded.${key}`, readPlainly(`modes.${key}`, two, draft));
    return readPlainly(`modes.${key}`, one, draft);
  };
}

function finishWeapon(draft: Draft): void {
  const modes = draft.list("modes").filter(isData);
  const [first] = modes;
  if (!first) return;
  if (!draft.mapped.has("modes"))
    for (const mode of modes) mode.hands ??= BOTH_HANDS.includes(String(mode.skill)) ? 2 : 1;
  const skill = typeof first.skill === "string" ? first.skill : "";
  if (!skill && !draft.mapped.has("modes")) draft.warn("noSkill");
  const second = draft.get("twoHanded");
  if (isData(second)) {
    draft.append("modes", { ...first, ...second, hands: 2, skill: (skill || "epee1").replace(/1$/, "2") });
    Object.assign(first, { hands: 1, skill: (skill || "epee1").replace(/2$/, "1") });
  }
  if (!draft.mapped.has("parry")) draft.set("parry", PARRIES[skill] ?? null);
}

const VARIABLE = /^(r ?)?(var(iable|\.)?|varies)$/i;

/** As a grimoire lists it: "Hypnos", "Cité" or "B4", "R-4", "r2+". */
const spell: KindRules = {
  synonyms: {
    voie: "voie, way, draconic, path",
    terrain: "tmr, terrain, case, case tmr, terres médianes",
    cell: "cell, case précise, coordonnées",
    difficulty: "difficulty, r, diff",
    range: "range, portée",
    zone: "zone, area, diameter, diamètre",
    cost: "cost, coût, rêve, points de rêve, pr",
  },
  cells: {
    terrain(text, draft) {
      if (VARIABLE.test(text)) {
        draft.also("anyCell", true);
        return undefined;
      }
      const cell = text.toUpperCase();
      if (!isCell(cell)) return readPlainly("terrain", text, draft);
      draft.also("cell", cell);
      return terrainOf(cell);
    },
    difficulty(text, draft) {
      if (!VARIABLE.test(text)) return readPlainly("difficulty", text.replace(/^r/i, ""), draft);
      draft.also("variableDifficulty", true);
      return 0;
    },
    // The book's "E10" is ten metres for each point of Empathie.
    range: (text) =>
      text
        .replaceAll("\n", " ")
        .replace(/^e ?(\d+)$/i, "empathie * $1")
        .replace(/^(toucher|touch|contact)$/i, "0")
        .replace(/^(\d+) ?m$/, "$1"),
    zone: (text) => text.replaceAll("\n", " ").replace(/^(\d+) ?m$/, "$1"),
    cost(text, draft) {
      if (VARIABLE.test(text)) {
        draft.also("variable", true);
        return 1;
      }
      if (text.endsWith("+")) draft.also("variable", true);
      return readPlainly("cost", text.replace(/^r|\+$/gi, ""), draft);
    },
  },
};

/** The synonyms and parsers that read this game's files. */
export const importer: Importer = {
  shared: {
    synonyms: { enc: "enc, weight, poids, bulk, kg", price: "deniers, prix en deniers" },
    omit: ["wear", "opened", "remedy", "points", "elapsed", "putDown", "emptied", "rolls", "botches"],
  },
  values: {
    epee1: "épée 1 main, épée, sword",
    epee2: "épée 2 mains",
    hache1: "hache 1 main, hache, axe",
    hache2: "hache 2 mains",
    masse1: "masse 1 main, masse, mace",
    masse2: "masse 2 mains",
    incarnee: "incarné, eci, incarnate",
    nonIncarnee: "non incarné, désincarnée, ecni, not incarnate",
    corpsACorps: "cac, unarmed",
    pv: "pv, vie, life, hp",
    pe: "pe, endurance",
    day: "jour, j",
    hour: "heure, h",
    minute: "min, mn",
  },
  peers: [reveDeDragon],
  kinds: {
    rddCreature: creature,
    rddCharacter: character,
    rddGear: withActivation({}),
    rddWeapon: withActivation({
      needs: ["modes"],
      synonyms: {
        "modes.damage": "damage, damage bonus",
        "modes.strength": "force, strength, for, force min, min strength",
        "modes.skill": "skill, comp",
        "modes.range": "range, distance",
        resistance: "res, rés, résist",
        parry: "parry, parade",
        rapide: "fast",
      },
      cells: { "modes.damage": byHands("damage"), "modes.strength": byHands("strength") },
      finish: finishWeapon,
    }),
    rddArmour: withActivation({
      needs: ["protection"],
      synonyms: { protection: "prot, armor value", malus: "malus d’armure, armor penalty" },
      finish(draft) {
        // A penalty of 2 can only mean −2.
        const malus = draft.get("malus");
        if (typeof malus === "number" && malus > 0) draft.set("malus", -malus);
      },
    }),
    rddRemedy: { synonyms: { use: "type, effect type", quantity: "brins, doses" } },
    rddIll: {
      synonyms: { period: "périodicité, interval, fréquence", cure: "remède, remedy, cure, antidote" },
      cells: {
        // "2 heures"
        period(text, draft) {
          const [, count, unit] = /^(\d{1,6}) ?(\p{L}+)$/u.exec(text) ?? [];
          if (unit) draft.also("unit", draft.parse("unit", unit));
          return readPlainly("period", count ?? text, draft);
        },
      },
    },
    rddSpell: spell,
    rddMark: { synonyms: { "mechanics.amount": "valeur, value, amount" } },
    rddSkill: {
      finish(draft) {
        if (!draft.get("skill")) draft.set("skill", draft.parse("skill", draft.name));
      },
    },
  },
};
