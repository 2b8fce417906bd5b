import { EFFECTS, listedEffect } from "../../../core/import/effects.ts";
import { entriesOf } from "../../../core/import/fields/cells.ts";
import { readRichText } from "../../../core/import/fields/html.ts";
import { namedEntries } from "../../../core/import/fields/records.ts";
import { readPlainly } from "../../../core/import/fields/values.ts";
import type { CellParser, Draft, Importer, KindRules } from "../../../core/import/importer.ts";
import { nameKey } from "../../../core/import/names.ts";
import { isData, type Data } from "../../../core/rules/paths.ts";
import { field } from "../../../core/rules/schema.ts";
import { DRIVES, SKILLS } from "../rules/character.ts";
import { ITEM_TYPES, type ItemList } from "../rules/conversions.ts";
import { sceneEffect } from "../rules/temporary.ts";
import { dune2d20 } from "./dune2d20.ts";

const TALENTS = field.list(field.object({ name: field.text(), text: field.paragraph() }));
const TRAITS = field.list(field.object({ name: field.text(), complication: field.bool(), temporary: field.bool() }));
const ASSETS = field.list(
  field.object({
    name: field.text(),
    quality: field.int(0, { min: 0 }),
    tangible: field.bool(true),
    defensive: field.bool(),
    ranged: field.bool(),
    temporary: field.bool(),
    lost: field.bool(),
  }),
);

/** Gives the `activeEffects` of a trait or an asset that a file calls temporary. */
function temporaryEffects({ kind }: Draft): Data[] {
  return [listedEffect(sceneEffect(kind.words.text("QUINTE.dune.fields.temporary")))];
}

/** Parses a drive, written as "7" or as "7: My House comes first". */
function drive(id: string): CellParser {
  return (text, draft) => {
    const [, value, statement] = /^(\d{1,2})[\s:,(–—-]+(\p{L}.*?)\)?$/u.exec(text) ?? [];
    return statement ? { value: Number(value), statement } : readPlainly(id, text, draft);
  };
}

/** Parses a skill, written as "6" or with its focuses, as "6 (Blades, Tactics)". */
function skill(id: string): CellParser {
  return (text, draft) => {
    const [, value = text, names] = /^(\d{1,2}) ?\((\p{L}[^()]*)\)$/u.exec(text) ?? [];
    if (names) {
      const focuses = draft.list("focuses").filter(isData);
      for (const name of entriesOf(names)) {
        const listed = focuses.find(
          (each) => nameKey(String(each.name)) === nameKey(name) && (each.skill ?? id) === id,
        );
        if (listed) listed.skill = id;
        else focuses.push({ name, skill: id });
      }
      draft.also("focuses", focuses);
    }
    return readPlainly(`skills.${id}`, value, draft);
  };
}

function addItems(draft: Draft, list: ItemList, entries: readonly { name: string; temporary: boolean }[]): void {
  for (const { name, temporary, ...system } of entries)
    draft.addItem(ITEM_TYPES[list], name, { ...system, [EFFECTS]: temporary ? temporaryEffects(draft) : [] });
}

function finish(draft: Draft): void {
  addItems(draft, "traits", namedEntries(draft, "traits", TRAITS));
  addItems(draft, "assets", namedEntries(draft, "assets", ASSETS));
  for (const { name, text } of namedEntries(draft, "talents", TALENTS))
    draft.addItem("duneTalent", name, { description: readRichText(text) });
  for (const { name, skill } of draft.list("focuses").filter(isData)) {
    if (!skill) draft.warn("noFocusSkill", { name: String(name) }, draft.mapped.get("focuses"));
  }
}

const npc: KindRules = {
  omit: ["defeat", "supporting", "appearances", ...DRIVES.map((id) => `drives.${id}.challenged`)],
  needs: ["skills"],
  extra: { traits: TRAITS, assets: ASSETS, talents: TALENTS },
  synonyms: {
    "skills.battle": "bataille, fight",
    "skills.communicate": "communication, communiquer",
    "skills.move": "movement, mouvement, déplacement",
    "skills.understand": "understanding, compréhension, comprendre",
    "drives.power": "pouvoir",
    drive: "drives, motivation",
    focuses: "focus, focuses, specialities, spécialités",
    "assets.quality": "assets q",
    assets: "equipment, gear, équipement, ressources",
  },
  cells: {
    ...Object.fromEntries(DRIVES.map((id) => [`drives.${id}`, drive(`drives.${id}`)])),
    ...Object.fromEntries(SKILLS.map((id) => [`skills.${id}`, skill(id)])),
  },
  fills: { traits: ["@items"], assets: ["@items"], talents: ["@items"] },
  finish,
};

/** A Temporary column gives the item the effect that ends it with the scene. */
const traitOrAsset: KindRules = {
  extra: { temporary: field.bool() },
  fills: { temporary: [EFFECTS] },
  finish(draft) {
    if (draft.get("temporary") === true) draft.append(EFFECTS, ...temporaryEffects(draft));
  },
};

/** The synonyms and parsers for importing NPCs and items. */
export const importer: Importer = {
  peers: [dune2d20],
  values: { battle: "bataille", communicate: "communication", move: "mouvement", understand: "compréhension" },
  kinds: {
    duneMinor: npc,
    duneNotable: npc,
    duneMajor: npc,
    duneCharacter: { ...npc, names: "characters, personnages, pj", omit: [...(npc.omit ?? []), "log"] },
    duneTalent: { synonyms: { requires: "requirement, prerequisite, faction, condition" } },
    duneTrait: traitOrAsset,
    duneAsset: {
      ...traitOrAsset,
      omit: ["price", "lent"],
      synonyms: { keywords: "tags, mots clés", quality: "q, rating", ranged: "distance" },
    },
  },
};
